// Measures what the program costs while nothing happens, and whether its memory grows.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BARE_NODE, compareWithFloor, createLaunch } from './latency';
import type { Measurement } from './Measurement';
import { createHome, PtyProgram, sleep } from './pty';

const WATCH_MS = 10_000;
/** How long to wait before measuring. V8 tidies its heap once or twice in the first seconds of any Node program. */
const SETTLE_MS = 15_000;

export async function benchIdle(): Promise<Measurement[]> {
  const launches = [
    BARE_NODE,
    createLaunch(''),
    createLaunch('tetris --mode marathon'),
    createLaunch('tetris --mode marathon'),
    createLaunch('tetris --mode sprint'),
  ];
  const programs = await Promise.all(launches.map((launch) => PtyProgram.start(launch)));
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
  const measureWakeUps = (name: string, index: number): Measurement => ({
    work: `wake-ups in 10 s: ${name}`,
    measured: String(spent[index].wakeUps),
    target: '0',
    met: spent[index].wakeUps === 0,
  });
  const measureCpu = (name: string, index: number): Measurement => ({
    work: `CPU with no keys: ${name}`,
    measured: `${(100 * spent[index].cpu).toFixed(2)}%`,
    target: '1%',
    met: spent[index].cpu < 0.01,
  });
  const measurements = [
    measureWakeUps('menu', 1),
    measureWakeUps('paused', 2),
    measureCpu('Marathon', 3),
    measureCpu('Sprint', 4),
    compareWithFloor('memory in Marathon', marathon.megabytes, floor.megabytes, 1.6, 'MB'),
  ];
  for (const program of programs) await program.stop();
  return [...measurements, await benchGrowth()];
}

/** Measures the heap that survives a full collection, after each of three rounds of the same work. */
async function benchGrowth(): Promise<Measurement> {
  const probe = join(createHome(), 'probe.js');
  writeFileSync(
    probe,
    "process.on('SIGUSR2', () => (gc(), console.log(`heap=${process.memoryUsage().heapUsed}`)));",
  );
  const [node, ...args] = createLaunch('tetris --mode marathon').command;
  const home = createHome();
  const program = await PtyProgram.start({
    home,
    command: [node, '--expose-gc', '-r', probe, ...args],
    ready: /help/,
  });
  const heaps: number[] = [];
  const resident: number[] = [];
  for (let round = 0; round < 3; round++) {
    for (let played = 0; played < 200; played++) {
      // Play to the results, start a new game, and then open and close the help.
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
  const formatValues = (values: number[], decimals: number): string =>
    values.map((value) => value.toFixed(decimals)).join(', ');
  return {
    work: 'memory after 200, 400 and 600 games, with 6 screen changes each',
    measured: `heap ${formatValues(heaps, 1)} MB; resident ${formatValues(resident, 0)} MB`,
    target: 'no growth',
    met: heaps[2] - heaps[1] < 0.25,
  };
}
