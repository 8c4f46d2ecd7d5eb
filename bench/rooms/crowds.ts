// Measures a room with many guests: at the same time, and one after another.
import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createServices } from '../../src/cli/program';
import { Flags } from '../../src/command/Flags';
import { GAMES } from '../../src/games';
import type { HostedRoom } from '../../src/rooms/HostedRoom';
import { openRoom, type RoomConfig } from '../../src/rooms/ui/hosting';
import { findFolders } from '../../src/storage/folders';
import type { Measurement } from '../Measurement';
import { createHome, quantile, sleep } from '../pty';
import { CODE, HOST, hostRoom, joinAs, joinOverSsh, type SshGuest, waitUntil } from './roomSetup';

const GUEST_COUNT = 50;
const ROLL_COUNT = 30;

export async function benchTable(): Promise<Measurement[]> {
  const { host, port } = await hostRoom(`--game lcr --seats ${GUEST_COUNT} --seed 1`);
  const guests: SshGuest[] = [];
  for (let seat = 1; seat <= GUEST_COUNT; seat++) guests.push(await joinOverSsh(`Guest ${seat}`, port));
  const times: number[] = [];
  let megabytes = 0;
  for (let roll = 0; roll < ROLL_COUNT; roll++) {
    // Waits for the dice animation and the odds to finish, so that the next output comes from the roll.
    await waitUntil(() => guests.every(({ lastOutputAt }) => performance.now() - lastOutputAt > 1500));
    const [allReceived, sentAt] = [
      Promise.all(guests.map(({ channel }) => once(channel, 'data'))),
      performance.now(),
    ];
    guests[0].channel.write(' ');
    await allReceived;
    times.push(performance.now() - sentAt);
    megabytes = host.peakMegabytes;
  }
  guests.forEach(({ client }) => client.destroy());
  await host.stop();
  return [
    {
      work: `${GUEST_COUNT} \`ssh\` guests: a roll on every screen; median and slowest of ${ROLL_COUNT}`,
      measured: `${quantile(times).toFixed(0)} ms; ${Math.max(...times).toFixed(0)} ms`,
      target: '100 ms',
      met: Math.max(...times) <= 100,
    },
    {
      work: "the same: the host's peak memory",
      measured: `${megabytes.toFixed(0)} MB`,
      target: '300 MB',
      met: megabytes < 300,
    },
  ];
}

/** Opens a room in this process, so that its heap and handles can be counted. */
export function openRoomHere(options: Partial<RoomConfig> = {}): Promise<HostedRoom> {
  const config = { code: CODE, listen: HOST, port: 0, game: 'lcr', warn: console.warn, ...options };
  return openRoom(createServices(new Flags(), findFolders(createHome())), GAMES, config);
}

interface ProcessUsage {
  readonly heapMegabytes: number;
  readonly handles: number;
}

/** Returns this process's heap and its number of timers and sockets, once closing connections have gone. */
export async function measureUsage(): Promise<ProcessUsage> {
  await sleep(2000);
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  return {
    heapMegabytes: process.memoryUsage().heapUsed / 2 ** 20,
    handles: process.getActiveResourcesInfo().length,
  };
}

export function compareUsage(work: string, warm: ProcessUsage, end: ProcessUsage): Measurement {
  return {
    work: `${work}: heap; timers and sockets`,
    measured: `${warm.heapMegabytes.toFixed(1)} to ${end.heapMegabytes.toFixed(1)} MB; ${warm.handles} to ${end.handles}`,
    target: 'no growth (0.5 MB)',
    met: end.heapMegabytes - warm.heapMegabytes < 0.5 && end.handles <= warm.handles,
  };
}

/**
 * Checks that joining and leaving leak nothing. Half the guests use `join` and leave, and half use `ssh` and drop the
 * connection.
 */
export async function benchChurn(): Promise<Measurement[]> {
  const hostedRoom = await openRoomHere();
  const { port } = hostedRoom.room.lobby.invitation;
  let guestCount = 0;
  const measureAfter = async (visits: number): Promise<ProcessUsage> => {
    for (let visit = 0; visit < visits; visit += 2) {
      const { client, waitForClose } = await joinAs(`Guest ${++guestCount}`, port);
      client.leave();
      await waitForClose();
      (await joinOverSsh(`Guest ${++guestCount}`, port)).client.destroy();
    }
    return measureUsage();
  };
  // The first 500 fill the room's list of absent guests, and let V8 finish compiling.
  const [warm, end] = [await measureAfter(500), await measureAfter(500)];
  await hostedRoom.close();
  return [compareUsage('500 joins and leaves, after 500 to warm up', warm, end)];
}
