// Reads a game's turns for display.

import type { LcrModel } from './LcrModel';
import type { ChipHolder, ChipTransfer, Correction, Turn } from './TableState';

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

/**
 * Describes a correction in a few words. `getName` returns a seat's name, and is given the other words so that it can
 * shorten the name to fit.
 */
export function formatCorrection(
  correction: Correction,
  getName: (seat: number, rest: string) => string,
): string {
  const withName = (seat: number, after: string, before: string = ''): string =>
    before + getName(seat, before + after) + after;
  if ('chips' in correction) return `Chips set to ${correction.chips.join(' ')}`;
  if ('leave' in correction) return withName(correction.leave, ' left');
  if ('buy' in correction) return withName(correction.buy, ' bought in');
  if ('join' in correction) return `${correction.join} joined`;
  if ('cashOut' in correction)
    return withName(correction.cashOut, correction.count > 0 ? ` cashed out ${correction.count}` : ' left');
  if ('settle' in correction) return `${correction.settle} settled up`;
  if ('wonBy' in correction) return `Game ${correction.game}: ${correction.wonBy ?? 'nobody'} won`;
  return correction.winner === null
    ? 'Recorded: nobody won'
    : withName(correction.winner, ' won', 'Recorded: ');
}
