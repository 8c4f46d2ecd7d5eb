import { Dialog } from '../../src/ui/widgets/Dialog';
import { launch } from '../support/TestApp';

async function openDialog() {
  const app = await launch([], { env: { NO_COLOR: '1' } });
  const chosen: string[] = [];
  const choices = ['First', 'Second', 'Third'].map((label) => ({
    label,
    isDisabled: label === 'Second',
    run: () => void chosen.push(label),
  }));
  app.app.open(new Dialog(app.app, 'Pick one', [], choices));
  await app.settle();
  return { app, chosen };
}

describe('a disabled choice', () => {
  test('is marked without colour', async () => {
    const { app } = await openDialog();
    expect(app.text).toContain('(Second)');
    expect(app.text).not.toContain('(Third)');
  });

  test('takes the pointer, but Enter and a click do nothing', async () => {
    const { app, chosen } = await openDialog();
    await app.press('down');
    expect(app.text).toContain('▸ (Second)');
    expect(app.footer).not.toContain('select');
    await app.press('enter');
    await app.click('Second');
    expect(chosen).toEqual([]);
    expect(app.text).toContain('Pick one');
  });

  test('leaves the rows after it as many keys away as ever', async () => {
    const { app, chosen } = await openDialog();
    await app.press('down down enter');
    expect(chosen).toEqual(['Third']);
  });
});
