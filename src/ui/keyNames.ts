// Converts key names from the way people write them in the settings file, and to the way screens show them.

import { formatChord, isModifier, type Modifier, NAMED_KEYS } from '../terminal/keys';
import { capitalize } from '../text/format';
import { toKeyword } from '../text/text';

/** Keys that cannot be rebound. They must work everywhere, or a player could be stuck on a screen. */
const RESERVED_KEYS = ['escape', '?', 'f1', 'ctrl-c', 'ctrl-z', 'ctrl-l'];
const KEY_ALIASES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    '': 'space',
    esc: 'escape',
    return: 'enter',
    del: 'delete',
    ins: 'insert',
    pgup: 'pageup',
    pgdn: 'pagedown',
    control: 'ctrl',
    option: 'alt',
    cmd: 'super',
    win: 'super',
  }),
);
const ARROWS: Readonly<Record<string, string>> = { left: '←', right: '→', up: '↑', down: '↓' };
const SHORT_NAMES: Readonly<Record<string, string>> = {
  escape: 'Esc',
  pageup: 'PgUp',
  pagedown: 'PgDn',
  delete: 'Del',
};

function splitChord(name: string): [modifiers: string[], key: string] {
  const parts = name.split(/(?<=[a-z]{2})[-+](?=.)/);
  return [parts.slice(0, -1), parts[parts.length - 1]];
}

/** Returns whether `name` is a normalised key name that the player may assign to an action. */
export function isBindableKey(name: string): boolean {
  const [modifiers, key] = splitChord(name);
  const isKey = /^[^\p{C}\s]$/u.test(key) || NAMED_KEYS.includes(key);
  return (
    isKey &&
    !RESERVED_KEYS.includes(name) &&
    modifiers.every(isModifier) &&
    formatChord(modifiers, key) === name
  );
}

/**
 * Normalises a key name, so that `Ctrl+U`, `control-u` and `CTRL U` all become `ctrl-u`. Text that names no key gives
 * a name that cannot be bound.
 */
export function toKeyName(typed: string): string {
  if (typed.trim().length === 1) return typed.trim().toLowerCase();
  const word = toKeyword(typed.replace(/\s*\+\s*(?=\S)/g, '+'))
    .replace(/\b(page|caps|num|scroll)-/, '$1')
    .replace(/^(left|right)-?(?=shift|ctrl|control|alt)/, '');
  const [typedModifiers, key] = splitChord(word);
  const modifiers = typedModifiers.map((modifier) => KEY_ALIASES.get(modifier) ?? modifier);
  const name = KEY_ALIASES.get(key) ?? key;
  const isChord = (names: string[]): names is Modifier[] =>
    names.every(isModifier) && (name === 'tab' || !names.includes('shift'));
  return isChord(modifiers) ? formatChord(modifiers, name) : word;
}

/** Formats a key name for the screen, such as `Ctrl-U`, `Esc` or `←`. */
export function formatKey(name: string, ascii: boolean): string {
  const [modifiers, key] = splitChord(name);
  if (modifiers.length > 0) return [...modifiers, formatKey(key, ascii)].map(capitalize).join('-');
  if (Object.hasOwn(ARROWS, key) && !ascii) return ARROWS[key];
  return [...key].length === 1 ? key : (SHORT_NAMES[key] ?? capitalize(key));
}

/** Formats all the keys of an action, separated by spaces. */
export function formatKeys({ keys }: { readonly keys: readonly string[] }, ascii: boolean): string {
  return keys.map((name) => formatKey(name, ascii)).join(' ');
}
