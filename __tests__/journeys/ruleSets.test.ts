import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '../../src';
import { planWithHeuristics } from '../../src/games/tetris/bot/search/HeuristicSearch';
import { DUO_KEYS } from '../../src/games/tetris/keys';
import { RULES_SETTING } from '../../src/games/tetris/modes/options';
import { getGameState } from '../../src/games/tetris/movegen/GameState';
import { TRAINERS } from '../../src/games/tetris/training/all';
import '../support/cleanUp';
import { createHomeWithSettings, createTempFolder, listFiles } from '../support/folders';
import { runCli, startCli } from '../support/processes';
import { launchApp } from '../support/TestApp';

const getSamplePath = (name: string) => join(__dirname, '../samples', name);
const createTetrioHome = () => createHomeWithSettings({ tetris: { rules: 'tetrio' } });

function readUnfinishedSetup(home: string) {
  const [file] = listFiles(home, 'unfinished');
  return JSON.parse(readFileSync(file, 'utf8').split('\n')[0]).setup;
}

describe('the setting', () => {
  test.each(['marathon', 'zen', 'master', 'combo', ...TRAINERS.map(({ name }) => name)])(
    'applies to %s',
    async (mode) => {
      const app = await launchApp(`tetris --mode ${mode}`, { home: createTetrioHome() });
      await app.waitFor('tetrio rules');
      expect(app.text).not.toContain('modern rules');
    },
  );

  test('leaves Classic alone', async () => {
    const app = await launchApp('tetris', { home: createTetrioHome() });
    expect(app.text).toContain('Classic');
    expect(app.text).not.toContain('tetrio');
  });

  test('gives way to --rules', async () => {
    const app = await launchApp('tetris --mode zen --rules modern', { home: createTetrioHome() });
    expect(app.text).toContain('modern rules');
  });

  test('is not changed by a choice in a form', async () => {
    const app = await launchApp();
    await app.click('Tetris');
    await app.click('Sprint  ');
    await app.press('up*2 right enter');
    expect(app.text).toContain('tetrio rules');
    expect(app.app.settings.get(RULES_SETTING)).toBe('modern');
  });

  test('does not affect a script', () => {
    const { stdout } = runCli('bot --pieces 1 --seed 1 --json', { home: createTetrioHome() });
    expect(JSON.parse(stdout).rules).toBeUndefined();
  });
});

describe('--rules', () => {
  test('starts Marathon if no mode is named', async () => {
    const app = await launchApp('tetris --rules TETRIO');
    expect(app.text).toContain('Marathon');
    expect(app.text).toContain('tetrio rules');
  });

  test.each([
    ['tetrio', 'Start Tetris'],
    ['wild', 'Start LCR'],
  ])('%s selects its own game in a room', async (rules, startLabel) => {
    const host = startCli(`host --listen 127.0.0.1 --port 0 --pass right --rules ${rules}`);
    await host.waitFor(startLabel);
    expect(host.text.toLowerCase()).toContain(rules);
  });

  test.each([
    ['tetris --mode classic --rules tetrio', '--rules is not for classic'],
    ['tetris --mode lab --rules tetrio', '--rules is not for the lab'],
    ['tetris --rules jstris', 'modern or tetrio'],
    ['host --game tetris --rules jstris', 'modern or tetrio'],
    [`tetris --rules tetrio --race ${getSamplePath('2/sprint.jsonl')}`, 'leave out --rules'],
  ])('in "%s" is refused with the cause', (command, cause) => {
    const { status, stderr } = runCli(command);
    expect(stderr).toContain(cause);
    expect(status).toBe(2);
  });
});

describe('a stored game', () => {
  test.each(['zen', 'versus'])('of %s passes its rules on to a restart', async (mode) => {
    const app = await launchApp(`tetris --mode ${mode} --rules tetrio`);
    app.app.settings.override(RULES_SETTING, 'modern');
    await app.press('r');
    expect(app.text).toContain('tetrio');
  });

  test('names its rules on the results', async () => {
    const app = await launchApp('tetris --mode versus --rounds 1 --rules tetrio');
    await app.wait(4000);
    await app.press('space*40');
    await app.wait(9000);
    expect(app.text).toMatch(/You lost[^]*tetrio rules/);
  });

  test('resumes under its own rules, whatever the setting', async () => {
    const home = createTempFolder();
    const first = await launchApp('tetris --mode zen --rules tetrio', { home });
    await first.press('space escape');
    expect(readUnfinishedSetup(home).rules).toBe('tetrio');
    const second = await launchApp('resume', { home });
    expect(second.text).toContain('tetrio rules');
  });

  test('under the default rules does not name them', async () => {
    const app = await launchApp('tetris --mode zen --rules modern');
    await app.press('space escape');
    expect(readUnfinishedSetup(app.home)).not.toHaveProperty('rules');
  });

  test('is raced under its own rules', async () => {
    const app = await launchApp(['tetris', '--race', getSamplePath('3/sprint-tetrio.jsonl')]);
    expect(app.text).toContain('tetrio rules');
  });

  test('is a best only among games of the same rules', () => {
    const home = createTempFolder();
    mkdirSync(join(home, 'records'));
    const fasterSprint = readFileSync(getSamplePath('1/sprint.jsonl'), 'utf8');
    writeFileSync(
      join(home, 'records/modern.jsonl'),
      fasterSprint.replace('"practice":true', '"practice":false'),
    );
    cpSync(getSamplePath('3/sprint-tetrio.jsonl'), join(home, 'records/tetrio.jsonl'));
    const games = JSON.parse(runCli('records --json', { home }).stdout);
    expect(games).toContainEqual(expect.objectContaining({ title: 'Sprint', best: true }));
    expect(games).toContainEqual(expect.objectContaining({ title: 'Sprint (tetrio)', best: true }));
  });

  test('gives mistakes that return under its rules, whatever the setting', async () => {
    const home = createTempFolder();
    cpSync(getSamplePath('mistakes/2.json'), join(home, 'mistakes.json'));
    const app = await launchApp('tetris --mode puzzle --topic mistakes', { home });
    await app.waitFor('Your mistake');
    expect(app.text).toContain('tetrio rules');
  });
});

describe('the screen under the tetrio rules', () => {
  const launchZen = (queue: string, rows: string[]) =>
    launchApp(['tetris', '--rules', 'tetrio', '--queue', queue, '--board', rows.join(',')]);

  test('shows a whole new piece above the field', async () => {
    const app = await launchZen('OO', ['#.........']);
    const [top, second] = app.text.split('\n');
    expect(top).toContain('│        ████        │');
    expect(second).toContain('│        ████        │');
  });

  test('shows a new piece at half height where only one row fits above the field', async () => {
    const sprint = getSamplePath('3/sprint-tetrio.jsonl');
    const replay = await launchApp(['replay', sprint]);
    await replay.press('space right right');
    expect(replay.lines[0]).toContain('│      ▀▀██▄▄        │');

    const race = await launchApp(['tetris', '--race', sprint]);
    await race.wait(1500);
    expect(race.lines[1]).toContain('│      ▄▄██▄▄        │');
  });

  test('names the spin of a piece other than T', async () => {
    const app = await launchZen('SO', ['####..####', '###..#####', '#########.']);
    await app.press('x left f x space');
    expect(app.text).toContain('S-SPIN MINI DOUBLE');
  });

  test('shades incoming garbage until it has travelled', async () => {
    const app = await launchApp('tetris --mode duo --rules tetrio --seed 5');
    const game = new Game({ mode: 'duo', rules: 'tetrio', seed: 5 });
    await app.wait(1500);
    while (game.tally.sent === 0) {
      const { keys } = planWithHeuristics(getGameState(game)!, { goal: 'attack', effort: 100 })!;
      for (const key of keys) game.apply(key);
      await app.press(
        keys.map((key) => DUO_KEYS.defaults.find(({ id }) => id === `${key}Left`)!.keys[0]).join(' '),
      );
    }
    const getFootOfMeter = () => app.text.split('\n')[21][50];
    expect(getFootOfMeter()).toBe('▒');
    await app.wait(330);
    expect(getFootOfMeter()).toBe('▒');
    await app.wait(5);
    expect(getFootOfMeter()).toBe('█');
  });

  test('charges a surge at the fourth back-to-back, and says when it is released', async () => {
    const app = await launchZen('IIIIIIIO', Array<string>(20).fill('#########.'));
    await app.press('x d space x d space x d space x d space');
    expect(app.text).toContain('B2B ×3');
    expect(app.text).not.toContain('Surge');
    await app.press('x d space');
    expect(app.text).toContain('B2B ×4 Surge 4');
    await app.press('s space d space space');
    expect(app.text).toContain('surge released');
    expect(app.text).not.toContain('Surge 4');
  });
});
