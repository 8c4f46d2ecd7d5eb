import type { Setting } from './Setting';

/** Holds the values of settings in memory. A flag takes precedence over a chosen value, and that over the default. */
export class Preferences {
  /** The file in which a subclass stores the values, if any. */
  readonly file: string | undefined;
  protected readonly values: Map<string, unknown> = new Map();
  private readonly overrides: Map<string, unknown> = new Map();

  get<T>({ key, fallback }: Setting<T>): T {
    // Both maps hold only values that have passed this setting's schema.
    return (this.overrides.get(key) ?? this.values.get(key) ?? fallback) as T;
  }

  /** Returns the name and value of each member of a family, which is a setting whose key ends in `*`. */
  getFamilyEntries<T>(family: Setting<T>): [name: string, value: T][] {
    const prefix = family.key.slice(0, -1);
    const keys = [...new Set([...this.values.keys(), ...this.overrides.keys()])];
    return keys
      .filter((key) => key.startsWith(prefix))
      .map((key) => [key.slice(prefix.length), this.get({ ...family, key })]);
  }

  /** Sets a value from a flag, for this run only. Does nothing if the value is undefined. */
  override<T>({ key }: Setting<T>, value: T | undefined): void {
    if (value !== undefined) this.overrides.set(key, value);
  }

  set<T>(setting: Setting<T>, value: T): void {
    this.setAll([[setting, value]]);
  }

  setAll<T>(changes: readonly (readonly [Setting<T>, T])[]): void {
    for (const [{ key }, value] of changes) {
      this.overrides.delete(key);
      this.values.set(key, value);
    }
  }
}
