// Rooms on real sockets of 127.0.0.1, and on fake clocks.

import { once } from 'node:events';
import type { ClientChannel } from 'ssh2';
import { createServices } from '../../src/cli/program';
import { Flags } from '../../src/command/Flags';
import { GAMES } from '../../src/games';
import type { Hosting } from '../../src/rooms/Hosting';
import { LIMITS, type Limits } from '../../src/rooms/limits';
import { SUBSYSTEM } from '../../src/rooms/transport/ChannelWire';
import { openRoom } from '../../src/rooms/ui/hosting';
import { visit } from '../../src/rooms/visit';
import { findFolders } from '../../src/storage/folders';
import { eventually } from './eventually';
import { FakeClock } from './FakeClock';
import { tempFolder } from './folders';
import { asked, logIn } from './sshGuests';
import { ROOM_GAMES } from './TestRoom';

export const CODE = 'rightcode';
const open = new Map<Hosting, FakeClock>();

export async function close(hosting: Hosting) {
  let isClosed = false;
  void hosting.close().then(() => (isClosed = true));
  await eventually(
    () => isClosed,
    () => open.get(hosting)!.advance(500),
  );
  open.delete(hosting);
}

afterEach(async () => {
  jest.restoreAllMocks();
  for (const hosting of open.keys()) await close(hosting);
});

export async function host({ limits = {} as Partial<Limits>, port = 0, home = tempFolder() } = {}) {
  const clock = new FakeClock();
  const wish = {
    code: CODE,
    listen: '127.0.0.1',
    port,
    game: 'lcr',
    limits: { ...LIMITS, ...limits },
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
  return visit({ ...basics, address: { code, host: '127.0.0.1', port }, games: ROOM_GAMES, trustsNewKey });
}

export async function channelTo(port: number) {
  const client = await logIn(port, CODE);
  const channel = await asked<ClientChannel>((done) => client.subsys(SUBSYSTEM, done));
  let heard = '';
  channel.on('data', (data: Buffer) => (heard += data.toString()));
  return { channel, lastWords: once(channel, 'close').then(() => heard.trim().split('\n').at(-1)) };
}
