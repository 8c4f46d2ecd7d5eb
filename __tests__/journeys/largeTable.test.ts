import '../support/cleanUp';
import { createHomeWithSettings, listFiles } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

const LONG_NAMES = 'Grandma-Josephine,Christopher,Cy,Di,Ed,Flo,Gus,Hal,Bartholomew';

function findText(app: TestApp, text: string) {
  const y = app.lines.findIndex((line) => line.includes(text));
  if (y < 0) throw new Error(`No ${text} in:\n${app.text}`);
  return { x: app.lines[y].indexOf(text), y };
}

function getColour(app: TestApp, text: string) {
  const { x, y } = findText(app, text);
  return app.cell(x, y).getFgColor();
}

describe('a full table on a small terminal', () => {
  test('the chances and the rollover add up', async () => {
    const app = await launchApp('lcr --players 9 --rules dot-to-win --seed 1');
    await app.press('space');
    await app.waitFor('rolls over');
    const shares = app.text.match(/[\d.]+(?=%)/g)!.map(Number);
    expect(shares).toHaveLength(10);
    expect(Math.abs(shares.reduce((sum, share) => sum + share) - 100)).toBeLessThan(0.6);
  });

  test('the rollover stays in view under a list that scrolls', async () => {
    const app = await launchApp('lcr --players 30 --chips 1 --rules dot-to-win --seed 1');
    await app.press('space');
    await app.waitFor(/\d% that the pot rolls over/);
  });

  test("the winner's line on the chart reaches 100", async () => {
    const app = await launchApp('lcr --players 9 --seed 1');
    await app.press('space*150');
    await app.waitFor('Dora wins!');
    await app.waitFor(/ 0 {2,}\d+ +\d+/);
    await app.waitFor(/100⡇ +[⠁-⣿]+ +Dora/);
  });

  test('the bars tell close chances apart', async () => {
    const app = await launchApp(['lcr', '--players', '9', '--dice', 'CCC']);
    await app.press('space');
    await app.waitFor(/Alice +0 .*━.*%/);
    const bars = app.text.match(/━+╸?/g)!;
    expect(new Set(bars).size).toBeGreaterThan(2);
  });

  test.each([9, 10, 17])('no two neighbours among %d share a colour', async (count) => {
    const names = Array.from({ length: count }, (_, seat) => `P${seat}x`);
    const app = await launchApp(`lcr --players ${names.join(',')}`);
    const colours = names.map((name) => getColour(app, `${name}  `));
    expect(colours.filter((colour, seat) => colour === colours.at(seat - 1))).toEqual([]);
  });

  test('long names do not cut off the prompt or the neighbours while faces are typed', async () => {
    const app = await launchApp(`lcr --players ${LONG_NAMES} --real-dice --pass right`);
    await app.press('c');
    expect(app.text).toMatch(/4=L[^]*▸ Grandma-Josephine[^]*2 faces/);
    expect(app.text).toMatch(/L → (Bartholomew[^]*R → Christopher|Christopher[^]*R → Bartholomew)/);
    expect(app.text).not.toContain('…');
  });

  test('an L pays the neighbour that is shown for L', async () => {
    const app = await launchApp(['lcr', '--players', 'Ann,Bo,Cy,Di', '--dice', 'L..']);
    const [, left] = /L → (\w+) {3}R → \w+/.exec(app.text)!;
    await app.press('space');
    expect(app.text).toContain(`1 chip to ${left}`);
    expect(app.text).toMatch(/L → (Ann {3}R → Cy|Cy {3}R → Ann)/);
  });
});

describe('the large table', () => {
  const MIN_SIZE: [number, number] = [120, 35];
  const LARGE_SIZE: [number, number] = [200, 55];
  const createNames = (count: number) => Array.from({ length: count }, (_, seat) => `P${seat}x`);
  const tableArgs = (dice: string, ...flags: string[]) => [
    'lcr',
    '--players',
    'Ann,Bo,Cy,Di',
    '--dice',
    dice,
    ...flags,
  ];
  const QUICK_WIN_ARGS = ['lcr', '--players', 'Ann,Bo', '--dice', 'CCC'];
  /** In ASCII mode, only a flying chip is drawn with these characters. */
  const FLYING_CHIP = '/@@\\';
  const getDistance = (a: { x: number; y: number }, b: { x: number; y: number }) =>
    Math.hypot(a.x - b.x, 2 * (a.y - b.y));

  test.each([
    [2, MIN_SIZE],
    [9, MIN_SIZE],
    [20, MIN_SIZE],
    [9, LARGE_SIZE],
    [20, LARGE_SIZE],
    [50, LARGE_SIZE],
  ])('seats all of %d players at %j', async (count, size) => {
    const names = createNames(count);
    const app = await launchApp(`lcr --players ${names.join(',')}`, { size });
    expect(app.text.match(/● ● ●|3●/g)).toHaveLength(count);
    expect(app.text).toMatch(/┌ Table[^]*rolls 3 dice[^]*L → P\d+x {3}R → P\d+x/);
    expect(app.text).not.toContain('…');
  });

  test('does not repeat in small letters what it shows in large ones', async () => {
    const app = await launchApp('lcr --players Ann,Bo,Cy,Di,Ed --dice ...', { size: LARGE_SIZE });
    expect(app.text).toContain('rolls 3 dice');
    expect(app.text).not.toContain('Ann');
    expect(app.text).not.toContain('Cy');
    expect(app.text).not.toContain('Pot');
  });

  test('uses ordinary text for names that would look alike in large letters', async () => {
    const app = await launchApp('lcr --players José,Jose,Cy', { size: LARGE_SIZE });
    expect(app.text).toContain('▸ José rolls 3 dice');
    expect(app.text).toContain('┌ Jose ─');
  });

  test('keeps shortened names distinct in the log', async () => {
    const players = 'Grandma Rose,Grandpa Joe,Cy';
    const app = await launchApp(['lcr', '--players', players, '--dice', '... ...'], { size: MIN_SIZE });
    await app.press('space space');
    expect(app.text).toMatch(/1 Gr?…Rose +\.\.\.[^]*2 Gra?…Joe +\.\.\./);
  });

  test('says which of two Ws it asks about, and stays on the player who paid the first', async () => {
    const app = await launchApp(tableArgs('WW.', '--rules', 'wild'), { size: MIN_SIZE });
    await app.press('space down');
    expect(app.text).toContain('takes chip 1 of 2 from Cy?');
    await app.press('enter');
    expect(app.text).toContain('takes chip 2 of 2 from Cy?');
    await app.press('enter');
    expect(app.text).toContain('2 chips from Cy');
  });

  test('falls back to the scoreboard when the seats do not fit, and follows a resize', async () => {
    const app = await launchApp('lcr --players 50', { size: MIN_SIZE });
    expect(app.text).toContain('Scoreboard');
    await app.resize(...LARGE_SIZE);
    expect(app.text).not.toContain('Scoreboard');
  });

  test.each([
    ['left', 'Bo'],
    ['right', 'Di'],
  ])("with dice passed %s, an L flies to %s, at the roller's left hand", async (pass, left) => {
    const app = await launchApp(tableArgs('L..', '--pass', pass, '--ascii'), { size: MIN_SIZE });
    // Ann sits at the left edge and faces right, so her left hand points up the screen.
    const [ann, neighbour] = [findText(app, '+ > Ann'), findText(app, `+ ${left} -`)];
    expect(ann.x < neighbour.x).toBe(true);
    expect(neighbour.y < ann.y).toBe(true);
    expect(app.lines[neighbour.y + 4]).toContain('gets L');
    await app.press('space');
    await app.wait(200);
    const early = findText(app, FLYING_CHIP);
    await app.wait(240);
    const late = findText(app, FLYING_CHIP);
    expect(getDistance(early, ann)).toBeLessThan(getDistance(early, neighbour));
    expect(getDistance(late, neighbour)).toBeLessThan(getDistance(late, ann));
    await app.wait(200);
    expect(app.text.includes(FLYING_CHIP)).toBe(false);
    expect(app.clock.pendingTimers).toBe(0);
  });

  test('a key does not wait for a chip to land, and an undo is not animated', async () => {
    const app = await launchApp(tableArgs('C.. CC.', '--ascii', '--stake', '$0.25'), { size: LARGE_SIZE });
    await app.press('space');
    await app.wait(200);
    await app.press('space');
    expect(app.text).toContain('at $0.25 a chip  +$0.50');
    await app.press('u');
    await app.wait(250);
    expect(app.text.includes('a chip  +$0.25')).toBe(true);
    expect(app.text.includes(FLYING_CHIP)).toBe(false);
  });

  test('nothing moves with reduced motion', async () => {
    const home = createHomeWithSettings({ display: { reducedMotion: true }, lcr: { showOdds: false } });
    const app = await launchApp(QUICK_WIN_ARGS, { size: LARGE_SIZE, home });
    await app.wait(100);
    await app.press('space');
    await app.wait(20);
    const first = app.text;
    await app.wait(300);
    expect(first.includes('Takes 6 chips')).toBe(true);
    expect(app.text).toEqual(first);
  });

  test('a win is in large letters, under confetti that comes to rest', async () => {
    const home = createHomeWithSettings({ lcr: { showOdds: false } });
    const app = await launchApp(QUICK_WIN_ARGS, { size: MIN_SIZE, home });
    await app.press('space');
    await app.wait(1000);
    expect(app.text).toMatch(/█{12} {12}█{8}[^]*Takes 6 chips[^]*Play again/);
    expect(app.text).toMatch(/Tonight, 1 game[^]*Bo +\+3 chips[^]*Ann +-3 chips/);
    const falling = app.text;
    await app.wait(2000);
    expect(app.text === falling).toBe(false);
    expect(app.clock.pendingTimers).toBe(0);
    await app.click('Play again');
    expect(app.text).toContain('Table, game 2');
  });

  test('shows the chance of a rollover during the game, and the rollover at its end', async () => {
    const app = await launchApp(
      ['lcr', '--players', '2', '--chips', '1', '--rules', 'dot-to-win', '--dice', 'C C'],
      { size: MIN_SIZE },
    );
    await app.wait(100);
    await app.waitFor(/\d% that it rolls over/);
    await app.press('space space');
    expect(app.text).toMatch(/Nobody wins[^]*rolls over[^]*Undo last roll/);
  });

  test('real dice show each face as it is typed', async () => {
    const app = await launchApp('lcr --players Ann,Bo,Cy --real-dice --pass right', { size: MIN_SIZE });
    await app.press('l');
    expect(app.text).toMatch(
      /Ann is rolling[^]*│ {2}████████ {2}│[^]*4=L[^]*type 2 faces[^]*L → Cy {3}R → Bo/,
    );
  });

  test("a W's victim is chosen without colour or Unicode", async () => {
    const app = await launchApp(tableArgs('W..', '--rules', 'wild', '--ascii'), {
      size: MIN_SIZE,
      env: { NO_COLOR: '1' },
    });
    await app.press('space');
    await app.wait(1000);
    expect(app.text).toContain('takes a chip from Bo?');
    await app.press('down');
    expect(app.text).toContain('takes a chip from Cy?');
    const cy = findText(app, '+ > Cy');
    expect(app.lines[cy.y + 4].slice(cy.x)).toContain('pays?');
    await app.press('enter');
    await app.wait(200);
    expect(getDistance(findText(app, FLYING_CHIP), cy)).toBeLessThan(20);
    expect(app.hasColour).toBe(false);
    expect(/[^\n -~]/.test(app.text)).toBe(false);
  });

  test('a replay has the same table, and its chips move too', async () => {
    const played = await launchApp(QUICK_WIN_ARGS);
    await played.wait(1000);
    await played.press('space');
    played.close();
    const { home } = played;
    const app = await launchApp(['replay', listFiles(home, 'records')[0], '--ascii'], {
      home,
      size: MIN_SIZE,
    });
    expect(app.text).toMatch(/\+ Table[^]*rolls 3 dice[^]*Replay/);
    await app.wait(1300);
    expect(app.text.includes('Takes 6 chips')).toBe(true);
    expect(app.text.includes(FLYING_CHIP)).toBe(true);
  });
});
