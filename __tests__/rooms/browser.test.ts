// The client half of rooms must be able to run in a browser.

import { spawnSync } from 'node:child_process';
import { basename, join, relative } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import '../support/cleanUp';
import type { LcrClient } from '../../src/games/lcr/online/client/LcrClient';
import type { TetrisClient } from '../../src/games/tetris/online/client/TetrisClient';
import type { GameClient } from '../../src/rooms/client/GameClient';
import { FakeConnection } from '../support/FakeConnection';
import { TestRoom } from '../support/TestRoom';

const SOURCE = join(__dirname, '../../src');
const ENTRIES = [
  'rooms/client/RoomClient.ts',
  'games/lcr/online/client/LcrClient.ts',
  'games/tetris/online/client/TetrisClient.ts',
];
type Bundle = typeof import('../../src/rooms/client/RoomClient') &
  typeof import('../../src/games/lcr/online/client/LcrClient') &
  typeof import('../../src/games/tetris/online/client/TetrisClient');

/** The files of rooms, and of the games' online parts, that a client may import. */
const SHARED = [
  'RoomGame',
  'MessageConnection',
  'Transport',
  'limits',
  'listenSetting',
  'messages',
  'lcrRoomGame',
  'tetrisRoomGame',
];
const CLIENT = ['RoomClient', 'GameClient', 'GameSubscription', 'ServerConnection', 'Reconnector'];
const GAME_CLIENTS = ['preciseHandling', 'LcrClient', 'TetrisClient', 'LocalSeat'];

describe("the client, compiled with a browser's globals and none of Node's,", () => {
  const flags =
    '--ignoreConfig --noEmit --listFiles --strict --skipLibCheck --module node16 --lib es2023,webworker';
  const { stdout, status } = spawnSync(
    process.execPath,
    [require.resolve('typescript/bin/tsc'), ...flags.split(' '), ...ENTRIES],
    { cwd: SOURCE, encoding: 'utf8' },
  );
  const paths = stdout
    .split(/\r?\n/)
    .filter((connection) => connection.endsWith('.ts') && !connection.endsWith('.d.ts'))
    .map((file) => relative(SOURCE, file).replaceAll('\\', '/'));

  test('has no type errors', () => {
    expect(stdout).not.toContain('@types/node');
    expect(stdout.split('\n').filter((connection) => connection.includes('error TS'))).toEqual([]);
    expect(status).toBe(0);
  });

  test('imports nothing from the server, storage or screens, not even a type', () => {
    const roomFiles = paths
      .filter((path) => /(^|\/)(rooms|online)\//.test(path))
      .map((path) => basename(path, '.ts'));
    expect(new Set(roomFiles)).toEqual(new Set([...SHARED, ...CLIENT, ...GAME_CLIENTS]));
    expect(paths.filter((path) => /^(storage|terminal|cli)\/|(^|\/)ui\//.test(path))).toEqual([]);
  });
});

describe("the client, bundled for a browser and run with only the language's globals,", () => {
  const { outputFiles } = buildSync({
    stdin: { contents: ENTRIES.map((entry) => `export * from './${entry}';`).join('\n'), resolveDir: SOURCE },
    bundle: true,
    platform: 'browser',
    globalName: 'bundle',
    write: false,
  });

  async function startGame<Client extends GameClient>(game: string) {
    const { RoomClient, lcrClientDefinition, tetrisClientDefinition } = runInNewContext(
      `${outputFiles[0].text}; bundle`,
    ) as Bundle;
    const room = new TestRoom();
    const connection = new FakeConnection(room.clock, () => 1);
    room.room.addConnection(connection.serverEnd);
    const saveReplay = jest.fn();
    const bo = new RoomClient({
      games: [lcrClientDefinition, tetrisClientDefinition],
      clock: room.clock,
      transport: connection.clientEnd,
      saveReplay,
    });
    bo.join('Bo');
    await room.wait();
    const [ann] = await room.joinAll('Ann');
    await room.startGame(ann, game);
    return { room, ann, client: bo.subscription!.gameClient as Client, saveReplay };
  }

  test('rolls in a game of LCR', async () => {
    const { room, ann, client } = await startGame<LcrClient>('lcr');
    client.play('roll');
    await room.wait();
    expect(ann.lcr.game.standing.turn?.number).toBe(1);
    expect(client.game.standing).toEqual(ann.lcr.game.standing);
  });

  test('plays a match of Tetris to its end', async () => {
    const { room, ann, client, saveReplay } = await startGame<TetrisClient>('tetris');
    await room.wait(4000);
    for (let piece = 0; piece < 30; piece++) {
      client.localSeat!.send('hardDrop');
      await room.wait(200);
    }
    expect(ann.tetris.match.isOver).toBe(true);
    expect(ann.tetris.games[0].snapshot()).toEqual(client.games[0].snapshot());
    expect(saveReplay).toHaveBeenCalledTimes(1);
  });
});
