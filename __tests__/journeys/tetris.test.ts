import type { Kind } from '../../src';
import { readBoard } from '../../src/games/tetris/boards/readBoard';
import { writeFumen } from '../../src/games/tetris/boards/writeFumen';
import '../support/cleanUp';
import { listFiles } from '../support/folders';
import { launchApp } from '../support/TestApp';

const LEFT_DOWN = '\x1b[D';
const LEFT_UP = '\x1b[1;1:3D';

describe('Classic', () => {
  test('the piece falls as time passes, and the screen shows the time', async () => {
    const app = await launchApp('tetris --queue I --level 2');
    await app.wait(3 * 680);
    expect(app.board[4]).toBe('...####...');
    expect(app.findLine('Time')).toContain('0:02');
  });

  test('a pause hides the board, ignores Space, runs no timers and changes nothing', async () => {
    const app = await launchApp('tetris');
    const { board } = app;
    await app.press('p space');
    await app.wait(5000);
    expect(app.text.includes('█')).toBe(false);
    expect(app.clock.pendingTimers).toBe(0);
    await app.press('p');
    expect(app.board).toEqual(board);
  });

  test('extra drops do not skip the game-over screen, and one key restarts', async () => {
    const app = await launchApp('tetris');
    await app.press('space*40');
    expect(app.text).toMatch(/Game over[^]*Pace[^]*▸ Play again/);
    await app.press('r');
    expect(app.text).toContain('Next');
  });

  test('a terminal that is too small pauses the game and shows the size needed, and a tall one doubles the board', async () => {
    const app = await launchApp('tetris --queue I');
    await app.resize(20, 5);
    await app.press('space');
    await app.wait(60_000);
    expect(app.text).toContain('Needs 64x23');
    await app.resize(200, 60);
    expect(app.text).toContain('Paused');
    await app.press('enter');
    expect(app.lines.filter((line) => line.includes('░'.repeat(16)))).toHaveLength(2);
  });
});

describe('with key releases', () => {
  test('a held Left reaches the wall despite a tap of X, and key repeat adds no moves', async () => {
    const app = await launchApp('tetris --mode zen --queue T --das 100 --arr 20', { kitty: true });
    await app.send(`${LEFT_DOWN}\x1b[1;1:2D\x1b[120u\x1b[120;1:3u`);
    expect(app.board[18]).toBe('...::.....');
    await app.wait(200);
    await app.send(LEFT_UP);
    expect(app.board.slice(17)).toEqual([':.........', '::........', ':.........']);
  });

  test('release reporting is on only in a game, and losing focus pauses and releases the keys', async () => {
    const app = await launchApp('tetris --mode zen --queue O', { kitty: true });
    expect(app.modesLeftOn).toContain('releases');
    await app.send(`${LEFT_DOWN}\x1b[O`);
    expect(app.text).toContain('Paused');
    await app.press('p');
    await app.wait(1000);
    expect(app.board[19]).toBe('...::.....');
    await app.press('escape');
    expect(app.modesLeftOn).not.toContain('releases');
  });

  test('the finesse advice says to hold the key', async () => {
    const app = await launchApp('tetris --mode zen --queue O', { kitty: true });
    await app.send(`${(LEFT_DOWN + LEFT_UP).repeat(4)}\x1b[32u`);
    expect(app.text).toMatch(/O took 4 keys[^]*hold ←/);
  });
});

test('a chart with few points shows no stray label', async () => {
  const app = await launchApp('tetris --mode marathon --seed 2', { size: [160, 50] });
  await app.wait(500);
  await app.press('s space d space space*14');
  expect(/[⠁-⣿]/.test(app.text)).toBe(true);
  expect(app.text.includes('und')).toBe(false);
});

test('without key releases play starts at once, each key is one move, and help and Settings explain the difference', async () => {
  const app = await launchApp('tetris --mode marathon --queue O');
  await app.press('left');
  await app.wait(900);
  expect(app.board[19]).toBe('...::.....');
  await app.press('D');
  expect(app.board[19]).toBe('........::');
  await app.press('?');
  expect(app.text).toContain('reports no key releases');
  await app.press('escape escape up*4 enter pagedown*2');
  expect(app.text).toContain('DAS and ARR have no effect');
});

test('a clear is named and flashes, and the flash does not delay the next key', async () => {
  const app = await launchApp('tetris --mode zen --queue IIOT');
  await app.press('s space right space d space left');
  expect(app.text.includes('SINGLE')).toBe(true);
  expect(app.board[19]).toBe('**:::*****');
  expect(app.board[0]).toBe('..###.....');
  await app.wait(120);
  expect(app.board[19]).toBe('..:::...##');
});

test('Sprint counts down, times to the hundredth, and restarts with one key', async () => {
  const app = await launchApp(`tetris --mode sprint --queue ${'O'.repeat(100)}`);
  await app.press('space');
  await app.wait(1500);
  expect(app.findLine('Pieces ')).toMatch(/ 0 │/);
  for (let pair = 0; pair < 20; pair++) {
    await app.wait(503);
    await app.press('s space left*2 space space right*2 space d space');
    if (pair === 4) expect(app.text).toContain('10 0:02.51');
  }
  expect(app.text).toMatch(/Finished: 0:10\.06[^]*Double +20[^]*40 0:10\.06/);
  await app.press('r');
  await app.wait(1500);
  await app.press('space r');
  expect(listFiles(app.home, 'unfinished')).toEqual([]);
});

test.each([
  ['marathon', /Lines +0\/150/],
  ['ultra', /Time left +1:59\.5/],
  ['dig --rows 18', /Rows left +18/],
  ['versus --opponent 1', /You 0\/2.*Beginner 0\/2/],
])('--mode %s fits 80 by 24', async (mode, figures) => {
  const app = await launchApp(`tetris --mode ${mode}`);
  await app.wait(2000);
  expect(app.text).toMatch(figures);
  expect(app.lines[22].includes('└────────────────────┘')).toBe(true);
  expect(app.footer.includes('? help')).toBe(true);
});

describe('Zen', () => {
  test('starts from a fumen, undoes and redoes, and shows the board as a fumen', async () => {
    const app = await launchApp('tetris --board v115@bhI8KeAgH --queue IT');
    await app.press('x d space');
    await app.wait(200);
    expect(app.text).toContain('SINGLE');
    await app.press('u');
    expect(app.board[19]).toBe('GGGGGGGGG.');
    await app.press('y u b');
    expect(readBoard(app.findLine('v115@'))).toMatchObject({
      board: ['#########.'],
      queue: expect.arrayContaining(['I', 'T']),
    });
    await app.press('escape');
    expect(app.board[19]).toBe('GGGGGGGGG.');
  });

  test('says how many pages a fumen has, and opens any of them', async () => {
    const SIX_PAGES = 'tetris --board v115@vhFRQJKpBUmBvsBTtBGhB';
    expect((await launchApp(SIX_PAGES)).text).toContain('6 pages');
    const marks = (await launchApp(`${SIX_PAGES} --page 6`)).board.slice(2).join('');
    expect(marks.match(/#/g)).toHaveLength(20);
    expect(marks.match(/o/g)).toHaveLength(4);
  });

  test('uses the hold and queue of a quiz fumen, and exports them again', async () => {
    const quiz = writeFumen([{ board: [], pieces: { held: 'I', queue: [...'TLJOSZZZ'] as Kind[] } }]);
    const app = await launchApp(`tetris --board ${quiz}`);
    await app.press('c b');
    expect(readBoard(app.findLine('v115@'))).toMatchObject({ held: 'T', queue: [...'ILJOSZZZ'] });
  });

  test('the drill takes back a piece with a finesse fault, and shows the shortest keys', async () => {
    const app = await launchApp('tetris --drill --queue TI');
    await app.press('x x x space');
    expect(app.text).toMatch(/T took 3 keys[^]*Try again with:[^]* z /);
    expect(app.board[0]).toBe('...###....');
  });
});

describe('the bot', () => {
  test('outlines its placement as a hint, for one piece', async () => {
    const app = await launchApp('tetris --board v115@9gI8AeI8AeI8AeI8KeAgH --queue IOOOOOO');
    await app.press('h');
    await app.waitFor(() => app.board.join('').includes('o'));
    expect(app.board.slice(16)).toEqual(Array(4).fill('GGGGGGGGGo'));
    await app.press('space');
    expect(app.board.join('')).not.toContain('o');
  });

  test('plays in Watch, at the speed chosen', async () => {
    const app = await launchApp('tetris --mode watch --speed 9 --seed 1');
    await app.press('up');
    await app.waitFor(/Lines +[1-9]/, () => app.wait(50));
    expect(app.text).toContain('Speed 10 a second');
  });

  test('attacks in Versus, stops during a pause, and beats a player who tops out', async () => {
    const app = await launchApp('tetris --opponent 4 --rounds 1 --seed 1');
    await app.waitFor(
      () => /^.{6,9}█/.test(app.lines[21]),
      () => app.wait(40),
    );
    await app.press('p');
    await app.wait(200);
    expect(app.clock.pendingTimers).toBe(0);
    await app.press('p');
    await app.wait(1700);
    await app.press('space*30');
    expect(app.text).toContain('You lost 0-1 against Expert');
    await app.press('down down enter end');
    expect(app.text).toMatch(/Topped out.*Round won/);
  });
});
