import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describeError, InputError } from '../core/errors';
import { Preferences } from '../core/Preferences';
import { parseSettingValue, type Setting } from '../core/Setting';
import { quoteInput } from '../text/text';

type SettingsFile = typeof import('./settingsFile');
/** Loaded only when there is a file to read or write. */
const settingsFile = (): SettingsFile => require('./settingsFile') as SettingsFile;

/** The settings in force: a flag, else the file, else the default. */
export class Settings extends Preferences {
  override readonly file: string;
  /** What is wrong in the file. Each wrong value gave way to its default. */
  readonly problems: string[] = [];

  constructor(
    folder: string,
    private readonly known: readonly Setting[],
  ) {
    super();
    this.file = join(folder, 'settings.jsonc');
    try {
      if (existsSync(this.file))
        for (const [key, value] of settingsFile().readSettings(this.file)) this.accept(key, value);
    } catch (error) {
      this.problems.push(`${describeError(error)} The defaults are used.`);
    }
  }

  /** They take effect at once. If the file cannot then be changed, it throws, and the values last for this run. */
  override setAll<T>(changes: readonly (readonly [Setting<T>, T])[]): void {
    super.setAll(changes);
    try {
      if (changes.length > 0) settingsFile().writeSettings(this.file, changes, this.known);
    } catch (error) {
      const cause = error instanceof InputError ? error.message : `${describeError(error)}.`;
      throw new InputError(`Changed for now, but not saved: ${cause}`);
    }
  }

  private settingAt(key: string): Setting | undefined {
    const family = this.known.find(
      (one) => one.key.endsWith('*') && key.toLowerCase().startsWith(one.key.slice(0, -1)),
    );
    const name = family && key.slice(family.key.length - 1).trim();
    if (family && name) return { ...family, key: family.key.slice(0, -1) + name };
    return this.known.find((one) => one.key.toLowerCase() === key.toLowerCase());
  }

  private accept(key: string, value: unknown): void {
    const setting = this.settingAt(key.trim());
    const valid = setting && parseSettingValue(setting, value);
    if (!setting) this.problems.push(`Settings: there is no ${quoteInput(key)}, so it is ignored.`);
    else if (valid !== undefined) this.values.set(setting.key, valid);
    else {
      const typed = quoteInput(typeof value === 'string' ? value : JSON.stringify(value));
      this.problems.push(
        `Settings: ${setting.key} must be ${setting.expected}, not ${typed}. The default is used.`,
      );
    }
  }
}
