import type { ViewContext } from '../../../ui/View';
import type { Mode } from '../modes/Mode';
import type { SoloSetup } from '../replays/Race';

const RACE =
  'The replay beside you has the same pieces. Under your board is how far ahead or behind you are.';
const DRILL = 'Drill: a piece comes back until you place it with the fewest keys, which the coach shows.';
const WITH_RELEASES =
  'This terminal reports key releases, so DAS, ARR and soft-drop speed are as in Settings.';
const WITHOUT_RELEASES =
  "This terminal reports no key releases, so DAS and ARR have no effect: a held key uses your system's key repeat, and stops when you press another. The slide keys do the job of holding.";

export function helpText(
  { help, rules }: Pick<Mode, 'help' | 'rules'>,
  { reportsReleases }: ViewContext,
  setup?: SoloSetup,
): string[] {
  const handling = rules.hasHandling ? [reportsReleases ? WITH_RELEASES : WITHOUT_RELEASES] : [];
  return [setup?.drill ? DRILL : help, ...(setup?.rival ? [RACE] : []), ...handling];
}
