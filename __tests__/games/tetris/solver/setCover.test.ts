import { Random } from '../../../../src/core/Random';
import { findSetCover } from '../../../../src/games/tetris/solver/setCover/findSetCover';
import { countSmallestCover } from './studySupport';

const SEED = Number(process.env.SEED ?? 1);

function createRows(random: Random, rows: number, columns: number) {
  const all = [...Array(columns).keys()];
  return Array.from({ length: rows }, () =>
    random
      .shuffled(all)
      .slice(0, 2 + random.below(4))
      .sort((a, b) => a - b),
  );
}

const getUncovered = (rows: number[][], columns: readonly number[]) =>
  rows.filter((row) => !row.some((column) => columns.includes(column)));

test('the largest column is left out if two smaller ones cover everything', () => {
  const rows = [[0, 2], [0, 2], [0], [1, 2], [1, 2], [1]];
  expect(findSetCover(rows)).toEqual({ columns: [0, 1], isProved: true });
});

test('nothing is needed to cover nothing', () => {
  expect(findSetCover([])).toEqual({ columns: [], isProved: true });
});

test.each([
  ['with the local search', undefined],
  ['by branching alone', 0],
])('random problems get a proved cover of the smallest size, %s', (_, localSteps) => {
  const random = Random.fromSeed(SEED, 'set cover');
  for (let run = 0; run < 60; run++) {
    const rows = createRows(random, 10 + random.below(50), 6 + random.below(14));
    const { columns, isProved } = findSetCover(rows, { localSteps });
    expect(getUncovered(rows, columns)).toEqual([]);
    expect(columns).toHaveLength(countSmallestCover(rows));
    expect(isProved).toBe(true);
  }
});

test('at its limit of work the search returns a cover that is not proved, and always the same one', () => {
  const rows = createRows(Random.fromSeed(1, 'hard'), 600, 120);
  const cover = findSetCover(rows, { workLimit: 100_000 });
  expect(cover.isProved).toBe(false);
  expect(getUncovered(rows, cover.columns)).toEqual([]);
  expect(findSetCover(rows, { workLimit: 100_000 })).toEqual(cover);
});
