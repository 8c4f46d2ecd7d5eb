// Helpers for rooms that listen on real sockets of 127.0.0.1, but run on fake clocks.

import { once } from 'node:events';
import type { ClientChannel } from 'ssh2';
import { createServices } from '../../src/cli/program';
import { Flags } from '../../src/command/Flags';
import { GAMES } from '../../src/games';
import type { HostedRoom } from '../../src/rooms/HostedRoom';
import { joinRoom } from '../../src/rooms/joinRoom';
import { ROOM_LIMITS, type RoomLimits } from '../../src/rooms/limits';
import type { PhoneOptions } from '../../src/rooms/PhoneAccess';
import { ROOM_SUBSYSTEM } from '../../src/rooms/transport/ChannelTransport';
import { openRoom } from '../../src/rooms/ui/hosting';
import { findFolders } from '../../src/storage/folders';
import { FakeClock } from './FakeClock';
import { createTempFolder } from './folders';
import { logIn, promisifyRequest } from './sshGuests';
import { ROOM_GAMES } from './TestRoom';
import { waitUntil } from './waitUntil';

export const ROOM_CODE = 'rightcode';
const openRooms = new Map<HostedRoom, FakeClock>();

export async function closeRoom(hostedRoom: HostedRoom) {
  let isClosed = false;
  void hostedRoom.close().then(() => (isClosed = true));
  await waitUntil(
    () => isClosed,
    () => openRooms.get(hostedRoom)!.advance(500),
  );
  openRooms.delete(hostedRoom);
}

afterEach(async () => {
  jest.restoreAllMocks();
  for (const hostedRoom of openRooms.keys()) await closeRoom(hostedRoom);
});

export async function hostRoom({
  limits = {} as Partial<RoomLimits>,
  port = 0,
  home = createTempFolder(),
  phones = undefined as PhoneOptions | undefined,
} = {}) {
  const clock = new FakeClock();
  const config = {
    code: ROOM_CODE,
    listen: '127.0.0.1',
    port,
    phones,
    game: 'lcr',
    limits: { ...ROOM_LIMITS, ...limits },
    warn() {},
  };
  const hostedRoom = await openRoom(createServices(new Flags(), findFolders(home), clock), GAMES, config);
  openRooms.set(hostedRoom, clock);
  return { ...hostedRoom.room.lobby.invitation, hostedRoom, clock, home };
}

/** Connects as `lcr-tui join` does, with `home` as the guest's folder. */
export function joinFrom(
  home: string,
  port: number,
  { code = ROOM_CODE, trustsNewKey = false, clock = new FakeClock() } = {},
) {
  const services = createServices(new Flags(), findFolders(home), clock);
  return joinRoom({
    ...services,
    address: { code, host: '127.0.0.1', port },
    games: ROOM_GAMES,
    trustsNewKey,
  });
}

/** Opens a raw channel to the room. `lastMessage` resolves with the last line received before the channel closes. */
export async function openRoomChannel(port: number) {
  const client = await logIn(port, ROOM_CODE);
  const channel = await promisifyRequest<ClientChannel>((done) => client.subsys(ROOM_SUBSYSTEM, done));
  let received = '';
  channel.on('data', (data: Buffer) => (received += data.toString()));
  return { channel, lastMessage: once(channel, 'close').then(() => received.trim().split('\n').at(-1)) };
}
