// The dialogs in which a player leaves and settles up.

import { createIntegerSetting } from '../../../../core/Setting';
import { toDrawable } from '../../../../text/text';
import { catchInputError, type ViewContext } from '../../../../ui/View';
import type { Choice } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { createDraftField } from '../../../../ui/widgets/FormField';
import { getCurrentLedger } from '../../ledger/Evening';
import { createLeaverSettlement, type PlayableTable } from '../../ledger/ledgerCommands';
import { formatPayment } from '../../ledger/ledgerText';
import { formatChipPrice } from '../../ledger/Stake';
import type { LCRCommand } from '../../model/commands';
import { getMaxCashOut } from '../../model/corrections';
import type { LcrModel } from '../../model/LcrModel';
import { getSeatOrder, hasSettled } from '../../model/TableState';

export function canLeave({ standing, isOver, takesMoneyEvents }: LcrModel): boolean {
  return standing.wilds === 0 && (takesMoneyEvents || !isOver);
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
        toChoice(`Cash out ${formatChipPrice(held, table.evening.stake)}`, { cashOut: seat, count: held }),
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
  const getHelp = (): string =>
    `They take ${formatChipPrice(draft.count, table.evening.stake)} out of the game.`;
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
  const hasStake = !game.isOver && !game.withdrawn.includes(name);
  const settle = (isPaid: boolean) => (): void =>
    catchInputError(context, () => {
      table.play({ ...settlement, isPaid });
      context.notify(
        hasStake
          ? `${name} has left. The others share their stake until the game is won.`
          : `${name} has left.`,
      );
    });
  const lines = settlement.payments.map((payment) => formatPayment({ ...payment, paid: 0 }));
  const scope = `That is for the whole evening${hasStake ? ', including the game in play' : ''}.`;
  const [text, choices] =
    lines.length === 0
      ? [[`${name} owes nothing, and is owed nothing.`], [{ label: 'OK', run: settle(true) }]]
      : [
          [lines.join('\n'), `${scope}\nLater games will not change it.`],
          [
            { label: 'Paid now', run: settle(true) },
            { label: 'Pay later: keep it as a debt', run: settle(false) },
          ],
        ];
  context.open(new Dialog(context, `${toDrawable(name)} settles up`, text, choices));
}
