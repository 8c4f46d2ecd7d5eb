// The dialogs in which a player buys in, a latecomer joins, and a player leaves and settles up.

import { createChoiceSetting, createIntegerSetting } from '../../../../core/Setting';
import { formatCount } from '../../../../text/format';
import { toDrawable } from '../../../../text/text';
import { type Binding, bindKeys, withoutTakenKeys } from '../../../../ui/bindings';
import { catchInputError, type ViewContext } from '../../../../ui/View';
import type { Choice } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { createDraftField } from '../../../../ui/widgets/FormField';
import { TextField } from '../../../../ui/widgets/TextField';
import { MONEY_KEYS } from '../../keys';
import { getCurrentLedger } from '../../ledger/Evening';
import { createLeaverSettlement, type PlayableTable } from '../../ledger/ledgerCommands';
import { formatPayment } from '../../ledger/ledgerText';
import { formatChipValue } from '../../ledger/Stake';
import { findBuyInRefusal } from '../../model/buyIns';
import type { LCRCommand } from '../../model/commands';
import { getMaxCashOut } from '../../model/corrections';
import type { LcrModel } from '../../model/LcrModel';
import { MAX_PLAYER_NAME_LENGTH } from '../../model/LcrSetup';
import { getOccupiedSeats, getSeatOrder, hasSettled } from '../../model/TableState';
import { parsePersonOrGroupName } from '../../season/NameResolver';

export function canBuyIn({ table, standing, takesMoneyEvents }: LcrModel): boolean {
  return takesMoneyEvents && standing.wilds === 0 && findBuyInRefusal(table, standing) === undefined;
}

export function canLeave({ standing, isOver, takesMoneyEvents }: LcrModel): boolean {
  return standing.wilds === 0 && (takesMoneyEvents || !isOver);
}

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

/** Formats some chips with their value, such as `3 chips for $3.00`. */
function formatPrice({ evening }: PlayableTable, chips: number): string {
  return formatCount(chips, 'chip') + (evening.stake ? ` for ${formatChipValue(chips, evening.stake)}` : '');
}

export function openBuyInPicker(context: ViewContext, table: PlayableTable): void {
  const { table: setup, standing } = table.game;
  const price = formatPrice(table, setup.chips);
  const seats = getOccupiedSeats(standing).filter((seat) => setup.winnersOnly || standing.chips[seat] === 0);
  const choices = seats.map((seat) => ({
    label: toDrawable(setup.players[seat]),
    run: () =>
      catchInputError(context, () => {
        table.play({ buy: seat });
        context.notify(`${setup.players[seat]} buys ${price}.`);
      }),
  }));
  const latecomer = { label: 'A latecomer…', run: () => openLatecomerForm(context, table) };
  const text = `${choices.length > 0 ? '' : 'Nobody is out of chips. '}A buy-in is ${price}.`;
  context.open(new Dialog(context, 'Who buys in?', [text], [...choices, latecomer]));
}

function openLatecomerForm(context: ViewContext, table: PlayableTable): void {
  const { table: setup, standing } = table.game;
  const price = formatPrice(table, setup.chips);
  const seats = getOccupiedSeats(standing);
  const editor = new TextField('', MAX_PLAYER_NAME_LENGTH + 10);
  const draft = { after: seats[seats.length - 1] };
  const afterSetting = createChoiceSetting(
    {
      key: 'after',
      label: 'Rolls after',
      help: 'Where they sit: next to this player, on the side that the dice go to.',
    },
    seats,
    (seat) => toDrawable(setup.players[seat]),
  );
  const run = (): void => {
    const name = parsePersonOrGroupName(editor.text);
    table.play({ join: name, after: draft.after });
    context.back();
    context.notify(`${name} buys ${price}.`);
  };
  const fields = [
    { label: 'Name', getHelp: () => `They buy ${price}, and stay for the next games.`, editor },
    createDraftField(afterSetting, draft, 'after'),
  ];
  context.open(new Form({ title: 'A latecomer', fields, submit: { label: 'Buy in', run } }));
}

/** Asks who leaves, then what becomes of their chips, and then whether they pay at once. */
export function openLeaverPicker(context: ViewContext, table: PlayableTable): void {
  const { game } = table;
  const choices = getSeatOrder(game.standing).map((seat) => {
    const name = game.table.players[seat];
    const isGone = game.standing.gone?.includes(seat) === true;
    return {
      label: toDrawable(name),
      // Someone who has left without settling up can still do so.
      isDisabled: hasSettled(game.standing, name) || (isGone && !needsSettling(table, game)),
      run: () =>
        catchInputError(context, () =>
          game.isOver || isGone
            ? askToSettle(context, table, game, name)
            : askAboutChips(context, table, seat),
        ),
    };
  });
  const isFree = game.canWithdraw && !game.table.winnersOnly && !game.isOver;
  const text = isFree ? ['Nobody has rolled yet, so they pay nothing for this game.'] : [];
  context.open(new Dialog(context, 'Who leaves?', text, choices));
}

function needsSettling({ evening }: PlayableTable, game: LcrModel): boolean {
  return game.takesMoneyEvents && getCurrentLedger(evening, game).currencies.length > 0;
}

function askAboutChips(context: ViewContext, table: PlayableTable, seat: number): void {
  const { table: setup, standing, canWithdraw, takesMoneyEvents } = table.game;
  const name = setup.players[seat];
  const leaveWith = (command: LCRCommand): void => {
    const game = table.play(command);
    if (needsSettling(table, game)) askToSettle(context, table, game, name);
  };
  const toChoice = (label: string, command: LCRCommand): Choice => ({
    label,
    run: () => catchInputError(context, () => leaveWith(command)),
  });
  const held = standing.chips[seat];
  if (!takesMoneyEvents || (!setup.winnersOnly && (canWithdraw || held === 0)))
    return leaveWith({ leave: seat });
  // With no rolls entered, only the host knows whether the game has begun and what the leaver holds.
  const choices = setup.winnersOnly
    ? [
        {
          ...toChoice('Has not played this game, and pays nothing for it', { leave: seat }),
          isDisabled: !canWithdraw,
        },
        toChoice('Their chips go to the pot', { cashOut: seat, count: 0 }),
        { label: 'Cash out their chips…', run: () => openCashOutForm(context, table, seat, leaveWith) },
      ]
    : [
        toChoice('Their chips go to the pot', { leave: seat }),
        toChoice(`Cash out ${formatPrice(table, held)}`, { cashOut: seat, count: held }),
      ];
  context.open(new Dialog(context, `${toDrawable(name)} leaves`, [], choices));
}

function openCashOutForm(
  context: ViewContext,
  table: PlayableTable,
  seat: number,
  leaveWith: (command: LCRCommand) => void,
): void {
  const { table: setup, standing } = table.game;
  const max = getMaxCashOut(setup, standing, seat);
  const draft = { count: Math.min(setup.chips, max) };
  const setting = createIntegerSetting({ key: 'count', label: 'Chips held', help: '' }, 0, { min: 0, max });
  const getHelp = (): string => `They take ${formatPrice(table, draft.count)} out of the game.`;
  const run = (): void => {
    context.back();
    catchInputError(context, () => leaveWith({ cashOut: seat, count: draft.count }));
  };
  const fields = [{ ...createDraftField(setting, draft, 'count'), getHelp }];
  context.open(
    new Form({
      title: `${toDrawable(setup.players[seat])} cashes out`,
      fields,
      submit: { label: 'Cash out', run },
    }),
  );
}

/** Shows what a leaver pays or is paid, and fixes it. In a room, `game` may be ahead of the table's own copy. */
function askToSettle(context: ViewContext, table: PlayableTable, game: LcrModel, name: string): void {
  const settlement = createLeaverSettlement(table.evening, game, name, true);
  const settle = (isPaid: boolean) => (): void =>
    catchInputError(context, () => {
      table.play({ ...settlement, isPaid });
      const hasStake = !game.isOver && !game.withdrawn.includes(name);
      context.notify(
        hasStake
          ? `${name} has left. The others share their stake until the game is won.`
          : `${name} has left.`,
      );
    });
  const lines = settlement.payments.map((payment) => formatPayment({ ...payment, paid: 0 }));
  const [text, choices] =
    lines.length === 0
      ? [[`${name} owes nothing, and is owed nothing.`], [{ label: 'OK', run: settle(true) }]]
      : [
          [lines.join('\n'), 'That is for the whole evening. Later games will not change it.'],
          [
            { label: 'Paid now', run: settle(true) },
            { label: 'Pay later: keep it as a debt', run: settle(false) },
          ],
        ];
  context.open(new Dialog(context, `${toDrawable(name)} settles up`, text, choices));
}
