import fc from 'fast-check';
import { sum } from '../../../../src/core/numbers';
import { getDieFaces, HOUSE_RULE_NAMES } from '../../../../src/games/lcr/model/houseRules';
import { computeOdds } from '../../../../src/games/lcr/odds/computeOdds';
import { listDistinctRolls, THROW_COUNT } from '../../../../src/games/lcr/odds/rolls';
import type { LcrPosition } from '../../../../src/games/lcr/odds/types';
import { expectNear, gameAt, opening, playRoll, positionOf, positionsUnder } from './support';

describe('reference values', () => {
  test.each<[LcrPosition, number[], number, number]>([
    [opening(2), [0.38207492, 0.61792508], 0, 5.809886],
    [opening(3), [0.30684301, 0.32801873, 0.36513826], 0, 18.863028],
    [opening(4), [0.23925785, 0.24318037, 0.25534507, 0.26221672], 0, 33.932847],
    [opening(6), [0.16211767, 0.16098906, 0.16440417, 0.16940014, 0.17261904, 0.17046991], 0, 66.647026],
    [{ ...opening(3), chips: [2, 4, 3], turn: 1 }, [0.31916293, 0.35033231, 0.33050477], 0, 18.891353],
    [opening(3, 3, 'dot-to-win'), [0.2600699, 0.26550998, 0.27432583], 0.20009429, 26.531443],
    [opening(3, 3, 'wild'), [0.31285775, 0.32902384, 0.35811841], 0, 14.936173],
    [opening(4, 3, 'wild'), [0.2422862, 0.24498764, 0.25261688, 0.26010928], 0, 28.699894],
    [opening(3, 3, 'wild,dot-to-win'), [0.27289625, 0.27787086, 0.28642929], 0.1628036, 26.72341],
  ])('%j', (position, win, noWinner, turns) => {
    const odds = computeOdds(position);
    expect(odds).toMatchObject({ method: 'exact', margin: 0 });
    expectNear([...odds.win, odds.noWinner], [...win, noWinner], 1e-8);
    expectNear([odds.expectedTurns], [turns], 1e-6);
  });
});

/** The seats' chances, the chance of no winner, and the turns to come. */
function figuresOf(position: LcrPosition): number[] {
  const { win, noWinner, expectedTurns } = computeOdds(position);
  return [...win, noWinner, expectedTurns];
}

/** The same figures, as the average over every roll played on the real game. */
function figuresAfterOneTurn(position: LcrPosition): number[] {
  const figures = [...position.chips.map(() => 0), 0, 1];
  for (const roll of listDistinctRolls(getDieFaces(position.rules), gameAt(position).currentPlayer.diceDue)) {
    const game = gameAt(position);
    playRoll(game, roll);
    const chance = roll.throws / THROW_COUNT;
    const { outcome } = game.standing;
    if (outcome) figures[outcome.winner ?? position.chips.length] += chance;
    else figuresOf(positionOf(game)).forEach((figure, i) => (figures[i] += chance * figure));
  }
  return figures;
}

describe.each(HOUSE_RULE_NAMES)('under %s', (rules) => {
  const forAll = (check: (position: LcrPosition) => void): void =>
    // Under wild each total of chips is a solution of its own.
    fc.assert(fc.property(positionsUnder(rules), check), { numRuns: rules.includes('wild') ? 30 : 60 });

  test('the odds are the average of those after each roll of the real game', () => {
    forAll((position) => expectNear(figuresOf(position), figuresAfterOneTurn(position), 1e-8));
  });

  test('the chances add up to one', () => {
    forAll((position) => expectNear([sum(figuresOf(position).slice(0, -1))], [1], 1e-8));
  });

  test('moving everyone up a seat moves their chances with them', () => {
    const moved = (values: readonly number[]): number[] => [...values.slice(-1), ...values.slice(0, -1)];
    forAll(({ chips, turn }) => {
      const before = computeOdds({ chips, turn, rules });
      const after = computeOdds({ chips: moved(chips), turn: (turn + 1) % chips.length, rules });
      expect(after).toEqual({
        ...before,
        win: moved(before.win),
        noWinner: expect.closeTo(before.noWinner, 12),
      });
    });
  });
});

test('errors do not pile up over the hundred totals of two players with fifty chips', () => {
  // The sweeps only ever fall short, so what the chances lack of one bounds the error of each.
  expectNear([sum(computeOdds(opening(2, 50)).win)], [1], 1e-8);
});

test('under wild, errors do not pile up over the many passes of a long game', () => {
  const { method, win } = computeOdds(opening(2, 30, 'wild'));
  expect(method).toBe('exact');
  expectNear([sum(win)], [1], 1e-8);
});

test('a pot favours whoever can roll three Ws, and counts for nothing without them', () => {
  const chance = (rules: LcrPosition['rules'], pot: number): number =>
    computeOdds({ chips: [3, 1, 1], rules, pot }).win[0];
  expect(chance('wild', 10)).toBeGreaterThan(chance('wild', 0) + 1e-5);
  expect(chance('standard', 10)).toBe(chance('standard', 0));
});

test('under wild, the pot counts towards what is too large to solve', () => {
  const method = (pot: number): string =>
    computeOdds({ chips: [2, 2], rules: 'wild', pot }, { margin: 0.05 }).method;
  expect(method(10)).toBe('exact');
  expect(method(1000)).toBe('estimate');
});

test('under wild, a coarse margin does not wait for six players to be solved', () => {
  expect(computeOdds(opening(6, 3, 'wild'), { margin: 0.01 }).method).toBe('estimate');
});

test('a roller without chips adds one empty turn', () => {
  const waiting = computeOdds({ chips: [0, 2, 3] });
  const rolling = computeOdds({ chips: [0, 2, 3], turn: 1 });
  expect(waiting.win).toEqual(rolling.win);
  expect(waiting.expectedTurns).toBeCloseTo(rolling.expectedTurns + 1, 10);
});

test.each(['standard', 'wild'] as const)(
  'under %s a sole holder has won, with however many chips',
  (rules) => {
    expect(computeOdds({ chips: [0, 2500, 0], rules }, { exact: true })).toEqual({
      method: 'exact',
      margin: 0,
      win: [0, 1, 0],
      noWinner: 0,
      expectedTurns: 0,
    });
  },
);

test('the number of positions decides what is exact, not the number of players', () => {
  expect(computeOdds({ chips: [1, 1, 1, ...Array<number>(47).fill(0)] }).method).toBe('exact');
  expect(computeOdds(opening(3, 50), { margin: 0.05 }).method).toBe('estimate');
});

test('asking for an exact answer solves a table that would be estimated', () => {
  const position = { chips: [1, 1, 1, 1, ...Array<number>(37).fill(0)] };
  const estimate = computeOdds(position, { margin: 0.005 });
  const exact = computeOdds(position, { exact: true });
  expect([estimate.method, exact.method]).toEqual(['estimate', 'exact']);
  expectNear(estimate.win, exact.win, 2 * estimate.margin);
});
