// The client half of rooms must be able to run in a browser.

import { spawnSync } from 'node:child_process';
import { basename, join, relative } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import '../support/cleanUp';
import { FakeConnection } from '../support/FakeConnection';
import { TestRoom } from '../support/TestRoom';

const SOURCE = join(__dirname, '../../src');
const ENTRIES = ['rooms/RoomClient.ts', 'games/lcr/room/TableCopy.ts', 'games/tetris/room/MatchCopy.ts'];
/** All the files of rooms, and of the games' parts in rooms, that a client may import. */
const SHARED = ['RoomGame', 'Link', 'Wire', 'limits', 'messages', 'lcrRoom', 'tetrisRoom', 'replayOf'];
const CLIENT = ['RoomClient', 'ClientGame', 'Following', 'Uplink', 'Redialler'];
const GAME_CLIENTS = ['TableCopy', 'MatchCopy', 'Contender', 'OwnBoard'];

describe("compiled with a browser's globals and none of Node's", () => {
  const flags =
    '--ignoreConfig --noEmit --listFiles --strict --skipLibCheck --module node16 --lib es2023,webworker';
  const { stdout, status } = spawnSync(
    process.execPath,
    [require.resolve('typescript/bin/tsc'), ...flags.split(' '), ...ENTRIES],
    { cwd: SOURCE, encoding: 'utf8' },
  );
  const paths = stdout
    .split(/\r?\n/)
    .filter((line) => line.endsWith('.ts') && !line.endsWith('.d.ts'))
    .map((file) => relative(SOURCE, file).replaceAll('\\', '/'));

  test('it has no error', () => {
    expect(stdout).not.toContain('@types/node');
    expect(stdout.split('\n').filter((line) => line.includes('error TS'))).toEqual([]);
    expect(status).toBe(0);
  });

  test('it imports nothing of the server, the disk or a screen, not even a type', () => {
    const ofRooms = paths.filter((path) => /(^|\/)rooms?\//.test(path)).map((path) => basename(path, '.ts'));
    expect(new Set(ofRooms)).toEqual(new Set([...SHARED, ...CLIENT, ...GAME_CLIENTS]));
    expect(paths.filter((path) => /^(storage|terminal|ui|cli)\/|\/view\//.test(path))).toEqual([]);
  });
});

describe('bundled for a browser, and run with no global but those of the language', () => {
  const { outputFiles } = buildSync({
    stdin: { contents: ENTRIES.map((entry) => `export * from './${entry}';`).join('\n'), resolveDir: SOURCE },
    bundle: true,
    platform: 'browser',
    globalName: 'bundle',
    write: false,
  });

  async function playing(game: string) {
    const { RoomClient, lcrClient, tetrisClient } = runInNewContext(`${outputFiles[0].text}; bundle`);
    const room = new TestRoom();
    const line = new FakeConnection(room.clock, () => 1);
    room.room.addConnection(line.rooms);
    const keep = jest.fn();
    const bo = new RoomClient({
      games: [lcrClient, tetrisClient],
      clock: room.clock,
      wire: line.guests,
      keep,
    });
    bo.enter('Bo');
    await room.wait();
    const [ann] = await room.seat('Ann');
    await room.start(ann, game);
    return { room, ann, copy: bo.following.follower, keep };
  }

  test('it rolls in a game of LCR', async () => {
    const { room, ann, copy } = await playing('lcr');
    copy.play('roll');
    await room.wait();
    expect(ann.table.game.standing.turn?.number).toBe(1);
    expect(copy.game.standing).toEqual(ann.table.game.standing);
  });

  test('it plays a match of Tetris to its end', async () => {
    const { room, ann, copy, keep } = await playing('tetris');
    await room.wait(4000);
    for (let piece = 0; piece < 30; piece++) {
      copy.contender.send('hardDrop');
      await room.wait(200);
    }
    expect(ann.copy.match.isOver).toBe(true);
    expect(ann.copy.games[0].snapshot()).toEqual(copy.games[0].snapshot());
    expect(keep).toHaveBeenCalledTimes(1);
  });
});
