import { formatKey } from '../../../ui/keyNames';
import type { ViewContext } from '../../../ui/View';
import type { Action } from '../engine/commands';
import { MODERN_KEYS } from '../keys';

/** Where the terminal reports releases, a slide is a key held down. */
const HELD: Partial<Record<Action, Action>> = { wallLeft: 'left', wallRight: 'right', floor: 'softDrop' };

/** Some presses, in the player's own bindings. */
export function keysText(context: ViewContext, actions: readonly Action[]): string {
  const bound = MODERN_KEYS.getEffectiveKeys(context);
  const names = actions.map((action) => {
    const held = context.reportsReleases && HELD[action];
    const def = bound.find(({ id }) => id === (held || action));
    return (held ? 'hold ' : '') + formatKey(def?.keys[0] ?? action, context.theme.ascii);
  });
  return names.join(', ');
}
