import { ASCII_SETTING } from '../../ui/displaySettings';
import { createSettingsForm } from '../../ui/settings/settingsForm';
import type { ViewContext } from '../../ui/View';
import type { Choice } from '../../ui/widgets/ChoiceList';
import { Dialog } from '../../ui/widgets/Dialog';
import type { RoomClient } from '../client/RoomClient';
import type { Lobby } from '../messages';
import type { RoomGame } from '../RoomGame';
import type { LOBBY_KEYS } from './keys';
import { gameForm, localForm } from './lobbyForms';
import type { RoomEntry } from './RoomEntry';

/** All that the lobby's screen works with. */
export interface Hall {
  readonly display: ViewContext;
  readonly client: RoomClient;
  readonly entries: readonly RoomEntry[];
  showGame(): void;
}

export interface Action extends Choice {
  /** That of its key, if it has one. */
  readonly id: (typeof LOBBY_KEYS)[number]['id'] | 'show' | 'stop' | 'local' | 'settings';
}

/** Returns the lobby's rows, which are always the same ones. The first that is not disabled is the likeliest choice. */
export function lobbyActions(hall: Hall, lobby: Lobby, game: RoomGame): Action[] {
  const { display, client, entries } = hall;
  const { isLeader, me, subscription } = client;
  const { isPlaying, isLocked } = lobby;
  const { isReady = false, isWatching = false, kind } = me ?? {};
  const { settings } = display;
  const games = entries.map((entry) => entry.game);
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
      run: () => hall.showGame(),
    },
    {
      id: 'game',
      label: 'Game and options…',
      isDisabled: !isLeader,
      run: () => display.open(gameForm(display, client, games, game)),
    },
    { id: 'bot', label: 'Add a bot', isDisabled: !isLeader, run: () => client.sendCommand({ do: 'addBot' }) },
    {
      id: 'local',
      label: 'Add a player beside me…',
      isDisabled: kind !== 'host' || !game.allowsLocalPlayers,
      run: () => display.open(localForm(display, client)),
    },
    {
      id: 'lock',
      label: isLocked ? 'Open the room' : 'Lock the room',
      isDisabled: !isLeader,
      run: () => client.sendCommand({ do: 'lock', isLocked: !isLocked }),
    },
    { id: 'stop', label: 'Stop the game…', isDisabled: !isLeader || !isPlaying, run: () => askToStop(hall) },
    {
      id: 'sitOut',
      label: isWatching ? 'Play in the next game' : 'Only watch the next game',
      run: () => client.send({ type: 'sitOut', isWatching: !isWatching }),
    },
    {
      id: 'settings',
      label: 'My keys and colours…',
      run: () =>
        display.open(
          createSettingsForm(
            display,
            entries.map(({ adjustable }) => adjustable),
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

function askToStop({ display, client }: Hall): void {
  const fate = client.subscription?.game.isResumable
    ? "It stays under the host's Continue."
    : 'It has no result, and is not kept.';
  const choices = [
    { label: 'Play on', run: () => undefined },
    { label: 'Stop it for everyone', run: () => client.sendCommand({ do: 'stop' }) },
  ];
  display.open(new Dialog(display, 'Stop the game?', [fate], choices));
}
