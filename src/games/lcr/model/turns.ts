// Reads a game's turns for display.

import type { LcrModel } from './LcrModel';
import type { ChipHolder, ChipTransfer, Turn } from './TableState';

/** Returns a turn's transfers, with those between the same two holders combined. */
export function mergeTransfers({ transfers }: Turn): ChipTransfer[] {
  const routes = new Map<string, ChipTransfer>();
  for (const { from, to, chips } of transfers) {
    routes.set(`${from}>${to}`, { from, to, chips: chips + (routes.get(`${from}>${to}`)?.chips ?? 0) });
  }
  return [...routes.values()];
}

/** Returns the net change that a turn made to one holder's chips. */
export function getChipGain(holder: ChipHolder, turn: Turn | undefined): number {
  return (turn?.transfers ?? []).reduce(
    (gain, { from, to, chips }) => gain + chips * (Number(to === holder) - Number(from === holder)),
    0,
  );
}

/**
 * Returns the turns so far, including a turn that is waiting for a victim. A very long game returns only its last
 * turns.
 */
export function getTurns(game: LcrModel): Turn[] {
  const { recentStandings, standing } = game;
  return [...recentStandings, ...(standing.wilds > 0 ? [standing] : [])].flatMap(({ turn }) => turn ?? []);
}

/** Names the chip that the waiting W takes: `a chip`, or `chip 1 of 2`, since each W is spent by itself. */
export function describeChipToTake({ standing: { turn, wilds } }: LcrModel): string {
  const rolled = turn?.faces.filter((face) => face === 'W').length ?? wilds;
  return rolled > 1 ? `chip ${rolled - wilds + 1} of ${rolled}` : 'a chip';
}
