import { type Binding, bindKeys } from '../../ui/bindings';
import type { GameSettings } from '../../ui/settings/settingsForm';
import type { View, ViewContext } from '../../ui/View';
import type { ClientGameDefinition, GameClient } from '../client/GameClient';
import type { GameSubscription } from '../client/GameSubscription';
import type { RoomClient } from '../client/RoomClient';
import type { LobbyMember } from '../messages';
import { BACK_TO_LOBBY_KEY, PHONES_KEY } from './keys';

/** The room's state and actions, as a game's screen needs them. */
export interface RoomViewContext {
  readonly isLeader: boolean;
  readonly leaderName: string;
  readonly isReconnecting: boolean;
  /** Returns the member in a seat, or undefined if they have left the room. */
  findMemberAt(seat: number): LobbyMember | undefined;
  /** Starts the same game again if this member is the leader, and otherwise marks this member as ready. */
  requestRematch(): void;
  /** A short label for what `requestRematch` would do. */
  readonly rematchLabel: string;
  /** Returns the key bindings that show the QR code for phones and that go back to the lobby. */
  getBindings(): Binding[];
}

/** What a game gives to a room's screens: its client half, its settings and its view. */
export interface RoomGameUi<Client extends GameClient = GameClient> {
  readonly game: ClientGameDefinition<unknown, unknown, unknown, Client>;
  /** The settings and keys that guests may change for themselves. */
  readonly gameSettings: GameSettings;
  createView(context: ViewContext, gameClient: Client, room: RoomViewContext): View;
  /** Returns the screen to show over the lobby once the room has closed the game, if there is anything to show. */
  createClosingView?(context: ViewContext, gameClient: Client): View | undefined;
}

export function createRoomViewContext(
  context: ViewContext,
  client: RoomClient,
  { seats, game }: GameSubscription,
  getPhonesHandler: () => (() => void) | undefined,
): RoomViewContext {
  const findMember = (id: number | null | undefined): ReturnType<RoomViewContext['findMemberAt']> =>
    client.lobby?.members.find((member) => member.id === id);
  return {
    get isLeader() {
      return client.isLeader;
    },
    get leaderName() {
      return findMember(client.lobby?.leader)?.name ?? 'the host';
    },
    get isReconnecting() {
      return client.isReconnecting;
    },
    get rematchLabel() {
      if (client.isLeader) return 'Play again';
      return client.me?.isReady ? 'You are ready' : 'Ready for more';
    },
    findMemberAt: (seat) => findMember(seats[seat]),
    requestRematch() {
      if (client.isLeader) {
        client.sendCommand({ do: 'choose', game: game.id, options: [] });
        return client.sendCommand({ do: 'start' });
      }
      client.send({ type: 'ready', isReady: true });
      context.notify(`${this.leaderName} starts the next game.`);
    },
    getBindings: () =>
      bindKeys([PHONES_KEY, BACK_TO_LOBBY_KEY], {
        phones: game.allowsLocalPlayers && getPhonesHandler(),
        back: () => context.back(),
      }),
  };
}
