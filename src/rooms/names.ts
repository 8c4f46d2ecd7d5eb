import { InputError } from '../core/errors';
import { quoteInput, splitList, stripControls } from '../text/text';
import { LIMITS } from './limits';

export const LONGEST_NAME = 24;

/** Names that look alike are one name. */
function looks(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .toLowerCase();
}

export function isSameName(a: string, b: string): boolean {
  return looks(a) === looks(b);
}

export function parseName(text: string): string {
  const name = stripControls(text).replace(/\s+/g, ' ').trim();
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(looks(name)))
    throw new InputError('Type a name for the others to see.');
  if ([...name].length > LONGEST_NAME) throw new InputError(`A name has at most ${LONGEST_NAME} characters.`);
  return name;
}

/** Reads a list of names to add to a room that holds `taken`. Throws unless all of them can be added. */
export function parseNewNames(text: string, taken: readonly string[]): string[] {
  const items = splitList(text);
  if (items.length > 1 && items.includes('')) throw new InputError('A name is missing beside a comma.');
  const names = items.map(parseName);
  names.forEach((name, index) => {
    const isIn = (others: readonly string[]): boolean => others.some((other) => isSameName(other, name));
    if (isIn(taken)) throw new InputError(`${quoteInput(name)} is taken. Choose another name.`);
    if (isIn(names.slice(0, index))) throw new InputError(`${quoteInput(name)} is in the list twice.`);
  });
  if (taken.length + names.length > LIMITS.members)
    throw new InputError(`The room holds ${LIMITS.members}, and has ${taken.length} already.`);
  return names;
}
