// Compares this build with another, whose launcher BASELINE names, to check that a change has cost no speed.
import { createLaunch, mean, measureLaunchTimes, pressKeys } from './latency';
import type { Measurement } from './Measurement';
import { type Launch, quantile } from './pty';

const MAX_RATIO = 1.1;

export async function benchAgainstBaseline(): Promise<Measurement[]> {
  const { BASELINE: baseline } = process.env;
  if (!baseline)
    return [{ work: 'beside another build', measured: 'skipped: set BASELINE', target: '', met: true }];
  const getLaunchPair = (args: string): Launch[] => [
    createLaunch(args),
    { ...createLaunch(args), command: createLaunch(args).command.with(1, baseline) },
  ];
  const compare = (work: string, [current, previous]: number[], unit: string): Measurement => ({
    work,
    measured: `${current.toPrecision(3)} against ${previous.toPrecision(3)} ${unit}: ${(current / previous).toFixed(3)} ×`,
    target: `${MAX_RATIO} ×`,
    met: current <= MAX_RATIO * previous,
  });

  const measurements: Measurement[] = [];
  for (const args of ['', 'tetris', 'tetris --mode marathon', 'lcr'])
    measurements.push(
      compare(`launch: lcr-tui ${args}`.trim(), await measureLaunchTimes(getLaunchPair(args)), 'ms'),
    );
  for (const name of ['classic', 'marathon']) {
    const players = getLaunchPair(`tetris --seed 1 --mode ${name}`).map((launch) => ({
      name,
      launch,
      restart: 'r',
    }));
    // Run once in each order, because going first has its own small cost.
    const [forward, backward] = [await pressKeys(players, 6), await pressKeys(players.toReversed(), 6)];
    const results = forward.map(({ ms, bytes }, index) => ({
      ms: [...ms, ...backward[1 - index].ms],
      bytes,
    }));
    measurements.push(
      compare(
        `key to output: ${name}`,
        results.map(({ ms }) => quantile(ms)),
        'ms',
      ),
    );
    measurements.push(
      compare(
        `bytes a move: ${name}`,
        results.map(({ bytes }) => mean(bytes)),
        'bytes',
      ),
    );
  }
  return measurements;
}
