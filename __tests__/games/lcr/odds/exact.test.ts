import fc from 'fast-check';
import { sum } from '../../../../src/core/numbers';
import { getDieFaces, HOUSE_RULE_NAMES } from '../../../../src/games/lcr/model/houseRules';
import { computeOdds } from '../../../../src/games/lcr/odds/computeOdds';
import { listDistinctRolls, THROW_COUNT } from '../../../../src/games/lcr/odds/rolls';
import type { LcrPosition } from '../../../../src/games/lcr/odds/types';
import { arbitraryPosition, createGameAt, createOpening, expectNear, getPosition, playRoll } from './support';

describe('reference values', () => {
  test.each<[LcrPosition, number[], number, number]>([
    [createOpening(2), [0.38207492, 0.61792508], 0, 5.809886],
    [createOpening(3), [0.30684301, 0.32801873, 0.36513826], 0, 18.863028],
    [createOpening(4), [0.23925785, 0.24318037, 0.25534507, 0.26221672], 0, 33.932847],
    [
      createOpening(6),
      [0.16211767, 0.16098906, 0.16440417, 0.16940014, 0.17261904, 0.17046991],
      0,
      66.647026,
    ],
    [{ ...createOpening(3), chips: [2, 4, 3], turn: 1 }, [0.31916293, 0.35033231, 0.33050477], 0, 18.891353],
    [createOpening(3, 3, 'dot-to-win'), [0.2600699, 0.26550998, 0.27432583], 0.20009429, 26.531443],
    [createOpening(3, 3, 'wild'), [0.31285775, 0.32902384, 0.35811841], 0, 14.936173],
    [createOpening(4, 3, 'wild'), [0.2422862, 0.24498764, 0.25261688, 0.26010928], 0, 28.699894],
    [createOpening(3, 3, 'wild,dot-to-win'), [0.27289625, 0.27787086, 0.28642929], 0.1628036, 26.72341],
  ])('%j', (position, win, noWinner, turns) => {
    const odds = computeOdds(position);
    expect(odds).toMatchObject({ method: 'exact', margin: 0 });
    expectNear([...odds.win, odds.noWinner], [...win, noWinner], 1e-8);
    expectNear([odds.expectedTurns], [turns], 1e-6);
  });
});

/** Returns each seat's chance, the chance of no winner, and the expected number of turns. */
function getFigures(position: LcrPosition): number[] {
  const { win, noWinner, expectedTurns } = computeOdds(position);
  return [...win, noWinner, expectedTurns];
}

/** Returns the same figures as the average over every possible roll, each played on the real game. */
function getFiguresAfterOneTurn(position: LcrPosition): number[] {
  const figures = [...position.chips.map(() => 0), 0, 1];
  for (const roll of listDistinctRolls(
    getDieFaces(position.rules),
    createGameAt(position).currentPlayer.diceDue,
  )) {
    const game = createGameAt(position);
    playRoll(game, roll);
    const chance = roll.throws / THROW_COUNT;
    const { outcome } = game.standing;
    if (outcome) figures[outcome.winner ?? position.chips.length] += chance;
    else getFigures(getPosition(game)).forEach((figure, i) => (figures[i] += chance * figure));
  }
  return figures;
}

describe.each(HOUSE_RULE_NAMES)('under %s', (rules) => {
  const forAllPositions = (check: (position: LcrPosition) => void): void =>
    // Under wild every total of chips needs its own solver, so fewer positions are tried.
    fc.assert(fc.property(arbitraryPosition(rules), check), { numRuns: rules.includes('wild') ? 30 : 60 });

  test('the odds are the average of those after each roll of the real game', () => {
    forAllPositions((position) => expectNear(getFigures(position), getFiguresAfterOneTurn(position), 1e-8));
  });

  test('the chances add up to one', () => {
    forAllPositions((position) => expectNear([sum(getFigures(position).slice(0, -1))], [1], 1e-8));
  });

  test('rotating the seats rotates the chances in the same way', () => {
    const rotate = (values: readonly number[]): number[] => [...values.slice(-1), ...values.slice(0, -1)];
    forAllPositions(({ chips, turn }) => {
      const before = computeOdds({ chips, turn, rules });
      const after = computeOdds({ chips: rotate(chips), turn: (turn + 1) % chips.length, rules });
      expect(after).toEqual({
        ...before,
        win: rotate(before.win),
        noWinner: expect.closeTo(before.noWinner, 12),
      });
    });
  });
});

test('errors do not accumulate over the hundred totals of two players with fifty chips each', () => {
  // The solver approaches each chance from below, so the distance of the sum from 1 bounds the error of each.
  expectNear([sum(computeOdds(createOpening(2, 50)).win)], [1], 1e-8);
});

test('under wild, errors do not accumulate over the many passes of a long game', () => {
  const { method: getMethod, win } = computeOdds(createOpening(2, 30, 'wild'));
  expect(getMethod).toBe('exact');
  expectNear([sum(win)], [1], 1e-8);
});

test('the pot favours a player who can roll three Ws, and has no effect under standard rules', () => {
  const chance = (rules: LcrPosition['rules'], pot: number): number =>
    computeOdds({ chips: [3, 1, 1], rules, pot }).win[0];
  expect(chance('wild', 10)).toBeGreaterThan(chance('wild', 0) + 1e-5);
  expect(chance('standard', 10)).toBe(chance('standard', 0));
});

test('under wild, a large pot makes a table too large to solve exactly', () => {
  const getMethod = (pot: number): string =>
    computeOdds({ chips: [2, 2], rules: 'wild', pot }, { margin: 0.05 }).method;
  expect(getMethod(10)).toBe('exact');
  expect(getMethod(1000)).toBe('estimate');
});

test('under wild, a coarse margin gives an estimate for six players', () => {
  expect(computeOdds(createOpening(6, 3, 'wild'), { margin: 0.01 }).method).toBe('estimate');
});

test('a roller without chips adds one empty turn', () => {
  const waiting = computeOdds({ chips: [0, 2, 3] });
  const rolling = computeOdds({ chips: [0, 2, 3], turn: 1 });
  expect(waiting.win).toEqual(rolling.win);
  expect(waiting.expectedTurns).toBeCloseTo(rolling.expectedTurns + 1, 10);
});

test.each(['standard', 'wild'] as const)(
  'under %s the only player with chips has won, however many chips they hold',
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
  expect(computeOdds(createOpening(3, 50), { margin: 0.05 }).method).toBe('estimate');
});

test('the exact option solves a table that would otherwise be estimated', () => {
  const position = { chips: [1, 1, 1, 1, ...Array<number>(37).fill(0)] };
  const estimate = computeOdds(position, { margin: 0.005 });
  const exact = computeOdds(position, { exact: true });
  expect(estimate.method).toBe('estimate');
  expect(exact.method).toBe('exact');
  expectNear(estimate.win, exact.win, 2 * estimate.margin);
});
