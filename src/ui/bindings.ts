import type { Key } from '../terminal/keys';

/** The declaration of a key. Dispatch, the footer, help, rebinding and the manual all read the same declaration. */
export interface KeyDef<Id extends string = string> {
  readonly id: Id;
  readonly keys: readonly string[];
  /** The text shown on the help screen. */
  readonly description: string;
  /**
   * The word shown in the footer. Adjacent keys with the same word share an entry, and a key without a word is left
   * out.
   */
  readonly hint?: string;
  /** Whether holding the key down runs the action only once. */
  readonly ignoresRepeat?: boolean;
}

export type KeyHandler = (defineKey: Key) => void;

/** A declared key together with its handlers. */
export interface Binding extends KeyDef {
  readonly press: KeyHandler;
  readonly release?: () => void;
}

/** Declares a key. `keys` is a list of key names separated by spaces. */
export function defineKey<Id extends string>(
  id: Id,
  keys: string,
  description: string,
  hint?: string,
): KeyDef<Id> {
  return { id, keys: keys.split(' '), description, hint };
}

/** Returns a copy of `def` whose action is not repeated while the key is held down. */
export function withoutRepeat<Id extends string>(def: KeyDef<Id>): KeyDef<Id> {
  return { ...def, ignoresRepeat: true };
}

/** Pairs declared keys with their handlers. A key whose handler is false or missing is left out. */
export function bindKeys<Id extends string>(
  defs: readonly KeyDef<Id>[],
  handlers: Partial<Record<Id, KeyHandler | false>>,
): Binding[] {
  return defs.flatMap((def) => {
    const press: KeyHandler | false | undefined = handlers[def.id];
    return press ? [{ ...def, press }] : [];
  });
}

/** Returns `defs` without the keys that `others` use, dropping any declaration that is left with no key. */
export function withoutTakenKeys<Def extends KeyDef>(others: readonly KeyDef[], defs: readonly Def[]): Def[] {
  const isFree = (name: string): boolean => !others.some(({ keys }) => keys.includes(name));
  return defs.map((def) => ({ ...def, keys: def.keys.filter(isFree) })).filter(({ keys }) => keys.length > 0);
}

/** The keys that work on every screen, unless the screen uses them for something else. */
export const COMMON_KEYS = [
  defineKey('back', 'escape', 'Go back', 'back'),
  withoutRepeat(defineKey('help', '? f1', 'Show the keys', 'help')),
  defineKey('quit', 'q ctrl-c', 'Quit; a game in play is kept', 'quit'),
];
