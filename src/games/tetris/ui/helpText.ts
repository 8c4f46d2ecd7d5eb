import { formatKey } from '../../../ui/keyNames';
import type { ViewContext } from '../../../ui/View';
import type { Action } from '../engine/commands';
import { MODERN_KEYS } from '../keys';
import type { Mode } from '../modes/Mode';
import type { SoloSetup } from '../replays/Race';

const RACE_HELP =
  'The replay beside you has the same pieces. Under your board is how far ahead or behind you are.';
const DRILL_HELP =
  'Drill: a piece comes back until you place it with the fewest keys, which the coach shows.';
const HELP_WITH_RELEASES =
  'This terminal reports key releases, so DAS, ARR, DCD and soft-drop speed are as in Settings.';
const HELP_WITHOUT_RELEASES =
  "This terminal reports no key releases, so DAS and ARR have no effect: a held key uses your system's key repeat, and stops when you press another. The slide keys do the job of holding.";

/** Returns the paragraphs of the help page for a game in progress. */
export function getPlayHelp(
  { help, rules }: Pick<Mode, 'help' | 'rules'>,
  { reportsReleases }: ViewContext,
  setup?: SoloSetup,
): string[] {
  const handling = rules.hasHandling ? [reportsReleases ? HELP_WITH_RELEASES : HELP_WITHOUT_RELEASES] : [];
  return [setup?.drill ? DRILL_HELP : help, ...(setup?.rival ? [RACE_HELP] : []), ...handling];
}

/** The key to hold in place of each slide action, on terminals that report key releases. */
const HELD_ACTION_BY_SLIDE: Partial<Record<Action, Action>> = {
  wallLeft: 'left',
  wallRight: 'right',
  floor: 'softDrop',
};

/** Formats a sequence of actions as the keys that the player has bound to them. */
export function formatKeySequence(context: ViewContext, actions: readonly Action[]): string {
  const keyDefs = MODERN_KEYS.getEffectiveKeys(context);
  const names = actions.map((action) => {
    const heldAction = context.reportsReleases && HELD_ACTION_BY_SLIDE[action];
    const def = keyDefs.find(({ id }) => id === (heldAction || action));
    return (heldAction ? 'hold ' : '') + formatKey(def?.keys[0] ?? action, context.theme.ascii);
  });
  return names.join(', ');
}
