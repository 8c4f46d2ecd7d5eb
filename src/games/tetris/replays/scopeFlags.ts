import type { Flags } from '../../../command/Flags';
import { InputError } from '../../../core/errors';
import { formatList } from '../../../text/format';
import { quoteInput, toKeyword } from '../../../text/text';

/**
 * Reads `--player` as an index into `names`, and `--round` as a round from 1. Each is undefined without its flag. A
 * wrong value throws an `InputError` that lists the choices.
 */
export function readScopeFlags(
  flags: Flags,
  names: readonly string[],
  rounds: number,
): { player?: number; round?: number } {
  const roundChoices = Array.from({ length: rounds }, (_, index) => index + 1);
  return { player: readPlayerIndex(flags, names), round: flags.getChoice('round', roundChoices) };
}

/** Returns the index of a name in any letter case, or -1. */
export function findNameIndex(names: readonly string[], typed: string): number {
  const normalise = (name: string): string => toKeyword(name.normalize());
  return names.includes(typed) ? names.indexOf(typed) : names.map(normalise).indexOf(normalise(typed));
}

function readPlayerIndex(flags: Flags, names: readonly string[]): number | undefined {
  const typed = flags.getText('player');
  if (typed === undefined) return undefined;
  const index = findNameIndex(names, typed);
  if (index >= 0) return index;
  throw new InputError(`--player must be ${formatList(names.map(quoteInput))}, not ${quoteInput(typed)}.`);
}
