import type { AppContext, View } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { RULES_SETTING } from '../../modes/options';
import { PERFECT_CLEAR_LISTING } from '../../training/all';
import { TrainerView } from '../../training/ui/TrainerView';
import { createEmptyStudy } from '../Study';
import { StudyView } from './StudyView';

/** Creates the dialog behind the menu's row for perfect clears, which leads to the trainer or to the study screen. */
export function createPerfectClearDialog(context: AppContext): View {
  const study = (): View => new StudyView(context, createEmptyStudy(context.settings.get(RULES_SETTING)));
  return new Dialog(
    context,
    PERFECT_CLEAR_LISTING.title,
    [],
    [
      {
        label: 'Practise on positions that are dealt',
        run: () => context.open(new TrainerView(context, PERFECT_CLEAR_LISTING)),
      },
      { label: 'Study and drill a board of your own', run: () => context.open(study()) },
    ],
  );
}
