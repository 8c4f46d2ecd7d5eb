import '../support/cleanUp';
import { launchApp } from '../support/TestApp';

async function openBestSeat() {
  const app = await launchApp();
  await app.press('enter');
  await app.click('Best seat');
  return app;
}

test('the best seat and the game length update when the players, the chips or the rules change', async () => {
  const app = await openBestSeat();
  await app.waitFor('Seat 3 is best: 36.51%');
  expect(app.text).toMatch(/Seat Chance +Lead[^]*1 +30\.68% +-7\.9%/);
  await app.waitFor(/Usually 17 rolls, about 2 min[^]*9 in 10 end by 27 rolls[^]*6 seconds a roll/);

  await app.press('left');
  expect(app.text).not.toContain('36.51%');
  await app.waitFor('Seat 2 is best: 61.79%');

  await app.press('right');
  expect(app.text).toContain('Seat 3 is best: 36.51%');

  await app.press('up left');
  await app.waitFor(/Seat 3 is best: 28\.64%[^]*Wild, dot to win[^]*exact[^]*no winner 16\.3%/);

  await app.press('up 9');
  await app.waitFor(/Chips +◂ 9_ ▸[^]*Usually [5-7]\d rolls/);

  await app.press('escape');
  expect(app.text).toContain('Quick game');
});

test('typing 50 players shows every seat, and 51 is refused', async () => {
  const app = await openBestSeat();
  await app.press('5 0');
  await app.waitFor(/estimate, ±/);
  expect(app.text.match(/\d+ +\d\.\d\d% /g)).toHaveLength(50);

  await app.press('backspace 1');
  expect(app.text).toMatch(/Players must be a whole[^]*"51"/);
});

test('a table whose games do not end says so, and names no best seat', async () => {
  const app = await openBestSeat();
  await app.press('5 0 down 5 0 down right right');
  await app.waitFor('No odds');
  expect(app.text).toContain('It practically never ends');
  expect(app.text).not.toContain('%');
});

test('a table that practically never ends shows no chances in play', async () => {
  const table = await launchApp('lcr --players 50 --chips 50 --rules wild');
  await table.wait(100);
  await table.waitFor('practically never ends');
  expect(table.text).not.toContain('%');
});
