// The search is imported from the build, which is what players run. The version that tsx compiles is several times
// slower.
import { Random } from '../dist/core/Random';
import { modernRules } from '../dist/games/tetris/engine/rules/modern';
import { findPuzzle } from '../dist/games/tetris/training/puzzles/findPuzzle';
import type { Measurement } from './Measurement';

const DEALS = 25;
/** The largest puzzle of each type. */
const PUZZLES = [
  ['spin', 4],
  ['clears', 6],
  ['garbage', 5],
] as const;

export async function benchPuzzles(): Promise<Measurement[]> {
  return PUZZLES.map(([type, pieces]) => {
    const seconds = Array.from({ length: DEALS }, (_, seed) => {
      const before = process.cpuUsage();
      findPuzzle(modernRules, type, pieces, Random.fromSeed(seed, 'bench'));
      const { user, system } = process.cpuUsage(before);
      return (user + system) / 1e6;
    }).sort((a, b) => a - b);
    const median = seconds[DEALS >> 1];
    return {
      work: `Puzzles: CPU time to find and prove one for ${type} in ${pieces} pieces, median and worst of ${DEALS}`,
      measured: `${median.toFixed(2)} s, ${seconds[DEALS - 1].toFixed(2)} s`,
      target: 'median at most 2 s',
      met: median <= 2,
    };
  });
}
