import { Random } from '../../../../src/core/Random';
import { PIECE_TYPES, type PieceType } from '../../../../src/games/tetris/engine/geometry';
import { RULE_SETS } from '../../../../src/games/tetris/engine/rules';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { hasHold, withoutActions } from '../../../../src/games/tetris/engine/rules/RuleSet';
import { toBitboard } from '../../../../src/games/tetris/movegen/Bitboard';
import { countClears } from '../../../../src/games/tetris/solver/countClears';
import { EmptySpaceGraph } from '../../../../src/games/tetris/solver/EmptySpaceGraph';
import { type ClearQuery, findClear } from '../../../../src/games/tetris/solver/findClear';
import { QueuePattern } from '../../../../src/games/tetris/solver/QueuePattern';
import { getSpace } from '../../../../src/games/tetris/solver/space';
import { madeUpRules, TESTED_RULE_SETS } from '../../../support/ruleSets';
import { parseRows } from '../bot/support';
import { canClearByBruteForce, createRandomBoard, playSteps } from './clearsSupport';

const SEED = Number(process.env.SEED ?? 1);
const BOARDS = Number(process.env.BOARDS ?? 10);
const NO_HALF_TURNS = withoutActions(modernRules, 'half');
const NO_HOLD = { rules: withoutActions(modernRules, 'hold') };

const solve = (picture: string, queue: string, overrides: Partial<ClearQuery> = {}) =>
  findClear({
    rules: modernRules,
    board: parseRows(picture),
    queue: [...queue] as PieceType[],
    ...overrides,
  });

function getPlayOrder(...query: Parameters<typeof solve>) {
  const result = solve(...query);
  return result.status === 'found'
    ? result.steps.map(({ played, hold }) => `${hold ? 'hold ' : ''}${played.kind}`).join(', ')
    : result.status;
}

describe('hold', () => {
  const BAR = '######....';
  const BAR_THEN_SQUARE = `
    ####....##
    ########..
    ########..`;

  test('skips one piece, but not two', () => {
    expect(getPlayOrder(BAR, 'SI', { lines: 1 })).toBe('hold I');
    expect(getPlayOrder(BAR, 'SZI', { lines: 1 })).toBe('none');
  });

  test('lets the held piece be played last', () => {
    expect(getPlayOrder(BAR_THEN_SQUARE, 'OI')).toBe('hold I, hold O');
  });

  test('can be forbidden', () => {
    expect(getPlayOrder(BAR_THEN_SQUARE, 'OI', NO_HOLD)).toBe('none');
    expect(getPlayOrder(BAR_THEN_SQUARE, 'IO', NO_HOLD)).toBe('I, O');
  });

  test('may start with a held piece, which cannot be played first if hold was just used', () => {
    expect(getPlayOrder(BAR, 'S', { held: 'I' })).toBe('hold I');
    expect(getPlayOrder(BAR, 'S', { held: 'I', isHoldUsed: true })).toBe('none');
  });
});

test('a piece may span a row that was cleared before it', () => {
  const board = `
    ......####
    ##....####
    ..########`;
  expect(getPlayOrder(board, 'IIO', NO_HOLD)).toBe('I, I, O');
  expect(getPlayOrder(board, 'OII', NO_HOLD)).toBe('none');
});

test('a piece must be able to reach its placement', () => {
  expect(getPlayOrder('#.########  ...#######', 'T')).toBe('none');
  expect(getPlayOrder('...#######  #.########', 'T')).toBe('T');
});

test('a piece can fill an open tuck, but not a sealed gap', () => {
  const toSpace = (picture: string) => getSpace(toBitboard(parseRows(picture)), parseRows(picture).length);
  const getSpacesAfterI = (picture: string) => {
    const graph = new EmptySpaceGraph(modernRules);
    return graph
      .getReachableSpaces(graph.getId(...toSpace(picture)), PIECE_TYPES.indexOf('I'))
      .map((id) => graph.getSpace(id));
  };
  expect(getSpacesAfterI('######....  ....######')).toEqual([toSpace('....######')]);
  expect(getSpacesAfterI('####......  ........##')).toContainEqual(toSpace('####......  ####....##'));
});

describe.each([
  ['left', '######....', '....######'],
  ['right', '....######', '######....'],
])('a well on the %s, sealed by a roof', (_, roof, well) => {
  test.each([1, 2, 3, 4, 5])('takes no I on its floor, %i rows below the roof', (depth) => {
    const board = [roof, ...Array<string>(depth).fill(well)];
    const graph = new EmptySpaceGraph(modernRules);
    const after = graph.getReachableSpaces(
      graph.getId(...getSpace(toBitboard(board), depth + 1)),
      PIECE_TYPES.indexOf('I'),
    );
    expect(after.map((id) => graph.getSpace(id))).toEqual([getSpace(toBitboard(board.slice(1)), depth)]);
  });

  test('can be filled in six rows only after the roof is cleared', () => {
    const board = `${roof} ${`${well} `.repeat(5)}`;
    expect(getPlayOrder(board, 'OOIIII', NO_HOLD)).toBe('none');
    expect(getPlayOrder(board, 'IOOIII', NO_HOLD)).toBe('I, O, O, I, I, I');
  });
});

test('by default it clears the fewest rows possible', () => {
  expect(solve('', 'OOOOOIIIIII')).toMatchObject({ status: 'found', lines: 2 });
  expect(solve('', 'TSZOIJLTSZO')).toMatchObject({ status: 'found', lines: 4 });
});

test('too few pieces, a stack over six rows and an odd number of cells have no clear', () => {
  expect(getPlayOrder('', 'OOOO')).toBe('none');
  expect(getPlayOrder('########.. '.repeat(8), 'OOOO')).toBe('none');
  expect(getPlayOrder('#.........', 'TSZOIJLTSZOIJLTS')).toBe('none');
});

test('a search that reaches its limit returns unknown', () => {
  expect(getPlayOrder('', 'TSZOIJLTSZO', { limit: 5 })).toBe('unknown');
});

test.each([
  ['####....## ####...### ####..#### ####...###', '*p4', 514],
  ['###.....## ###....### ###...#### ###....###', 'I,*p4', 711],
  ['######.... ######.... ######.... ######....', 'T,*p4', 744],
])('the published count for %s and %s is %i of 840', (picture, pattern, solved) => {
  const progress: number[] = [];
  const space = getSpace(toBitboard(parseRows(picture)), 4);
  const count = countClears(space, QueuePattern.parse(pattern), NO_HALF_TURNS, {
    onProgress: (done) => progress.push(done),
  });
  expect(count).toEqual({ solved, unknown: 0, total: 840 });
  expect(progress.length).toBeGreaterThan(2);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});

test.each([
  { rules: modernRules, lines: 6 },
  ...[...RULE_SETS, madeUpRules].map((rules) => ({ rules, lines: 4 })),
])(
  'under $rules.id, every clear of $lines rows from an empty board plays out on the real engine',
  ({ rules, lines }) => {
    const random = Random.fromSeed(SEED, 'bags');
    for (let game = 0; game < 10; game++) {
      const query = {
        rules,
        board: [],
        queue: QueuePattern.parse('*!,*!,*p2').getRandomQueue(random),
        lines,
      };
      const result = findClear(query);
      if (result.status !== 'found') throw new Error(`${query.queue.join('')}: ${result.status}`);
      const { grid, tally } = playSteps(query, result.steps);
      expect(grid.stackHeight).toBe(0);
      expect(tally.lines).toBe(lines);
    }
  },
);

test.each(TESTED_RULE_SETS)(
  'under $id, it agrees with a brute-force solver on ragged boards, and its clears play out',
  (base) => {
    const random = Random.fromSeed(SEED, 'ragged');
    const statusCounts = { found: 0, none: 0, unknown: 0 };
    for (let boards = 0; boards < BOARDS; boards++) {
      const lines = 2 + (boards % 5);
      const pieces = boards < 10 ? 2 : 2 + random.below(3);
      const rules = withoutActions(base, ...(['hold', 'half'] as const).filter(() => random.below(3) === 0));
      const board = createRandomBoard(random, lines, pieces);
      for (let queues = 0; queues < 30; queues++) {
        const held = hasHold(rules) && random.below(2) > 0 ? random.pick(PIECE_TYPES) : null;
        const queue = Array.from({ length: pieces + random.below(2) }, () => random.pick(PIECE_TYPES));
        const query = { board, lines, queue, held, isHoldUsed: !!held && random.below(3) === 0, rules };
        const result = findClear(query);
        statusCounts[result.status]++;
        expect({ ...query, clears: result.status === 'found' }).toEqual({
          ...query,
          clears: canClearByBruteForce(query),
        });
        if (result.status === 'found') expect(playSteps(query, result.steps).grid.stackHeight).toBe(0);
      }
    }
    expect(statusCounts.found).toBeGreaterThan(0);
    expect(statusCounts.none).toBeGreaterThan(0);
  },
);

test('a count, which shares its work between queues, equals solving each queue separately', () => {
  const board = parseRows(`
    ###.......
    ####.....#
    ###....###`);
  const pattern = QueuePattern.parse('[TIL],[^O]p2,[TOJ],[SJ]');
  for (const rules of [modernRules, NO_HOLD.rules]) {
    let solved = 0;
    pattern.forEach(
      (queue) => (solved += Number(findClear({ board, queue, lines: 3, rules }).status === 'found')),
    );
    expect(solved).toBeGreaterThan(0);
    expect(countClears(getSpace(toBitboard(board), 3), pattern, rules).solved).toBe(solved);
  }
});
