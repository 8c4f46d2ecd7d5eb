import { InputError } from '../core/errors';
import { quoteInput, splitList, stripControls } from '../text/text';
import { ROOM_LIMITS } from './limits';

export const MAX_MEMBER_NAME_LENGTH = 24;

/** Returns the form in which names are compared, so that names that look alike are equal. */
function normaliseName(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .toLowerCase();
}

/** Returns whether two names look alike, ignoring case and invisible characters. */
export function isSameMemberName(a: string, b: string): boolean {
  return normaliseName(a) === normaliseName(b);
}

/** Returns whether `names` has a name that looks like `name`. */
export function includesMemberName(names: readonly string[], name: string): boolean {
  return names.some((other) => isSameMemberName(other, name));
}

/** Removes control characters and extra spaces from a name. Throws an `InputError` if it is blank or too long. */
export function parseMemberName(text: string): string {
  const name = stripControls(text).replace(/\s+/g, ' ').trim();
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(normaliseName(name)))
    throw new InputError('Type a name for the others to see.');
  if ([...name].length > MAX_MEMBER_NAME_LENGTH)
    throw new InputError(`A name has at most ${MAX_MEMBER_NAME_LENGTH} characters.`);
  return name;
}

/** Throws an `InputError` if a list of names, such as the table's form, would not read `name` back as one name. */
export function checkSingleName(name: string): void {
  if (splitList(name)[0] !== name) throw new InputError('Type one name, with no comma or semicolon in it.');
}

/**
 * Parses a list of names to add to a room that already has the names in `taken`. Throws unless all of them can be
 * added.
 */
export function parseNewMemberNames(text: string, taken: readonly string[]): string[] {
  const items = splitList(text);
  if (items.length > 1 && items.includes('')) throw new InputError('A name is missing beside a comma.');
  const names = items.map(parseMemberName);
  names.forEach((name, index) => {
    if (includesMemberName(taken, name))
      throw new InputError(`${quoteInput(name)} is taken. Choose another name.`);
    if (includesMemberName(names.slice(0, index), name))
      throw new InputError(`${quoteInput(name)} is in the list twice.`);
  });
  if (taken.length + names.length > ROOM_LIMITS.members)
    throw new InputError(`The room holds ${ROOM_LIMITS.members}, and has ${taken.length} already.`);
  return names;
}
