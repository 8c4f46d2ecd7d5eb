import type { Setting } from '../../core/Setting';
import { DISPLAY_SETTINGS } from '../displaySettings';
import { KEY_PRESET_SETTING, type Keymap } from '../Keymap';
import type { View, ViewContext } from '../View';
import { Form } from '../widgets/Form';
import { createSettingField, type FormField } from '../widgets/FormField';
import { KeysForm } from './KeysForm';

/** Explains why some settings have no effect in this terminal. */
export interface SettingsCaveat {
  readonly settings: readonly Setting[];
  /** A few words for the top of the game's page of settings. */
  readonly brief: string;
  /** The full explanation, added to the help text of each affected setting. */
  readonly detail: string;
}

/** The settings and keymaps that a game adds to the settings screen. */
export interface GameSettings {
  readonly title: string;
  readonly settings: readonly Setting[];
  readonly keymaps: readonly Keymap[];
  /** Returns the reason why some of the game's settings have no effect in this terminal, if there is one. */
  getCaveat?(context: ViewContext): SettingsCaveat | undefined;
}

/** Creates the settings screen, with the focus on `first` if it is given. Every change takes effect and is saved immediately. */
export function createSettingsForm(
  context: ViewContext,
  games: readonly GameSettings[],
  first?: Setting,
): View {
  const { settings } = context;
  const keymaps = games.flatMap((game) => game.keymaps);
  const createStoredField = (setting: Setting, getCaveat?: () => string | undefined): FormField => ({
    ...createSettingField(setting, {
      get: () => settings.get(setting),
      set: (value) => settings.set(setting, value),
    }),
    getHelp: () => `${setting.help} ${getCaveat?.() ?? ''}`,
  });
  const createPage = (page: string, [top, ...rest]: FormField[], heading?: string): FormField[] =>
    top ? [{ ...top, page, heading }, ...rest] : [];
  const keyFields = keymaps.map((keymap): FormField => ({
    label: keymap.title,
    getValue: () => 'change keys…',
    getHelp: () => (settings.file ? `You can also edit every setting in ${settings.file}` : ''),
    run: () => context.open(new KeysForm(context, keymap)),
  }));
  const getFirstConflict = (): string | undefined =>
    keymaps.flatMap((keymap) => keymap.getConflicts(settings)).at(0);
  const fields = [
    ...createPage(
      'Display',
      DISPLAY_SETTINGS.map((setting) => createStoredField(setting)),
    ),
    ...games.flatMap((game) => {
      const caveat = game.getCaveat?.(context);
      return createPage(
        game.title,
        game.settings.map((setting) =>
          createStoredField(setting, () => (caveat?.settings.includes(setting) ? caveat.detail : undefined)),
        ),
        caveat?.brief,
      );
    }),
    ...createPage('Keys', [createStoredField(KEY_PRESET_SETTING, getFirstConflict), ...keyFields]),
  ];
  return new Form({
    title: 'Settings',
    fields,
    firstFocus: fields.find(({ label }) => label === first?.label),
  });
}
