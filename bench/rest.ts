// What the program costs while nothing happens, and whether it grows.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Figure } from './figure';
import { newHome, Program, sleep } from './pty';
import { FLOOR, game, ratio } from './touch';

const WATCH_MS = 10_000;
/** V8 tidies its heap once or twice in the first seconds of any Node program, the floor included. */
const SETTLE_MS = 15_000;

export async function benchRest(): Promise<Figure[]> {
  const launches = [
    FLOOR,
    game(''),
    game('tetris --mode marathon'),
    game('tetris --mode marathon'),
    game('tetris --mode sprint'),
  ];
  const programs = await Promise.all(launches.map((launch) => Program.start(launch)));
  const [floor, , paused, marathon] = programs;
  paused.write('p');
  for (let piece = 0; piece < 6; piece++) await marathon.press(`${piece % 2 ? 's' : 'd'} `, 100);
  await sleep(SETTLE_MS);
  const before = programs.map(({ activity }) => activity);
  await sleep(WATCH_MS);
  const spent = programs.map(({ activity }, index) => ({
    cpu: (activity.cpuMs - before[index].cpuMs) / WATCH_MS,
    wakeUps: activity.wakeUps - before[index].wakeUps,
  }));
  const asleep = (name: string, index: number): Figure => ({
    work: `wake-ups in 10 s: ${name}`,
    measured: String(spent[index].wakeUps),
    target: '0',
    met: spent[index].wakeUps === 0,
  });
  const playing = (name: string, index: number): Figure => ({
    work: `CPU with no keys: ${name}`,
    measured: `${(100 * spent[index].cpu).toFixed(2)}%`,
    target: '1%',
    met: spent[index].cpu < 0.01,
  });
  const figures = [
    asleep('menu', 1),
    asleep('paused', 2),
    playing('Marathon', 3),
    playing('Sprint', 4),
    ratio('memory in Marathon', marathon.megabytes, floor.megabytes, 1.6, 'MB'),
  ];
  for (const program of programs) await program.stop();
  return [...figures, await benchGrowth()];
}

/** The heap that survives a full collection, after each of three rounds of the same work. */
async function benchGrowth(): Promise<Figure> {
  const probe = join(newHome(), 'probe.js');
  writeFileSync(
    probe,
    "process.on('SIGUSR2', () => (gc(), console.log(`heap=${process.memoryUsage().heapUsed}`)));",
  );
  const [node, ...args] = game('tetris --mode marathon').command;
  const home = newHome();
  const program = await Program.start({
    home,
    command: [node, '--expose-gc', '-r', probe, ...args],
    ready: /help/,
  });
  const heaps: number[] = [];
  const resident: number[] = [];
  for (let round = 0; round < 3; round++) {
    for (let played = 0; played < 200; played++) {
      // To the results and a new game, and then to help and back.
      for (const keys of [' '.repeat(20), 'r', '?', '?', '?', '?p']) await program.press(keys, 5);
    }
    await sleep(300);
    const answer = program.press('', 500);
    program.signal('SIGUSR2');
    heaps.push(Number(/heap=(\d+)/.exec((await answer).chunks.join(''))?.[1]) / 2 ** 20);
    resident.push(program.megabytes);
  }
  await program.stop();
  const games = readdirSync(join(home, 'records')).length;
  if (games !== 600) throw new Error(`Only ${games} of the 600 games were played.`);
  const list = (values: number[], decimals: number): string =>
    values.map((value) => value.toFixed(decimals)).join(', ');
  return {
    work: 'memory after 200, 400 and 600 games, with 6 screen changes each',
    measured: `heap ${list(heaps, 1)} MB; resident ${list(resident, 0)} MB`,
    target: 'no growth',
    met: heaps[2] - heaps[1] < 0.25,
  };
}
