import type { Setting } from '../../core/Setting';
import type { GameSettings } from '../Adjustable';
import { DISPLAY_SETTINGS } from '../displaySettings';
import { PRESET } from '../Keymap';
import type { View, ViewContext } from '../View';
import { type Field, settingField } from '../widgets/fields';
import { Form } from '../widgets/Form';
import { KeysForm } from './KeysForm';

/** Every change takes effect, and is saved, at once. */
export function settingsForm(context: ViewContext, games: readonly GameSettings[]): View {
  const { settings } = context;
  const keymaps = games.flatMap((game) => game.keymaps);
  const stored = (setting: Setting, caveat?: () => string | undefined): Field => ({
    ...settingField(setting, {
      get: () => settings.get(setting),
      set: (value) => settings.set(setting, value),
    }),
    help: () => `${setting.help} ${caveat?.() ?? ''}`,
  });
  const group = (heading: string, [first, ...rest]: Field[]): Field[] =>
    first ? [{ ...first, heading }, ...rest] : [];
  const keyFields = keymaps.map((keymap): Field => ({
    label: keymap.title,
    value: () => 'change keys…',
    help: () => (settings.file ? `You can also edit every setting in ${settings.file}` : ''),
    run: () => context.open(new KeysForm(context, keymap)),
  }));
  const firstConflict = (): string | undefined =>
    keymaps.flatMap((keymap) => keymap.conflicts(settings)).at(0);
  const fields = [
    ...group(
      'Display',
      DISPLAY_SETTINGS.map((setting) => stored(setting)),
    ),
    ...games.flatMap((game) => {
      const caveat = game.caveat?.(context);
      const heading = caveat ? `${game.title}: ${caveat.brief}` : game.title;
      return group(
        heading,
        game.settings.map((setting) =>
          stored(setting, () => (caveat?.settings.includes(setting) ? caveat.detail : undefined)),
        ),
      );
    }),
    ...group('Keys', [stored(PRESET, firstConflict), ...keyFields]),
  ];
  return new Form({ title: 'Settings', fields });
}
