import { InputError } from '../../core/errors';
import type { Key } from '../../terminal/input';
import { bind, type Binding, key, keyLabel, keyLabels } from '../bindings';
import { isBindable, type Keymap, PRESET } from '../Keymap';
import type { Shell } from '../View';
import { Form } from '../widgets/Form';

const KEYS = [
  key('add', 'a insert', 'Add another key', 'add a key'),
  key('reset', 'backspace delete', "Go back to the preset's keys", 'reset'),
];
const WAITING_KEYS = [key('cancel', 'escape', 'Keep the key as it is', 'cancel')];

/** What the form is waiting for, shared with its rows. */
interface Listening {
  for?: 'replacement' | 'addition';
}

/** Rebinds one keymap, and refuses a key that another action has. */
export class KeysForm extends Form {
  private readonly listening: Listening;

  constructor(
    private readonly shell: Shell,
    private readonly keymap: Keymap,
  ) {
    const listening: Listening = {};
    const fields = keymap.defaults.map(({ description }, index) => ({
      label: description,
      value: () => keyLabels(keymap.resolve(shell.settings)[index], shell.theme.ascii),
      help: () =>
        listening.for
          ? `Press the new key for "${description}".`
          : 'Press Enter, and then the key that you want.',
      run: () => void (listening.for = 'replacement'),
    }));
    super({ title: `Keys: ${keymap.title}`, fields });
    this.listening = listening;
  }

  override get isTyping(): boolean {
    return this.listening.for !== undefined;
  }

  override bindings(): Binding[] {
    const { listening } = this;
    if (listening.for) return bind(WAITING_KEYS, { cancel: () => void (listening.for = undefined) });
    const own = bind(KEYS, {
      add: () => void (listening.for = 'addition'),
      reset: () => this.attempt(() => this.reset()),
    });
    return [...super.bindings(), ...own];
  }

  override capture(pressed: Key): boolean {
    super.capture(pressed);
    const purpose = this.listening.for;
    if (!purpose || pressed.name === 'escape') return false;
    this.listening.for = undefined;
    const kept = purpose === 'addition' ? this.keymap.resolve(this.shell.settings)[this.index].keys : [];
    this.attempt(() => {
      if (!isBindable(pressed.name))
        throw new InputError(`${keyLabel(pressed.name, true)} cannot be given another meaning.`);
      this.assign([...new Set([...kept, pressed.name])]);
    });
    return true;
  }

  private reset(): void {
    this.checkFree(this.keymap.withPreset(this.shell.settings.get(PRESET))[this.index].keys);
    this.shell.settings.set(this.keymap.settings[this.index], []);
  }

  private assign(keys: readonly string[]): void {
    this.checkFree(keys);
    this.shell.settings.set(this.keymap.settings[this.index], keys);
  }

  private checkFree(keys: readonly string[]): void {
    const others = this.keymap.resolve(this.shell.settings).toSpliced(this.index, 1);
    for (const name of keys) {
      const rival = others.find((other) => other.keys.includes(name));
      if (rival)
        throw new InputError(
          `${keyLabel(name, true)} is already the key for "${rival.description}". Change that one first.`,
        );
    }
  }
}
