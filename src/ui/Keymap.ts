import * as v from 'valibot';
import { choice, type Setting } from '../core/Setting';
import { keyword } from '../core/text';
import type { Settings } from '../storage/Settings';
import { NAMED_KEYS } from '../terminal/sequences';
import { type KeyDef, keyLabel } from './bindings';

export const PRESET = choice(
  {
    key: 'keys.preset',
    label: 'Key preset',
    help: 'The keys to start from. Keys that you have changed yourself stay.',
  },
  ['default', 'vim', 'wasd'],
);
type Presets<Id extends string> = Partial<Record<typeof PRESET.fallback, Partial<Record<Id, string>>>>;

/** These must work everywhere, or a player could lock themselves in. */
const RESERVED = ['escape', '?', 'f1'];
const ALIASES: Readonly<Record<string, string>> = {
  '': 'space',
  esc: 'escape',
  return: 'enter',
  del: 'delete',
  pgup: 'pageup',
  pgdn: 'pagedown',
};

export function isBindable(name: string): boolean {
  return !RESERVED.includes(name) && (/^[^\p{C}\s]$/u.test(name) || NAMED_KEYS.includes(name));
}

function toKeyName(typed: string): string {
  if (typed.trim().length === 1) return typed.trim().toLowerCase();
  const word = keyword(typed).replace(/^page-/, 'page');
  return Object.hasOwn(ALIASES, word) ? ALIASES[word] : word;
}

const keysSchema = v.pipe(
  v.union([
    v.array(v.string()),
    v.pipe(
      v.string(),
      v.transform((name) => [name]),
    ),
  ]),
  v.transform((names) => names.map(toKeyName)),
  v.check((names) => names.every(isBindable)),
);

/** A table of keys that players may change: by a preset, and then key by key. */
export class Keymap<Id extends string = string> {
  /** One for each action. An empty list leaves the action its preset's keys. */
  readonly settings: readonly Setting<readonly string[]>[];

  constructor(
    name: string,
    readonly title: string,
    readonly defaults: readonly KeyDef<Id>[],
    private readonly presets: Presets<Id> = {},
  ) {
    this.settings = defaults.map(({ id, description }) => ({
      key: `keys.${name}.${id}`,
      label: description,
      help: '',
      fallback: [],
      schema: keysSchema,
      expected: 'a list of keys, such as ["x", "up"], without Esc or ?',
      step: (keys) => keys,
      show: (keys) => keys.join(' '),
    }));
  }

  withPreset(preset: typeof PRESET.fallback): KeyDef<Id>[] {
    return this.defaults.map((def) => ({
      ...def,
      keys: this.presets[preset]?.[def.id]?.split(' ') ?? def.keys,
    }));
  }

  /** The keys in force. */
  resolve(settings: Settings): KeyDef<Id>[] {
    return this.check(settings).defs;
  }

  conflicts(settings: Settings): string[] {
    return this.check(settings).conflicts;
  }

  /** A player's own key that another action has too gives way to the preset, until no key has two meanings. */
  private check(settings: Settings): { defs: KeyDef<Id>[]; conflicts: string[] } {
    const preset = this.withPreset(settings.get(PRESET));
    const defs = preset.map((def, i) =>
      settings.get(this.settings[i]).length > 0 ? { ...def, keys: settings.get(this.settings[i]) } : def,
    );
    const rivalOf = (def: KeyDef, name: string): KeyDef | undefined =>
      defs.find((other) => other !== def && other.keys.includes(name));
    const conflicts: string[] = [];
    for (;;) {
      const i = defs.findLastIndex(
        (def, at) => def !== preset[at] && def.keys.some((name) => rivalOf(def, name)),
      );
      if (i < 0) return { defs, conflicts };
      const name = defs[i].keys.find((one) => rivalOf(defs[i], one)) ?? '';
      const clash = `${keyLabel(name, true)} is also the key for "${rivalOf(defs[i], name)?.description}"`;
      conflicts.push(`Settings: in ${this.settings[i].key}, ${clash}. The default is used.`);
      defs[i] = preset[i];
    }
  }
}
