import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Playback } from '../dist/core/Playback';
import { Random } from '../dist/core/Random';
import { autoplay } from '../dist/games/tetris/bot/autoplay';
import { LOW_EFFORT } from '../dist/games/tetris/bot/levels';
import { Game } from '../dist';
import type { Figure } from './figure';
import { newHome, Program, quantile } from './pty';
import { game, launchTimes } from './touch';

const STORED = 10_000;

const SAMPLES = ['classic', 'marathon', 'standard'].map((name) =>
  readFileSync(join(__dirname, `../__tests__/samples/1/${name}.jsonl`), 'utf8'),
);

/** A copy of a real game with dates of its own, or it would count as the same game. */
function store(home: string, index: number, sample: string = SAMPLES[index % SAMPLES.length]): void {
  const date = new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString();
  const text = sample.replace(/(?<="(started|finished)At":")[^"]+/g, date);
  writeFileSync(join(home, 'records', `${index}.jsonl`), text);
}

async function openRecords(home: string): Promise<number> {
  const program = await Program.start(game('', { home }));
  await program.press('\x1b[A'.repeat(5), 100);
  const from = performance.now();
  program.write('\r');
  const ms = (await program.until(/Recent/, 300_000)) - from;
  await program.stop();
  return ms;
}

/** Records opens at the page of the latest game. */
async function recordsFigure(home: string, page: string): Promise<Figure> {
  const times = [];
  for (let round = 0; round < 7; round++) times.push(await openRecords(home));
  return {
    work: `Records with 10,000 games, at the page of ${page}`,
    measured: `${quantile(times).toFixed(0)} ms`,
    target: '300 ms',
    met: quantile(times) < 300,
  };
}

/** The slowest of 200 jumps about an hour of the bot's play, at 3 pieces a second. */
function slowestSeek(): number {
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
  const random = Random.seeded(1, 'seeks');
  const times = Array.from({ length: 200 }, () => {
    const from = performance.now();
    playback.seek(random.below(3_600_000));
    return performance.now() - from;
  });
  return Math.max(...times);
}

export async function benchStorage(): Promise<Figure[]> {
  const home = newHome();
  mkdirSync(join(home, 'records'));
  for (let index = 0; index < STORED; index++) store(home, index);
  const indexing = await openRecords(home);
  const atTetris = await recordsFigure(home, 'Tetris');
  store(home, STORED - 1, SAMPLES[2]);
  const atLcr = await recordsFigure(home, 'LCR');
  const [none, many] = await launchTimes([game(''), game('', { home })]);
  const seek = slowestSeek();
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
      measured: `${(indexing / 1000).toFixed(1)} s`,
      target: '',
      met: true,
    },
    {
      work: 'slowest seek in an hour-long replay',
      measured: `${seek.toFixed(1)} ms`,
      target: '50 ms',
      met: seek < 50,
    },
  ];
}
