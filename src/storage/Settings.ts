import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describeError, InputError } from '../core/errors';
import { Preferences } from '../core/Preferences';
import { parseSettingValue, type Setting } from '../core/Setting';
import { quoteInput } from '../text/text';

type SettingsFileModule = typeof import('./settingsFile');
/** Loads the file parser lazily, because a launch without a settings file does not need it. */
const loadSettingsFileModule = (): SettingsFileModule => require('./settingsFile') as SettingsFileModule;

/**
 * The settings in force, backed by the settings file. A flag takes precedence over the file, and the file over the
 * default.
 */
export class Settings extends Preferences {
  override readonly file: string;
  /** A message for each mistake in the file. The default is used in place of each invalid value. */
  readonly problems: string[] = [];

  constructor(
    folder: string,
    private readonly knownSettings: readonly Setting[],
  ) {
    super();
    this.file = join(folder, 'settings.jsonc');
    try {
      if (existsSync(this.file))
        for (const [key, value] of loadSettingsFileModule().readSettings(this.file))
          this.loadValue(key, value);
    } catch (error) {
      this.problems.push(`${describeError(error)} The defaults are used.`);
    }
  }

  /**
   * Changes settings at once, and saves them. If the file cannot be written, this throws, and the new values last for
   * this run.
   */
  override setAll<T>(changes: readonly (readonly [Setting<T>, T])[]): void {
    super.setAll(changes);
    try {
      if (changes.length > 0) loadSettingsFileModule().writeSettings(this.file, changes, this.knownSettings);
    } catch (error) {
      const cause = error instanceof InputError ? error.message : `${describeError(error)}.`;
      throw new InputError(`Changed for now, but not saved: ${cause}`);
    }
  }

  private findSetting(key: string): Setting | undefined {
    const family = this.knownSettings.find(
      (setting) => setting.key.endsWith('*') && key.toLowerCase().startsWith(setting.key.slice(0, -1)),
    );
    const name = family && key.slice(family.key.length - 1).trim();
    if (family && name) return { ...family, key: family.key.slice(0, -1) + name };
    return this.knownSettings.find((setting) => setting.key.toLowerCase() === key.toLowerCase());
  }

  private loadValue(key: string, value: unknown): void {
    const setting = this.findSetting(key.trim());
    const parsed = setting && parseSettingValue(setting, value);
    if (!setting) this.problems.push(`Settings: there is no ${quoteInput(key)}, so it is ignored.`);
    else if (parsed !== undefined) this.values.set(setting.key, parsed);
    else {
      const valueText = quoteInput(typeof value === 'string' ? value : JSON.stringify(value));
      this.problems.push(
        `Settings: ${setting.key} must be ${setting.expected}, not ${valueText}. The default is used.`,
      );
    }
  }
}
