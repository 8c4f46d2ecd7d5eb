// Rooms on real sockets of 127.0.0.1, and on fake clocks.

import { once } from 'node:events';
import type { ClientChannel } from 'ssh2';
import { createServices } from '../../src/cli/program';
import { Flags } from '../../src/command/Flags';
import { GAMES } from '../../src/games';
import type { HostedRoom } from '../../src/rooms/HostedRoom';
import { joinRoom } from '../../src/rooms/joinRoom';
import { ROOM_LIMITS, type RoomLimits } from '../../src/rooms/limits';
import { ROOM_SUBSYSTEM } from '../../src/rooms/transport/ChannelTransport';
import { openRoom } from '../../src/rooms/ui/hosting';
import { findFolders } from '../../src/storage/folders';
import { FakeClock } from './FakeClock';
import { createTempFolder } from './folders';
import { asked, logIn } from './sshGuests';
import { ROOM_GAMES } from './TestRoom';
import { waitUntil } from './waitUntil';

export const CODE = 'rightcode';
const open = new Map<HostedRoom, FakeClock>();

export async function close(hosting: HostedRoom) {
  let isClosed = false;
  void hosting.close().then(() => (isClosed = true));
  await waitUntil(
    () => isClosed,
    () => open.get(hosting)!.advance(500),
  );
  open.delete(hosting);
}

afterEach(async () => {
  jest.restoreAllMocks();
  for (const hosting of open.keys()) await close(hosting);
});

export async function host({ limits = {} as Partial<RoomLimits>, port = 0, home = createTempFolder() } = {}) {
  const clock = new FakeClock();
  const wish = {
    code: CODE,
    listen: '127.0.0.1',
    port,
    game: 'lcr',
    limits: { ...ROOM_LIMITS, ...limits },
    warn() {},
  };
  const hosting = await openRoom(createServices(new Flags(), findFolders(home), clock), GAMES, wish);
  open.set(hosting, clock);
  return { ...hosting.room.lobby.invitation, hosting, clock, home };
}

export function visitFrom(
  home: string,
  port: number,
  { code = CODE, trustsNewKey = false, clock = new FakeClock() } = {},
) {
  const basics = createServices(new Flags(), findFolders(home), clock);
  return joinRoom({ ...basics, address: { code, host: '127.0.0.1', port }, games: ROOM_GAMES, trustsNewKey });
}

export async function channelTo(port: number) {
  const client = await logIn(port, CODE);
  const channel = await asked<ClientChannel>((done) => client.subsys(ROOM_SUBSYSTEM, done));
  let heard = '';
  channel.on('data', (data: Buffer) => (heard += data.toString()));
  return { channel, lastWords: once(channel, 'close').then(() => heard.trim().split('\n').at(-1)) };
}
