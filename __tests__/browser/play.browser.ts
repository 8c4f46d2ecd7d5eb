// Games played on phones in real Chromium, against the built program.

import AxeBuilder from '@axe-core/playwright';
import { createHomeWithSettings } from '../support/folders';
import { LARGE_PHONE, type Phone, SMALL_PHONE } from '../support/phones';
import { startCli } from '../support/processes';
import { readPhoneAddress, scanQrCode } from '../support/qrCodes';
import { SshGuest } from '../support/sshGuests';
import { hostTable, openPhone, readChips } from './support';

async function expectAccessible({ page }: Phone) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
}

async function expectOnFirstScreen(phone: Phone, button: string | RegExp) {
  const { y, height } = (await phone.button(button).boundingBox())!;
  const { scrollY, scrollWidth } = await phone.page.evaluate(() => ({
    scrollY: window.scrollY,
    scrollWidth: document.documentElement.scrollWidth,
  }));
  expect(scrollY + y + height).toBeLessThanOrEqual(SMALL_PHONE.height);
  expect(scrollWidth).toBeLessThanOrEqual(SMALL_PHONE.width);
}

test('two phones, an ssh guest and the host play a whole game, from the QR code to the summary', async () => {
  const room = await hostTable('--name Ann --chips 1 --stake $1 --seed 5');
  const { host, port, code } = room;
  expect(scanQrCode(host, 'dark')).toBe(`http://127.0.0.1:${port}/#${code}`);
  const bo = await openPhone(room);
  expect(await bo.page.evaluate(() => isSecureContext)).toBe(false);
  await bo.join('Bo');
  await bo.see('Ann starts the game');
  await expectAccessible(bo);
  const cy = await (
    await openPhone(room, { viewport: LARGE_PHONE, reducedMotion: 'no-preference' })
  ).join('Cy');
  host.press('enter');
  await host.waitFor('ssh -p');
  const di = await SshGuest.connect({ port: Number(/ssh -p (\d+)/.exec(host.text)![1]), code }, 'Di');
  await host.waitFor('Di');
  host.press('s');

  const rollers = new Set<string>();
  const rolls = {
    Ann: () => host.press('space'),
    Bo: () => bo.tap('Roll'),
    Cy: () => cy.tap('Roll'),
    Di: () => di.press('space'),
  };
  const state = bo.page.locator('.commentary');
  for (let text = await state.innerText(); !/wins?!/.test(text); text = await state.innerText()) {
    const roller = (/(\w+)'s turn/.exec(text)?.[1] ?? 'Bo') as keyof typeof rolls;
    if (roller === 'Ann' || roller === 'Di') await { Ann: host, Di: di }[roller].waitFor('Your turn');
    rollers.add(roller);
    await rolls[roller]();
    await bo.page.waitForFunction(
      (before) => document.querySelector<HTMLElement>('.commentary')!.innerText !== before,
      text,
    );
  }
  expect(rollers.size).toBe(4);

  await host.waitFor('wins!');
  const winner = /(\w+) wins!/.exec(host.text)![1];
  await di.waitFor(`${winner} wins!`);
  await cy.see(new RegExp(`pays ${winner} \\$1.00`));
  await bo.tap('Copy the summary');
  await bo.see('Copied.');
  await expectAccessible(bo);
  await bo.tap('Add another player');
  await bo.page.getByLabel('Your name').press('Control+V');
  expect(await bo.page.getByLabel('Your name').inputValue()).toContain(`Winner: ${winner}`);
});

test("real dice are tapped in, and a W's victim is chosen by a tap", async () => {
  const room = await hostTable('--headless --seats 3 --real-dice --pass right --rules wild');
  const ann = await (await openPhone(room)).join('Ann');
  const others = await (await openPhone(room)).join('Bo');
  await others.tap('Add another player');
  await others.join('Cy');

  await ann.tap('L', 'Erase', 'W', 'C');
  await expectOnFirstScreen(ann, 'Dot');
  await expectAccessible(ann);
  await ann.tap('Dot');
  await expectOnFirstScreen(ann, /^Cy/);
  await ann.tap(/^Cy/);
  await others.see('Ann rolled W, C, dot: 1 chip to the pot and 1 from Cy.');
  await others.see('Your turn, Bo');
  expect(await readChips(others)).toEqual([3, 3, 2]);
});

test('a phone joins a local table in the middle of a game, and follows buy-ins and a winners-only game', async () => {
  const home = createHomeWithSettings({ lcr: { phonesListen: '127.0.0.1' } });
  const host = startCli('lcr --players Ann,Bo,Cy --stake $1 --cash --dice CCC,...,...', home);
  await host.waitFor('Ann');
  host.press('space p');
  const phone = await openPhone(await readPhoneAddress(host));
  await phone.tap('Bo');
  await phone.see('Ann rolled C, C, C: 3 chips to the pot.');
  await phone.tap('Roll');
  await phone.see("Cy's turn");
  host.press('enter b enter');
  await phone.see('Ann bought in.');
  expect(await readChips(phone)).toEqual([3, 3, 3]);

  host.press('e down down enter down enter');
  await phone.see('You win!');
  await phone.see('+$9.00');
  await phone.see('Nobody owes anything.');
  await host.waitFor('Change table');
  host.press('down');
  await host.waitFor(/▸ Change table/);
  host.press('enter');
  await host.waitFor('The next game');
  host.press('down down left enter');
  await phone.see('The host records who wins.');
  await expectAccessible(phone);
  host.press('1');
  await phone.see('Ann wins!');
});

test('one phone holds two seats, and a double tap rolls for only one', async () => {
  const room = await hostTable('--headless --seats 2 --chips 9');
  const phone = await (await openPhone(room)).join('Ann');
  await phone.tap('Add another player');
  await phone.join('Bo');
  await phone.see('Your turn, Ann');
  expect(await phone.page.title()).toContain('Your turn');
  await expectOnFirstScreen(phone, 'Roll');

  // The second tap waits for the room's answer, which is the case that the room cannot catch.
  await phone.button('Roll').evaluate(async (button: HTMLElement) => {
    const answered = new Promise((resolve) =>
      new MutationObserver(resolve).observe(document.querySelector('.commentary')!, {
        subtree: true,
        characterData: true,
      }),
    );
    button.click();
    await Promise.race([answered, new Promise((resolve) => setTimeout(resolve, 400))]);
    button.click();
  });
  await phone.button('Roll').tap({ trial: true });
  await phone.see('Your turn, Bo');
  await phone.tap('Roll');
  await phone.see('Bo rolled');
  await phone.see('Your turn, Ann');
});

test('a name is picked from those seated, and a name with HTML in it stays text', async () => {
  const name = '<img src=x onerror=a()>';
  const room = await hostTable('--name Ann');
  const first = await (await openPhone(room)).join(name);
  await first.see(`Welcome, ${name}`);
  first.page.on('dialog', (dialog) => void dialog.accept());
  room.host.press('enter s');
  await first.see("Ann's turn");
  await first.tap(`Remove ${name} from this phone`);

  const second = await openPhone(room);
  await second.button(name).waitFor();
  await expectAccessible(second);
  await second.typeName('ann');
  await second.see('"Ann" is taken');
  await second.tap(name);
  await second.see('You are next.');
  expect(await second.page.locator('img').count()).toBe(0);
});

test('the page moves only if the phone allows motion, and its button stays in reach with text twice as large', async () => {
  const room = await hostTable('--headless --seats 2 --chips 9');
  const ann = await (await openPhone(room)).join('Ann');
  const bo = await (await openPhone(room, { reducedMotion: 'no-preference' })).join('Bo');
  await ann.tap('Roll');
  const readAnimation = ({ page }: Phone) =>
    page
      .locator('.round-table .die')
      .first()
      .evaluate((die) => getComputedStyle(die).animationName);
  expect(await readAnimation(ann)).toBe('none');
  expect(await readAnimation(bo)).toBe('tumble');

  await bo.page.evaluate(() => void (document.documentElement.style.fontSize = '200%'));
  await expectOnFirstScreen(bo, 'Roll');
});

test('during Tetris the page says that the game needs a terminal', async () => {
  const room = await hostTable('--name Ann --game tetris');
  const bo = await (await openPhone(room)).join('Bo');
  room.host.press('enter b s');
  await room.host.waitFor('Hold');
  await bo.see('Tetris needs a terminal');
  expect(await bo.button('Roll').count()).toBe(0);
});

test('a payment to a right-to-left name reads in order, and a name with no letter has an initial', async () => {
  const room = await hostTable('--headless --seats 2 --winners-only --stake $1');
  const phone = await (await openPhone(room)).join('🦄');
  await phone.tap('Add another player');
  await phone.join('محمد');
  await phone.tap('محمد');
  expect(await phone.page.locator('.payments li').innerText()).toBe('🦄 pays محمد\u200e $3.00');
  expect(await phone.page.locator('table .avatar').allInnerTexts()).toEqual(['🦄', 'م']);
});
