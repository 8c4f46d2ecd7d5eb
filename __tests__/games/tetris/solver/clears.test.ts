import { Random } from '../../../../src/core/Random';
import { PIECE_TYPES, type PieceType } from '../../../../src/games/tetris/engine/geometry';
import { RULE_SETS } from '../../../../src/games/tetris/engine/rules';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { hasHold, withoutActions } from '../../../../src/games/tetris/engine/rules/RuleSet';
import { toBitboard } from '../../../../src/games/tetris/movegen/Bitboard';
import { countClears } from '../../../../src/games/tetris/solver/countClears';
import { type ClearQuery, findClear } from '../../../../src/games/tetris/solver/findClear';
import { Pattern } from '../../../../src/games/tetris/solver/Pattern';
import { getSpace } from '../../../../src/games/tetris/solver/space';
import { SpaceGraph } from '../../../../src/games/tetris/solver/SpaceGraph';
import { madeUpRules, TESTED_RULE_SETS } from '../../../support/ruleSets';
import { rowsOf } from '../bot/support';
import { dugBoard, playSteps, slowlyClears } from './clearsSupport';

const SEED = Number(process.env.SEED ?? 1);
const BOARDS = Number(process.env.BOARDS ?? 10);
const PLAIN = withoutActions(modernRules, 'half');
const NO_HOLD = { rules: withoutActions(modernRules, 'hold') };

const ask = (picture: string, queue: string, more: Partial<ClearQuery> = {}) =>
  findClear({ rules: modernRules, board: rowsOf(picture), queue: [...queue] as PieceType[], ...more });

function order(...question: Parameters<typeof ask>) {
  const answer = ask(...question);
  return answer.status === 'found'
    ? answer.steps.map(({ played, hold }) => `${hold ? 'hold ' : ''}${played.kind}`).join(', ')
    : answer.status;
}

describe('hold', () => {
  const BAR = '######....';
  const BAR_THEN_SQUARE = `
    ####....##
    ########..
    ########..`;

  test('skips one piece, but not two', () => {
    expect(order(BAR, 'SI', { lines: 1 })).toBe('hold I');
    expect(order(BAR, 'SZI', { lines: 1 })).toBe('none');
  });

  test('lets the held piece be played last', () => {
    expect(order(BAR_THEN_SQUARE, 'OI')).toBe('hold I, hold O');
  });

  test('can be forbidden', () => {
    expect(order(BAR_THEN_SQUARE, 'OI', NO_HOLD)).toBe('none');
    expect(order(BAR_THEN_SQUARE, 'IO', NO_HOLD)).toBe('I, O');
  });

  test('may start with a piece in it, which cannot come out if it has just gone in', () => {
    expect(order(BAR, 'S', { held: 'I' })).toBe('hold I');
    expect(order(BAR, 'S', { held: 'I', isHoldUsed: true })).toBe('none');
  });
});

test('a piece may lie across a row that has gone', () => {
  const board = `
    ......####
    ##....####
    ..########`;
  expect(order(board, 'IIO', NO_HOLD)).toBe('I, I, O');
  expect(order(board, 'OII', NO_HOLD)).toBe('none');
});

test('a piece must be able to get to its place', () => {
  expect(order('#.########  ...#######', 'T')).toBe('none');
  expect(order('...#######  #.########', 'T')).toBe('T');
});

test('a sealed place is not among those that a piece can fill, and an open tuck is', () => {
  const spaceIn = (picture: string) => getSpace(toBitboard(rowsOf(picture)), rowsOf(picture).length);
  const afterBar = (picture: string) => {
    const graph = new SpaceGraph(modernRules);
    return graph
      .getReachableSpaces(graph.getId(...spaceIn(picture)), PIECE_TYPES.indexOf('I'))
      .map((one) => graph.getSpace(one));
  };
  expect(afterBar('######....  ....######')).toEqual([spaceIn('....######')]);
  expect(afterBar('####......  ........##')).toContainEqual(spaceIn('####......  ####....##'));
});

describe.each([
  ['left', '######....', '....######'],
  ['right', '....######', '######....'],
])('a well on the %s, sealed by a roof', (_, roof, well) => {
  test.each([1, 2, 3, 4, 5])('takes no I on its floor, %i rows below the roof', (depth) => {
    const board = [roof, ...Array<string>(depth).fill(well)];
    const graph = new SpaceGraph(modernRules);
    const after = graph.getReachableSpaces(
      graph.getId(...getSpace(toBitboard(board), depth + 1)),
      PIECE_TYPES.indexOf('I'),
    );
    expect(after.map((one) => graph.getSpace(one))).toEqual([getSpace(toBitboard(board.slice(1)), depth)]);
  });

  test('can be filled in six rows only once the roof has gone', () => {
    const board = `${roof} ${`${well} `.repeat(5)}`;
    expect(order(board, 'OOIIII', NO_HOLD)).toBe('none');
    expect(order(board, 'IOOIII', NO_HOLD)).toBe('I, O, O, I, I, I');
  });
});

test('with no number of rows given, the fewest that can be cleared are', () => {
  expect(ask('', 'OOOOOIIIIII')).toMatchObject({ status: 'found', lines: 2 });
  expect(ask('', 'TSZOIJLTSZO')).toMatchObject({ status: 'found', lines: 4 });
});

test('too few pieces, a stack over six rows and an odd number of cells have no clear', () => {
  expect(order('', 'OOOO')).toBe('none');
  expect(order('########.. '.repeat(8), 'OOOO')).toBe('none');
  expect(order('#.........', 'TSZOIJLTSZOIJLTS')).toBe('none');
});

test('at its limit the search says that it does not know', () => {
  expect(order('', 'TSZOIJLTSZO', { limit: 5 })).toBe('unknown');
});

test.each([
  ['####....## ####...### ####..#### ####...###', '*p4', 514],
  ['###.....## ###....### ###...#### ###....###', 'I,*p4', 711],
  ['######.... ######.... ######.... ######....', 'T,*p4', 744],
])('the published count for %s and %s is %i of 840', (picture, pattern, solved) => {
  const shares: number[] = [];
  const space = getSpace(toBitboard(rowsOf(picture)), 4);
  const count = countClears(space, Pattern.parse(pattern), PLAIN, (done) => shares.push(done));
  expect(count).toEqual({ solved, unknown: 0, total: 840 });
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test.each([
  { rules: modernRules, lines: 6 },
  ...[...RULE_SETS, madeUpRules].map((rules) => ({ rules, lines: 4 })),
])(
  'under $rules.id, every clear of $lines rows from an empty board plays out on the real engine',
  ({ rules, lines }) => {
    const random = Random.fromSeed(SEED, 'bags');
    for (let game = 0; game < 10; game++) {
      const question = { rules, board: [], queue: Pattern.parse('*!,*!,*p2').getRandomQueue(random), lines };
      const answer = findClear(question);
      if (answer.status !== 'found') throw new Error(`${question.queue.join('')}: ${answer.status}`);
      const { grid, tally } = playSteps(question, answer.steps);
      expect(grid.stackHeight).toBe(0);
      expect(tally.lines).toBe(lines);
    }
  },
);

test.each(TESTED_RULE_SETS)(
  'under $id, it agrees with a slow solver on ragged boards, and its clears play out',
  (base) => {
    const random = Random.fromSeed(SEED, 'ragged');
    const verdicts = { found: 0, none: 0, unknown: 0 };
    for (let boards = 0; boards < BOARDS; boards++) {
      const lines = 2 + (boards % 5);
      const pieces = boards < 10 ? 2 : 2 + random.below(3);
      const rules = withoutActions(base, ...(['hold', 'half'] as const).filter(() => random.below(3) === 0));
      const board = dugBoard(random, lines, pieces);
      for (let queues = 0; queues < 30; queues++) {
        const held = hasHold(rules) && random.below(2) > 0 ? random.pick(PIECE_TYPES) : null;
        const queue = Array.from({ length: pieces + random.below(2) }, () => random.pick(PIECE_TYPES));
        const question = { board, lines, queue, held, isHoldUsed: !!held && random.below(3) === 0, rules };
        const answer = findClear(question);
        verdicts[answer.status]++;
        expect({ ...question, clears: answer.status === 'found' }).toEqual({
          ...question,
          clears: slowlyClears(question),
        });
        if (answer.status === 'found') expect(playSteps(question, answer.steps).grid.stackHeight).toBe(0);
      }
    }
    expect(verdicts.found).toBeGreaterThan(0);
    expect(verdicts.none).toBeGreaterThan(0);
  },
);

test('a count, which shares its work between queues, equals asking about each queue afresh', () => {
  const board = rowsOf(`
    ###.......
    ####.....#
    ###....###`);
  const pattern = Pattern.parse('[TIL],[^O]p2,[TOJ],[SJ]');
  for (const rules of [modernRules, NO_HOLD.rules]) {
    let solved = 0;
    pattern.forEach(
      (queue) => (solved += Number(findClear({ board, queue, lines: 3, rules }).status === 'found')),
    );
    expect(solved).toBeGreaterThan(0);
    expect(countClears(getSpace(toBitboard(board), 3), pattern, rules).solved).toBe(solved);
  }
});
