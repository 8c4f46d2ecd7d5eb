// Measures the key latency, attack latency and traffic of a Tetris match in a room.
import { spawnSync } from 'node:child_process';
import { systemClock } from '../../src/core/systemClock';
import type { AsyncBot } from '../../src/games/tetris/bot/AsyncBot';
import { planWithHeuristics } from '../../src/games/tetris/bot/search/HeuristicSearch';
import { BotController } from '../../src/games/tetris/controllers/BotController';
import type { GameEvent } from '../../src/games/tetris/engine/events';
import { LOW_EFFORT } from '../../src/games/tetris/modes/opponents';
import type { TetrisClient } from '../../src/games/tetris/online/client/TetrisClient';
import type { RoomClient } from '../../src/rooms/client/RoomClient';
import { createLaunch, pressKeys } from '../latency';
import type { Measurement } from '../Measurement';
import { PtyProgram, quantile, sleep } from '../pty';
import { CODE, HOST, hostRoom, joinAs, joinOverSsh, startRelay, waitUntil } from './roomSetup';

const [LEFT, RIGHT] = ['\x1b[D', '\x1b[C'];
const KEY_COUNT = 1000;

export async function benchJoinKeys(): Promise<Measurement[]> {
  const { host, port } = await hostRoom('--game tetris');
  const relay = await startRelay(port, 100);
  const begin = async (program: PtyProgram): Promise<void> => {
    program.write('bs');
    await program.waitFor(/Hold/);
  };
  const players = [
    {
      name: 'join',
      launch: createLaunch(`join ${CODE}@${HOST}:${relay.port} --name Ann`, { ready: /either/ }),
      begin,
    },
    { name: 'local', launch: createLaunch('tetris --mode versus --opponent 2') },
  ];
  const [remote, local] = (await pressKeys(players, 6)).map(({ ms }) => quantile(ms));
  relay.close();
  await host.stop();
  return [
    {
      work: 'key to output: `join`, 200 ms round trip',
      measured: `${remote.toFixed(2)} ms, ${(remote / local).toFixed(2)} × a local Versus`,
      target: '1.25 ×',
      met: remote <= 1.25 * local,
    },
  ];
}

/**
 * Measures key latency through the system's `ssh`. The five other players use SSH too, so the host draws all six
 * screens.
 */
export async function benchSshKeys(): Promise<Measurement[]> {
  const work = 'key to output: `ssh`, six boards; median, p99';
  if (spawnSync('ssh', ['-V']).error) return [{ work, measured: 'skipped: no ssh', target: '', met: true }];
  const { host, port } = await hostRoom('--game tetris --seats 6');
  const others = [];
  for (let seat = 1; seat <= 5; seat++) others.push(await joinOverSsh(`P${seat}`, port));
  const options = ['StrictHostKeyChecking=no', 'UserKnownHostsFile=/dev/null'].flatMap((option) => [
    '-o',
    option,
  ]);
  const command = ['ssh', '-F', 'none', ...options, '-p', String(port), `${CODE}@${HOST}`];
  const guest = await PtyProgram.start({ command, ready: /Welcome/ });
  guest.write('Ann\r');
  await guest.waitFor(/░/);
  // Each player presses ten keys a second. Blind drops would soon top out, so they drop only once in three seconds.
  const keyTimers = others.map(({ channel }, seat) => {
    let count = 6 * seat;
    return setInterval(() => channel.write(++count % 30 ? [LEFT, 'x', RIGHT][count % 3] : ' '), 97 + seat);
  });
  const times: number[] = [];
  for (let key = 0; key < KEY_COUNT; key++) {
    if (key % 250 === 249) await guest.press(' ', 100);
    // Only this guest's own board shows a shadow, and each of these keys moves it.
    const [answered, sentAt] = [guest.waitFor(/░/, 2000), performance.now()];
    guest.write(key % 2 ? LEFT : RIGHT);
    times.push((await answered) - sentAt);
    await sleep(12);
  }
  keyTimers.forEach(clearInterval);
  others.forEach(({ client }) => client.destroy());
  await Promise.all([guest.stop(), host.stop()]);
  const [median, slowest] = [quantile(times), quantile(times, 0.99)];
  const measured = `${median.toFixed(2)} ms; ${slowest.toFixed(1)} ms`;
  return [{ work, measured, target: '3 ms; 10 ms', met: median <= 3 && slowest <= 10 }];
}

/** Makes the bot play a guest's board, at three pieces a second. */
function attachBot(client: RoomClient, onEvent: (event: GameEvent) => void): BotController {
  const { localSeat } = client.subscription?.gameClient as TetrisClient;
  if (!localSeat) throw new Error('No seat.');
  let planTimer: NodeJS.Timeout | undefined;
  const cancel = (): void => clearTimeout(planTimer);
  const asyncBot: AsyncBot = {
    requestPlan(state, strength, onPlan) {
      cancel();
      planTimer = setTimeout(() => onPlan(planWithHeuristics(state, strength)), 100);
    },
    cancel,
    close: cancel,
  };
  const bot = new BotController(localSeat, asyncBot, systemClock, {
    effort: LOW_EFFORT,
    msPerPiece: 1000 / 3,
  });
  localSeat.onBoardChange = () => bot.onEvents();
  localSeat.onEvents = (events) => {
    events.forEach(onEvent);
    bot.onEvents();
  };
  return bot;
}

export async function benchAttacks(): Promise<Measurement[]> {
  const DELAYS_MS = [20, 30];
  const { host, port } = await hostRoom('--game tetris --seats 2 --rounds 9 --seed 1');
  const relays = await Promise.all(DELAYS_MS.map((delay) => startRelay(port, delay)));
  const clients = [(await joinAs('Ann', relays[0].port)).client, (await joinAs('Bo', relays[1].port)).client];
  await waitUntil(() => clients.every(({ subscription }) => subscription?.hasCaughtUp));
  const [sentAt, overheads] = [[NaN, NaN], [] as number[]];
  let pieces = 0;
  const bots = clients.map((client, seat) =>
    attachBot(client, (event) => {
      if (event.type === 'locked' && seat === 0) pieces++;
      if (event.type === 'locked' && event.sent > 0) sentAt[seat] = performance.now();
      if (event.type === 'received')
        overheads.push(performance.now() - sentAt[1 - seat] - DELAYS_MS[0] - DELAYS_MS[1]);
    }),
  );
  await waitUntil(() => pieces > 0);
  const [startedAt, bytesBefore] = [performance.now(), relays[0].bytes];
  await sleep(60_000);
  const seconds = (performance.now() - startedAt) / 1000;
  const rate = (relays[0].bytes - bytesBefore) / seconds / 1000;
  for (const resource of [...bots, ...clients, ...relays]) resource.close();
  await host.stop();
  return [
    {
      work: `an attack, from lock to meter, beyond the two delays; median and slowest of ${overheads.length}`,
      measured: `${quantile(overheads).toFixed(1)} ms; ${Math.max(...overheads).toFixed(1)} ms`,
      target: '10 ms',
      met: quantile(overheads) <= 10,
    },
    {
      work: `traffic from a \`join\` player at ${(pieces / seconds).toFixed(1)} pieces a second`,
      measured: `${rate.toFixed(2)} KB a second`,
      target: '2 KB',
      met: rate <= 2,
    },
  ];
}
