import type { PieceType } from '../../../../src/games/tetris/engine/geometry';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import type { GameState } from '../../../../src/games/tetris/movegen/GameState';
import { toPackedPlacement } from '../../../../src/games/tetris/movegen/placement';
import { minimiseHolds } from '../../../../src/games/tetris/review/minimiseHolds';
import { findReason } from '../../../../src/games/tetris/review/reasons';
import {
  createVariation,
  findUnmatchedClears,
  type VariationStep,
} from '../../../../src/games/tetris/review/Variation';
import { cellsMarked, gameOn, seen } from '../bot/support';
import { attackOf, casesOf, isTrueOf, largerLoss, type Line } from './reasonsSupport';

/** `GAMES=200 EFFORT=3000 npx jest coach/reasons` is the long run. */
const GAMES = Number(process.env.GAMES ?? 8);
const EFFORT = Number(process.env.EFFORT ?? 1000);

/** A course whose steps are each a piece and a picture that marks its cells with that letter. */
function courseFrom(sight: GameState, ...steps: [PieceType, string][]) {
  const moves = steps.map(([kind, picture]) => ({
    placement: toPackedPlacement({ kind, cells: cellsMarked(picture, kind), spin: 'none' })!,
    spare: 'O' as const,
  }));
  return createVariation(sight, 'attack', {
    rootMove: { ...moves[0], hold: false, start: 0 },
    moves,
    value: 0,
    nodeCount: 0,
  });
}

const movesOf = (steps: readonly VariationStep[]) =>
  steps.map(({ hold, placement }) => (hold ? 'hold ' : '') + placement.kind).join(', ');

describe('in seeded games with careless moves', () => {
  const cases = Array.from({ length: GAMES }, (_, game) => casesOf(game + 1, EFFORT)).flat();
  const namesOf = (found: typeof cases) => found.map(({ name }) => name);
  const holdsIn = ({ steps }: Line) => steps.filter(({ hold }) => hold).length;

  test('there are many different reasons', () => {
    expect(new Set(cases.map(({ reason }) => reason)).size).toBeGreaterThanOrEqual(10);
  });

  test('a reason is true of the played move', () => {
    expect(namesOf(cases.filter(({ reason, played, better }) => !isTrueOf(reason, played, better)))).toEqual(
      [],
    );
  });

  test('a reason is false of the better move', () => {
    expect(namesOf(cases.filter(({ reason, played, shown }) => isTrueOf(reason, shown, played)))).toEqual([]);
  });

  test('a reason passes over no larger loss', () => {
    expect(cases.filter(largerLoss).map((one) => `${one.name} But ${largerLoss(one)}.`)).toEqual([]);
  });

  test("the follow-up that is shown is as good as the search's, with no more holds", () => {
    for (const { better, shown } of cases) {
      expect(shown.steps[0]).toEqual(better.steps[0]);
      expect(shown.stacks.at(-1)).toEqual(better.stacks.at(-1));
      expect(attackOf(shown)).toBeGreaterThanOrEqual(attackOf(better));
      expect(holdsIn(shown)).toBeLessThanOrEqual(holdsIn(better));
    }
    expect(cases.some(({ better, shown }) => holdsIn(shown) < holdsIn(better))).toBe(true);
  });
});

describe('a lost clear', () => {
  const step = (lines: number, spin = 'none') =>
    ({ clear: { kind: 'T', lines, spin, perfect: false } }) as VariationStep;
  const [mini, double, tetris] = [step(1, 'mini'), step(2, 'full'), step(4)];

  test('is the largest, not the first', () => {
    expect(findUnmatchedClears(modernRules, [mini, tetris], [])).toEqual([tetris, mini]);
  });

  test('is not one that the other line makes too', () => {
    expect(findUnmatchedClears(modernRules, [tetris, double], [tetris])).toEqual([double]);
    expect(findUnmatchedClears(modernRules, [double, tetris], [tetris])).toEqual([double]);
  });

  const sight = seen(gameOn(`#......... ${'#########. '.repeat(4)}`, 'OIOO'));
  const UNDER = '.......... '.repeat(4);
  const O: [PieceType, string] = ['O', `.OO....... .OO....... ${UNDER}`];
  const better = courseFrom(sight, O, ['I', '.........I '.repeat(4)]);
  const played = courseFrom(sight, O, ['I', `...IIII... ${UNDER}`]);

  test('is named when it is most of the cost', () => {
    expect(findReason(sight, 'attack', { played, better, cost: 4 })).toBe(
      'It gave up a tetris that was in sight.',
    );
  });

  test('is not named if the player went on to make it', () => {
    const actual = [
      { attack: 0, clear: step(0).clear },
      { attack: 4, clear: tetris.clear },
    ] as never;
    expect(findReason(sight, 'attack', { played, better, cost: 4 }, actual)).not.toContain('gave up');
  });
});

test('"It covered a hole" is not said when the better move covers one too', () => {
  const sight = seen(gameOn('#.#...#.#. #.###.#.#.', 'OO'));
  const played = courseFrom(sight, ['O', 'OO........ OO........ .......... ..........']);
  const better = courseFrom(sight, ['O', '..OO...... ..OO...... .......... ..........']);
  expect(findReason(sight, 'attack', { played, better, cost: 4 })).toBe(
    'It covered more cells than it had to.',
  );
});

describe('a follow-up', () => {
  const sight = seen(gameOn('', 'OIJLT'));
  const O: [PieceType, string] = ['O', 'OO........ OO........'];

  test('needs no hold if its pieces fit in the order in which they come', () => {
    const course = courseFrom(sight, O, ['J', '.......J.. .......JJJ'], ['I', '..IIII....']);
    expect(movesOf(course.steps)).toBe('O, hold J, hold I');
    expect(movesOf(minimiseHolds(sight, 'attack', course))).toBe('O, I, J');
  });

  test('keeps its holds if a piece lies on a later one', () => {
    const course = courseFrom(
      sight,
      O,
      ['J', '.......J.. .......JJJ'],
      ['I', '....IIII.. .......... ..........'],
    );
    expect(movesOf(minimiseHolds(sight, 'attack', course))).toBe('O, hold J, hold I');
  });
});
