import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/core/Random';
import { MIN_PIECES_TO_KEEP } from '../../src/games/tetris/replays/gameTypes';
import { openMistakesFile } from '../../src/games/tetris/review/savedMistakes';
import { openOpenersFile } from '../../src/games/tetris/training/openers/customOpeners';
import { openProgressFile } from '../../src/games/tetris/training/ProgressStore';
import { RoomsFile } from '../../src/rooms/RoomsFile';
import { loadHostKey } from '../../src/rooms/transport/hostKey';
import '../support/cleanUp';
import { createTempFolder, listFiles } from '../support/folders';
import { BIN, PtyProcess, runCli, startCli } from '../support/processes';
import { launchApp } from '../support/TestApp';

// For a long run: KILLS=100 npx jest storage/processes
const KILLS = Number(process.env.KILLS ?? 4);

const listRecords = (home: string) => {
  const { stdout, stderr } = runCli('records --json', { home });
  expect(stderr).toBe('');
  return JSON.parse(stdout) as { file: string }[];
};
const findMaxCount = (text: string, pattern: RegExp) =>
  Math.max(0, ...[...text.matchAll(pattern)].map(([, count]) => Number(count)));

test(
  'a kill at a random moment loses no record, no locked piece and no roll that was shown',
  async () => {
    const random = Random.fromSeed(1, 'kills');
    const home = createTempFolder();
    runCli('lcr --seed 1', { home, input: '\n'.repeat(500) });
    const games = [
      { command: 'tetris --mode zen', progress: /Pieces +(\d+)/g },
      { command: 'lcr --players 12 --chips 30', progress: /│ +(\d+) \w+ +[LCR.]{3}/g },
    ];
    for (let kill = 0; kill < KILLS; kill++) {
      const { command, progress } = games[kill % games.length];
      const game = startCli(command, home);
      await game.waitFor('Score');
      const keyTimer = setInterval(() => game.press('space'), 3);
      await game.waitFor(() => findMaxCount(game.text, progress) >= MIN_PIECES_TO_KEEP);
      await new Promise((resolve) => setTimeout(resolve, random.below(250)));
      game.pty.kill('SIGKILL');
      clearInterval(keyTimer);
      await game.exited;
      await game.flush();

      const resumed = await launchApp('resume', { home });
      expect(findMaxCount(resumed.text, progress)).toBeGreaterThanOrEqual(
        Math.max(1, findMaxCount(game.text, progress)),
      );
      resumed.close();
      expect(listRecords(home).length).toBe(1);
      expect(listFiles(home, 'unfinished').length).toEqual(kill + 1);
    }
  },
  60_000 + KILLS * 5000,
);

test(
  'a kill at a random moment loses no saved training progress and no opener that was shown',
  async () => {
    const random = Random.fromSeed(1, 'kills');
    const home = createTempFolder();
    const countTries = () => openProgressFile(home).read().trainers.at(0)?.tries ?? 0;
    const shown: string[] = [];
    for (let kill = 0; kill < KILLS / 4; kill++) {
      const games = [startCli('tetris --mode finesse', home), startCli('tetris --mode opener', home)];
      const [finesse, openers] = games;
      await Promise.all(games.map((game) => game.waitFor('Streak')));
      const addOpener = () => openers.pty.write(`\x1b[200~v115@RhRpHeRpReAgH\x1b[201~O${shown.length}\r`);
      const [before, shownBefore] = [countTries(), shown.length];
      addOpener();
      const keyTimer = setInterval(() => {
        finesse.press('h n');
        if (!new RegExp(`Topic +O${shown.length} `).test(openers.text)) return;
        shown.push(`O${shown.length}`);
        addOpener();
      }, 10);
      await finesse.waitFor(() => countTries() > before && shown.length > shownBefore);
      const saved = countTries();
      await new Promise((resolve) => setTimeout(resolve, random.below(500)));
      clearInterval(keyTimer);
      for (const game of games) game.pty.kill('SIGKILL');
      await Promise.all(games.map(({ exited }) => exited));

      expect(countTries()).toBeGreaterThanOrEqual(saved);
      const stored = openOpenersFile(home)
        .read()
        .openers.map(({ name }) => name);
      expect(stored.slice(0, shown.length)).toEqual(shown);
    }
  },
  60_000 + KILLS * 5000,
);

test(
  'a kill during puzzles loses no stored mistake',
  async () => {
    const random = Random.fromSeed(1, 'kills');
    const home = createTempFolder();
    copyFileSync(join(__dirname, '../samples/mistakes/1.json'), join(home, 'mistakes.json'));
    const stored = () => openMistakesFile(home).read().mistakes;
    const ids = stored().map(({ id }) => id);
    for (let kill = 0; kill < KILLS / 2; kill++) {
      const before = JSON.stringify(stored());
      const trainer = startCli('tetris --mode puzzle --topic mistakes', home);
      await trainer.waitFor('Your mistake');
      // Showing an answer counts as a miss, which rewrites the file.
      const keyTimer = setInterval(() => trainer.press('h n'), 3);
      await trainer.waitFor(() => JSON.stringify(stored()) !== before);
      await new Promise((resolve) => setTimeout(resolve, random.below(100)));
      trainer.pty.kill('SIGKILL');
      clearInterval(keyTimer);
      await trainer.exited;
      expect(stored().map(({ id }) => id)).toEqual(ids);
    }
  },
  60_000 + KILLS * 5000,
);

test(
  'a kill while a room opens never leaves a partial host key or list of rooms',
  async () => {
    const random = Random.fromSeed(1, 'kills');
    for (let kill = 0; kill < KILLS / 2; kill++) {
      const host = startCli('host --listen 127.0.0.1 --port 0');
      const file = join(host.home, kill % 2 ? 'rooms.json' : 'host-key');
      if (kill % 2) await host.waitFor('(you)').then(() => host.press('b s'));
      await host.waitFor(() => existsSync(file));
      await new Promise((resolve) => setTimeout(resolve, random.below(5)));
      host.pty.kill('SIGKILL');
      await host.exited;
      expect(loadHostKey(host.home).privateKey).toBe(readFileSync(join(host.home, 'host-key'), 'utf8'));
      expect(new RoomsFile(host.home).read().tickets.length).toBeGreaterThanOrEqual(kill % 2);
    }
  },
  60_000 + KILLS * 5000,
);

test('processes that run at once lose no record, and only one of them can resume a game', async () => {
  const home = createTempFolder();
  const players = [1, 2, 3, 4].map((seed) => startCli(`tetris --seed ${seed}`, home));
  await Promise.all(players.map((copy) => copy.waitFor('Score')));
  for (const copy of players) copy.press('space*30 r space*30 r space*30 q');
  await Promise.all(players.map(({ exited }) => exited));
  const records = listRecords(home);
  expect(records).toHaveLength(12);
  expect(runCli(['replay', records[0].file, '--json']).status).toBe(0);

  runCli('lcr', { home, input: 'r\n' });
  const rivals = [1, 2, 3].map(() => startCli('resume', home));
  await Promise.all(rivals.map((rival) => rival.waitFor(/Scoreboard|lcr-tui: /)));
  expect(rivals.filter(({ text }) => text.includes('Scoreboard'))).toHaveLength(1);
});

test('when the disk fills up, play continues with one warning, and the saved part still resumes', async () => {
  // A file size limit makes a write fail partway, as a full disk does.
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
  await game.waitFor('Score');
  game.press('space*150');
  await game.waitFor(/Pieces +150[^]*Cannot save/);
  game.press('q');
  expect((await game.exited).exitCode).toBe(0);
  expect(game.raw.split('Cannot').length - 1).toBe(1);
  expect((await launchApp('resume', { home: game.home })).text).toMatch(/Pieces +[1-9]\d/);
});
