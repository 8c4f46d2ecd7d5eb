// Measures launch time, the time from a key to its output, and bytes a move, beside bare Node and vitetris in the
// same run.
import { existsSync } from 'node:fs';
import type { Measurement } from './Measurement';
import { BIN, type Launch, PtyProgram, quantile, sleep } from './pty';

const LAUNCHES = 41;
const KEYS = 1000;
const [LEFT, RIGHT] = ['\x1b[D', '\x1b[C'];
const VITETRIS = ['/usr/games/vitetris', '/usr/bin/vitetris'].find(existsSync);

const ECHO =
  "process.stdin.setRawMode(true).on('data', (key) => process.stdout.write(key.subarray(-1))); process.stdout.write('ready')";
export const BARE_NODE: Launch = { command: [process.execPath, '-e', ECHO], ready: /ready/ };

export function createLaunch(args: string, overrides: Partial<Launch> = {}): Launch {
  return {
    command: [process.execPath, BIN, ...args.split(' ').filter(Boolean)],
    ready: /help/,
    ...overrides,
  };
}

export function compareWithFloor(
  work: string,
  value: number,
  floor: number,
  maxRatio: number,
  unit: string,
): Measurement {
  const shown = value < 10 ? value.toFixed(2) : value.toFixed(0);
  return {
    work,
    measured: `${shown} ${unit}, ${(value / floor).toFixed(2)} × the floor`,
    target: `${maxRatio} ×`,
    met: value <= maxRatio * floor,
  };
}

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

const withoutTarget = (work: string, measured: string): Measurement => ({
  work,
  measured,
  target: '',
  met: true,
});

/**
 * Returns the median launch time of each command. They take turns, so that changes in the machine's load affect all
 * alike.
 */
export async function measureLaunchTimes(launches: Launch[]): Promise<number[]> {
  const times = launches.map((): number[] => []);
  for (let round = 0; round < LAUNCHES; round++) {
    for (const [index, launch] of launches.entries()) {
      const program = await PtyProgram.start(launch);
      times[index].push(program.launchMs);
      await program.stop();
    }
  }
  return times.map((samples) => quantile(samples));
}

export async function benchLaunch(): Promise<Measurement[]> {
  const commands = ['', 'tetris', 'tetris --mode marathon', 'lcr'];
  const peers = VITETRIS ? [{ command: [VITETRIS, '-nomenu'], ready: /Score|LEVEL|Level/ }] : [];
  const [floor, ...times] = await measureLaunchTimes([
    BARE_NODE,
    ...commands.map((args) => createLaunch(args)),
    ...peers,
  ]);
  return [
    withoutTarget('launch: the floor', `${floor.toFixed(0)} ms`),
    ...peers.map(() => withoutTarget('launch: vitetris', `${times[commands.length].toFixed(0)} ms`)),
    ...commands.map((args, index) =>
      compareWithFloor(`launch: lcr-tui ${args}`.trim(), times[index], floor, 2, 'ms'),
    ),
  ];
}

interface KeyTarget {
  name: string;
  launch: Launch;
  /** The highest acceptable time, as a multiple of bare Node's. */
  target?: number;
  /** The key that restarts the game, before the stack can reach the moving piece. */
  restart?: string;
  /** Gets from the program's first screen to a game. */
  begin?(program: PtyProgram): Promise<void>;
}

/** Moves a piece right and left in each program in turn, and returns the times and bytes of the moves. */
export async function pressKeys(
  targets: KeyTarget[],
  gapMs: number,
): Promise<{ ms: number[]; bytes: number[] }[]> {
  const programs: PtyProgram[] = [];
  for (const { launch } of targets) programs.push(await PtyProgram.start(launch));
  for (const [index, player] of targets.entries()) await player.begin?.(programs[index]);
  const results = targets.map(() => ({ ms: [] as number[], bytes: [] as number[] }));
  for (let key = 0; results.some(({ ms }) => ms.length < KEYS) && key < 2 * KEYS; key++) {
    if (key % 100 === 0) {
      targets.forEach(({ restart = '' }, index) => programs[index].write(restart));
      // Wait until any countdown is over, and the whole piece is on the board.
      await sleep(1700);
    }
    for (const [index, program] of programs.entries()) {
      const { ms, chunks } = await program.press(key % 2 ? LEFT : RIGHT, gapMs);
      // Gravity, the clock and the bot draw too. With two frames in the window, it is unknown which belongs to the
      // key.
      if (chunks.length !== 1 || results[index].ms.length === KEYS) continue;
      results[index].ms.push(ms);
      results[index].bytes.push(Buffer.byteLength(chunks[0]));
    }
  }
  for (const program of programs) await program.stop();
  return results;
}

export async function benchKeys(): Promise<Measurement[]> {
  const tetris = (name: string, args: string, target: number, size?: Launch['size']): KeyTarget => ({
    name,
    launch: createLaunch(`tetris --seed 1 ${args}`, { size }),
    target,
    restart: 'r',
  });
  const targets: KeyTarget[] = [
    { name: 'the floor', launch: BARE_NODE },
    tetris('Classic', '', 2),
    tetris('Marathon', '--mode marathon', 2),
    tetris('Classic at 200×60', '', 3, [200, 60]),
    tetris('Marathon at 200×60', '--mode marathon', 3, [200, 60]),
  ];
  const results = await pressKeys(targets, 6);
  const floor = quantile(results[0].ms);
  return [
    withoutTarget('key to output: the floor', `${floor.toFixed(2)} ms`),
    ...(await benchVitetris()),
    ...targets
      .slice(1)
      .map(({ name, target = 0 }, index) =>
        compareWithFloor(`key to output: ${name}`, quantile(results[index + 1].ms), floor, target, 'ms'),
      ),
    ...[1, 2].map((index) => {
      const { bytes } = results[index];
      return {
        work: `bytes a move: ${targets[index].name}`,
        measured: `mean ${mean(bytes).toFixed(0)}, most ${quantile(bytes, 0.99)} (p99)`,
        target: '130',
        met: mean(bytes) <= 130,
      };
    }),
    ...(await benchVersus(tetris('Versus', '--opponent 5', 3))),
  ];
}

/** Measures Versus apart from the other games, because the bot would take a core from them. */
async function benchVersus(versus: KeyTarget): Promise<Measurement[]> {
  const [floor, { ms }] = await pressKeys([{ name: 'the floor', launch: BARE_NODE }, versus], 12);
  const slowest = quantile(ms, 0.99);
  return [
    compareWithFloor('key to output: Versus, bot at level 5', quantile(ms), quantile(floor.ms), 3, 'ms'),
    {
      work: `key to output: Versus, p99 of ${ms.length} keys`,
      measured: `${slowest.toFixed(2)} ms`,
      target: '5 ms',
      met: slowest < 5,
    },
  ];
}

async function benchVitetris(): Promise<Measurement[]> {
  if (!VITETRIS) return [];
  const program = await PtyProgram.start({ command: [VITETRIS, '-nomenu'], ready: /Score|LEVEL|Level/ });
  await program.press('\r', 1500);
  const presses = [];
  for (let key = 0; key < 200; key++) presses.push(await program.press(key % 2 ? LEFT : RIGHT, 30));
  const answered = presses.filter(({ chunks }) => chunks.length > 0);
  const { megabytes } = program;
  await program.stop();
  const bytes = quantile(answered.map(({ chunks }) => Buffer.byteLength(chunks.join(''))));
  return [
    withoutTarget(
      'key to output: vitetris',
      `${quantile(answered.map(({ ms }) => ms)).toFixed(2)} ms, ${bytes} bytes a move, ${megabytes.toFixed(0)} MB`,
    ),
  ];
}
