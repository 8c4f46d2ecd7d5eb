import * as v from 'valibot';
import { InputError } from '../core/errors';
import type { Preferences } from '../core/Preferences';
import { createChoiceSetting, type Setting } from '../core/Setting';
import { needsProtocol } from '../terminal/keys';
import type { KeyDef } from './bindings';
import { isBindable, keyLabel, keyLabels, toKeyName } from './keyNames';

export const PRESET = createChoiceSetting(
  {
    key: 'keys.preset',
    label: 'Key preset',
    help: 'The keys to start from. Keys that you have changed yourself stay.',
  },
  ['default', 'vim', 'wasd'],
);
type Presets<Id extends string> = Partial<Record<typeof PRESET.fallback, Partial<Record<Id, string>>>>;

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
      expected: 'a list of keys, such as ["x", "shift", "ctrl-u"], without Esc or ?',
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

  /** The keys that the player has chosen. */
  resolve(settings: Preferences): KeyDef<Id>[] {
    return this.check(settings).defs;
  }

  /** The keys that work. An action whose own keys this terminal cannot report gets its preset's, if they are free. */
  inForce({ settings, reportsReleases }: { settings: Preferences; reportsReleases: boolean }): KeyDef<Id>[] {
    const defs = this.resolve(settings);
    if (reportsReleases || !this.isChanged(settings)) return defs;
    const isFree = (name: string): boolean => !defs.some(({ keys }) => keys.includes(name));
    return defs.map((def, at) => {
      if (!def.keys.some(needsProtocol)) return def;
      const own = def.keys.filter((name) => !needsProtocol(name));
      const keys = own.length > 0 ? own : this.withPreset(settings.get(PRESET))[at].keys.filter(isFree);
      return keys.length > 0 ? { ...def, keys } : def;
    });
  }

  /** Whether any key that the player has chosen is one that only the kitty protocol reports. */
  needsProtocol(settings: Preferences): boolean {
    return this.resolve(settings).some(({ keys }) => keys.some(needsProtocol));
  }

  /** A message for each of the player's keys that a terminal without the kitty protocol cannot report. */
  unreported(settings: Preferences): string[] {
    if (!this.isChanged(settings)) return [];
    const working = this.inForce({ settings, reportsReleases: false });
    return this.resolve(settings).flatMap((def, at) => {
      const now = working[at].keys.some(needsProtocol)
        ? 'has no key'
        : `is on ${keyLabels(working[at], true)}`;
      return def.keys
        .filter(needsProtocol)
        .map(
          (name) =>
            `This terminal does not report ${keyLabel(name, true)}, so "${def.description}" ${now} here.`,
        );
    });
  }

  /** The keys as they would be if one action had `keys`. An action that loses one gets those that come free. */
  giving(settings: Preferences, index: number, keys: readonly string[]): KeyDef<Id>[] {
    const defs = this.resolve(settings);
    const freed = defs[index].keys.filter((name) => !keys.includes(name));
    const changed = defs.map((def, at) => {
      if (at === index) return { ...def, keys };
      const kept = def.keys.filter((name) => !keys.includes(name));
      return kept.length === def.keys.length ? def : { ...def, keys: [...freed.splice(0), ...kept] };
    });
    const bare = changed.find((def) => def.keys.length === 0);
    if (bare)
      throw new InputError(`That would leave "${bare.description}" without a key. Give it another first.`);
    return changed;
  }

  /** All the changes take effect, even if the file cannot be written. */
  save(settings: Preferences, defs: readonly KeyDef<Id>[]): void {
    const [preset, before] = [this.withPreset(settings.get(PRESET)), this.resolve(settings)];
    const isSame = (a: KeyDef, b: KeyDef): boolean => a.keys.join(' ') === b.keys.join(' ');
    const changes = defs.flatMap((def, at) =>
      isSame(def, before[at]) ? [] : [[this.settings[at], isSame(def, preset[at]) ? [] : def.keys] as const],
    );
    settings.setAll(changes);
  }

  conflicts(settings: Preferences): string[] {
    return this.isChanged(settings) ? this.check(settings).conflicts : [];
  }

  private isChanged(settings: Preferences): boolean {
    return this.settings.some((setting) => settings.get(setting).length > 0);
  }

  /** A player's own key that another action has too gives way to the preset, until no key has two meanings. */
  private check(settings: Preferences): { defs: KeyDef<Id>[]; conflicts: string[] } {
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
