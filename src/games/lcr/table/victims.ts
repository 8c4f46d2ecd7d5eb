import { wrapIndex } from '../../../core/numbers';
import { findRichestVictim } from '../model/houseRules';
import type { LCRGame } from '../model/LCRGame';

/** Returns the richest seat, which a waiting W takes from when nobody chooses. */
export function usualVictim({ victims, standing }: LCRGame): number | undefined {
  return victims.length > 0 ? findRichestVictim(standing.chips, standing.seat) : undefined;
}

/** Returns the seat that a waiting W is pointed at: whoever paid this roll's last W, or else the richest. */
export function offeredVictim(game: LCRGame): number | undefined {
  const { turn, seat } = game.standing;
  const lastPayer = turn?.transfers.findLast(({ to }) => to === seat)?.from;
  return game.victims.find((victim) => victim === lastPayer) ?? usualVictim(game);
}

export function victimBeside({ victims }: LCRGame, victim: number | undefined, by: 1 | -1): number {
  const inOrder = victims.toSorted((a, b) => a - b);
  return inOrder[wrapIndex(inOrder.indexOf(victim ?? 0) + by, inOrder.length)];
}
