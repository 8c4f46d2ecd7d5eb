import { type Face, MAX_DICE, STANDARD_FACES } from '../model/Die';

/** The number of dice that show each face, regardless of their order. */
export interface RollCounts {
  readonly left: number;
  readonly centre: number;
  readonly right: number;
  readonly wilds: number;
}

/** The number of equally likely ways for a full hand of dice to fall. */
export const THROW_COUNT = STANDARD_FACES.length ** MAX_DICE;

/** Returns the roll for each of the `THROW_COUNT` throws, when only `dice` of the dice count. */
export function listThrows(faces: readonly Face[], dice: number): RollCounts[] {
  return Array.from({ length: THROW_COUNT }, (_, index) => {
    const shown = Array.from(
      { length: dice },
      (_, die) => faces[Math.floor(index / faces.length ** die) % faces.length],
    );
    const count = (face: Face): number => shown.filter((other) => other === face).length;
    return { left: count('L'), centre: count('C'), right: count('R'), wilds: count('W') };
  });
}

export interface DistinctRoll extends RollCounts {
  /** The number of throws that give this roll. */
  readonly throws: number;
}

/** Returns each different roll of `dice` dice once. */
export function listDistinctRolls(faces: readonly Face[], dice: number): DistinctRoll[] {
  const rolls = new Map<string, DistinctRoll>();
  for (const { left, centre, right, wilds } of listThrows(faces, dice)) {
    const key = [left, centre, right, wilds].join();
    rolls.set(key, { left, centre, right, wilds, throws: (rolls.get(key)?.throws ?? 0) + 1 });
  }
  return [...rolls.values()];
}

/** Returns an array with a value for each number of dice, from none to a full hand. */
export function mapDiceCounts<T>(create: (dice: number) => T): T[] {
  return Array.from({ length: MAX_DICE + 1 }, (_, dice) => create(dice));
}

/**
 * Spends a W by taking a chip from the richest other player. It chooses as the game model does, but allocates no
 * arrays. If nobody else has chips, nothing moves.
 */
export function takeFromRichest(chips: Int32Array, roller: number): void {
  let victim = roller;
  let maxChips = 0;
  for (let i = 1, seat = roller + 1; i < chips.length; i++, seat++) {
    if (seat === chips.length) seat = 0;
    if (chips[seat] > maxChips) {
      maxChips = chips[seat];
      victim = seat;
    }
  }
  chips[victim]--;
  chips[roller]++;
}
