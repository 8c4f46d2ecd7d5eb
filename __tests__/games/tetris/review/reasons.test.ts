import type { PieceType } from '../../../../src/games/tetris/engine/geometry';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import type { GameState } from '../../../../src/games/tetris/movegen/GameState';
import { toPackedPlacement } from '../../../../src/games/tetris/movegen/placement';
import { compareMove } from '../../../../src/games/tetris/review/coach';
import { minimiseHolds } from '../../../../src/games/tetris/review/minimiseHolds';
import { findReason } from '../../../../src/games/tetris/review/reasons';
import {
  createVariation,
  findUnmatchedClears,
  type VariationStep,
} from '../../../../src/games/tetris/review/Variation';
import { createGameOn, getMarkedCells, requireGameState } from '../bot/support';
import {
  createReasonCases,
  findLargerLoss,
  isReasonTrue,
  type PlayedVariation,
  sumAttack,
} from './reasonsSupport';

/** `GAMES=200 EFFORT=3000 npx jest review/reasons` is the long run. */
const GAMES = Number(process.env.GAMES ?? 8);
const EFFORT = Number(process.env.EFFORT ?? 1000);

/** Builds a variation. Each step is a piece and a picture that marks its cells with its letter. */
function buildVariation(state: GameState, ...steps: [PieceType, string][]) {
  const moves = steps.map(([kind, picture]) => ({
    placement: toPackedPlacement({ kind, cells: getMarkedCells(picture, kind), spin: 'none' })!,
    spare: 'O' as const,
  }));
  return createVariation(state, 'attack', {
    rootMove: { ...moves[0], hold: false, start: 0 },
    moves,
    value: 0,
    nodeCount: 0,
  });
}

const formatMoves = (steps: readonly VariationStep[]) =>
  steps.map(({ hold, placement }) => (hold ? 'hold ' : '') + placement.kind).join(', ');

describe.each(['modern', 'tetrio'])('in seeded games with careless moves, under the %s rules', (rules) => {
  const cases = Array.from({ length: GAMES }, (_, game) => createReasonCases(rules, game + 1, EFFORT)).flat();
  const getNames = (found: typeof cases) => found.map(({ name }) => name);
  const countHolds = ({ steps }: PlayedVariation) => steps.filter(({ hold }) => hold).length;

  test('there are many different reasons', () => {
    expect(new Set(cases.map(({ reason }) => reason)).size).toBeGreaterThanOrEqual(10);
  });

  test('a reason is true of the played move', () => {
    expect(
      getNames(cases.filter(({ reason, played, better }) => !isReasonTrue(reason, played, better))),
    ).toEqual([]);
  });

  test('a reason is false of the better move', () => {
    expect(
      getNames(cases.filter(({ reason, played, shown }) => isReasonTrue(reason, shown, played))),
    ).toEqual([]);
  });

  test('a reason never ignores a larger loss', () => {
    expect(
      cases
        .filter(findLargerLoss)
        .map((reasonCase) => `${reasonCase.name} But ${findLargerLoss(reasonCase)}.`),
    ).toEqual([]);
  });

  test("the follow-up that is shown is as good as the search's, with no more holds", () => {
    for (const { better, shown } of cases) {
      expect(shown.steps[0]).toEqual(better.steps[0]);
      expect(shown.stacks.at(-1)).toEqual(better.stacks.at(-1));
      expect(sumAttack(shown)).toBeGreaterThanOrEqual(sumAttack(better));
      expect(countHolds(shown)).toBeLessThanOrEqual(countHolds(better));
    }
    expect(cases.some(({ better, shown }) => countHolds(shown) < countHolds(better))).toBe(true);
  });
});

describe('a lost clear', () => {
  const createStep = (lines: number, spin = 'none') =>
    ({ clear: { kind: 'T', lines, spin, perfect: false } }) as VariationStep;
  const [mini, double, tetris] = [createStep(1, 'mini'), createStep(2, 'full'), createStep(4)];

  test('is the largest, not the first', () => {
    expect(findUnmatchedClears(modernRules, [mini, tetris], [])).toEqual([tetris, mini]);
  });

  test('is not one that the other variation makes too', () => {
    expect(findUnmatchedClears(modernRules, [tetris, double], [tetris])).toEqual([double]);
    expect(findUnmatchedClears(modernRules, [double, tetris], [tetris])).toEqual([double]);
  });

  const state = requireGameState(createGameOn(`#......... ${'#########. '.repeat(4)}`, 'OIOO'));
  const UNDER = '.......... '.repeat(4);
  const O: [PieceType, string] = ['O', `.OO....... .OO....... ${UNDER}`];
  const better = buildVariation(state, O, ['I', '.........I '.repeat(4)]);
  const played = buildVariation(state, O, ['I', `...IIII... ${UNDER}`]);

  test('is named when it is most of the cost', () => {
    expect(findReason(state, 'attack', { played, better, cost: 4 })).toBe(
      'It gave up a tetris that was in sight.',
    );
  });

  test('is not named if the player went on to make it', () => {
    const actual = [
      { attack: 0, clear: createStep(0).clear },
      { attack: 4, clear: tetris.clear },
    ] as never;
    expect(findReason(state, 'attack', { played, better, cost: 4 }, actual)).not.toContain('gave up');
  });
});

test('"It covered a hole" is not said when the better move covers one too', () => {
  const state = requireGameState(createGameOn('#.#...#.#. #.###.#.#.', 'OO'));
  const played = buildVariation(state, ['O', 'OO........ OO........ .......... ..........']);
  const better = buildVariation(state, ['O', '..OO...... ..OO...... .......... ..........']);
  expect(findReason(state, 'attack', { played, better, cost: 4 })).toBe(
    'It covered more cells than it had to.',
  );
});

describe("under TETR.IO's rules, the reason", () => {
  /** Returns the reason for a plain drop of the first piece on the cells that are marked with its letter. */
  function explain(queue: string, picture: string, changes: Partial<GameState>) {
    const state = { ...requireGameState(createGameOn(picture, queue, { rules: 'tetrio' })), ...changes };
    const kind = state.pose.kind;
    const played = { kind, cells: getMarkedCells(picture, kind), spin: 'none' } as const;
    return findReason(state, 'attack', compareMove(state, 'attack', played, 3000)!);
  }

  const BURN = `
    ######IIII
    ######.###
    ######.###
    ######.###
    ######.###`;

  test('names a chain that was broken before it was charged', () => {
    expect(explain('IOLJSZ', BURN, { backToBackChain: 4 })).toBe(
      'It broke back-to-back before the surge was charged.',
    );
  });

  test('names a surge that was released early', () => {
    expect(explain('IOLJSZ', BURN, { backToBackChain: 7 })).toBe(
      'It broke back-to-back, which released the surge early.',
    );
  });

  test('names a surge that was needed against garbage', () => {
    const picture = `IIII...... ######.... ${'.######### '.repeat(7)}`;
    expect(explain('IOOOOO', picture, { backToBackChain: 13, incoming: 12 })).toBe(
      'It kept a surge that would have cancelled garbage.',
    );
  });

  test('names a missed spin of any piece', () => {
    const picture = `
      .SS.......
      SS###..#..
      ####..####
      ########.#`;
    expect(explain('SOOOOO', picture, { backToBackChain: 3 })).toBe('It missed an S-spin mini single.');
  });
});

describe('a follow-up', () => {
  const state = requireGameState(createGameOn('', 'OIJLT'));
  const O: [PieceType, string] = ['O', 'OO........ OO........'];

  test('needs no hold if its pieces fit in the order in which they come', () => {
    const variation = buildVariation(state, O, ['J', '.......J.. .......JJJ'], ['I', '..IIII....']);
    expect(formatMoves(variation.steps)).toBe('O, hold J, hold I');
    expect(formatMoves(minimiseHolds(state, 'attack', variation))).toBe('O, I, J');
  });

  test('keeps its holds if a piece lies on a later one', () => {
    const variation = buildVariation(
      state,
      O,
      ['J', '.......J.. .......JJJ'],
      ['I', '....IIII.. .......... ..........'],
    );
    expect(formatMoves(minimiseHolds(state, 'attack', variation))).toBe('O, hold J, hold I');
  });
});
