import '../support/cleanUp';
import { launchApp } from '../support/TestApp';

test('the menu offers both games, runs no timers, and dims Continue until there is something to continue', async () => {
  const app = await launchApp();
  expect(app.text).toMatch(/▸ LCR[^]*Tetris[^]*Records[^]*Settings[^]*Help[^]*Quit/);
  expect(app.text).toContain('(Continue)');
  expect(app.clock.pendingTimers).toBe(0);
});

test('Enter and Right open an item, and Esc and Left go back', async () => {
  const app = await launchApp();
  await app.press('down enter');
  expect(app.text).toContain('▸ Classic');
  await app.press('right');
  expect(app.text).toContain('Score');
  await app.press('escape');
  expect(app.text).toContain('▸ Classic');
  await app.press('left');
  expect(app.text).toContain('▸ Tetris');
});

test('each Tetris tab has its own description, and no LCR key in its footer', async () => {
  const app = await launchApp();
  expect(app.footer).toContain('t last table');
  await app.press('down enter');
  expect(app.footer).not.toContain('last table');
  expect(app.text).toContain('In Classic Tetris, Down turns');
  await app.press('tab');
  expect(app.text).toContain('Practise at your own pace');
  await app.press('tab');
  expect(app.text).toContain('To play friends');
  await app.press('tab');
  expect(app.text).toContain('To review a game');
});

test('Tab and Shift-Tab switch between the pages of Records', async () => {
  const app = await launchApp();
  await app.click('Records');
  await app.press('tab*4');
  expect(app.text).toContain('[ Training ]');
  await app.send('\x1b[Z');
  expect(app.text).toContain('[ Matches ]');
});

test('in ASCII, a final ellipsis is drawn as three dots', async () => {
  const app = await launchApp('--ascii');
  await app.click('Settings');
  await app.click('Keys');
  expect(app.text).toContain('change keys...');
});

test('the result of a key press is drawn synchronously', async () => {
  const app = await launchApp();
  const before = app.raw.length;
  app.input.emit('data', '\x1b[B');
  expect(app.raw.slice(before)).toContain('Classic');
});

test('help lists the keys that the footer shows', async () => {
  const app = await launchApp('tetris');
  expect(app.footer).toMatch(/←→ move +↓ turn +Space drop/);
  await app.press('?');
  expect(app.text).toMatch(/↓ ↑ +Turn clockwise[^]*Space +Drop and lock/);
  await app.press('escape');
  expect(app.text).toContain('Paused');
});

test('the mouse works menus, forms, buttons and the footer', async () => {
  const app = await launchApp();
  await app.click('Tetris');
  await app.click('Marathon');
  await app.click('150 lines');
  expect(app.text).toContain('◂ endless ▸');
  await app.click('[ Start ]');
  expect(app.text).toContain('Marathon endless');
  await app.click('pause');
  await app.click('Leave');
  await app.send('\x1b[<65;1;1M');
  expect(app.text).toContain('▸ Sprint');
  await app.click('Quit');
  expect(app.isRunning).toBe(false);
  expect(app.modesLeftOn).toEqual([]);
  expect(app.input.isRaw).toBe(false);
});

test('pasted text is not taken as commands', async () => {
  const app = await launchApp('tetris --queue T');
  const { board } = app;
  await app.send('\x1b[200~q  p\x1b[D\x1b[201~');
  expect(app.isRunning).toBe(true);
  expect(app.board).toEqual(board);
});

describe('a plain terminal', () => {
  const COMMANDS = ['', 'lcr --players 4', 'tetris', 'tetris --mode dig', 'tetris --mode versus'];

  test.each([
    [{ LANG: 'C' }, ''],
    [{}, ' --ascii'],
  ])('with %j%s gets only ASCII, and no ? in place of a glyph', async (env, flag) => {
    for (const command of COMMANDS) {
      const app = await launchApp(command + flag, { env });
      await app.wait(2000);
      await app.press('space*3');
      if (command.startsWith('lcr')) await app.waitFor(/[-.'*]{5}.*(Alice|Bob|Cedric|Dora)/);
      expect([...app.raw].filter((char) => char > '~')).toEqual([]);
      expect(app.text.replace('? help', '')).not.toMatch(/[?_]/);
    }
  });

  test.each<Record<string, string>>([{ TERM: 'vt100' }, { NO_COLOR: '1' }])(
    'with %j shows blocks, the shadow and empty cells differently without colour',
    async (env) => {
      const app = await launchApp('tetris --queue I', { env });
      expect(app.hasColour).toBe(false);
      expect(app.board[1]).toBe('...####...');
      expect(app.board[19]).toBe('...::::...');
    },
  );

  test('in ASCII a block is [], the shadow :: and an empty cell a dot', async () => {
    const { text } = await launchApp('tetris --queue I --ascii');
    expect(text).toMatch(/\| \. \. \.\[\]\[\]\[\]\[\] \. \. \.\|[^]*\| \. \. \.:::::::: \. \. \.\|/);
  });
});

test('a slow terminal gets the newest frame, and not those that it missed', async () => {
  const app = await launchApp('tetris --mode zen --queue O');
  const stalledWrites = (app.stalledWrites = [] as (() => void)[]);
  await app.press('left');
  const sent = app.raw.length;
  for (let round = 0; round < 100; round++) await app.press('right*3 left*3');
  await app.press('right*5');
  app.stalledWrites = undefined;
  stalledWrites.forEach((done) => done());
  await app.waitFor(() => app.board[19] === '........::');
  expect(app.raw.length - sent).toBeLessThan(200);
});

test('Continue and Records show the state of a game with set dice and a stake', async () => {
  const first = await launchApp(['lcr', '--players', 'Ann,Bo', '--stake', '1', '--dice', 'CCC']);
  await first.press('space');
  await first.wait(3000);
  first.close();
  const app = await launchApp('', { home: first.home });
  await app.press('up');
  await app.wait(10);
  expect(app.text).toMatch(/LCR: Ann, Bo +between games/);
  await app.click('Records');
  expect(app.text).toContain('do not count here');
});

test('in ASCII the footer shortens the names of the arrows to keep room for the pause key', async () => {
  const app = await launchApp('tetris --mode zen --ascii');
  expect(app.lines[23]).toMatch(/<-> move .* p pause/);
  await app.resize(120, 24);
  expect(app.lines[23]).toMatch(/Left\/Right move .* p pause/);
});

test('a fumen that fits on one line is centred', async () => {
  const app = await launchApp('tetris --mode zen', { size: [200, 55] });
  await app.press('b');
  expect(app.text).toMatch(/^ {50,}v115@/m);
});

test('the pot is also shown in money, and Records shows every name on a wide screen', async () => {
  const app = await launchApp('lcr --players Annabel,Bartholomew,Cy --chips 1 --dice C,C --stake $0.25');
  await app.press('space');
  expect(app.text).toContain('Pot 1 ($0.25) +1');
  await app.press('space escape');
  await app.resize(110, 24);
  await app.click('Records');
  await app.waitFor('LCR: Annabel, Bartholomew, Cy ');
});
