// Many guests: at once, and one after another.
import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createServices } from '../../src/cli/program';
import { Flags } from '../../src/command/Flags';
import { GAMES } from '../../src/games';
import { openRoom } from '../../src/rooms/ui/hosting';
import { findFolders } from '../../src/storage/folders';
import type { Measurement } from '../Measurement';
import { createHome, quantile, sleep } from '../pty';
import { CODE, HOST, hostRoom, joinAs, sshAs, type SshGuest, until } from './parts';

const GUESTS = 50;
const ROLLS = 30;

export async function benchTable(): Promise<Measurement[]> {
  const { host, port } = await hostRoom(`--game lcr --seats ${GUESTS} --seed 1`);
  const guests: SshGuest[] = [];
  for (let seat = 1; seat <= GUESTS; seat++) guests.push(await sshAs(`Guest ${seat}`, port));
  const times: number[] = [];
  let megabytes = 0;
  for (let roll = 0; roll < ROLLS; roll++) {
    // Once the dice and the odds have settled, the next output is the roll's.
    await until(() => guests.every(({ heardAt }) => performance.now() - heardAt > 1500));
    const [heard, sentAt] = [
      Promise.all(guests.map(({ channel }) => once(channel, 'data'))),
      performance.now(),
    ];
    guests[0].channel.write(' ');
    await heard;
    times.push(performance.now() - sentAt);
    megabytes = host.peakMegabytes;
  }
  guests.forEach(({ client }) => client.destroy());
  await host.stop();
  return [
    {
      work: `${GUESTS} \`ssh\` guests: a roll on every screen; median and slowest of ${ROLLS}`,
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

/** In this process, whose heap and handles can be counted. Half leave by `join`, and half by a cut ssh line. */
export async function benchChurn(): Promise<Measurement[]> {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const wish = { code: CODE, listen: HOST, port: 0, game: 'lcr', warn: console.warn };
  const hosting = await openRoom(createServices(new Flags(), findFolders(createHome())), GAMES, wish);
  const { port } = hosting.room.lobby.invitation;
  let visitors = 0;
  const after = async (visits: number): Promise<{ heap: number; handles: number }> => {
    for (let visit = 0; visit < visits; visit += 2) {
      const { client, waitForClose } = await joinAs(`Guest ${++visitors}`, port);
      client.leave();
      await waitForClose();
      (await sshAs(`Guest ${++visitors}`, port)).client.destroy();
    }
    await sleep(2000);
    collect();
    return {
      heap: process.memoryUsage().heapUsed / 2 ** 20,
      handles: process.getActiveResourcesInfo().length,
    };
  };
  // The first fill the room's list of absent guests, and let V8 compile what it will.
  const [warm, end] = [await after(500), await after(500)];
  await hosting.close();
  return [
    {
      work: '500 joins and leaves, after 500 to warm up: heap; timers and sockets',
      measured: `${warm.heap.toFixed(1)} to ${end.heap.toFixed(1)} MB; ${warm.handles} to ${end.handles}`,
      target: 'no growth (0.5 MB)',
      met: end.heap - warm.heap < 0.5 && end.handles <= warm.handles,
    },
  ];
}
