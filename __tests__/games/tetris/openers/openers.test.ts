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

const PAY_OFFS: Record<string, string[]> = {
  TKI: ['T-spin double'],
  'DT cannon': ['T-spin double', 'T-spin triple'],
  MKO: ['T-spin double'],
  Albatross: ['T-spin double', 'T-spin triple'],
  Hachispin: ['T-spin single', 'T-spin triple'],
};

const kinds = (letters: string) => [...letters] as PieceType[];
const blueprintOf = (name: string) => new OpenerPlan(OPENERS.find((one) => one.name === name)!.ways[0]);
const play = (queue: PieceType[], route: RouteNode) =>
  playAnswer({ kind: '', title: '', task: '', board: [], held: null, queue, answer: getSimplestLine(route) });

describe.each(OPENERS)('$name', (opener) => {
  test.each(getAllVariations(opener).map((way, index) => ({ way, index })))(
    'way $index is dealt in whole bags, and plays to its clears on the engine',
    ({ way, index }) => {
      const blueprint = new OpenerPlan(way);
      const random = Random.fromSeed(index, 'test');
      let [queue, route]: [PieceType[], RouteNode | undefined] = [[], undefined];
      for (let tries = 0; tries < (opener.endsInPerfectClear ? 20 : 1) && !route; tries++) {
        queue = [...findOpenerBags(blueprint, random)!, ...random.shuffled(PIECE_TYPES)];
        route = findOpenerRoute(blueprint, queue, opener.endsInPerfectClear);
      }
      for (let at = 0; at < queue.length; at += 7) expect(new Set(queue.slice(at, at + 7)).size).toBe(7);
      const { game, locks } = play(queue, route!);
      const clears = locks.filter(({ rows }) => rows.length > 0).map(({ clear }) => getClearName(clear));
      if (opener.endsInPerfectClear) expect(game.grid.snapshot()).toEqual([]);
      else expect(clears).toEqual(PAY_OFFS[opener.name]);
    },
  );
});

test('a mirror swaps S with Z, and J with L', () => {
  expect(getAllVariations({ name: '', ways: [[['L.....SS..', 'L....SS.OO', 'LL......OO']]] })[1]).toEqual([
    ['..ZZ.....J', 'OO.ZZ....J', 'OO......JJ'],
  ]);
});

test('TKI needs an early I, since its Z lies on that and its T comes last', () => {
  expect(findOpenerRoute(blueprintOf('TKI'), kinds('ILOSZTJ'))).toBeDefined();
  expect(findOpenerRoute(blueprintOf('TKI'), kinds('ZTLOSJI'))).toBeUndefined();
});

test('a route offers only the moves that leave a way on', () => {
  const firstMoves = (queue: string) =>
    findOpenerRoute(blueprintOf('TKI'), kinds(queue))!.moves.map(({ kind }) => kind);
  expect(firstMoves('LIOSZJT')).toEqual(['L', 'I']);
  // The J lies on the S, and the T must wait for the rest.
  expect(firstMoves('JILOSZT')).toEqual(['I']);
  expect(firstMoves('TILOSZJ')).toEqual(['I']);
});

test('PCO has a route just where the solver has a perfect clear', () => {
  const blueprint = blueprintOf('PCO');
  const random = Random.fromSeed(1, 'test');
  const verdicts = Array.from({ length: 30 }, () => {
    const bag = random.shuffled(PIECE_TYPES);
    const hasRoute = findOpenerRoute(blueprint, [...kinds('IJOLZTS'), ...bag], true) !== undefined;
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
  expect(verdicts).toContain('none');
});

test.each([
  [['SS........', 'SS........'], 'the S cells do not make whole S pieces'],
  [['##........'], 'it does not follow from the picture before'],
])('the picture %j is refused', (picture, why) => expect(() => new OpenerPlan([picture])).toThrow(why));
