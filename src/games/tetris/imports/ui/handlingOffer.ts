import { formatColumns } from '../../../../text/text';
import { type AppContext, catchInputError } from '../../../../ui/View';
import { Dialog } from '../../../../ui/widgets/Dialog';
import { storeHandlingInFrames } from '../../settings';
import type { TetrioMatch } from '../../tetrio/TetrioMatch';
import { compareHandling, getHandlingInFrames } from '../handling';
import { TetrioProfile } from '../TetrioProfile';

/** Shows a player's handling beside the settings, and asks whether to copy it. */
export function offerHandling(context: AppContext, match: TetrioMatch, name: string): void {
  const frames = getHandlingInFrames(match, name);
  if (!frames) return;
  const changes = compareHandling(context.settings, frames);
  if (!changes.some(({ differs }) => differs))
    return context.notify(`Settings already has ${name}'s handling.`);
  const table = formatColumns([
    ['Setting', 'In the replay', 'In Settings'],
    ...changes.map(({ label, offered, current }) => [label, offered, current]),
  ]);
  const copy = (): void => {
    storeHandlingInFrames(context.settings, frames);
    context.notify('The handling is copied into Settings.');
  };
  const choices = [
    { label: 'Keep my settings', run: () => undefined },
    { label: 'Copy it', run: () => catchInputError(context, copy) },
  ];
  context.open(new Dialog(context, `Copy ${name}'s handling into Settings?`, [table.join('\n')], choices));
}

/** Offers the user's handling unasked, but only if it differs from the settings and from the last such offer. */
export function offerNewHandling(context: AppContext, match: TetrioMatch, name: string): void {
  const frames = getHandlingInFrames(match, name);
  if (!frames || !compareHandling(context.settings, frames).some(({ differs }) => differs)) return;
  if (new TetrioProfile(context.store.folder).noteHandlingOffer(Object.values(frames).join(' ')))
    offerHandling(context, match, name);
}
