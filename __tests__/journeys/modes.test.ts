import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createReplay } from '../../src/core/GameType';
import { MENU_EXTRAS } from '../../src/games/tetris/menuExtras';
import { MODES } from '../../src/games/tetris/modes';
import { matchGameType } from '../../src/games/tetris/replays/gameTypes';
import { TRAINERS } from '../../src/games/tetris/training/all';
import { formatGameFile } from '../../src/storage/gameFile';
import '../support/cleanUp';
import { createHomeWithSettings, createTempFolder, listFiles } from '../support/folders';
import { createTestMatchSetup } from '../support/matches';
import { runCli } from '../support/processes';
import { launchApp, type TestApp } from '../support/TestApp';

const SPRINT = join(__dirname, '../samples/1/sprint.jsonl');
const FIVE_SQUARES = 's space left*2 space space right*2 space d space';

/** Returns the leftmost column of the shadow on each of the two boards. */
function getShadowColumns(app: TestApp) {
  const line = app.lines[21];
  return [line.slice(9, 29), line.slice(51, 71)].map((board) => board.indexOf('░') / 2);
}

test('the Tetris menu is four lists that need no scrolling, and the arrows or Tab reach every mode', async () => {
  const app = await launchApp();
  await app.press('down enter');
  expect(app.text).toMatch(/\[ Play \] +Train +Versus[^]*▸ Classic/);
  const seen = [];
  for (let row = 0; row < MODES.length + TRAINERS.length + Object.keys(MENU_EXTRAS).length; row++) {
    seen.push(/││ ▸ (\w+( \w+)?)/.exec(app.text)![1]);
    expect(app.lines.slice(0, -1).join('')).not.toMatch(/[↑↓]/);
    await app.press('down');
  }
  expect(seen).toEqual(
    expect.arrayContaining([...[...MODES, ...TRAINERS].map(({ title }) => title), 'Race']),
  );
  await app.press('tab tab');
  expect(app.text).toMatch(/\[ Versus \][^]*▸ Versus[^]*Duo/);
});

test('Classic shows a one-line tip about the Down key and Marathon', async () => {
  expect((await launchApp('tetris')).lines[22]).toMatch(
    /Down turns the piece here\. Marathon is the modern game\./,
  );
});

test.each([
  ['master', /Bests\n +Master +\d+ in \d:\d\d /],
  ['survival', /Bests\n +Survival +\d:\d\d\.\d\d /],
  ['sprint', /Bests\n +Sprint 20 +\d:\d\d\.\d\d /],
  ['combo', /Bests\n +Combo +\d+ /],
  ['duo', /Bests\n +Duo +\d:\d\d\.\d\d /],
])('a game of %s is replayed, saved and ranked', async (mode, best) => {
  const home = createTempFolder();
  const sample = join(__dirname, `../samples/2/${mode}.jsonl`);
  const app = await launchApp(['replay', sample], { home });
  await app.press('right*3 enter');
  expect(app.text).toContain('Paused');
  await app.press('q');
  expect((await launchApp('resume', { home })).text).toContain('Paused');

  cpSync(sample, join(home, 'records/one.jsonl'));
  expect(runCli('records', { home }).stdout).toMatch(best);
});

test('Survival shows the incoming rows, and ends with the time survived', async () => {
  const app = await launchApp('tetris --mode survival');
  await app.wait(1500 + 7920);
  expect(app.text).toContain('2 incoming');
  await app.press('space*30');
  expect(app.text).toMatch(/Game over: lasted 0:07\.92.*New best!/);
});

test('Sprint asks for its length', async () => {
  const app = await launchApp();
  await app.press('down enter down*2 enter left enter');
  expect(app.text).toMatch(/Sprint 20[^]*Lines +0\/20/);
});

describe('Versus', () => {
  test('the form shows skill and pace, and the pace follows the skill until it is changed', async () => {
    const app = await launchApp();
    await app.press('down enter tab tab enter right');
    expect(app.text).toMatch(/3 Skilled[^]*1\.2 pieces a second/);
    await app.press('down right up right');
    expect(app.text).toMatch(/4 Expert[^]*1\.3 pieces a second/);
  });

  test('--pace sets how fast the bot plays, whatever its skill', async () => {
    const app = await launchApp('tetris --opponent 1 --pace 5 --seed 1');
    await app.waitFor(
      () => app.clock.now() > 7000,
      () => app.wait(10),
    );
    expect(Number(/(\d\.\d\d) *│[^│]*│[^│]*$/m.exec(app.text)![1])).toBeGreaterThan(2);
    expect(app.text).toMatch(/APM[^]* vs [^]*B2B/);
  });

  test('six boards fit 80 by 24', async () => {
    const replay = {
      ...createReplay(matchGameType, createTestMatchSetup({ seats: 6 }), new Date()),
      log: [[4000] as const],
    };
    const result = matchGameType.getResult(matchGameType.create(replay.setup, 2), replay.setup);
    const file = join(createTempFolder(), 'six.jsonl');
    writeFileSync(file, formatGameFile({ ...replay, finish: { finishedAt: replay.startedAt, result } }));
    const app = await launchApp(['replay', file]);
    await app.press('end');
    expect(app.text).toMatch(/P1 0\/2.*P2 0\/2.*P3 0\/2.*P4 0\/2[^]*[▀▄][^]*P5 0\/2.*P6 0\/2/);
  });
});

describe('Duo', () => {
  const launchDuo = (options = {}) => launchApp('tetris --mode duo --rounds 1 --seed 3', options);

  test('shows each player their keys, which control only their own board', async () => {
    const app = await launchDuo();
    expect(app.text).toMatch(/move +a d.*move +← →/);
    await app.wait(1500);
    const [start] = getShadowColumns(app);
    await app.press('a right');
    expect(getShadowColumns(app)).toEqual([start - 1, start + 1]);
    await app.press('z j');
    expect(getShadowColumns(app)).toEqual([0, 0]);
  });

  test('both can hold a key, each with their own handling', async () => {
    const app = await launchDuo({
      kitty: true,
      home: createHomeWithSettings({ tetris: { das: 50, arr: 0 }, duo: { das: 300, arr: 0 } }),
    });
    await app.wait(1500);
    const [start] = getShadowColumns(app);
    await app.send('\x1b[97u\x1b[D');
    await app.wait(100);
    expect(getShadowColumns(app)).toEqual([0, start - 1]);
    await app.wait(200);
    expect(getShadowColumns(app)).toEqual([0, 0]);
  });

  test('extra key presses neither skip the results nor quit the program', async () => {
    const app = await launchDuo();
    await app.wait(1500);
    await app.press('enter*30 q');
    expect(app.text).toContain('Left won 1-0');
    expect(runCli(['replay', listFiles(app.home, 'records')[0], '--json']).status).toBe(0);
  });
});

describe('a race', () => {
  test('uses the same pieces, shows who is ahead, and resumes without the replay file', async () => {
    const file = join(createTempFolder(), 'friend.jsonl');
    writeFileSync(file, readFileSync(SPRINT));
    const app = await launchApp(['tetris', '--race', file]);
    expect(app.lines[0]).toMatch(/Sprint.*friend/);
    expect(app.text).toContain('level');
    await app.press('space');
    await app.wait(6000);
    await app.press('space');
    expect(app.text).toMatch(/(\d+) lines behind.*\1 lines/);
    const { text } = app;
    await app.press('q');
    rmSync(file);

    const resumed = await launchApp('resume', { home: app.home });
    await resumed.press('p');
    expect(resumed.lines[22]).toBe(text.split('\n')[22]);
    await resumed.wait(1500);
    await resumed.press('space*30');
    expect(resumed.text).toContain('You lost the race');
    const [record] = listFiles(app.home, 'records');
    const readSeed = (path: string) => JSON.parse(readFileSync(path, 'utf8').split('\n')[0]).setup.seed;
    expect(readSeed(record)).toBe(readSeed(SPRINT));
    expect(runCli(['replay', record, '--json']).status).toBe(0);
  });

  test('can be won', async () => {
    const playSprint = async (command: string, ms: number) => {
      const app = await launchApp(command);
      await app.wait(1500 + ms);
      await app.press(Array(10).fill(FIVE_SQUARES).join(' '));
      return app;
    };
    const slow = await playSprint(`tetris --lines 20 --queue ${'O'.repeat(50)}`, 900);
    expect((await playSprint(`tetris --race ${listFiles(slow.home, 'records')[0]}`, 800)).text).toContain(
      'You won the race!',
    );
  });

  test('is offered in the menu against your best, once there is one', async () => {
    const app = await launchApp();
    await app.press('down enter tab tab down*2 enter');
    expect(app.text).toContain('Finish a Sprint or a Dig first');
    cpSync(join(__dirname, '../samples/2/sprint.jsonl'), join(app.home, 'records/best.jsonl'));
    app.app.store.records.list();
    await app.press('escape enter enter');
    expect(app.lines[0]).toMatch(/Sprint 20.*Your best/);
  });

  test.each([
    [`--race ${SPRINT} --level 5`, 'leave out --level'],
    [`--race ${SPRINT.replace('sprint', 'wild')}`, 'is another game'],
    ['--lines 30', '--lines must be 20, 40 or 100'],
    ['--pace 0', '--pace must be a number from 0.1 to 20'],
    ['--mode duo --opponent 3', '--opponent is not for duo'],
  ])('%s is rejected', (flags, message) => {
    expect(runCli(`tetris ${flags}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

test('the menu, scoreboard, dice log and board are blessed elements that are reused between draws', async () => {
  const getPanes = (app: TestApp) => [...app.terminal.screen.children[0].children];
  for (const [command, keys, kinds] of [
    ['', 'down', ['list', 'list']],
    ['lcr', 'space', ['box', 'log']],
    ['tetris', 'space', ['box']],
  ] as const) {
    const app = await launchApp(command);
    await app.press(keys);
    const panes = getPanes(app);
    expect(panes.map((pane) => Reflect.get(pane, 'type'))).toEqual(kinds);
    await app.press(keys);
    getPanes(app)
      .slice(0, panes.length)
      .forEach((pane, index) => expect(pane).toBe(panes[index]));
  }
});
