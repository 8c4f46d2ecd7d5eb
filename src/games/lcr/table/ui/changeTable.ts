import { toDrawable } from '../../../../text/text';
import type { AppContext } from '../../../../ui/View';
import type { Choice } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { diffPlayers, type Evening, renameInLedger } from '../../ledger/Evening';
import { toNameKey } from '../../model/LcrSetup';
import { tableForm } from './forms';

type Start = (evening: Evening) => void;

/** Asks how the next game differs. `seated` gives it for some players, with all else as before. */
export function changeTable(
  context: AppContext,
  before: readonly string[],
  seated: (players: readonly string[]) => Evening,
  start: Start,
): void {
  const leaveForm: Start = (evening) => {
    context.back();
    start(evening);
  };
  context.open(
    tableForm(context, {
      title: 'The next game',
      namesHelp:
        'Names in the order they roll. Type a comma and a name to add one, or use the arrows to edit. Those who leave stay in the ledger.',
      offer: seated(before),
      seated,
      start: (evening) => askWhoIsNew(context, evening, diffPlayers(evening).added, before, leaveForm),
    }),
  );
}

/** A mended name looks just like one player leaving and another joining, so only the table can say which it is. */
function askWhoIsNew(
  context: AppContext,
  evening: Evening,
  come: readonly string[],
  before: readonly string[],
  start: Start,
): void {
  const [name, ...others] = come;
  const gone = diffPlayers(evening).removed.filter((one) =>
    before.some((seat) => toNameKey(seat) === toNameKey(one)),
  );
  if (name === undefined || gone.length === 0) return start(evening);
  const answer = (answered: Evening) => (): void => askWhoIsNew(context, answered, others, before, start);
  const asRename = (old: string): Choice => ({
    label: `${toDrawable(old)}, renamed`,
    run: answer(renameInLedger(evening, old, name)),
  });
  // A hasty Enter must not hand a stranger somebody's debts.
  const choices = [{ label: 'A new player', run: answer(evening) }, ...gone.map(asRename)];
  context.open(
    new Dialog(
      context,
      `Who is ${toDrawable(name)}?`,
      ['A renamed player keeps their wins and money.'],
      choices,
    ),
  );
}
