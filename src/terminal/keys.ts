// The names of keys, which do not depend on the bytes that a terminal sends for them.

/** The modifiers, in the order in which they appear in a chord's name. */
const MODIFIERS = ['ctrl', 'alt', 'super', 'shift'] as const;
export type Modifier = (typeof MODIFIERS)[number];

/** A decoded key press or release. */
export interface Key {
  /**
   * The key's name, such as `x`, `?`, `left`, `shift` or `ctrl-c`. Letters are lower case, so Caps Lock changes
   * nothing.
   */
  readonly name: string;
  /** The text that the key types into a text field, if any. */
  readonly text?: string;
  /** Whether the press is an automatic repeat. Only terminals that report releases provide this. */
  readonly isRepeat?: boolean;
  /** The key's name without its modifiers. */
  readonly baseKey?: string;
  readonly modifiers?: readonly Modifier[];
  /** The key in the same position on a US keyboard, if that is a different key. */
  readonly usLayoutKey?: string;
}

export const NAMED_KEYS: readonly string[] = [
  ...'space enter tab backspace escape up down left right home end pageup pagedown insert delete begin'.split(
    ' ',
  ),
  ...'capslock scrolllock numlock print pause menu'.split(' '),
  ...MODIFIERS,
  ...Array.from({ length: 35 }, (_, index) => `f${index + 1}`),
];

/** Matches the key names for which an ordinary terminal sends nothing, or the same bytes as for another key. */
const KITTY_ONLY_KEYS =
  /super|ctrl-(?![a-gkln-z]$|alt|space|up|down|left|right|home|end|page|insert|delete|f\d)|(^|-)(ctrl|alt|shift|\w+lock|print|pause|menu|f1[3-9]|f[23]\d)$/;

export function isModifier(name: string | undefined): name is Modifier {
  return MODIFIERS.some((modifier) => modifier === name);
}

/** Returns whether only a terminal with the kitty keyboard protocol reports the named key. */
export function needsKittyProtocol(name: string): boolean {
  return KITTY_ONLY_KEYS.test(name);
}

/**
 * Returns the name of a key with modifiers, such as `ctrl-c`. Shift is included only with Tab, because on other keys
 * it changes the character or nothing.
 */
export function formatChord(modifiers: readonly Modifier[], key: string): string {
  if (modifiers.length === 0) return key;
  return [
    ...MODIFIERS.filter(
      (modifier) => modifiers.includes(modifier) && (modifier !== 'shift' || key === 'tab'),
    ),
    key,
  ].join('-');
}

/**
 * Returns a name that is the same for a press and its release, even if the modifiers or the layout change in between.
 */
export function getPhysicalKey({ usLayoutKey, baseKey, name }: Key): string {
  return usLayoutKey ?? baseKey ?? name;
}

/**
 * Returns the binding names that a key press matches, best first. A Latin letter or a digit matches only what is
 * printed on the key, as the footer shows. Any other key also matches the US key in its position, except that
 * punctuation never matches the quit key `q`. A modifier that is bound as a key in its own right does not block the
 * keys that are pressed with it.
 */
export function getMatchingKeyNames(
  key: Key,
  isBoundModifier: (modifier: Modifier) => boolean = () => false,
): string[] {
  const { name, baseKey = name, modifiers = [], usLayoutKey } = key;
  const keys =
    usLayoutKey === undefined || /^[a-z\d]$/.test(baseKey) || (usLayoutKey === 'q' && baseKey <= '~')
      ? [baseKey]
      : [baseKey, usLayoutKey];
  const withAllModifiers = keys.map((item) => formatChord(modifiers, item));
  const unboundModifiers = modifiers.filter((item) => !isBoundModifier(item));
  const names = [...withAllModifiers, ...keys.map((item) => formatChord(unboundModifiers, item))];
  if (name === withAllModifiers[0]) return [...new Set(names)];
  // Shift has turned the key into another character, such as / into ?.
  return isBoundModifier('shift') ? [...new Set([...names, name])] : [name];
}
