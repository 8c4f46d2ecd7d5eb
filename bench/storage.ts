import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Playback } from '../dist/core/Playback';
import { Random } from '../dist/core/Random';
import { lcrGameType } from '../dist/games/lcr/gameType';
import { createEvening } from '../dist/games/lcr/ledger/Evening';
import { autoplay } from '../dist/games/tetris/bot/autoplay';
import { LOW_EFFORT } from '../dist/games/tetris/modes/opponents';
import { Game, type LCRCommand, LCRGame } from '../dist/index';
import { createLaunch, measureLaunchTimes } from './latency';
import type { Measurement } from './Measurement';
import { BIN, createHome, PtyProgram, quantile } from './pty';

const STORED_GAMES = 10_000;

const SAMPLES = ['classic', 'marathon', 'standard'].map((name) =>
  readFileSync(join(__dirname, `../__tests__/samples/1/${name}.jsonl`), 'utf8'),
);

/** Stores a copy of a real game. Each copy gets its own dates, or it would count as the same game. */
function storeGame(home: string, index: number, sample: string = SAMPLES[index % SAMPLES.length]): void {
  const date = new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString();
  const text = sample.replace(/(?<="(started|finished)At":")[^"]+/g, date);
  writeFileSync(join(home, 'records', `${index}.jsonl`), text);
}

/** Returns the time to open Records, on the clock and as CPU time over all threads. */
async function openRecords(home: string): Promise<{ ms: number; cpuMs: number }> {
  const program = await PtyProgram.start(createLaunch('', { home }));
  await program.press('\x1b[A'.repeat(5), 100);
  const [startedAt, cpuBefore] = [performance.now(), program.activity.cpuMs];
  program.write('\r');
  const ms = (await program.waitFor(/Recent/, 300_000)) - startedAt;
  const cpuMs = program.activity.cpuMs - cpuBefore;
  await program.stop();
  return { ms, cpuMs };
}

/** Times Records, which opens at the page of the latest game. */
async function measureRecords(home: string, page: string): Promise<Measurement> {
  const times = [];
  for (let round = 0; round < 7; round++) times.push(await openRecords(home));
  const [ms, cpuMs] = [quantile(times.map((time) => time.ms)), quantile(times.map((time) => time.cpuMs))];
  return {
    work: `Records with 10,000 games, at the page of ${page}`,
    measured: `${ms.toFixed(0)} ms, and ${cpuMs.toFixed(0)} ms of CPU`,
    target: '300 ms',
    met: ms < 300,
  };
}

/** Writes nearly 20 MB of a game of Wild among 50 players, which never ends by itself. */
function writeLongReplay(file: string): void {
  const players = Array.from({ length: 50 }, (_, seat) => `P${seat}`);
  const played = new LCRGame({ players, chips: 50, rules: 'wild', seed: 1 });
  const [header, ...rest] = SAMPLES[2]
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { setup: object });
  const lines = [JSON.stringify({ ...header, setup: { ...header.setup, table: played.table } })];
  const play = (command: LCRCommand): void => {
    played.apply(command);
    lines.push(JSON.stringify([lines.length >> 4, command]));
  };
  while (lines.length < 1_300_000 || played.victims.length > 0)
    play(played.victims.length > 0 ? { take: played.victims[0] } : 'roll');
  play({ winner: 0 });
  const result = lcrGameType.getResult(played, createEvening(played.table));
  writeFileSync(file, [...lines, JSON.stringify({ ...rest.at(-1), result }), ''].join('\n'));
}

async function measureLongReplay(): Promise<Measurement> {
  const file = join(createHome(), 'long.jsonl');
  writeLongReplay(file);
  const program = await PtyProgram.start({
    command: [process.execPath, BIN, 'replay', file],
    ready: /Replay/,
  });
  const megabytes = program.peakMegabytes;
  await program.stop();
  return {
    work: 'peak memory to open an LCR replay of 20 MB',
    measured: `${megabytes.toFixed(0)} MB`,
    target: '500 MB',
    met: megabytes < 500,
  };
}

/** Returns the slowest of 200 jumps within an hour of the bot's play, at 3 pieces a second. */
function measureSlowestSeek(): number {
  const played = new Game({ mode: 'zen', seed: 1 });
  const commands: Parameters<Game['apply']>[0][] = [];
  autoplay(played, {
    strength: { goal: 'attack', effort: LOW_EFFORT },
    pieces: 3 * 3600,
    send: (command) => void [commands.push(command), played.apply(command)],
  });
  const log = commands.map(
    (command, index) => [Math.floor((3_600_000 * index) / commands.length), command] as const,
  );
  const playback = new Playback(new Game(played.setup), log, ({ type }) => type === 'locked');
  const random = Random.fromSeed(1, 'seeks');
  const times = Array.from({ length: 200 }, () => {
    const startedAt = performance.now();
    playback.seek(random.below(3_600_000));
    return performance.now() - startedAt;
  });
  return Math.max(...times);
}

export async function benchStorage(): Promise<Measurement[]> {
  const home = createHome();
  mkdirSync(join(home, 'records'));
  for (let index = 0; index < STORED_GAMES; index++) storeGame(home, index);
  const indexing = await openRecords(home);
  const atTetris = await measureRecords(home, 'Tetris');
  storeGame(home, STORED_GAMES - 1, SAMPLES[2]);
  const atLcr = await measureRecords(home, 'LCR');
  const [none, many] = await measureLaunchTimes([createLaunch(''), createLaunch('', { home })]);
  const seek = measureSlowestSeek();
  return [
    {
      work: 'menu with 10,000 stored games',
      measured: `${many.toFixed(0)} ms, against ${none.toFixed(0)} ms with none`,
      target: 'within 10%',
      met: many < 1.1 * none,
    },
    atTetris,
    atLcr,
    {
      work: 'the same, once, after the index is deleted',
      measured: `${(indexing.ms / 1000).toFixed(1)} s`,
      target: '',
      met: true,
    },
    await measureLongReplay(),
    {
      work: 'slowest seek in an hour-long replay',
      measured: `${seek.toFixed(1)} ms`,
      target: '50 ms',
      met: seek < 50,
    },
  ];
}
