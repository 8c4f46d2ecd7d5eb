import { describeError } from '../../../../core/errors';
import type { ViewContext } from '../../../../ui/View';
import { LiveOdds } from '../LiveOdds';

/** Creates live odds for a screen. New odds redraw the screen, and a failure of the worker is shown as a warning. */
export function createLiveOdds(context: ViewContext): LiveOdds {
  return new LiveOdds(
    () => context.redraw(),
    (error) => context.notify(`The odds have stopped: ${describeError(error)}`, 'warning'),
  );
}
