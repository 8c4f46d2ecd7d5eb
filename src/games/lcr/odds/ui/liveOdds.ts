import { describeError } from '../../../../core/errors';
import type { ViewContext } from '../../../../ui/View';
import { LiveOdds } from '../LiveOdds';

export function liveOddsFor(context: ViewContext): LiveOdds {
  return new LiveOdds(
    () => context.redraw(),
    (error) => context.notify(`The odds have stopped: ${describeError(error)}`, 'warning'),
  );
}
