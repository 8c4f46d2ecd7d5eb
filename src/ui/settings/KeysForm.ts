import { InputError } from '../../core/errors';
import { isModifier, type Key, needsProtocol, readingsOf } from '../../terminal/keys';
import { bind, type Binding, key } from '../bindings';
import { type Keymap, PRESET } from '../Keymap';
import { isBindable, keyLabel, keyLabels } from '../keyNames';
import type { ViewContext } from '../View';
import { Dialog } from '../widgets/Dialog';
import { Form } from '../widgets/Form';

const KEYS = [
  key('add', 'a insert', 'Add another key', 'add a key'),
  key('reset', 'backspace delete', "Go back to the preset's keys", 'reset'),
];
const WAITING_KEYS = [key('cancel', 'escape', 'Keep the key as it is', 'cancel')];

/** What the form is waiting for, shared with its rows. */
interface Listening {
  for?: 'replacement' | 'addition';
  /** A modifier that is down. It is the key if it comes up before another goes down. */
  modifier?: string;
}

/** Rebinds one keymap, and offers a swap for a key that another action has. */
export class KeysForm extends Form {
  private readonly listening: Listening;

  constructor(
    private readonly context: ViewContext,
    private readonly keymap: Keymap,
  ) {
    const listening: Listening = {};
    const fields = keymap.defaults.map(({ description }, index) => ({
      label: description,
      value: () => keyLabels(keymap.resolve(context.settings)[index], context.theme.ascii),
      help: () => (listening.for ? promptFor(description, context) : adviceOn(keymap, context)),
      run: () => void (listening.for = 'replacement'),
    }));
    super({ title: `Keys: ${keymap.title}`, fields });
    this.listening = listening;
  }

  override get isTyping(): boolean {
    return this.listening.for !== undefined;
  }

  get wantsReleases(): boolean {
    return this.isTyping;
  }

  override bindings(): Binding[] {
    const { listening, keymap, context } = this;
    if (listening.for) return bind(WAITING_KEYS, { cancel: () => this.stopListening() });
    const own = bind(KEYS, {
      add: () => void (listening.for = 'addition'),
      reset: () =>
        this.attempt(() => this.assign(keymap.withPreset(context.settings.get(PRESET))[this.index].keys)),
    });
    const form = super.bindings().map((one) => (one.id === 'enter' ? { ...one, hint: 'change' } : one));
    return [...form, ...own];
  }

  override capture(pressed: Key): boolean {
    super.capture(pressed);
    if (!this.listening.for || pressed.name === 'escape') return false;
    if (pressed.isRepeat) return true;
    if (isModifier(pressed.name)) this.listening.modifier = pressed.name;
    // A letter of another script is kept as its place, which works in every layout.
    else this.take(readingsOf(pressed).at(/\p{L}$/u.test(pressed.name) ? -1 : 0) ?? pressed.name);
    return true;
  }

  captureRelease({ name }: Key): void {
    if (name !== this.listening.modifier) return;
    this.take(name);
    this.context.redraw();
  }

  private stopListening(): void {
    this.listening.for = this.listening.modifier = undefined;
  }

  private take(name: string): void {
    const { keymap, context, listening } = this;
    const kept = listening.for === 'addition' ? keymap.resolve(context.settings)[this.index].keys : [];
    this.stopListening();
    this.attempt(() => {
      if (!isBindable(name)) throw new InputError(`${keyLabel(name, true)} cannot be given another meaning.`);
      this.assign([...new Set([...kept, name])]);
    });
  }

  private assign(keys: readonly string[]): void {
    const { keymap, context, index } = this;
    const [before, after] = [keymap.resolve(context.settings), keymap.giving(context.settings, index, keys)];
    const save = (): void => this.attempt(() => keymap.save(context.settings, after));
    const changed = after.filter((def, at) => String(def.keys) !== String(before[at].keys));
    const rival = before.find((def, at) => at !== index && def.keys.some((name) => keys.includes(name)));
    if (!rival) return save();
    const taken = keyLabel(keys.find((name) => rival.keys.includes(name)) ?? '', true);
    const outcome = changed.map((def) => `${def.description}: ${keyLabels(def, context.theme.ascii)}`);
    const text = [
      `${taken} is already the key for "${rival.description}". A swap gives:`,
      outcome.join('\n'),
    ];
    const choices = [
      { label: 'Swap', run: save },
      { label: 'Leave them as they are', run: () => undefined },
    ];
    context.open(new Dialog(context, 'Swap the keys?', text, choices));
  }
}

function promptFor(action: string, { reportsReleases }: ViewContext): string {
  const modifiers = reportsReleases
    ? 'Shift, Ctrl or Alt alone will do, and so will a chord.'
    : 'Shift, Ctrl or Alt alone cannot be bound here: this terminal does not report them.';
  return `Press the new key for "${action}". ${modifiers}`;
}

function adviceOn(keymap: Keymap, { settings, reportsReleases }: ViewContext): string {
  const names = keymap.resolve(settings).flatMap(({ keys }) => keys);
  if (!reportsReleases && names.some(needsProtocol)) return keymap.unreported(settings)[0];
  const mayQuit = names.includes('ctrl') && names.includes('c');
  return `Press Enter, and then the key that you want.${mayQuit ? ' Ctrl and c together still quit, so give c a rest.' : ''}`;
}
