// The rules for who may buy chips during a game. `applyCorrection` then hands the chips out.

import { formatCount } from '../../../text/format';
import { BUY_IN_RANGE, type LcrSetup } from './LcrSetup';
import type { TableState } from './TableState';

export function allowsBuyIns({ buyIns }: LcrSetup): boolean {
  return buyIns !== 0;
}

/** Returns how often a player has bought in during this game. Joining late counts as once. */
export function countBuyIns({ players }: LcrSetup, { moneyEvents = [] }: TableState, seat: number): number {
  return moneyEvents.filter((event) =>
    'buy' in event ? event.buy === seat : 'join' in event && event.join === players[seat],
  ).length;
}

/**
 * Returns the reason why the player in `seat`, or without a seat a latecomer, may not buy in now. Returns undefined if
 * they may. `table` must list the latecomers too.
 */
export function findBuyInRefusal(table: LcrSetup, state: TableState, seat?: number): string | undefined {
  if (!allowsBuyIns(table)) return 'This table allows no buy-ins.';
  if (state.outcome) return 'The game is over, so nobody can buy in.';
  if (seat === undefined) return undefined;
  const [name, limit] = [table.players.at(seat), table.buyIns ?? BUY_IN_RANGE.max];
  if (name === undefined) return `There is no seat ${seat}.`;
  if (state.gone?.includes(seat)) return `${name} has left the game.`;
  if (state.chips[seat] > 0 && !table.winnersOnly) return `${name} still has chips, so cannot buy in.`;
  if (countBuyIns(table, state, seat) >= limit)
    return `${name} has reached the limit of ${formatCount(limit, 'buy-in')} a game.`;
  return undefined;
}
