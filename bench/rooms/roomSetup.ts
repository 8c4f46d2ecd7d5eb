// Starts the hosts, guests and relays that the room benchmarks use. Everything runs on 127.0.0.1.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { Client, type ClientChannel } from 'ssh2';
import { findGameType } from '../../src/cli/program';
import { systemClock } from '../../src/core/systemClock';
import { GAMES } from '../../src/games';
import { type JoinedRoom, joinRoom } from '../../src/rooms/joinRoom';
import { loadClientDefinitions } from '../../src/rooms/ui/RoomCapableGame';
import { GameStore } from '../../src/storage/GameStore';
import { createLaunch } from '../latency';
import { createHome, PtyProgram, sleep } from '../pty';

export const [HOST, CODE] = ['127.0.0.1', 'benchmark'];

export async function waitUntil(condition: () => unknown): Promise<void> {
  for (const deadline = Date.now() + 60_000; !condition(); await sleep(2))
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${String(condition)}`);
}

/** Starts a headless room in its own process. */
export async function hostRoom(args: string): Promise<{ host: PtyProgram; port: number }> {
  const ready = /ssh -p (\d+)[^]*closes it/;
  const host = await PtyProgram.start(
    createLaunch(`host --headless --listen ${HOST} --port 0 --code ${CODE} ${args}`, { ready }),
  );
  return { host, port: Number(ready.exec(host.lastOutput)?.[1]) };
}

export interface Relay {
  readonly port: number;
  /** The number of bytes sent from the guest to the room. */
  bytes: number;
  close(): void;
}

/** Starts a TCP relay to `port` that delays data by `delayMs` in each direction. */
export async function startRelay(port: number, delayMs: number): Promise<Relay> {
  const forward = (from: Socket, to: Socket): void => {
    from.on('data', (bytes) => setTimeout(() => to.write(bytes), delayMs));
    from.on('error', () => to.destroy()).on('close', () => setTimeout(() => to.destroy(), delayMs));
  };
  const server = createServer({ noDelay: true }, (guest) => {
    const room = connect({ host: HOST, port, noDelay: true });
    guest.on('data', ({ length }) => (relay.bytes += length));
    forward(guest, room);
    forward(room, guest);
  });
  await once(server.listen(0, HOST), 'listening');
  const relay = { port: (server.address() as AddressInfo).port, bytes: 0, close: () => void server.close() };
  return relay;
}

/** Joins a room as `lcr-tui join` does, but without a screen. */
export async function joinAs(name: string, port: number): Promise<JoinedRoom> {
  const store = new GameStore(createHome(), findGameType, systemClock);
  const games = loadClientDefinitions(GAMES);
  const joinedRoom = await joinRoom({
    address: { code: CODE, host: HOST, port },
    games,
    clock: systemClock,
    store,
  });
  joinedRoom.client.join(name);
  await waitUntil(() => joinedRoom.client.me);
  return joinedRoom;
}

export interface SshGuest {
  readonly client: Client;
  readonly channel: ClientChannel;
  /** The time at which output last arrived. */
  lastOutputAt: number;
}

/** Joins a room as an `ssh` guest with an 80×24 terminal, whose screens the host draws. */
export async function joinOverSsh(name: string, port: number): Promise<SshGuest> {
  const client = new Client().on('error', () => undefined);
  await once(client.connect({ host: HOST, port, username: CODE, authHandler: ['none'] }), 'ready');
  const channel = await new Promise<ClientChannel>((resolve, reject) =>
    client
      .setNoDelay(true)
      .shell({ term: 'xterm-256color' }, (error, opened) => (error ? reject(error) : resolve(opened))),
  );
  const guest = { client, channel, lastOutputAt: 0 };
  let hasJoined = false;
  channel.on('data', (bytes: Buffer) => {
    guest.lastOutputAt = performance.now();
    hasJoined ||= /either|Hold|Scoreboard/.test(bytes.toString());
  });
  channel.write(`${name}\r`);
  await waitUntil(() => hasJoined);
  return guest;
}
