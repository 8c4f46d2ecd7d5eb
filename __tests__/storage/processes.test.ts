import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/core/Random';
import { MIN_PIECES_TO_KEEP } from '../../src/games/tetris/replays/gameTypes';
import { notebookFile } from '../../src/games/tetris/review/notebook';
import { progressFile } from '../../src/games/tetris/training/Logbook';
import { openersFile } from '../../src/games/tetris/training/openers/ownOpeners';
import { RoomsFile } from '../../src/rooms/RoomsFile';
import { loadHostKey } from '../../src/rooms/transport/hostKey';
import '../support/cleanUp';
import { filesIn, tempFolder } from '../support/folders';
import { BIN, PtyProcess, run, start } from '../support/processes';
import { launch } from '../support/TestApp';

// For a long run: KILLS=100 npx jest storage/processes
const KILLS = Number(process.env.KILLS ?? 4);

const recordsIn = (home: string) => {
  const { stdout, stderr } = run('records --json', { home });
  expect(stderr).toBe('');
  return JSON.parse(stdout) as { file: string }[];
};
const highest = (text: string, pattern: RegExp) =>
  Math.max(0, ...[...text.matchAll(pattern)].map(([, count]) => Number(count)));

test(
  'killed at a random moment, it loses no record, no piece that had locked and no roll that was shown',
  async () => {
    const random = Random.fromSeed(1, 'kills');
    const home = tempFolder();
    run('lcr --seed 1', { home, input: '\n'.repeat(500) });
    const games = [
      { command: 'tetris --mode zen', progress: /Pieces +(\d+)/g },
      { command: 'lcr --players 12 --chips 30', progress: /│ +(\d+) \w+ +[LCR.]{3}/g },
    ];
    for (let kill = 0; kill < KILLS; kill++) {
      const { command, progress } = games[kill % games.length];
      const game = start(command, home);
      await game.until('Score');
      const presser = setInterval(() => game.press('space'), 3);
      await game.until(() => highest(game.text, progress) >= MIN_PIECES_TO_KEEP);
      await new Promise((resolve) => setTimeout(resolve, random.below(250)));
      game.pty.kill('SIGKILL');
      clearInterval(presser);
      await game.exited;
      await game.flush();

      const resumed = await launch('resume', { home });
      expect(highest(resumed.text, progress)).toBeGreaterThanOrEqual(
        Math.max(1, highest(game.text, progress)),
      );
      resumed.close();
      expect([recordsIn(home).length, filesIn(home, 'unfinished').length]).toEqual([1, kill + 1]);
    }
  },
  60_000 + KILLS * 5000,
);

test(
  'killed at a random moment, it keeps the progress that it had saved, and every opener that it had shown',
  async () => {
    const random = Random.fromSeed(1, 'kills');
    const home = tempFolder();
    const tries = () => progressFile(home).read().trainers.at(0)?.tries ?? 0;
    const shown: string[] = [];
    for (let kill = 0; kill < KILLS / 4; kill++) {
      const games = [start('tetris --mode finesse', home), start('tetris --mode opener', home)];
      const [finesse, openers] = games;
      await Promise.all(games.map((game) => game.until('Streak')));
      const addOpener = () => openers.pty.write(`\x1b[200~v115@RhRpHeRpReAgH\x1b[201~O${shown.length}\r`);
      const [before, shownBefore] = [tries(), shown.length];
      addOpener();
      const presser = setInterval(() => {
        finesse.press('h n');
        if (!new RegExp(`Topic +O${shown.length} `).test(openers.text)) return;
        shown.push(`O${shown.length}`);
        addOpener();
      }, 10);
      await finesse.until(() => tries() > before && shown.length > shownBefore);
      const saved = tries();
      await new Promise((resolve) => setTimeout(resolve, random.below(500)));
      clearInterval(presser);
      for (const game of games) game.pty.kill('SIGKILL');
      await Promise.all(games.map(({ exited }) => exited));

      expect(tries()).toBeGreaterThanOrEqual(saved);
      const stored = openersFile(home)
        .read()
        .openers.map(({ name }) => name);
      expect(stored.slice(0, shown.length)).toEqual(shown);
    }
  },
  60_000 + KILLS * 5000,
);

test(
  'killed among puzzles, it loses no mistake',
  async () => {
    const random = Random.fromSeed(1, 'kills');
    const home = tempFolder();
    copyFileSync(join(__dirname, '../samples/mistakes/1.json'), join(home, 'mistakes.json'));
    const stored = () => notebookFile(home).read().mistakes;
    const ids = stored().map(({ id }) => id);
    for (let kill = 0; kill < KILLS / 2; kill++) {
      const before = JSON.stringify(stored());
      const trainer = start('tetris --mode puzzle --topic mistakes', home);
      await trainer.until('Your mistake');
      // Each look at an answer is a miss, which rewrites the file.
      const presser = setInterval(() => trainer.press('h n'), 3);
      await trainer.until(() => JSON.stringify(stored()) !== before);
      await new Promise((resolve) => setTimeout(resolve, random.below(100)));
      trainer.pty.kill('SIGKILL');
      clearInterval(presser);
      await trainer.exited;
      expect(stored().map(({ id }) => id)).toEqual(ids);
    }
  },
  60_000 + KILLS * 5000,
);

test(
  'killed while it opens a room, it leaves a whole key and a whole list of rooms, or none',
  async () => {
    const random = Random.fromSeed(1, 'kills');
    for (let kill = 0; kill < KILLS / 2; kill++) {
      const host = start('host --listen 127.0.0.1 --port 0');
      const file = join(host.home, kill % 2 ? 'rooms.json' : 'host-key');
      if (kill % 2) await host.until('(you)').then(() => host.press('b s'));
      await host.until(() => existsSync(file));
      await new Promise((resolve) => setTimeout(resolve, random.below(5)));
      host.pty.kill('SIGKILL');
      await host.exited;
      expect(loadHostKey(host.home).privateKey).toBe(readFileSync(join(host.home, 'host-key'), 'utf8'));
      expect(new RoomsFile(host.home).read().tickets.length).toBeGreaterThanOrEqual(kill % 2);
    }
  },
  60_000 + KILLS * 5000,
);

test('copies that run at once lose no record, and only one of them gets an unfinished game', async () => {
  const home = tempFolder();
  const copies = [1, 2, 3, 4].map((seed) => start(`tetris --seed ${seed}`, home));
  await Promise.all(copies.map((copy) => copy.until('Score')));
  for (const copy of copies) copy.press('space*30 r space*30 r space*30 q');
  await Promise.all(copies.map(({ exited }) => exited));
  const records = recordsIn(home);
  expect(records).toHaveLength(12);
  expect(run(['replay', records[0].file, '--json']).status).toBe(0);

  run('lcr', { home, input: 'r\n' });
  const rivals = [1, 2, 3].map(() => start('resume', home));
  await Promise.all(rivals.map((rival) => rival.until(/Scoreboard|lcr-tui: /)));
  expect(rivals.filter(({ text }) => text.includes('Scoreboard'))).toHaveLength(1);
});

test('when the disk fills up, play goes on with one warning, and what was saved still resumes', async () => {
  // A limit on the size of files fails a write part-way, as a full disk does.
  const game = new PtyProcess([
    'bash',
    '-c',
    'trap "" XFSZ; ulimit -f 1; exec "$@"',
    '-',
    process.execPath,
    BIN,
    'tetris',
    '--mode',
    'zen',
  ]);
  await game.until('Score');
  game.press('space*150');
  await game.until(/Pieces +150[^]*Cannot save/);
  game.press('q');
  expect([(await game.exited).exitCode, game.raw.split('Cannot').length - 1]).toEqual([0, 1]);
  expect((await launch('resume', { home: game.home })).text).toMatch(/Pieces +[1-9]\d/);
});
