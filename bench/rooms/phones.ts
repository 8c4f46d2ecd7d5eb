// Measures the page for phones and its server. The phones are the page's own room client, without a browser.
import { joinOverWebSocket, type SocketPhone } from '../../__tests__/support/socketPhones';
import { systemClock } from '../../src/core/systemClock';
import type { LcrClient } from '../../src/games/lcr/online/client/LcrClient';
import type { RoomClient } from '../../src/rooms/client/RoomClient';
import { loadPageFiles } from '../../src/rooms/transport/pageFiles';
import type { Measurement } from '../Measurement';
import { type PtyProgram, quantile, sleep } from '../pty';
import { compareUsage, measureUsage, openRoomHere } from './crowds';
import { CODE, HOST, hostRoom, waitUntil } from './roomSetup';

const ROLL_COUNT = 60;
const RECONNECTION_COUNT = 500;

const joinByPhone = (name: string, port: number): Promise<SocketPhone> =>
  joinOverWebSocket({ port, code: CODE }, name, systemClock);

/** Plays rolls at a table of phones. Returns the time from each tap until every phone had the roll. */
async function playTable(count: number): Promise<{ times: number[]; host: PtyProgram }> {
  const { host } = await hostRoom(`--phones --web-port 0 --seats ${count} --seed 1`);
  const port = Number(/:(\d+)\/#/.exec(host.lastOutput)?.[1]);
  const clients: RoomClient[] = [];
  for (let seat = 1; seat <= count; seat++) clients.push((await joinByPhone(`Phone ${seat}`, port)).client);
  await waitUntil(() => clients.every(({ subscription }) => subscription?.hasCaughtUp));
  const games = clients.map(({ subscription }) => subscription?.gameClient as LcrClient);
  const times: number[] = [];
  while (times.length < ROLL_COUNT && !games[0].game.isOver) {
    // A quick table's pace, at which the host is often still refining the odds.
    await sleep(700);
    const arrivals = games.map(
      (game) =>
        new Promise<void>((resolve) => (game.onChange = (change) => change === 'rolled' && resolve())),
    );
    const tappedAt = performance.now();
    games.find(({ isOwnTurn }) => isOwnTurn)?.play('roll');
    await Promise.all(arrivals);
    times.push(performance.now() - tappedAt);
  }
  clients.forEach((client) => client.close());
  return { times, host };
}

function measurePage(): Measurement {
  const bytes = [...loadPageFiles().values()].reduce((total, { gzipped }) => total + gzipped.length, 0);
  return {
    work: 'the page: all of its files, with gzip, as they are sent',
    measured: `${(bytes / 1000).toFixed(1)} KB`,
    target: '50 KB',
    met: bytes <= 50_000,
  };
}

async function measureTaps(): Promise<Measurement> {
  const { times, host } = await playTable(20);
  await host.stop();
  return {
    work: `from a tap to the roll reaching 20 phones; median and slowest of ${times.length}`,
    measured: `${quantile(times).toFixed(1)} ms; ${Math.max(...times).toFixed(0)} ms`,
    target: 'median 20 ms',
    met: quantile(times) <= 20,
  };
}

async function measureMemory(): Promise<Measurement> {
  const { times, host } = await playTable(50);
  const megabytes = host.peakMegabytes;
  await host.stop();
  return {
    work: `the host's peak memory with 50 phones, over ${times.length} rolls`,
    measured: `${megabytes.toFixed(0)} MB`,
    target: '150 MB',
    met: megabytes <= 150,
  };
}

/** Checks that a phone which loses its socket in a game, and comes back, leaks nothing. */
async function measureReconnections(): Promise<Measurement> {
  const hostedRoom = await openRoomHere({ phones: { listen: HOST, port: 0 }, startsAt: 2 });
  const port = hostedRoom.phones.options?.port ?? 0;
  const phones = [await joinByPhone('Ann', port), await joinByPhone('Bo', port)];
  const measureAfterReconnecting = async (): ReturnType<typeof measureUsage> => {
    for (let count = 0; count < RECONNECTION_COUNT; count++) {
      const { client, cut } = phones[count % phones.length];
      const { seat } = client;
      cut();
      await waitUntil(() => client.seat !== seat);
    }
    return measureUsage();
  };
  const [warm, end] = [await measureAfterReconnecting(), await measureAfterReconnecting()];
  phones.forEach(({ client }) => client.close());
  await hostedRoom.close();
  return compareUsage(`${RECONNECTION_COUNT} reconnections, after as many to warm up`, warm, end);
}

export async function benchPhones(): Promise<Measurement[]> {
  return [measurePage(), await measureTaps(), await measureMemory(), await measureReconnections()];
}
