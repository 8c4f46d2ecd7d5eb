// Keys as people write them in the settings file, and as screens show them.

import { chord, isModifier, type Modifier, NAMED_KEYS } from '../terminal/keys';
import { capitalize } from '../text/format';
import { toKeyword } from '../text/text';

/** These must work everywhere, or a player could lock themselves in. */
const RESERVED = ['escape', '?', 'f1', 'ctrl-c', 'ctrl-z', 'ctrl-l'];
const ALIASES: ReadonlyMap<string, string> = new Map(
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

function partsOf(name: string): [modifiers: string[], key: string] {
  const parts = name.split(/(?<=[a-z]{2})[-+](?=.)/);
  return [parts.slice(0, -1), parts[parts.length - 1]];
}

export function isBindable(name: string): boolean {
  const [modifiers, key] = partsOf(name);
  const isKey = /^[^\p{C}\s]$/u.test(key) || NAMED_KEYS.includes(key);
  return isKey && !RESERVED.includes(name) && modifiers.every(isModifier) && chord(modifiers, key) === name;
}

/** `Ctrl+U`, `control-u` and `CTRL U` are all `ctrl-u`. What is no key comes back as something unbindable. */
export function toKeyName(typed: string): string {
  if (typed.trim().length === 1) return typed.trim().toLowerCase();
  const word = toKeyword(typed.replace(/\s*\+\s*(?=\S)/g, '+'))
    .replace(/\b(page|caps|num|scroll)-/, '$1')
    .replace(/^(left|right)-?(?=shift|ctrl|control|alt)/, '');
  const [before, key] = partsOf(word);
  const modifiers = before.map((one) => ALIASES.get(one) ?? one);
  const name = ALIASES.get(key) ?? key;
  const isChord = (all: string[]): all is Modifier[] =>
    all.every(isModifier) && (name === 'tab' || !all.includes('shift'));
  return isChord(modifiers) ? chord(modifiers, name) : word;
}

export function keyLabel(name: string, ascii: boolean): string {
  const [modifiers, key] = partsOf(name);
  if (modifiers.length > 0) return [...modifiers, keyLabel(key, ascii)].map(capitalize).join('-');
  if (Object.hasOwn(ARROWS, key) && !ascii) return ARROWS[key];
  return [...key].length === 1 ? key : (SHORT_NAMES[key] ?? capitalize(key));
}

export function keyLabels({ keys }: { readonly keys: readonly string[] }, ascii: boolean): string {
  return keys.map((name) => keyLabel(name, ascii)).join(' ');
}
