import { Dialog } from '../../src/ui/widgets/Dialog';
import { launchApp } from '../support/TestApp';

async function openDialog() {
  const app = await launchApp([], { env: { NO_COLOR: '1' } });
  const chosen: string[] = [];
  const choices = ['First', 'Second', 'Third'].map((label) => ({
    label,
    isDisabled: label === 'Second',
    run: () => void chosen.push(label),
  }));
  app.app.open(new Dialog(app.app, 'Pick one', [], choices));
  await app.waitForRender();
  return { app, chosen };
}

describe('a disabled choice', () => {
  test('is marked without colour', async () => {
    const { app } = await openDialog();
    expect(app.text).toContain('(Second)');
    expect(app.text).not.toContain('(Third)');
  });

  test('can be selected, but Enter and a click do nothing', async () => {
    const { app, chosen } = await openDialog();
    await app.press('down');
    expect(app.text).toContain('▸ (Second)');
    expect(app.footer).not.toContain('select');
    await app.press('enter');
    await app.click('Second');
    expect(chosen).toEqual([]);
    expect(app.text).toContain('Pick one');
  });

  test('still counts as a row when moving down', async () => {
    const { app, chosen } = await openDialog();
    await app.press('down down enter');
    expect(chosen).toEqual(['Third']);
  });
});

describe('rows stay in the same places', () => {
  const TABLE = 'lcr --players Ann,Bo,Cy --seed 1';

  test.each(['', 'space '])('in Fix, after "%s", the third row records the winner', async (earlierKeys) => {
    const app = await launchApp(TABLE);
    await app.press(`${earlierKeys}e down down enter`);
    expect(app.text).toContain('Who won?');
  });

  test('a player who has left keeps a row in the lists for leaving, chips and the winner', async () => {
    const app = await launchApp(TABLE);
    await app.press('e down*3 enter enter e down*3 enter');
    expect(app.text).toMatch(/▸ \(Ann\)[^]*Bo[^]*Cy/);
    await app.press('escape e down enter');
    expect(app.text).toMatch(/Ann.*\(has left\)/);
    await app.press('escape e down down enter down enter');
    expect(app.text).toContain('Bo wins!');
  });

  test.each(['', 'space ', 'space u '])(
    'among the actions, after "%s", the fourth row is Fix',
    async (earlierKeys) => {
      const app = await launchApp(TABLE);
      await app.press(`${earlierKeys}right down*3 enter`);
      expect(app.text).toContain('Fix the game');
    },
  );

  test('the main menu has Continue when nothing is unfinished', async () => {
    const app = await launchApp();
    expect(app.text).toMatch(/\(Continue\)[^]*▸ LCR/);
  });

  test('the main menu starts on the same row when a game is unfinished', async () => {
    const played = await launchApp(TABLE);
    await played.press('space');
    played.close();
    const app = await launchApp([], { home: played.home });
    expect(app.text).toMatch(/ Continue [^]*▸ LCR/);
  });

  test('Enter on a disabled row of the pause menu does not resume the game', async () => {
    const app = await launchApp('tetris --mode sprint');
    await app.press('p down down enter');
    expect(app.text).toContain('▸ (End game)');
  });

  test("a Sprint's pause menu has End game", async () => {
    const app = await launchApp('tetris --mode sprint');
    await app.wait(4000);
    await app.press('p');
    expect(app.text).toMatch(/Restart[^]*\(End game\)[^]*Help/);
  });
});
