// Phones without a browser: the page's room client, over a real WebSocket to 127.0.0.1.

import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Clock } from '../../src/core/clock';
import { type LcrClient, lcrClientDefinition } from '../../src/games/lcr/online/client/LcrClient';
import { tetrisRoomGame } from '../../src/games/tetris/online/tetrisRoomGame';
import { RoomClient } from '../../src/rooms/client/RoomClient';
import type { Transport } from '../../src/rooms/Transport';
import { SOCKET_PATH } from '../../src/rooms/webSocketProtocol';
import { waitUntil } from './waitUntil';

export interface SocketPhone {
  readonly client: RoomClient;
  readonly lcr: LcrClient;
  /** Cuts the socket, after which the client reconnects by itself. */
  cut(): void;
}

/** Connects and gives a name. Resolves once the room has seated the phone or refused it. */
export async function joinOverWebSocket(
  { port, code }: { port: number; code: string },
  name: string,
  clock: Clock,
): Promise<SocketPhone> {
  let latest: WebSocket;
  const connect = async (): Promise<Transport> => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/${SOCKET_PATH}`, {
      origin: `http://127.0.0.1:${port}`,
    });
    latest = socket;
    await once(socket, 'open');
    socket.send(code);
    await once(socket, 'message');
    return {
      isRemote: true,
      isBacklogged: false,
      listen: (onLine, onEnd) => void socket.on('message', (line) => onLine(String(line))).on('close', onEnd),
      send: (line) => socket.send(line),
      close: () => socket.terminate(),
    };
  };
  const client = new RoomClient({
    games: [lcrClientDefinition],
    unplayableGames: [tetrisRoomGame],
    clock,
    transport: await connect(),
    reconnect: connect,
  });
  client.join(name);
  await waitUntil(() => client.me ?? client.refusal);
  return {
    client,
    get lcr() {
      return client.subscription?.gameClient as LcrClient;
    },
    cut: () => latest.terminate(),
  };
}
