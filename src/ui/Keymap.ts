import * as v from 'valibot';
import { InputError } from '../core/errors';
import type { Preferences } from '../core/Preferences';
import { createChoiceSetting, type Setting } from '../core/Setting';
import { needsKittyProtocol } from '../terminal/keys';
import type { KeyDef } from './bindings';
import { formatKey, formatKeys, isBindableKey, toKeyName } from './keyNames';

/** The setting that selects the default, vim or WASD keys. */
export const KEY_PRESET_SETTING = createChoiceSetting(
  {
    key: 'keys.preset',
    label: 'Key preset',
    help: 'The keys to start from. Keys that you have changed yourself stay.',
  },
  ['default', 'vim', 'wasd'],
);
type Presets<Id extends string> = Partial<
  Record<typeof KEY_PRESET_SETTING.fallback, Partial<Record<Id, string>>>
>;

const keysSchema = v.pipe(
  v.union([
    v.array(v.string()),
    v.pipe(
      v.string(),
      v.transform((name) => [name]),
    ),
  ]),
  v.transform((names) => names.map(toKeyName)),
  v.check((names) => names.every(isBindableKey)),
);

/** A table of keys that the player can change, first by choosing a preset and then key by key. */
export class Keymap<Id extends string = string> {
  /** A setting for each action. An empty list means that the action has its preset's keys. */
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

  /** Returns the keys of a preset, without the player's changes. */
  getPresetKeys(preset: typeof KEY_PRESET_SETTING.fallback): KeyDef<Id>[] {
    return this.defaults.map((def) => ({
      ...def,
      keys: this.presets[preset]?.[def.id]?.split(' ') ?? def.keys,
    }));
  }

  /** Returns the keys that the player has chosen. */
  getChosenKeys(settings: Preferences): KeyDef<Id>[] {
    return this.resolveConflicts(settings).defs;
  }

  /**
   * Returns the keys that work in this terminal. If the terminal can report none of an action's keys, the action gets
   * those of its preset's keys that are free.
   */
  getEffectiveKeys({
    settings,
    reportsReleases,
  }: {
    settings: Preferences;
    reportsReleases: boolean;
  }): KeyDef<Id>[] {
    const defs = this.getChosenKeys(settings);
    if (reportsReleases || !this.isCustomised(settings)) return defs;
    const isFree = (name: string): boolean => !defs.some(({ keys }) => keys.includes(name));
    return defs.map((def, index) => {
      if (!def.keys.some(needsKittyProtocol)) return def;
      const reportable = def.keys.filter((name) => !needsKittyProtocol(name));
      const keys =
        reportable.length > 0
          ? reportable
          : this.getPresetKeys(settings.get(KEY_PRESET_SETTING))[index].keys.filter(isFree);
      return keys.length > 0 ? { ...def, keys } : def;
    });
  }

  /** Returns whether the player has chosen any key that only the kitty keyboard protocol reports. */
  usesKittyOnlyKeys(settings: Preferences): boolean {
    return this.getChosenKeys(settings).some(({ keys }) => keys.some(needsKittyProtocol));
  }

  /** Returns a warning for each of the player's keys that a terminal without the kitty protocol cannot report. */
  getUnreportedKeyWarnings(settings: Preferences): string[] {
    if (!this.isCustomised(settings)) return [];
    const effective = this.getEffectiveKeys({ settings, reportsReleases: false });
    return this.getChosenKeys(settings).flatMap((def, index) => {
      const outcome = effective[index].keys.some(needsKittyProtocol)
        ? 'has no key'
        : `is on ${formatKeys(effective[index], true)}`;
      return def.keys
        .filter(needsKittyProtocol)
        .map(
          (name) =>
            `This terminal does not report ${formatKey(name, true)}, so "${def.description}" ${outcome} here.`,
        );
    });
  }

  /**
   * Returns the table as it would be if one action had `keys`. An action that loses a key gets the keys that become
   * free. Throws an InputError if an action would be left without a key.
   */
  reassign(settings: Preferences, actionIndex: number, keys: readonly string[]): KeyDef<Id>[] {
    const defs = this.getChosenKeys(settings);
    const freed = defs[actionIndex].keys.filter((name) => !keys.includes(name));
    const changed = defs.map((def, otherIndex) => {
      if (otherIndex === actionIndex) return { ...def, keys };
      const remaining = def.keys.filter((name) => !keys.includes(name));
      return remaining.length === def.keys.length
        ? def
        : { ...def, keys: [...freed.splice(0), ...remaining] };
    });
    const unbound = changed.find((def) => def.keys.length === 0);
    if (unbound)
      throw new InputError(`That would leave "${unbound.description}" without a key. Give it another first.`);
    return changed;
  }

  /** Saves the keys that have changed. All the changes take effect, even if the file cannot be written. */
  save(settings: Preferences, defs: readonly KeyDef<Id>[]): void {
    const [preset, before] = [
      this.getPresetKeys(settings.get(KEY_PRESET_SETTING)),
      this.getChosenKeys(settings),
    ];
    const isSame = (a: KeyDef, b: KeyDef): boolean => a.keys.join(' ') === b.keys.join(' ');
    const changes = defs.flatMap((def, index) =>
      isSame(def, before[index])
        ? []
        : [[this.settings[index], isSame(def, preset[index]) ? [] : def.keys] as const],
    );
    settings.setAll(changes);
  }

  /** Returns a message for each action whose key in the settings file also belongs to another action. */
  getConflicts(settings: Preferences): string[] {
    return this.isCustomised(settings) ? this.resolveConflicts(settings).conflicts : [];
  }

  private isCustomised(settings: Preferences): boolean {
    return this.settings.some((setting) => settings.get(setting).length > 0);
  }

  /**
   * Applies the player's keys to the preset. An action whose chosen key is shared with another action goes back to
   * its preset's keys, until no key has two meanings.
   */
  private resolveConflicts(settings: Preferences): { defs: KeyDef<Id>[]; conflicts: string[] } {
    const preset = this.getPresetKeys(settings.get(KEY_PRESET_SETTING));
    const defs = preset.map((def, i) =>
      settings.get(this.settings[i]).length > 0 ? { ...def, keys: settings.get(this.settings[i]) } : def,
    );
    const findConflictingDef = (def: KeyDef, name: string): KeyDef | undefined =>
      defs.find((other) => other !== def && other.keys.includes(name));
    const conflicts: string[] = [];
    for (;;) {
      const i = defs.findLastIndex(
        (def, defIndex) => def !== preset[defIndex] && def.keys.some((name) => findConflictingDef(def, name)),
      );
      if (i < 0) return { defs, conflicts };
      const name = defs[i].keys.find((candidate) => findConflictingDef(defs[i], candidate)) ?? '';
      const problem = `${formatKey(name, true)} is also the key for "${findConflictingDef(defs[i], name)?.description}"`;
      conflicts.push(`Settings: in ${this.settings[i].key}, ${problem}. The default is used.`);
      defs[i] = preset[i];
    }
  }
}
