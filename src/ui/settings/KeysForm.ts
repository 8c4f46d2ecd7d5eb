import { InputError } from '../../core/errors';
import { getMatchingKeyNames, isModifier, type Key, needsKittyProtocol } from '../../terminal/keys';
import { type Binding, bindKeys, defineKey } from '../bindings';
import { KEY_PRESET_SETTING, type Keymap } from '../Keymap';
import { formatKey, formatKeys, isBindableKey } from '../keyNames';
import type { ViewContext } from '../View';
import { Dialog } from '../widgets/Dialog';
import { Form } from '../widgets/Form';

const EDIT_KEYS = [
  defineKey('add', 'a insert', 'Add another key', 'add a key'),
  defineKey('reset', 'backspace delete', "Go back to the preset's keys", 'reset'),
];
const WAITING_KEYS = [defineKey('cancel', 'escape', 'Keep the key as it is', 'cancel')];

/** The state of the prompt for a new key, shared between the form and its rows. */
interface KeyPrompt {
  /** What the new key will be. It is undefined while the form is not waiting for a key. */
  purpose?: 'replacement' | 'addition';
  /** A modifier that is held down. It becomes the new key if it is released before another key is pressed. */
  modifier?: string;
}

/** The screen for changing the keys of a keymap. If the new key belongs to another action, it offers to swap them. */
export class KeysForm extends Form {
  private readonly prompt: KeyPrompt;

  constructor(
    private readonly context: ViewContext,
    private readonly keymap: Keymap,
  ) {
    const prompt: KeyPrompt = {};
    const fields = keymap.defaults.map(({ description }, index) => ({
      label: description,
      getValue: () => formatKeys(keymap.getChosenKeys(context.settings)[index], context.theme.ascii),
      getHelp: () => (prompt.purpose ? formatPrompt(description, context) : formatAdvice(keymap, context)),
      run: () => void (prompt.purpose = 'replacement'),
    }));
    super({ title: `Keys: ${keymap.title}`, fields });
    this.prompt = prompt;
  }

  override get isTyping(): boolean {
    return this.prompt.purpose !== undefined;
  }

  get wantsReleases(): boolean {
    return this.isTyping;
  }

  override getBindings(): Binding[] {
    const { prompt, keymap, context } = this;
    if (prompt.purpose) return bindKeys(WAITING_KEYS, { cancel: () => this.closePrompt() });
    const editBindings = bindKeys(EDIT_KEYS, {
      add: () => void (prompt.purpose = 'addition'),
      reset: () =>
        this.runOrShowError(() =>
          this.assignKeys(keymap.getPresetKeys(context.settings.get(KEY_PRESET_SETTING))[this.index].keys),
        ),
    });
    const formBindings = super
      .getBindings()
      .map((binding) => (binding.id === 'enter' ? { ...binding, hint: 'change' } : binding));
    return [...formBindings, ...editBindings];
  }

  override interceptKey(pressed: Key): boolean {
    super.interceptKey(pressed);
    if (!this.prompt.purpose || pressed.name === 'escape') return false;
    if (pressed.isRepeat) return true;
    if (isModifier(pressed.name)) this.prompt.modifier = pressed.name;
    // A letter of another script is stored by its physical position, which works in every keyboard layout.
    else
      this.acceptKey(getMatchingKeyNames(pressed).at(/\p{L}$/u.test(pressed.name) ? -1 : 0) ?? pressed.name);
    return true;
  }

  onKeyRelease({ name }: Key): void {
    if (name !== this.prompt.modifier) return;
    this.acceptKey(name);
    this.context.redraw();
  }

  private closePrompt(): void {
    this.prompt.purpose = this.prompt.modifier = undefined;
  }

  private acceptKey(name: string): void {
    const { keymap, context, prompt } = this;
    const existing =
      prompt.purpose === 'addition' ? keymap.getChosenKeys(context.settings)[this.index].keys : [];
    this.closePrompt();
    this.runOrShowError(() => {
      if (!isBindableKey(name))
        throw new InputError(`${formatKey(name, true)} cannot be given another meaning.`);
      this.assignKeys([...new Set([...existing, name])]);
    });
  }

  private assignKeys(keys: readonly string[]): void {
    const { keymap, context, index } = this;
    const [before, after] = [
      keymap.getChosenKeys(context.settings),
      keymap.reassign(context.settings, index, keys),
    ];
    const save = (): void => this.runOrShowError(() => keymap.save(context.settings, after));
    const changed = after.filter((def, defIndex) => String(def.keys) !== String(before[defIndex].keys));
    const conflicting = before.find(
      (def, defIndex) => defIndex !== index && def.keys.some((name) => keys.includes(name)),
    );
    if (!conflicting) return save();
    const takenKey = formatKey(keys.find((name) => conflicting.keys.includes(name)) ?? '', true);
    const outcome = changed.map((def) => `${def.description}: ${formatKeys(def, context.theme.ascii)}`);
    const text = [
      `${takenKey} is already the key for "${conflicting.description}". A swap gives:`,
      outcome.join('\n'),
    ];
    const choices = [
      { label: 'Swap', run: save },
      { label: 'Leave them as they are', run: () => undefined },
    ];
    context.open(new Dialog(context, 'Swap the keys?', text, choices));
  }
}

function formatPrompt(action: string, { reportsReleases }: ViewContext): string {
  const modifiers = reportsReleases
    ? 'Shift, Ctrl or Alt alone will do, and so will a chord.'
    : 'Shift, Ctrl or Alt alone cannot be bound here: this terminal does not report them.';
  return `Press the new key for "${action}". ${modifiers}`;
}

function formatAdvice(keymap: Keymap, { settings, reportsReleases }: ViewContext): string {
  const names = keymap.getChosenKeys(settings).flatMap(({ keys }) => keys);
  if (!reportsReleases && names.some(needsKittyProtocol)) return keymap.getUnreportedKeyWarnings(settings)[0];
  const mayQuit = names.includes('ctrl') && names.includes('c');
  return `Press Enter, and then the key that you want.${mayQuit ? ' Ctrl and c together still quit, so give c a rest.' : ''}`;
}
