import type { InitialView } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { InputError } from '../../../core/errors';
import { toKeyword } from '../../../text/text';
import { readStartPosition } from '../boards/boardFlags';
import { MENU_EXTRAS } from '../menuExtras';

const LAB_FLAGS = ['mode', 'board', 'page', 'queue'];

/**
 * Returns the lab's view, if `--mode` selects the lab by name or menu title. `tetrisFlags` names all the flags of the
 * command, so that the lab can refuse those that it does not use.
 */
export function readLabFlags(flags: Flags, tetrisFlags: readonly string[]): InitialView | undefined {
  const { name, title } = MENU_EXTRAS.lab;
  if (![name, toKeyword(title)].includes(toKeyword(flags.getText('mode') ?? ''))) return undefined;
  const unusedFlag = tetrisFlags.find((flag) => flags.has(flag) && !LAB_FLAGS.includes(flag));
  if (unusedFlag)
    throw new InputError(`--${unusedFlag} is not for the lab, which takes only --board, --page and --queue.`);
  const start = readStartPosition(flags);
  if (flags.has('queue') && start.queue.length > 1)
    throw new InputError('The lab has one piece, so give --queue one letter.');

  const { LabView } = require('./ui/LabView') as typeof import('./ui/LabView');
  return (context) => new LabView(context, flags.has('board') || flags.has('queue') ? start : undefined);
}
