// The keys for buying in and leaving, and their place among a table's other keys.

import { type Binding, bindKeys, withoutTakenKeys } from '../../../../ui/bindings';
import type { ViewContext } from '../../../../ui/View';
import { MONEY_KEYS } from '../../keys';
import type { PlayableTable } from '../../ledger/ledgerCommands';
import { getOccupiedSeats } from '../../model/TableState';
import { canBuyIn, openBuyInPicker } from './buyInDialogs';
import { canLeave, openLeaverPicker } from './leaverDialogs';

/**
 * Returns the keys for buying in and leaving. A table that follows every roll has a crowded footer, so it hints at
 * them only when they are likely to be wanted.
 */
export function getMoneyBindings(context: ViewContext, table: PlayableTable): Binding[] {
  const { game, evening } = table;
  const { standing, isOver } = game;
  const isSomeoneOut = getOccupiedSeats(standing).some((seat) => standing.chips[seat] === 0);
  const bindings = bindKeys(MONEY_KEYS, {
    buyIn: canBuyIn(game) && (() => openBuyInPicker(context, table)),
    leave: canLeave(game) && (() => openLeaverPicker(context, table)),
  });
  return bindings.map((binding) => {
    const isLikely = evening.stake !== null && (binding.id === 'buyIn' ? isSomeoneOut : isOver);
    return game.table.winnersOnly || isLikely ? binding : { ...binding, hint: undefined };
  });
}

/**
 * Returns a table's bindings with each key used once. The keys for what the table is waiting for win, and the player's
 * own choice of keys wins over the money keys. The money keys and the ledger still come early, to stay in the footer.
 */
export function orderTableBindings(
  priority: readonly Binding[],
  table: readonly Binding[],
  money: readonly Binding[],
): Binding[] {
  const own = withoutTakenKeys(priority, table);
  const isHinted = money.some(({ hint }) => hint);
  const first = own.filter(({ id }) => !isHinted || ['roll', 'again', 'undo', 'ledger'].includes(id));
  return [
    ...priority,
    ...first,
    ...withoutTakenKeys(table, money),
    ...own.filter((binding) => !first.includes(binding)),
  ];
}
