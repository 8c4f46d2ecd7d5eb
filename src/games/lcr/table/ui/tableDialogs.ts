// The dialogs that a table shows before it does something that is hard to take back.

import { formatCount } from '../../../../text/format';
import type { Binding } from '../../../../ui/bindings';
import type { View, ViewContext } from '../../../../ui/View';
import type { Choice } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { PASS_DIRECTIONS, type PassDirection } from '../../model/houseRules';

/** Asks which way real dice go round. Left comes first, as in the printed rules and the table's form. */
export function createPassDirectionDialog(
  context: ViewContext,
  onAnswer: (pass: PassDirection) => void,
): View {
  const choices = PASS_DIRECTIONS.map((pass) => ({
    label: `To the ${pass}: ${pass === 'left' ? 'L' : 'R'} pays the next roller`,
    run: () => onAnswer(pass),
  }));
  const text = 'Most tables pass them left. To skip this question, add --pass left or --pass right.';
  const dialog = new Dialog(context, 'Which way do the dice pass?', [text], choices);
  dialog.isOverlay = false;
  return dialog;
}

/**
 * Asks before undo leaves game number `game` for the previous game. The undo key does nothing here, so holding it
 * cannot answer. `redo` is the table's own binding, which works in the dialog too.
 */
export function createGoBackDialog(
  context: ViewContext,
  game: number,
  goBack: () => void,
  redo?: Binding,
): View {
  const text = `Game ${game} has nothing left to undo. If you go back, redo can restore it, even after a restart.`;
  const dialog = new Dialog(
    context,
    `Go back to game ${game - 1}?`,
    [text],
    [
      { label: `Stay in game ${game}`, run: () => undefined },
      { label: `Go back to game ${game - 1}`, run: goBack },
    ],
  );
  dialog.shortcuts = redo ? [redo] : [];
  return dialog;
}

/** Asks before `action` deletes `count` undone games. Its label says what it does, such as `end the evening`. */
export function createDeleteUndoneDialog(context: ViewContext, count: number, action: Choice): View {
  const games = formatCount(count, 'later game');
  const pronoun = count > 1 ? 'them' : 'it';
  const text = `You undid ${games}. This deletes ${pronoun} for good, with any wins and debts.`;
  const choices = [
    { label: `Keep ${pronoun} for redo`, run: () => undefined },
    { label: `Delete ${pronoun}, and ${action.label}`, run: action.run },
  ];
  return new Dialog(context, `Delete ${games}?`, [text], choices);
}
