import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { createMockBot } from '../support/mockBots';
import { launchApp, type TestApp } from '../support/TestApp';
import { waitUntil } from '../support/waitUntil';

type Mock = ReturnType<typeof createMockBot>;

/**
 * Plays until a condition holds. The fake clock stands still while a real process starts, or the start would time
 * out.
 */
async function playUntil(app: TestApp, mock: Mock, wanted: string | RegExp | (() => boolean), starts = 1) {
  await waitUntil(() => mock.types().filter((type) => type === 'rules').length >= starts);
  await app.waitFor(wanted, () => app.wait(20));
}

function createHomeWithBots(bots: object) {
  const home = createTempFolder();
  writeFileSync(join(home, 'settings.jsonc'), JSON.stringify({ Bots: bots }));
  return home;
}

test('--against seats a bot, which is suspended in a pause, killed with the game, and not stored', async () => {
  const mock = createMockBot();
  const app = await launchApp(['tetris', '--against', mock.command, '--pace', '10']);
  expect(app.text).toContain('mockBot 0/2');
  await playUntil(app, mock, () => mock.types().includes('play'));
  await app.press('space p');
  await waitUntil(() => mock.states()[0] === 'frozen');
  await app.wait(200);
  expect(app.clock.pendingTimers).toBe(0);
  app.close();
  await waitUntil(() => mock.states()[0] === 'gone');

  const folder = join(app.home, 'unfinished');
  expect(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')).not.toContain('mockBot.js');
  const resumed = await launchApp('resume', { home: app.home });
  expect(resumed.text).toContain('Your settings name no bot mockBot, so Grandmaster stands in.');
  expect(mock.states()).toEqual(['gone']);
});

test('a bot that crashes loses the round, with a line that says why, and the win is no best', async () => {
  const mock = createMockBot('crashes');
  const app = await launchApp(['tetris', '--against', mock.command, '--rounds', '1', '--pace', '10']);
  await playUntil(app, mock, 'You won 1-0 against mockBot');
  expect(app.text).toContain('mockBot forfeits: it exited with code 3, saying "out of cheese".');
  expect(app.text).not.toContain('New best');
  await app.press('down*2 enter end');
  expect(app.text).toMatch(/Round won.*Forfeited/);
  expect(mock.types().filter((type) => type === 'suggest')).toHaveLength(1);
});

test('a bot in the settings is in the menu, to play or to watch', async () => {
  const mock = createMockBot();
  const app = await launchApp('', { home: createHomeWithBots({ 'Old Bot 1.5': mock.command }) });
  await app.press('down tab tab');
  await app.click('Old Bot 1.5');
  await app.waitFor('Versus Old Bot 1.5');
  expect(mock.states()).toEqual([]);
  await app.press('down*3 enter');
  await playUntil(app, mock, /Pieces +2/);
  expect(app.text).toContain('Old Bot 1.5');
});

test('a flag may give the name of a bot in the settings, in any case', async () => {
  const mock = createMockBot('cheats');
  const app = await launchApp(['tetris', '--mode', 'watch', '--against', 'old bot'], {
    home: createHomeWithBots({ 'Old Bot': mock.command }),
  });
  await playUntil(app, mock, 'Old Bot forfeits: it named an impossible move');
});

test('a bot without a command is reported', async () => {
  const app = await launchApp('', { home: createHomeWithBots({ cc: 5 }) });
  expect(app.text).toContain('bots.cc must be a command, not "5"');
});
