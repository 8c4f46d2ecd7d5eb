// What the leader of a room is asked.

import { createChoiceSetting, type Setting } from '../../core/Setting';
import type { View, ViewContext } from '../../ui/View';
import { Form } from '../../ui/widgets/Form';
import { createSettingField, type FormField } from '../../ui/widgets/FormField';
import { TextField } from '../../ui/widgets/TextField';
import type { RoomClient } from '../client/RoomClient';
import { LIMITS } from '../limits';
import type { Options } from '../messages';
import { LONGEST_NAME, parseNewNames } from '../names';
import { gameIn, optionIn, optionsOf, type RoomGame } from '../RoomGame';

export function gameChoice(games: readonly RoomGame[]): Setting<string> {
  return createChoiceSetting(
    { key: 'game', label: 'Game', help: 'It can be changed between games.' },
    games.map(({ id }) => id),
    (id) => gameIn(games, id).title,
  );
}

/** The chosen game's options. Choosing another game brings up its own. */
export function gameForm(
  display: ViewContext,
  client: RoomClient,
  games: readonly RoomGame[],
  game: RoomGame,
): View {
  const known = client.lobby?.options.find((one) => one.game === game.id)?.options ?? [];
  const rows = new Map(game.options.map((setting) => [setting, rowFor(setting, known)]));
  const turnTo = (id: string): void => display.replace(gameForm(display, client, games, gameIn(games, id)));
  const run = (): void => {
    const options = optionsOf(game, (setting) => rows.get(setting)?.value());
    // Throws here what the room would refuse.
    for (const setting of game.options) optionIn(options, setting);
    client.order({ do: 'choose', game: game.id, options });
    display.back();
  };
  const fields = [
    createSettingField(gameChoice(games), { get: () => game.id, set: turnTo }),
    ...[...rows.values()].map(({ field }) => field),
  ];
  return new Form({ title: 'The next game', fields, submit: { label: 'Save', run } });
}

function rowFor(setting: Setting, options: Options): { field: FormField; value(): unknown } {
  let value = optionIn(options, setting);
  if (!setting.isText)
    return {
      field: createSettingField(setting, { get: () => value, set: (to) => void (value = to) }),
      value: () => value,
    };
  const editor = new TextField(String(value), 20, setting.show(''));
  return { field: { label: setting.label, getHelp: () => setting.help, editor }, value: () => editor.text };
}

export function localForm(display: ViewContext, client: RoomClient): View {
  const editor = new TextField('', LIMITS.members * LONGEST_NAME);
  const getHelp = (): string =>
    'People beside you, who roll at your keyboard or with real dice. Put commas between their names.';
  const run = (): void => {
    const present = client.lobby?.members.map(({ name }) => name) ?? [];
    for (const name of parseNewNames(editor.text, present)) client.order({ do: 'addLocal', name });
    display.back();
  };
  return new Form({
    title: 'Players here',
    fields: [{ label: 'Names', getHelp, editor }],
    submit: { label: 'Add', run },
  });
}
