import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { EXAMPLE_GAME } from '../support/exampleGame';
import { createTempFolder, listFiles } from '../support/folders';
import { launchApp } from '../support/TestApp';

const OPEN_RECORDS = 'up*5 enter';

async function playAndQuit(command: string | string[], keys: string, home: string) {
  const app = await launchApp(command, { home });
  await app.press(keys);
  app.close();
  return app;
}

describe('resuming', () => {
  test('Tetris resumes paused, exactly as it was left', async () => {
    const first = await launchApp('tetris --mode marathon');
    await first.press('left space c x');
    await first.wait(25_000);
    const { board } = first;
    await first.press('q');
    const app = await launchApp('resume', { home: first.home });
    expect(app.text).toContain('Paused');
    await app.press('enter');
    expect(app.board).toEqual(board);
    expect(app.findLine('Time')).toContain('0:25');
  });

  test('an evening resumes with its ledger', async () => {
    const { home } = await playAndQuit([...EXAMPLE_GAME, '--stake', '1'], 'space*12 n', createTempFolder());
    const app = await launchApp('', { home });
    await app.press('up enter enter m');
    expect(app.text).toMatch(/Cedric +1 +1 +\+6\.00/);
  });

  test('starting or restarting a game deletes no other game, and deleting a game asks first', async () => {
    const app = await launchApp('tetris --queue IIIIIIIIII');
    await app.press('left*4 space*3 right*4 space*7 r space escape enter enter space escape');
    expect(app.text).toContain('kept under Continue');
    await app.press('left up enter');
    expect(app.text.match(/Classic|LCR: Alice, Bob, Cedric/g)).toHaveLength(3);
    await app.press('delete enter delete down enter');
    expect(listFiles(app.home, 'unfinished')).toHaveLength(2);
  });

  test('a game with no piece played is not kept, and the other games show their progress', async () => {
    const app = await launchApp('tetris --mode zen');
    await app.press('left x r space*10 r space*11 r c p down*2 enter escape up');
    await app.wait(10);
    expect(app.text.match(/Zen +\d+ pieces?/g)?.sort()).toEqual(['Zen  10 pieces', 'Zen  11 pieces']);
    expect(listFiles(app.home, 'records')).toEqual([]);
  });

  describe('a game of under ten pieces', () => {
    const listUnfinishedProgress = async (home: string) => {
      const app = await launchApp('', { home });
      await app.press('up');
      await app.wait(20);
      return app.text.match(/\d+ pieces?/g)?.sort();
    };

    test('is kept only until another short game is left, in any mode', async () => {
      const home = createTempFolder();
      await playAndQuit('tetris --mode zen', 'space*10', home);
      await playAndQuit('tetris', 'space*2', home);
      await playAndQuit('tetris --mode zen', 'space*3', home);
      expect(await listUnfinishedProgress(home)).toEqual(['10 pieces', '3 pieces']);
      const duo = await launchApp('tetris --mode duo', { home });
      await duo.wait(1500);
      await duo.press('space escape');
      expect(duo.text).toContain('until you leave another short one');
      expect(await listUnfinishedProgress(home)).toEqual(['1 piece', '10 pieces']);
    });

    test('is discarded by a restart', async () => {
      const { home } = await playAndQuit('tetris', 'space*2 r', createTempFolder());
      expect(listFiles(home, 'unfinished')).toEqual([]);
    });

    test('is kept permanently once it has been played further', async () => {
      const { home } = await playAndQuit('tetris --mode zen', 'space*3', createTempFolder());
      await playAndQuit('resume', 'enter space*7', home);
      await playAndQuit('tetris', 'space*2', home);
      expect(await listUnfinishedProgress(home)).toEqual(['10 pieces', '2 pieces']);
    });

    test('is kept permanently if pieces were undone in it', async () => {
      const { home } = await playAndQuit('tetris --mode zen', 'space*12 u*9', createTempFolder());
      await playAndQuit('tetris', 'space*2', home);
      expect(await listUnfinishedProgress(home)).toEqual(['2 pieces', '3 pieces']);
    });
  });

  test('a game that one process holds is not offered to another', async () => {
    const first = await launchApp('tetris');
    await first.press('space');
    expect((await launchApp('', { home: first.home })).text).toContain('(Continue)');
  });

  test('undoing the last roll takes the game out of the records until it is finished again', async () => {
    const app = await launchApp(EXAMPLE_GAME);
    const countRecordsAfter = async (keys: string) =>
      [await app.press(keys), listFiles(app.home, 'records').length][1];
    expect(await countRecordsAfter('space*12')).toBe(1);
    expect(await countRecordsAfter('u')).toBe(0);
    expect(await countRecordsAfter('space')).toBe(1);
  });
});

describe('records', () => {
  test('show bests, also in the menu, and a tie is not a new best', async () => {
    const home = createTempFolder();
    const playSamePieces = () => {
      jest.spyOn(Math, 'random').mockReturnValueOnce(1 / 2 ** 32);
      return playAndQuit('tetris --mode marathon', 'space*30', home);
    };
    expect((await playSamePieces()).text).toContain('New best!');
    expect((await playSamePieces()).text).not.toContain('New best!');
    const app = await launchApp('', { home });
    await app.press('down');
    const [, score] = /Marathon.*best (\d+)/.exec(app.text)!;
    await app.click('Records');
    expect(
      app.lines.filter((line) => line.includes(`${score} points`)).map((line) => line.includes('latest')),
    ).toEqual([true, false]);
    expect(app.text).toMatch(/[⠁-⣿]{10}/);
  });

  test.each([
    ['a hint', '--mode marathon', 'h space*30'],
    ['a chosen seed', '--mode marathon --seed 1', 'space*30'],
    ['a set queue', '--queue T', 'space*30'],
    ['undo and a set board', '--board v115@bhI8KeAgH', 'space u p down down enter'],
  ])('a game with %s is recorded, but not as a best', async (_, flags, keys) => {
    const { home } = await playAndQuit(`tetris ${flags}`, keys, createTempFolder());
    const app = await launchApp('', { home });
    await app.press(OPEN_RECORDS);
    expect(app.text).toMatch(/No bests yet[^]*1 game/);
  });

  test('a score of zero is not a best', async () => {
    expect((await playAndQuit('tetris', 'space*30', createTempFolder())).text).not.toContain('New best');
  });

  test('compare LCR wins with the odds', async () => {
    const { home } = await playAndQuit('lcr --seed 1', 'space*200', createTempFolder());
    const app = await launchApp('', { home });
    await app.press(OPEN_RECORDS);
    await app.waitFor(/Cedric +1 +[01] +0\.4 +(\+0\.6|-0\.4)/);
    await app.press('right');
    expect(app.text).toContain('Finish a game');
  });

  test('report a damaged file, leave it unchanged, and still show the rest', async () => {
    const home = createTempFolder();
    for (const seed of [1, 2]) await playAndQuit(`tetris --seed ${seed}`, 'space*30', home);
    const [damagedFile] = listFiles(home, 'records');
    appendFileSync(damagedFile, 'oops\n');
    const before = readFileSync(damagedFile);
    const app = await launchApp('', { home, size: [160, 50] });
    await app.press(OPEN_RECORDS);
    expect(app.text.includes(`${damagedFile} is damaged`)).toBe(true);
    expect(app.text.includes('1 game')).toBe(true);
    expect(readFileSync(damagedFile)).toEqual(before);
  });

  test('Sprint shows its splits against the best', async () => {
    const home = createTempFolder();
    mkdirSync(join(home, 'records'));
    writeFileSync(
      join(home, 'records', 'best.jsonl'),
      readFileSync(join(__dirname, '../samples/1/sprint.jsonl'), 'utf8').replace(
        '"practice":true',
        '"practice":false',
      ),
    );
    await playAndQuit('', OPEN_RECORDS, home);
    const app = await launchApp(`tetris --mode sprint --queue ${'O'.repeat(25)}`, { home });
    await app.wait(2500);
    await app.press(Array(5).fill('s space left*2 space space right*2 space d space').join(' '));
    expect(app.text).toMatch(/10 0:01\.00 -\d+\.\d\d/);
  });
});

describe('a replay', () => {
  async function startWatchingReplay() {
    const first = await launchApp('tetris --mode marathon --seed 1');
    for (let piece = 0; piece < 15; piece++) {
      await first.wait(2000);
      await first.press('space');
    }
    return launchApp(['replay', listFiles(first.home, 'records')[0]], { home: first.home });
  }
  const getScore = ({ text }: { text: string }) => Number(/Score +(\d+)/.exec(text)![1]);

  test('plays, pauses, changes speed, and steps and seeks both ways', async () => {
    const app = await startWatchingReplay();
    await app.press('up');
    await app.wait(2100);
    await app.press('space');
    const [scoreAtPause, { board }] = [getScore(app), app];
    await app.wait(9000);
    expect(app.board).toEqual(board);
    expect(app.findLine('Paused')).toMatch(/×2 .* 0:04\.\d/);
    await app.press('right');
    expect(getScore(app)).toBeGreaterThan(scoreAtPause);
    await app.press('left');
    expect(getScore(app)).toBe(scoreAtPause);
    await app.press(']');
    expect(app.text).toContain('0:14.0');
    await app.press('[ [');
    expect(getScore(app)).toBe(0);
  });

  test('can be taken over as a new game, which cannot be a best', async () => {
    const app = await startWatchingReplay();
    await app.press('right*3');
    const { board } = app;
    await app.wait(200);
    await app.press('enter enter');
    expect(app.board).toEqual(board);
    await app.press('s space d space space*30');
    expect(app.text.includes('Game over')).toBe(true);
    expect(app.text.includes('New best')).toBe(false);
    expect(listFiles(app.home, 'records').length).toBe(2);
  });

  test('of LCR steps roll by roll, from Records', async () => {
    const { home } = await playAndQuit(EXAMPLE_GAME, 'space*12', createTempFolder());
    const app = await launchApp('', { home });
    await app.press(`${OPEN_RECORDS} enter right*2`);
    expect(app.text).toMatch(/Bob rolled[^]*2 Bob +CRC/);
    await app.press('end');
    expect(app.text).toContain('Cedric wins!');
    await app.press('left enter space n');
    expect(app.text).toContain('Practice, game 2');
    await app.press('escape escape');
    expect(app.text).toContain('Practice: LCR');
  });
});

test('when nothing can be written, play continues with one warning', async () => {
  const home = join(createTempFolder(), 'file');
  writeFileSync(home, '');
  const app = await launchApp(EXAMPLE_GAME, { home });
  await app.press('space*2');
  expect(app.text).toContain('Cannot save: a file is in the way');
  await app.wait(5000);
  await app.press('space*10');
  expect(app.text.includes('Cedric wins!')).toBe(true);
  expect(app.text.includes('Cannot save')).toBe(false);
});
