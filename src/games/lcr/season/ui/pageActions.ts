// What the pages of the season screen share: their inputs, and the ways in which they change the people file.

import { type AppContext, catchInputError } from '../../../../ui/View';
import type { Choice } from '../../../../ui/widgets/ChoiceList';
import { Dialog } from '../../../../ui/widgets/Dialog';
import type { WinCount } from '../ExpectedWins';
import type { PlayerGroup } from '../peopleFile';
import type { Season, SeasonScope } from '../Season';

export const CANCEL_CHOICE: Choice = { label: 'Cancel', run: () => undefined };

/** Everything that a page of the season screen is built from. */
export interface PageInputs {
  readonly context: AppContext;
  readonly season: Season;
  readonly scope: SeasonScope;
  readonly counts: readonly WinCount[];
  /** Reads the people file again. Call it after changing that file. */
  readonly reload: () => void;
  /** Reads the records again too. Call it after adding one. */
  readonly reloadRecords: () => void;
  readonly startGroupEvening: (group: PlayerGroup) => void;
}

/**
 * Returns an action that changes the people file and then shows `message`, or shows the error if the change is
 * refused.
 */
export function createChangeAction(
  { context, reload }: PageInputs,
  change: () => void,
  message: string,
): () => void {
  return () =>
    catchInputError(context, () => {
      try {
        change();
      } finally {
        reload();
      }
      context.notify(message);
    });
}

export function openConfirmation(
  context: AppContext,
  title: string,
  text: string,
  label: string,
  run: () => void,
): void {
  context.open(new Dialog(context, title, [text], [CANCEL_CHOICE, { label, run }]));
}
