import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openMistakesFile } from '../../src/games/tetris/review/savedMistakes';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { launchApp } from '../support/TestApp';

const DAY_MS = 24 * 3_600_000;

/** Plays and reviews a one-piece game that misses a T-spin double. */
async function reviewMissedSpin(home: string) {
  const app = await launchApp('tetris --mode zen --board ####......,###...####,####.##### --queue TOOOOOO', {
    home,
    size: [160, 24],
  });
  await app.press('d space p');
  await app.click('End game');
  await app.press('v');
  await app.waitFor('Review: the costliest');
  return app;
}

test('a generated puzzle is judged, and its answer can be stepped through to the end', async () => {
  const app = await launchApp('tetris --mode puzzle --topic combo --seed 1');
  expect(app.text).toContain('Thinking…');
  await app.waitFor('Combo in 4');
  await app.press('space*4');
  expect(app.text).toMatch(/0 of 1[^]*MISSED/);
  await app.press('h');
  expect(app.text).toContain('Answer: 1 of 4');
  await app.press('right*4');
  expect(app.text).toContain('The end of the answer.');
});

test('a mistake from a review is added as a puzzle only once, and is due a day after it is solved', async () => {
  const home = createTempFolder();
  expect((await reviewMissedSpin(home)).text).toContain('1 mistake will return in Puzzles');
  expect((await reviewMissedSpin(home)).text).not.toContain('will return');

  const app = await launchApp('tetris --mode puzzle', { home });
  await app.waitFor('Your mistake');
  await app.press('up f up space');
  expect(app.text).toMatch(/Streak +1[^]*SOLVED/);
  expect(openMistakesFile(home).read().mistakes).toMatchObject([
    { run: 1, due: new Date(app.clock.date().getTime() + DAY_MS).toISOString() },
  ]);

  await app.press('r d space');
  expect(app.text).toMatch(/MISSED[^]*Your old move/);
  await app.press('r s space');
  await app.waitFor(/MISSED[^]*It missed a T-spin/);
  expect(openMistakesFile(home).read().mistakes).toMatchObject([{ run: 1 }]);
});

test.each([
  ['damaged', '{"format":"lcr-tui mistakes","version":1,"mistakes":[{"id":7}]}'],
  ['newer', '{"format":"lcr-tui mistakes","version":99}'],
])(
  'a %s mistakes file is reported and not overwritten, and the review and the trainer still work',
  async (word, text) => {
    const home = createTempFolder();
    const file = join(home, 'mistakes.json');
    writeFileSync(file, text);
    expect((await reviewMissedSpin(home)).text).toContain(word);
    const app = await launchApp('tetris --mode puzzle', { home, size: [160, 24] });
    expect(app.text).toContain(word);
    await app.waitFor(/ in \d ─/);
    expect(readFileSync(file, 'utf8')).toBe(text);
  },
);
