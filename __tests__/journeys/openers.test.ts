import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encoder, Field } from 'tetris-fumen';
import { getStepKeys, playAnswer } from '../../src/games/tetris/training/exerciseGame';
import { openOpenersFile } from '../../src/games/tetris/training/openers/customOpeners';
import { openerTrainer } from '../../src/games/tetris/training/openers/openerTrainer';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { launchApp, type TestApp } from '../support/TestApp';

const PELICAN = 'v115@ChhlBewhQ4BtCeglRpwhR4BtAeg0glRpwhAeQ4Cei0?AewhJeAgH';
const KEYS: Record<string, string> = {
  cw: 'x',
  ccw: 'z',
  half: 'a',
  softDrop: 'down',
  hardDrop: 'space',
  hold: 'c',
  wallLeft: 's',
  wallRight: 'd',
  floor: 'f',
};
const ALBATROSS = openerTrainer.generate({ seed: 1, topic: 'Albatross', scores: [] });
const OUTLINE = /│( ·|[ ░][IOTSZJL]|\[\]|░░|██)*[ ░][IOTSZJL]( ·|[ ░][IOTSZJL]|\[\]|░░|██)*│/;

async function openTrainer(flags: string, home?: string) {
  const app = await launchApp(`tetris --mode opener --seed 1 ${flags}`, { home });
  await app.waitFor('Build');
  return app;
}

async function playSteps(app: TestApp, from: number, to: number = ALBATROSS.answer.length) {
  for (let step = from; step < to; step++) {
    const keys = getStepKeys(playAnswer(ALBATROSS, step).game, ALBATROSS.answer[step]);
    await app.press(keys.map((key) => KEYS[key] ?? key).join(' '));
  }
}

const paste = (app: TestApp, text: string) => app.send(`\x1b[200~${text}\x1b[201~`);
const readOpenerNames = (home: string) =>
  openOpenersFile(home)
    .read()
    .openers.map(({ name }) => name);

test('an opener is outlined, and can be played through both its spins', async () => {
  const app = await launchApp('tetris --mode Openers --topic alba --seed 1');
  expect(app.text).toContain('Thinking…');
  await app.waitFor('T-spin double');
  expect(app.text).toMatch(OUTLINE);
  const double = ALBATROSS.answer.findIndex(({ spin }) => spin === 'full') + 1;
  await playSteps(app, 0, double);
  expect(app.text).toContain('T-SPIN DOUBLE');
  await app.wait(2000);
  await app.press('?');
  await app.wait(9000);
  await app.press('escape');
  await playSteps(app, double);
  expect(app.text).toMatch(/Streak +1[^]*SOLVED[^]*Built in 2\.0 s/);
  expect(app.text).not.toMatch(OUTLINE);
});

test('the outline stays off once it is turned off, but shows after a miss', async () => {
  const first = await openTrainer('--topic alba');
  await first.press('o');
  first.close();
  const app = await openTrainer('--topic alba', first.home);
  expect(app.text).not.toMatch(OUTLINE);
  await app.press('x s space');
  expect(app.text).toContain('MISSED');
  expect(app.text).toMatch(OUTLINE);
});

test('a misdrop can be taken back, and the opener finished for no credit', async () => {
  const app = await openTrainer('--topic alba');
  await playSteps(app, 0, 4);
  const board = app.board;
  await app.press('x d space');
  expect(app.text).toContain('MISSED');
  await app.press('u');
  expect(app.board).toEqual(board);
  await playSteps(app, 4);
  expect(app.text).toMatch(/0 of 1[^]*SOLVED/);
});

test('a pasted fumen is added as an opener, and can be removed', async () => {
  const app = await openTrainer('');
  await paste(app, `${PELICAN.slice(0, 30)}\r\n${PELICAN.slice(30)}\r\n`);
  await app.press('t k i enter');
  await app.waitFor('There is already an opener called "TKI"');
  await app.press('backspace*3');
  await paste(app, ' Pelican ');
  await app.press('enter');
  await app.waitFor(/Topic +Pelican[^]*T-spin/);
  expect(readOpenerNames(app.home)).toEqual(['Pelican']);
  await app.press('t up enter down enter');
  expect(app.text).toMatch(/Topic +a mix/);
  expect(readOpenerNames(app.home)).toEqual([]);
});

test('a fumen that is not an opener shows an error and stays in the form', async () => {
  const app = await openTrainer('');
  await app.press('t up*2 enter');
  await paste(app, 'v115@vhAAgH');
  await app.press('a enter');
  await app.waitFor('That fumen has no pieces.');
  expect(app.text).toContain('v115@vhAAgH');
});

describe('skipped pages', () => {
  const SOURCE = encoder.encode(['IIII______', 'SSS_______'].map((row) => ({ field: Field.create(row) })));
  const REPORT = /Added Bar[^]*It has 1 variation[^]*Left out page 2: the S cells do not make whole S pieces/;

  test('are listed after a pasted fumen is added', async () => {
    const app = await openTrainer('');
    await paste(app, SOURCE);
    await paste(app, 'Bar');
    await app.press('enter');
    await app.waitFor(REPORT);
    await app.press('enter');
    await app.waitFor(/Topic +Bar[^]*Build it/);
  });

  test('are listed only once for --board', async () => {
    const app = await launchApp(`tetris --mode opener --topic Bar --board ${SOURCE}`);
    expect(app.text).toMatch(REPORT);
    await app.press('enter');
    await app.waitFor(/Topic +Bar[^]*Build it/);
    await app.press('? escape');
    expect(app.text).not.toContain('Added');
  });
});

test('--board adds an opener, and repeating the command adds no duplicate', async () => {
  const { home } = await openTrainer(`--topic Pelican --board ${PELICAN}`);
  await openTrainer(`--topic pelican --board ${PELICAN}`, home);
  expect(readOpenerNames(home)).toEqual(['Pelican']);
  await expect(openTrainer(`--board ${PELICAN}`)).rejects.toThrow(
    'Name what --board adds, with --topic NAME.',
  );
});

test('openers stored by the first release can be practised', async () => {
  const home = createTempFolder();
  copyFileSync(join(__dirname, '../samples/openers/1.json'), join(home, 'openers.json'));
  const app = await openTrainer('--topic peli', home);
  expect(app.text).toMatch(/Pelican[^]*T-spin/);
});

test('an opener that ends in a perfect clear is read from a version 2 file', async () => {
  const home = createTempFolder();
  copyFileSync(join(__dirname, '../samples/openers/2.json'), join(home, 'openers.json'));
  const app = await openTrainer('--topic box', home);
  expect(app.text).toMatch(/Box[^]*perfect/);
});

test('a damaged openers file is reported and not overwritten, and the built-in openers still work', async () => {
  const home = createTempFolder();
  const text = '{"format":"lcr-tui openers","version":1,"openers":[{"name":"A","ways":[[["?"]]]}]}';
  writeFileSync(join(home, 'openers.json'), text);
  const app = await launchApp('tetris --mode opener', { home, size: [160, 24] });
  await app.waitFor(/Build[^]*is damaged/);
  await expect(openTrainer(`--topic B --board ${PELICAN}`, home)).rejects.toThrow('is damaged');
  expect(readFileSync(join(home, 'openers.json'), 'utf8')).toBe(text);
});
