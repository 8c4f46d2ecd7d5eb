import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseInteger } from '../../src/core/numbers';
import { HANDLING_SETTINGS } from '../../src/games/tetris/settings';
import '../support/cleanUp';
import { createHomeWithSettings, createTempFolder, listFiles } from '../support/folders';
import { runCli } from '../support/processes';
import { launchApp } from '../support/TestApp';

async function openForm(tab: string, mode: string, home = createTempFolder()) {
  const app = await launchApp('', { home });
  await app.click('Tetris');
  await app.click(tab);
  await app.click(`${mode}  `);
  return app;
}

describe('a number', () => {
  async function openSoftDropField() {
    const app = await launchApp();
    await app.click('Settings');
    await app.click('Tetris');
    await app.click('Soft drop   ');
    return app;
  }

  test.each(['83.5', '83,5', '.5', '-5', '8x5', '1 0', '1e2', '٨3', '00000000000012'])(
    'typed as %s is rejected, and the error stays after Enter',
    async (text) => {
      const app = await openSoftDropField();
      await app.send(`${text}\r`);
      expect(app.text).toContain('Soft drop must be a whole number');
      expect(app.app.settings.get(HANDLING_SETTINGS.softDrop)).toBe(20);
    },
  );

  test('can be corrected with Backspace', async () => {
    const app = await openSoftDropField();
    await app.press('8 3 . 5 backspace*2 enter');
    expect(app.text).toMatch(/Soft drop +◂ ×83/);
  });

  test('that is pasted is not cut short', async () => {
    const app = await openSoftDropField();
    await app.send('\x1b[200~000000083.5\x1b[201~');
    expect(app.text).toContain('Soft drop must be a whole number');
  });

  test('can be typed into a decimal field or a field with fixed choices', async () => {
    const versus = await openForm('Versus', 'Versus');
    await versus.press('down 2 . 5 down');
    expect(versus.text).toContain('2.5 pieces a second');
    const sprint = await openForm('Play', 'Sprint');
    await sprint.press('1 0 0 down');
    expect(sprint.text).toMatch(/Lines +100/);
  });

  test.each(['83.5', '83,5', '0,083', '1,000 000', '0x10', '5ms', '-5'])('in a flag cannot be %s', (text) => {
    expect(() => parseInteger(text, '--seed', { min: 0, max: 1e9 })).toThrow('--seed must be a whole number');
  });

  test.each([
    ['tetris --soft-drop inf5', '--soft-drop must be a whole number'],
    ['odds --chips 1,000', 'a comma separates two seats'],
  ])('in %s is rejected', (command, message) => expect(runCli(command).stderr).toContain(message));

  test.each([83.5, '83.5', '8 3', true, [83]])('in the settings file cannot be %j', async (softDrop) => {
    const { app } = await launchApp('', { home: createHomeWithSettings({ tetris: { softDrop } }) });
    expect(app.settings.problems).toEqual([
      expect.stringContaining('tetris.softDrop must be a whole number'),
    ]);
  });
});

describe('an options form', () => {
  test('opens with the values last used, even in a later run', async () => {
    const first = await openForm('Versus', 'Versus');
    await first.press('left down 2 . 5 down right enter q');
    const app = await openForm('Versus', 'Versus', first.home);
    expect(app.text).toMatch(/Skill +◂ 1 [^]*2\.5 pieces a second[^]*3 rounds/);
  });

  test('opens with the values in the frozen sample of options.json', async () => {
    const home = createTempFolder();
    copyFileSync(join(__dirname, '../samples/options/1.json'), join(home, 'options.json'));
    const app = await openForm('Versus', 'Versus', home);
    expect(app.text).toMatch(/Skill +◂ 1 [^]*2\.5 pieces a second[^]*3 rounds/);
  });

  test('keeps the pace following the skill if the pace was not changed', async () => {
    const first = await openForm('Versus', 'Versus');
    await first.press('left down right left enter q');
    const app = await openForm('Versus', 'Versus', first.home);
    const before = app.findLine('Pace');
    await app.press('right*2');
    expect(app.findLine('Pace')).not.toBe(before);
  });

  test('still starts its game if options.json is damaged, and does not overwrite the file', async () => {
    const file = join(createTempFolder(), 'options.json');
    writeFileSync(file, '{');
    const app = await openForm('Play', 'Sprint', join(file, '..'));
    expect(app.text).toContain('damaged');
    await app.press('left enter');
    expect(app.text).toContain('0/20');
    expect(readFileSync(file, 'utf8')).toBe('{');
  });

  test.each([
    ['Play', 'Marathon'],
    ['Play', 'Sprint'],
    ['Play', 'Ultra'],
    ['Play', 'Dig'],
    ['Play', 'Survival'],
    ['Train', 'Zen'],
  ])('under %s offers the drill for %s', async (tab, mode) => {
    const app = await openForm(tab, mode);
    await app.press('up*3 right enter');
    await app.wait(1500);
    await app.press('left right space');
    expect(app.text).toContain('Try again with');
  });
});

describe('handling flags', () => {
  const getScreenText = async (flags: string, kitty: boolean) => {
    const app = await launchApp(`tetris ${flags}`, { kitty });
    await app.wait(500);
    return app.text;
  };

  test.each([
    ['--mode zen --das 90 --arr 0', false, '--das and --arr have no effect here'],
    ['--mode finesse --soft-drop ∞', false, '--soft-drop has no effect here'],
    ['--mode finesse --soft-drop 0', false, '--soft-drop has no effect here'],
    ['--dcd 1f', true, '--dcd has no effect in Classic'],
    ['--das 90', true, '--das has no effect in Classic'],
  ])('%s warns that it has no effect', async (flags, kitty, message) => {
    expect(await getScreenText(flags, kitty)).toContain(message);
  });

  test('show no warning if they take effect or were not given', async () => {
    expect(await getScreenText('--mode zen --das 90', true)).not.toContain('no effect');
    expect(await getScreenText('--mode zen', false)).not.toContain('no effect');
  });
});

describe('a game with a chosen seed sets no personal best', () => {
  const getBestFlags = (home: string) =>
    JSON.parse(runCli('records --json', { home }).stdout).map(({ best }: { best: boolean }) => best);

  test('after a restart, or in a race against its replay', async () => {
    const app = await launchApp('tetris --mode marathon --seed 1');
    await app.press('r space*30');
    expect(app.text).toContain('seeded: no best');
    const race = await launchApp(['tetris', '--race', listFiles(app.home, 'records')[0]], { home: app.home });
    await race.press('space*30');
    expect(getBestFlags(app.home)).toEqual([false, false]);
  });

  test('when it is resumed, although the next game can', async () => {
    const first = await launchApp('tetris --mode marathon --seed 1');
    await first.press('space q');
    const app = await launchApp('resume', { home: first.home });
    await app.press('enter space*30');
    await app.wait(1000);
    await app.press('r space*30');
    expect(getBestFlags(app.home)).toEqual([true, false]);
  });

  test('in a match', async () => {
    const app = await launchApp('tetris --mode duo --rounds 1 --seed 1');
    await app.wait(1500);
    await app.press('space*30');
    await app.wait(5000);
    expect(getBestFlags(app.home)).toEqual([false]);
  });
});
