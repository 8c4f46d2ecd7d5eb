// The dialogs in which a player who is out buys in, or a latecomer joins.

import { createChoiceSetting } from '../../../../core/Setting';
import { toDrawable } from '../../../../text/text';
import { catchInputError, type ViewContext } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { Form } from '../../../../ui/widgets/Form';
import { createDraftField } from '../../../../ui/widgets/FormField';
import { TextField } from '../../../../ui/widgets/TextField';
import type { PlayableTable } from '../../ledger/ledgerCommands';
import { formatChipPrice } from '../../ledger/Stake';
import { findBuyInRefusal } from '../../model/buyIns';
import type { LcrModel } from '../../model/LcrModel';
import { MAX_PLAYER_NAME_LENGTH } from '../../model/LcrSetup';
import { getOccupiedSeats } from '../../model/TableState';
import { parsePersonOrGroupName } from '../../season/NameResolver';

export function canBuyIn({ table, standing, takesMoneyEvents }: LcrModel): boolean {
  return takesMoneyEvents && standing.wilds === 0 && findBuyInRefusal(table, standing) === undefined;
}

export function openBuyInPicker(context: ViewContext, table: PlayableTable): void {
  const { table: setup, standing } = table.game;
  const price = formatChipPrice(setup.chips, table.evening.stake);
  const seats = getOccupiedSeats(standing).filter((seat) => !findBuyInRefusal(setup, standing, seat));
  const choices = seats.map((seat) => ({
    label: toDrawable(setup.players[seat]),
    run: () =>
      catchInputError(context, () => {
        table.play({ buy: seat });
        context.notify(`${setup.players[seat]} buys ${price}.`);
      }),
  }));
  const latecomer = { label: 'A latecomer…', run: () => openLatecomerForm(context, table) };
  const text = `${choices.length > 0 ? '' : 'Only a latecomer can buy in now. '}A buy-in is ${price}.`;
  context.open(new Dialog(context, 'Who buys in?', [text], [...choices, latecomer]));
}

function openLatecomerForm(context: ViewContext, table: PlayableTable): void {
  const { table: setup, standing } = table.game;
  const price = formatChipPrice(setup.chips, table.evening.stake);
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
