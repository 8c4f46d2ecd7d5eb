// What the benchmarks of rooms are built from. Everything is on 127.0.0.1.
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

export async function until(isSo: () => unknown): Promise<void> {
  for (const giveUp = Date.now() + 60_000; !isSo(); await sleep(2))
    if (Date.now() > giveUp) throw new Error(`Never so: ${String(isSo)}`);
}

/** A room in a process of its own. */
export async function hostRoom(args: string): Promise<{ host: PtyProgram; port: number }> {
  const ready = /ssh -p (\d+)[^]*closes it/;
  const host = await PtyProgram.start(
    createLaunch(`host --headless --listen ${HOST} --port 0 --code ${CODE} ${args}`, { ready }),
  );
  return { host, port: Number(ready.exec(host.lastOutput)?.[1]) };
}

export interface Relay {
  readonly port: number;
  /** From the guest to the room. */
  bytes: number;
  close(): void;
}

/** A way to `port` that holds everything back for `delay` milliseconds in each direction. */
export async function relayTo(port: number, delay: number): Promise<Relay> {
  const pass = (from: Socket, to: Socket): void => {
    from.on('data', (bytes) => setTimeout(() => to.write(bytes), delay));
    from.on('error', () => to.destroy()).on('close', () => setTimeout(() => to.destroy(), delay));
  };
  const server = createServer({ noDelay: true }, (guest) => {
    const room = connect({ host: HOST, port, noDelay: true });
    guest.on('data', ({ length }) => (relay.bytes += length));
    pass(guest, room);
    pass(room, guest);
  });
  await once(server.listen(0, HOST), 'listening');
  const relay = { port: (server.address() as AddressInfo).port, bytes: 0, close: () => void server.close() };
  return relay;
}

/** What `join` runs, without its screen. */
export async function joinAs(name: string, port: number): Promise<JoinedRoom> {
  const store = new GameStore(createHome(), findGameType, systemClock);
  const games = loadClientDefinitions(GAMES);
  const visited = await joinRoom({
    address: { code: CODE, host: HOST, port },
    games,
    clock: systemClock,
    store,
  });
  visited.client.join(name);
  await until(() => visited.client.me);
  return visited;
}

export interface SshGuest {
  readonly client: Client;
  readonly channel: ClientChannel;
  /** When output last came. */
  heardAt: number;
}

/** A guest with an 80×24 terminal, whose screens the host draws. */
export async function sshAs(name: string, port: number): Promise<SshGuest> {
  const client = new Client().on('error', () => undefined);
  await once(client.connect({ host: HOST, port, username: CODE, authHandler: ['none'] }), 'ready');
  const channel = await new Promise<ClientChannel>((resolve, reject) =>
    client
      .setNoDelay(true)
      .shell({ term: 'xterm-256color' }, (error, opened) => (error ? reject(error) : resolve(opened))),
  );
  const guest = { client, channel, heardAt: 0 };
  let isIn = false;
  channel.on('data', (bytes: Buffer) => {
    guest.heardAt = performance.now();
    isIn ||= /either|Hold|Scoreboard/.test(bytes.toString());
  });
  channel.write(`${name}\r`);
  await until(() => isIn);
  return guest;
}
