import { Random } from '../../../../src/core/Random';
import { PIECE_TYPES, type PieceType } from '../../../../src/games/tetris/engine/geometry';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { getClearName } from '../../../../src/games/tetris/engine/rules/scoring';
import { findOpenerBags } from '../../../../src/games/tetris/openers/bags';
import { OPENERS } from '../../../../src/games/tetris/openers/book';
import { getAllVariations } from '../../../../src/games/tetris/openers/Opener';
import { OpenerPlan } from '../../../../src/games/tetris/openers/OpenerPlan';
import {
  findOpenerRoute,
  getSimplestLine,
  type RouteNode,
} from '../../../../src/games/tetris/openers/routes';
import { findClear } from '../../../../src/games/tetris/solver/findClear';
import { playAnswer } from '../../../../src/games/tetris/training/exerciseGame';

const EXPECTED_CLEARS: Record<string, string[]> = {
  TKI: ['T-spin double'],
  'DT cannon': ['T-spin double', 'T-spin triple'],
  MKO: ['T-spin double'],
  Albatross: ['T-spin double', 'T-spin triple'],
  Hachispin: ['T-spin single', 'T-spin triple'],
};

const toPieces = (letters: string) => [...letters] as PieceType[];
const createPlan = (name: string) => new OpenerPlan(OPENERS.find((opener) => opener.name === name)!.ways[0]);
const playRoute = (queue: PieceType[], route: RouteNode) =>
  playAnswer({ kind: '', title: '', task: '', board: [], held: null, queue, answer: getSimplestLine(route) });

describe.each(OPENERS)('$name', (opener) => {
  test.each(getAllVariations(opener).map((way, index) => ({ way, index })))(
    'variation $index has a queue of whole bags, and makes its clears on the engine',
    ({ way, index }) => {
      const plan = new OpenerPlan(way);
      const random = Random.fromSeed(index, 'test');
      let [queue, route]: [PieceType[], RouteNode | undefined] = [[], undefined];
      for (let tries = 0; tries < (opener.endsInPerfectClear ? 20 : 1) && !route; tries++) {
        queue = [...findOpenerBags(plan, random)!, ...random.shuffled(PIECE_TYPES)];
        route = findOpenerRoute(plan, queue, opener.endsInPerfectClear);
      }
      for (let start = 0; start < queue.length; start += 7)
        expect(new Set(queue.slice(start, start + 7)).size).toBe(7);
      const { game, locks } = playRoute(queue, route!);
      const clears = locks.filter(({ rows }) => rows.length > 0).map(({ clear }) => getClearName(clear));
      if (opener.endsInPerfectClear) expect(game.grid.snapshot()).toEqual([]);
      else expect(clears).toEqual(EXPECTED_CLEARS[opener.name]);
    },
  );
});

test('mirroring swaps S with Z, and J with L', () => {
  expect(getAllVariations({ name: '', ways: [[['L.....SS..', 'L....SS.OO', 'LL......OO']]] })[1]).toEqual([
    ['..ZZ.....J', 'OO.ZZ....J', 'OO......JJ'],
  ]);
});

test('TKI needs an early I, because its Z rests on the I and its T comes last', () => {
  expect(findOpenerRoute(createPlan('TKI'), toPieces('ILOSZTJ'))).toBeDefined();
  expect(findOpenerRoute(createPlan('TKI'), toPieces('ZTLOSJI'))).toBeUndefined();
});

test('a route offers only moves after which the opener can be finished', () => {
  const getFirstMoves = (queue: string) =>
    findOpenerRoute(createPlan('TKI'), toPieces(queue))!.moves.map(({ kind }) => kind);
  expect(getFirstMoves('LIOSZJT')).toEqual(['L', 'I']);
  // The J rests on the S, and the T must come after all the other pieces.
  expect(getFirstMoves('JILOSZT')).toEqual(['I']);
  expect(getFirstMoves('TILOSZJ')).toEqual(['I']);
});

test('PCO has a route exactly when the solver finds a perfect clear', () => {
  const plan = createPlan('PCO');
  const random = Random.fromSeed(1, 'test');
  const statuses = Array.from({ length: 30 }, () => {
    const bag = random.shuffled(PIECE_TYPES);
    const hasRoute = findOpenerRoute(plan, [...toPieces('IJOLZTS'), ...bag], true) !== undefined;
    const { status } = findClear({
      rules: modernRules,
      board: OPENERS[0].ways[0][0],
      queue: bag,
      held: 'I',
      lines: 4,
    });
    expect(hasRoute).toBe(status === 'found');
    return status;
  });
  expect(statuses).toContain('none');
});

test.each([
  [['SS........', 'SS........'], 'the S cells do not make whole S pieces'],
  [['##........'], 'it does not follow from the picture before'],
])('the picture %j is rejected', (picture, message) =>
  expect(() => new OpenerPlan([picture])).toThrow(message),
);
