import { Random } from '../../../../src/core/Random';
import { PIECE_TYPES } from '../../../../src/games/tetris/engine/geometry';
import { Grid } from '../../../../src/games/tetris/engine/Grid';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { withoutActions } from '../../../../src/games/tetris/engine/rules/RuleSet';
import {
  type ClearProblem,
  fitPatterns,
  getProblemSpace,
} from '../../../../src/games/tetris/solver/ClearProblem';
import { countClears } from '../../../../src/games/tetris/solver/countClears';
import { QueuePatternList } from '../../../../src/games/tetris/solver/QueuePatternList';
import { listMembers } from '../../../../src/games/tetris/solver/solutions/bitSet';
import {
  findMinimalSet,
  findSolutions,
  getSolutionMoves,
} from '../../../../src/games/tetris/solver/solutions/findSolutions';
import { causesDeadlock, drawTilesApart, toTile } from '../../../../src/games/tetris/solver/solutions/tiles';
import { TESTED_RULE_SETS } from '../../../support/ruleSets';
import { createRandomBoard } from './clearsSupport';
import { countSmallestCover, nameTiles, playEveryWay } from './studySupport';

const rules = withoutActions(modernRules, 'half');
const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 6);

const solve = (board: string[], pattern: string) =>
  findSolutions({ rules, board, lines: board.length }, QueuePatternList.parse(pattern));
const draw = (board: string[], pattern: string) =>
  solve(board, pattern).solutions.map(({ tiles }) => drawTilesApart(board, tiles));

test('a piece may lie across a row that has been cleared', () => {
  expect(draw(['#....###..', '#....#####', '########..'], 'IIO')).toEqual([
    ['#iiii###OO', '#IIII#####', '########OO'],
  ]);
});

test('two tilings with the same colours are two solutions', () => {
  expect(draw(Array<string>(4).fill('######....'), 'IIII')).toEqual(
    expect.arrayContaining([
      ['######IiIi', '######IiIi', '######IiIi', '######IiIi'],
      ['######iiii', '######IIII', '######iiii', '######IIII'],
    ]),
  );
});

test('the opener has its published figures, with the most useful solution first', () => {
  const list = solve(['####....##', '####...###', '####..####', '####...###'], '*p4');
  const counts = list.solutions.map(({ queueCount }) => queueCount);
  expect(list.failing).toHaveLength(840 - 514);
  expect(counts).toHaveLength(18);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  expect(findMinimalSet(list).solutions).toHaveLength(16);
});

test('a problem that is too large is refused with its size', () => {
  const solveEmpty = (lines: number, pattern: string) => () =>
    findSolutions({ rules, board: [], lines }, QueuePatternList.parse(pattern));
  expect(solveEmpty(4, '*!,*p4')).toThrow('4,233,600 queues of 11 pieces, and the limit is 250,000');
  expect(solveEmpty(4, 'TIJLOSZTIJ*')).toThrow(/10 pieces fit together in [\d,]+ ways/);
  expect(solveEmpty(6, 'TIJLOSZTIJLOSZTI')).toThrow(
    '15 pieces fit together in more ways than can be counted',
  );
});

test('the search starts for one queue on four empty rows', () => {
  const stop = () => {
    throw new Error('The search has started.');
  };
  const queue = QueuePatternList.parse('TIJLOSZTIJL');
  expect(() => findSolutions({ rules, board: [], lines: 4 }, queue, stop)).toThrow('has started');
});

test('two tiles deadlock only if each skips a row of the other', () => {
  const picture = ['....BB....', 'AA....CC..', '....BBCC..', 'AA........'].toReversed();
  const [a, b, c] = ['A', 'B', 'C'].map((mark) =>
    toTile(picture.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === mark ? [{ x, y }] : [])))),
  );
  expect(causesDeadlock(a, [c, b])).toBe(true);
  expect(causesDeadlock(a, [c])).toBe(false);
  expect(causesDeadlock(c, [a, b])).toBe(false);
});

describe.each(TESTED_RULE_SETS)('on random boards under $id', (ruleSet) => {
  const random = Random.fromSeed(SEED, `solutions ${ruleSet.id}`);

  /** Returns a board of 2 to 6 rows, and queues with repeated pieces that may have no piece to spare. */
  function createCase() {
    const lines = 2 + random.below(5);
    const pieces = lines > 4 ? 3 : 2 + random.below(2);
    const length = pieces + random.below(2);
    const saves = length > pieces && random.below(2) ? random.shuffled(PIECE_TYPES).slice(0, 2) : undefined;
    const problem: ClearProblem = {
      rules: ruleSet,
      board: createRandomBoard(random, lines, pieces),
      lines,
      saves,
    };
    const createPart = () =>
      `[${random
        .shuffled(PIECE_TYPES)
        .slice(0, length > 3 ? 2 : length > 2 ? 3 : 5)
        .join('')}]`;
    const createPattern = () => Array.from({ length }, createPart).join();
    const patterns = fitPatterns(problem, QueuePatternList.parse(`${createPattern()};${createPattern()}`));
    return { problem, pieces, patterns };
  }

  test('solutions, failing queues, saves and minimal sets are those of a brute force', () => {
    let solvable = 0;
    for (let run = 0; run < RUNS; run++) {
      const { problem, pieces, patterns } = createCase();
      const { saves } = problem;
      const list = findSolutions(problem, patterns);
      const expected = list.queues.map((queue) =>
        [...playEveryWay({ ...problem, pieces }, queue)]
          .filter(([, saved]) => !saves || saves.some((kind) => kind === saved))
          .map(([tiles]) => tiles)
          .sort(),
      );
      const found = list.queues.map((): string[] => []);
      for (const { tiles, queues } of list.solutions)
        for (const position of listMembers(queues)) found[position].push(nameTiles(tiles));
      expect(found.map((names) => names.sort())).toEqual(expected);

      const failing = list.queues.filter((_, position) => expected[position].length === 0);
      const counted: string[] = [];
      countClears(getProblemSpace(problem), patterns.getQueues(), ruleSet, {
        saves,
        onFailing: (queue) => counted.push(queue),
      });
      expect(list.failing).toEqual(failing);
      expect(counted.sort()).toEqual(failing);

      const minimal = findMinimalSet(list).solutions;
      const covered = new Set(minimal.flatMap(({ queues }) => listMembers(queues)));
      expect(covered.size).toBe(list.queues.length - failing.length);
      expect(minimal).toHaveLength(countSmallestCover(expected.filter(({ length }) => length > 0)));

      for (const solution of minimal) {
        const grid = new Grid(problem.board);
        for (const move of getSolutionMoves(problem, solution, list.queues)) grid.place(move).clearFullRows();
        expect(grid.snapshot()).toEqual([]);
      }
      solvable += Number(minimal.length > 0);
    }
    expect(solvable).toBeGreaterThan(0);
  });
});
