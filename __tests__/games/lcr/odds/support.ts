import fc from 'fast-check';
import { findRichestVictim, getHouseRules, type RuleName } from '../../../../src/games/lcr/model/houseRules';
import { LcrModel } from '../../../../src/games/lcr/model/LcrModel';
import type { RollCounts } from '../../../../src/games/lcr/odds/rolls';
import type { LcrPosition } from '../../../../src/games/lcr/odds/types';

export function createOpening(seats: number, chips: number = 3, rules: RuleName = 'standard'): LcrPosition {
  return { chips: Array<number>(seats).fill(chips), turn: 0, rules, pot: 0 };
}

/** Generates small positions in which the game is not yet over. */
export function arbitraryPosition(rules: RuleName): fc.Arbitrary<LcrPosition> {
  const minHolders = getHouseRules(rules).needsDots ? 1 : 2;
  return fc
    .tuple(fc.array(fc.nat(4), { minLength: 2, maxLength: 4 }), fc.nat(11), fc.nat(5))
    .filter(([chips]) => chips.filter((held) => held > 0).length >= minHolders)
    .map(([chips, turn, pot]) => ({ chips, turn: turn % chips.length, rules, pot }));
}

/** Creates a real game that stands at the given position. */
export function createGameAt({ chips, turn, rules, pot }: LcrPosition): LcrModel {
  const game = new LcrModel({ players: chips.map((_, seat) => `P${seat}`), rules, first: turn, pot });
  const start = game.snapshot();
  game.restore({ ...start, present: { ...start.present, chips } });
  return game;
}

export function getPosition({ standing, table }: LcrModel): LcrPosition {
  return { chips: standing.chips, turn: standing.seat, rules: table.rules, pot: standing.pot };
}

/** Plays one turn of the real game with the given roll, spending Ws as autoplay does. */
export function playRoll(game: LcrModel, { left, centre, right, wilds }: RollCounts): void {
  const faces = 'L'.repeat(left) + 'C'.repeat(centre) + 'R'.repeat(right) + 'W'.repeat(wilds);
  game.apply({ faces: faces.padEnd(game.currentPlayer.diceDue, '.') });
  while (game.victims.length > 0)
    game.apply({ take: findRichestVictim(game.standing.chips, game.standing.seat) });
}

export function expectNear(actual: readonly number[], expected: readonly number[], tolerance: number): void {
  expect(actual).toHaveLength(expected.length);
  actual.forEach((value, i) => expect(Math.abs(value - expected[i])).toBeLessThanOrEqual(tolerance));
}
