import { Random } from '../../../../src/core/Random';
import { PIECE_TYPES, type PieceType } from '../../../../src/games/tetris/engine/geometry';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { getClearName } from '../../../../src/games/tetris/engine/rules/scoring';
import { bagsFor } from '../../../../src/games/tetris/openers/bags';
import { Blueprint } from '../../../../src/games/tetris/openers/Blueprint';
import { OPENERS } from '../../../../src/games/tetris/openers/book';
import { waysOf } from '../../../../src/games/tetris/openers/Opener';
import { type Fork, lineFrom, routeFor } from '../../../../src/games/tetris/openers/routes';
import { findClear } from '../../../../src/games/tetris/solver/findClear';
import { playAnswer } from '../../../../src/games/tetris/training/play';

const PAY_OFFS: Record<string, string[]> = {
  TKI: ['T-spin double'],
  'DT cannon': ['T-spin double', 'T-spin triple'],
  MKO: ['T-spin double'],
  Albatross: ['T-spin double', 'T-spin triple'],
  Hachispin: ['T-spin single', 'T-spin triple'],
};

const kinds = (letters: string) => [...letters] as PieceType[];
const blueprintOf = (name: string) => new Blueprint(OPENERS.find((one) => one.name === name)!.ways[0]);
const play = (queue: PieceType[], route: Fork) =>
  playAnswer({ kind: '', title: '', task: '', board: [], held: null, queue, answer: lineFrom(route) });

describe.each(OPENERS)('$name', (opener) => {
  test.each(waysOf(opener).map((way, index) => ({ way, index })))(
    'way $index is dealt in whole bags, and plays to its clears on the engine',
    ({ way, index }) => {
      const blueprint = new Blueprint(way);
      const random = Random.fromSeed(index, 'test');
      let [queue, route]: [PieceType[], Fork | undefined] = [[], undefined];
      for (let tries = 0; tries < (opener.endsInPerfectClear ? 20 : 1) && !route; tries++) {
        queue = [...bagsFor(blueprint, random)!, ...random.shuffled(PIECE_TYPES)];
        route = routeFor(blueprint, queue, opener.endsInPerfectClear);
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
  expect(waysOf({ name: '', ways: [[['L.....SS..', 'L....SS.OO', 'LL......OO']]] })[1]).toEqual([
    ['..ZZ.....J', 'OO.ZZ....J', 'OO......JJ'],
  ]);
});

test('TKI needs an early I, since its Z lies on that and its T comes last', () => {
  expect(routeFor(blueprintOf('TKI'), kinds('ILOSZTJ'))).toBeDefined();
  expect(routeFor(blueprintOf('TKI'), kinds('ZTLOSJI'))).toBeUndefined();
});

test('a route offers only the moves that leave a way on', () => {
  const firstMoves = (queue: string) =>
    routeFor(blueprintOf('TKI'), kinds(queue))!.moves.map(({ kind }) => kind);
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
    const hasRoute = routeFor(blueprint, [...kinds('IJOLZTS'), ...bag], true) !== undefined;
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
])('the picture %j is refused', (picture, why) => expect(() => new Blueprint([picture])).toThrow(why));
