import { bindKeys } from '../../ui/bindings';
import type { ViewContext } from '../../ui/View';
import type { GameSubscription } from '../client/GameSubscription';
import type { RoomClient } from '../client/RoomClient';
import { LOBBY_KEY } from './keys';
import type { Parlour } from './RoomEntry';

export function parlourOf(
  display: ViewContext,
  client: RoomClient,
  { seats, game }: GameSubscription,
): Parlour {
  const memberWith = (id: number | null | undefined): ReturnType<Parlour['memberAt']> =>
    client.lobby?.members.find((member) => member.id === id);
  return {
    get isLeader() {
      return client.isLeader;
    },
    get leaderName() {
      return memberWith(client.lobby?.leader)?.name ?? 'the host';
    },
    get isReconnecting() {
      return client.isReconnecting;
    },
    get rematchLabel() {
      if (client.isLeader) return 'Play again';
      return client.me?.isReady ? 'You are ready' : 'Ready for more';
    },
    memberAt: (seat) => memberWith(seats[seat]),
    rematch() {
      if (client.isLeader) {
        client.sendCommand({ do: 'choose', game: game.id, options: [] });
        return client.sendCommand({ do: 'start' });
      }
      client.send({ type: 'ready', isReady: true });
      display.notify(`${this.leaderName} starts the next game.`);
    },
    bindings: () => bindKeys([LOBBY_KEY], { back: () => display.back() }),
  };
}
