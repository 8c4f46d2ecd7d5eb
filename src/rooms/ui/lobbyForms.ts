// What the leader of a room is asked.

import { createChoiceSetting, type Setting } from '../../core/Setting';
import type { View, ViewContext } from '../../ui/View';
import { Form } from '../../ui/widgets/Form';
import { createSettingField, type FormField } from '../../ui/widgets/FormField';
import { TextField } from '../../ui/widgets/TextField';
import type { RoomClient } from '../client/RoomClient';
import { ROOM_LIMITS } from '../limits';
import type { RoomGameOptions } from '../messages';
import { MAX_MEMBER_NAME_LENGTH, parseNewMemberNames } from '../names';
import { createGameOptions, getGameById, readGameOption, type RoomGame } from '../RoomGame';

export function gameChoice(games: readonly RoomGame[]): Setting<string> {
  return createChoiceSetting(
    { key: 'game', label: 'Game', help: 'It can be changed between games.' },
    games.map(({ id }) => id),
    (id) => getGameById(games, id).title,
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
  const turnTo = (id: string): void =>
    display.replace(gameForm(display, client, games, getGameById(games, id)));
  const run = (): void => {
    const options = createGameOptions(game, (setting) => rows.get(setting)?.value());
    // Throws here what the room would refuse.
    for (const setting of game.options) readGameOption(options, setting);
    client.sendCommand({ do: 'choose', game: game.id, options });
    display.back();
  };
  const fields = [
    createSettingField(gameChoice(games), { get: () => game.id, set: turnTo }),
    ...[...rows.values()].map(({ field }) => field),
  ];
  return new Form({ title: 'The next game', fields, submit: { label: 'Save', run } });
}

function rowFor(setting: Setting, options: RoomGameOptions): { field: FormField; value(): unknown } {
  let value = readGameOption(options, setting);
  if (!setting.isText)
    return {
      field: createSettingField(setting, { get: () => value, set: (to) => void (value = to) }),
      value: () => value,
    };
  const editor = new TextField(String(value), 20, setting.show(''));
  return { field: { label: setting.label, getHelp: () => setting.help, editor }, value: () => editor.text };
}

export function localForm(display: ViewContext, client: RoomClient): View {
  const editor = new TextField('', ROOM_LIMITS.members * MAX_MEMBER_NAME_LENGTH);
  const getHelp = (): string =>
    'People beside you, who roll at your keyboard or with real dice. Put commas between their names.';
  const run = (): void => {
    const present = client.lobby?.members.map(({ name }) => name) ?? [];
    for (const name of parseNewMemberNames(editor.text, present))
      client.sendCommand({ do: 'addLocal', name });
    display.back();
  };
  return new Form({
    title: 'Players here',
    fields: [{ label: 'Names', getHelp, editor }],
    submit: { label: 'Add', run },
  });
}
