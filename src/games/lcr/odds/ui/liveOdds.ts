import { causeOf } from '../../../../core/errors';
import type { Display } from '../../../../ui/View';
import { LiveOdds } from '../LiveOdds';

export function liveOddsFor(shell: Display): LiveOdds {
  return new LiveOdds(
    () => shell.redraw(),
    (error) => shell.notify(`The odds have stopped: ${causeOf(error)}`, 'warning'),
  );
}
