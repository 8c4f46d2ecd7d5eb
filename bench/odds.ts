import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { RuleName } from '../src/games/lcr/model/houseRules';
import type { OddsOptions } from '../src/games/lcr/odds/computeOdds';
import type { LcrPosition } from '../src/games/lcr/odds/types';
import type { Measurement } from './Measurement';

const BUILT_ODDS_FOLDER = join(__dirname, '..', 'dist', 'games', 'lcr', 'odds');
const SIMULATED_GAMES = 10_000_000;
const MS_PER_TABLE = 3000;
const BOTH_RULES: RuleName = 'wild,dot-to-win';

interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

function createOpening(seats: number, chips: number = 3, rules: RuleName = 'standard'): LcrPosition {
  return { chips: Array<number>(seats).fill(chips), turn: 0, rules, pot: 0 };
}

/**
 * Runs `script` in a fresh process, with the export `name` of the built module of that name in scope. The time
 * includes the launch.
 */
async function measureScript(name: string, script: string): Promise<Cost> {
  const program = `
    const { ${name} } = require(${JSON.stringify(join(BUILT_ODDS_FOLDER, name))});
    (async () => { ${script} })().then(() => console.log(process.resourceUsage().maxRSS));`;
  const start = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', program]);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(stdout) / 1024 };
}

async function measureOdds(
  work: string,
  seats: number,
  options: OddsOptions,
  limit: Pick<Cost, 'seconds'> & Partial<Cost>,
  rules: RuleName = 'standard',
): Promise<Measurement> {
  const call = `computeOdds(${JSON.stringify(createOpening(seats, 3, rules))}, ${JSON.stringify(options)});`;
  const { seconds, megabytes } = await measureScript('computeOdds', call);
  return {
    work,
    measured: `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`,
    target: `${limit.seconds} s${limit.megabytes ? `, ${limit.megabytes} MB` : ''}`,
    met: seconds <= limit.seconds && megabytes <= (limit.megabytes ?? Infinity),
  };
}

async function measureSimulation(): Promise<Measurement> {
  const call = `await simulate(${JSON.stringify(createOpening(3))}, { games: ${SIMULATED_GAMES}, seed: 1, cores: 1 });`;
  const { seconds, megabytes } = await measureScript('simulate', call);
  const millions = SIMULATED_GAMES / seconds / 1e6;
  return {
    work: 'simulate, 3 players, one core',
    measured: `${millions.toFixed(1)} million games/s, ${megabytes.toFixed(0)} MB`,
    target: '2 million games/s',
    met: millions >= 2,
  };
}

/**
 * Measures the memory of one process that follows the tables with the largest solvers, which fill the cache, and then
 * the longest games.
 */
async function measureLiveOdds(): Promise<Measurement> {
  const tables = [
    createOpening(6),
    createOpening(6, 3, 'dot-to-win'),
    createOpening(5, 6),
    createOpening(9),
    createOpening(12),
  ];
  const wild = [createOpening(6, 3, 'wild'), createOpening(6, 3, BOTH_RULES)];
  const longest = [createOpening(50, 50), createOpening(50, 50, 'wild')];
  const script = `
    const live = new LiveOdds(() => {}, (error) => { throw error; });
    for (const table of ${JSON.stringify([...tables, ...wild, ...longest])}) {
      live.setPositions(Array.from({ length: 10000 }, () => structuredClone(table)));
      await new Promise((resolve) => setTimeout(resolve, ${MS_PER_TABLE}));
    }`;
  const { megabytes } = await measureScript('LiveOdds', script);
  return {
    work: 'live odds, an evening at the worst tables',
    measured: `${megabytes.toFixed(0)} MB`,
    target: '300 MB',
    met: megabytes <= 300,
  };
}

export async function benchOdds(): Promise<Measurement[]> {
  return [
    await measureOdds('every position of 6 players', 6, {}, { seconds: 2 }),
    await measureOdds('exact odds, 7 players', 7, { exact: true }, { seconds: 15 }),
    await measureOdds('exact odds, 8 players', 8, { exact: true }, { seconds: 120, megabytes: 1000 }),
    await measureOdds('exact odds, 5 players, wild', 5, { exact: true }, { seconds: 2 }, 'wild'),
    await measureOdds('exact odds, 6 players, wild', 6, { exact: true }, { seconds: 10 }, 'wild'),
    await measureOdds('exact odds, 5 players, both rules', 5, { exact: true }, { seconds: 2 }, BOTH_RULES),
    await measureOdds('exact odds, 6 players, both rules', 6, { exact: true }, { seconds: 10 }, BOTH_RULES),
    await measureOdds('odds of 20 players, to ±0.02 points', 20, {}, { seconds: 3 }),
    await measureSimulation(),
    await measureLiveOdds(),
  ];
}
