import { createChoiceSetting, type Setting } from '../../core/Setting';
import { ASCII_SETTING } from '../../ui/displaySettings';
import { createSettingsForm } from '../../ui/settings/settingsForm';
import type { View, ViewContext } from '../../ui/View';
import type { Choice } from '../../ui/widgets/ChoiceList';
import { Dialog } from '../../ui/widgets/Dialog';
import { Form } from '../../ui/widgets/Form';
import { createSettingField, type FormField } from '../../ui/widgets/FormField';
import { TextField } from '../../ui/widgets/TextField';
import type { RoomClient } from '../client/RoomClient';
import { ROOM_LIMITS } from '../limits';
import type { Lobby, RoomGameOptions } from '../messages';
import { MAX_MEMBER_NAME_LENGTH, parseNewMemberNames } from '../names';
import { createGameOptions, getGameById, readGameOption, type RoomGame } from '../RoomGame';
import type { LOBBY_KEYS } from './keys';
import type { RoomGameUi } from './RoomGameUi';

/** What the lobby's page needs from the room's screen. */
export interface LobbyContext {
  readonly context: ViewContext;
  readonly client: RoomClient;
  readonly gameUis: readonly RoomGameUi[];
  /** Shows the QR code for phones. It is undefined if phones are off and this member cannot turn them on. */
  readonly showPhones: (() => void) | undefined;
  showGame(): void;
}

/** One row in the lobby's list of actions. */
export interface LobbyAction extends Choice {
  /** The id of the action's key binding, if it has a key. */
  readonly id: (typeof LOBBY_KEYS)[number]['id'] | 'show' | 'stop' | 'local' | 'settings';
}

/** Returns the lobby's actions, always in the same order. The first enabled action is the likeliest choice. */
export function getLobbyActions(lobbyContext: LobbyContext, lobby: Lobby, game: RoomGame): LobbyAction[] {
  const { context, client, gameUis } = lobbyContext;
  const { isLeader, me, subscription } = client;
  const { isPlaying, isLocked } = lobby;
  const { isReady = false, isWatching = false, kind } = me ?? {};
  const { settings } = context;
  const games = gameUis.map((gameUi) => gameUi.game);
  return [
    {
      id: 'start',
      label: `Start ${game.title}`,
      isDisabled: !isLeader || isPlaying,
      run: () => client.sendCommand({ do: 'start' }),
    },
    {
      id: 'ready',
      label: isReady ? 'I am not ready' : 'I am ready',
      isDisabled: isLeader || isPlaying,
      run: () => client.send({ type: 'ready', isReady: !isReady }),
    },
    {
      id: 'show',
      label: isPlaying ? 'Back to the game' : 'See the last game',
      isDisabled: !subscription && !isPlaying,
      run: () => lobbyContext.showGame(),
    },
    {
      id: 'game',
      label: 'Game and options…',
      isDisabled: !isLeader,
      run: () => context.open(createGameForm(context, client, games, game)),
    },
    { id: 'bot', label: 'Add a bot', isDisabled: !isLeader, run: () => client.sendCommand({ do: 'addBot' }) },
    {
      id: 'local',
      label: 'Add a player beside me…',
      isDisabled: kind !== 'host' || !game.allowsLocalPlayers,
      run: () => context.open(createLocalPlayersForm(context, client)),
    },
    {
      id: 'phones',
      label: 'Phones: show the QR code…',
      isDisabled: !lobbyContext.showPhones,
      run: () => lobbyContext.showPhones?.(),
    },
    {
      id: 'lock',
      label: isLocked ? 'Open the room' : 'Lock the room',
      isDisabled: !isLeader,
      run: () => client.sendCommand({ do: 'lock', isLocked: !isLocked }),
    },
    {
      id: 'stop',
      label: 'Stop the game…',
      isDisabled: !isLeader || !isPlaying,
      run: () => askToStop(lobbyContext),
    },
    {
      id: 'sitOut',
      label: isWatching ? 'Play in the next game' : 'Only watch the next game',
      run: () => client.send({ type: 'sitOut', isWatching: !isWatching }),
    },
    {
      id: 'settings',
      label: 'My keys and colours…',
      run: () =>
        context.open(
          createSettingsForm(
            context,
            gameUis.map(({ gameSettings }) => gameSettings),
          ),
        ),
    },
    {
      id: 'ascii',
      label: settings.get(ASCII_SETTING) ? 'Draw with lines and blocks' : 'Draw with ASCII only',
      run: () => settings.override(ASCII_SETTING, !settings.get(ASCII_SETTING)),
    },
  ];
}

function askToStop({ context, client }: LobbyContext): void {
  const consequence = client.subscription?.game.isResumable
    ? "It stays under the host's Continue."
    : 'It has no result, and is not kept.';
  const choices = [
    { label: 'Play on', run: () => undefined },
    { label: 'Stop it for everyone', run: () => client.sendCommand({ do: 'stop' }) },
  ];
  context.open(new Dialog(context, 'Stop the game?', [consequence], choices));
}

/** Returns a setting that chooses one of `games`. */
export function createGameSetting(games: readonly RoomGame[]): Setting<string> {
  return createChoiceSetting(
    { key: 'game', label: 'Game', help: 'It can be changed between games.' },
    games.map(({ id }) => id),
    (id) => getGameById(games, id).title,
  );
}

/** Returns the form for a game's options. Choosing another game replaces it with that game's form. */
function createGameForm(
  context: ViewContext,
  client: RoomClient,
  games: readonly RoomGame[],
  game: RoomGame,
): View {
  const currentOptions = client.lobby?.options.find((entry) => entry.game === game.id)?.options ?? [];
  // A room of an earlier release lacks the newer options, and would ignore them.
  const offered = game.options.filter(
    (setting) => currentOptions.length === 0 || currentOptions.some(({ key }) => key === setting.key),
  );
  const rows = new Map(offered.map((setting) => [setting, createOptionRow(setting, currentOptions)]));
  const switchGame = (id: string): void =>
    context.replace(createGameForm(context, client, games, getGameById(games, id)));
  const submit = (): void => {
    const options = createGameOptions(game, (setting) => rows.get(setting)?.getValue() ?? setting.fallback);
    // Validates the options here, so that the form shows what the room would refuse.
    for (const setting of game.options) readGameOption(options, setting);
    client.sendCommand({ do: 'choose', game: game.id, options });
    context.back();
  };
  const fields = [
    createSettingField(createGameSetting(games), { get: () => game.id, set: switchGame }),
    ...[...rows.values()].map(({ field }) => field),
  ];
  return new Form({ title: 'The next game', fields, submit: { label: 'Save', run: submit } });
}

function createOptionRow(
  setting: Setting,
  options: RoomGameOptions,
): { field: FormField; getValue(): unknown } {
  let value = readGameOption(options, setting);
  if (!setting.isText)
    return {
      field: createSettingField(setting, { get: () => value, set: (newValue) => void (value = newValue) }),
      getValue: () => value,
    };
  const editor = new TextField(String(value), 20, setting.show(''));
  return {
    field: { label: setting.label, getHelp: () => setting.help, editor },
    getValue: () => editor.text,
  };
}

/** Returns the form that adds players at the host's keyboard. */
function createLocalPlayersForm(context: ViewContext, client: RoomClient): View {
  const editor = new TextField('', ROOM_LIMITS.members * MAX_MEMBER_NAME_LENGTH);
  const getHelp = (): string =>
    'People beside you, who roll at your keyboard or with real dice. Put commas between their names.';
  const submit = (): void => {
    const takenNames = client.lobby?.members.map(({ name }) => name) ?? [];
    for (const name of parseNewMemberNames(editor.text, takenNames))
      client.sendCommand({ do: 'addLocal', name });
    context.back();
  };
  return new Form({
    title: 'Players here',
    fields: [{ label: 'Names', getHelp, editor }],
    submit: { label: 'Add', run: submit },
  });
}
