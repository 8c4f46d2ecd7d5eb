import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatGameFile } from '../../src/storage/gameFile';
import '../support/cleanUp';
import { createTempFolder } from '../support/folders';
import { createTestMatchSetup, recordMatch } from '../support/matches';
import { launchApp, type TestApp } from '../support/TestApp';

const SLOT = '--board ####......,###...####,####.##### --queue TOOOOOO';
const SPIN = 'up f up space';

/** Opens the review of a game of one piece, which ignored a T-spin double. */
async function openReview() {
  const app = await launchApp(`tetris --mode zen ${SLOT}`);
  await app.press('d space p');
  await app.click('End game');
  await app.press('v');
  await app.waitFor('Review: the costliest');
  return app;
}

const countBlocks = (app: TestApp, from: number, to: number) =>
  app.lines.flatMap((line) => line.slice(from, to).match(/██/g) ?? []).length;

test('a mistake shows its reason and its cost, and only its piece is drawn solid', async () => {
  const app = await openReview();
  expect(app.text).toMatch(/Piece 1 +[\d.]+ lines/);
  expect(app.text).toContain('It missed a T-spin double.');
  expect(countBlocks(app, 0, 22)).toBe(4);
  expect(countBlocks(app, 22, 44)).toBe(4);
});

test('the better move steps through its follow-up, and back', async () => {
  const app = await openReview();
  expect(app.text).toContain('▸ 1 T: T-spin double');
  await app.press('right');
  expect(app.lines[0]).toMatch(/Your last: T.*Then: .*O/);
  expect(app.text).toContain('▸ 2');
  await app.press('left left');
  expect(app.lines[0]).toMatch(/Yours: T.*Better: T/);
});

test('a retry says whether the new move is better, and its hint is the review’s move', async () => {
  const app = await openReview();
  await app.press('enter');
  expect(app.text).toMatch(/Space drop[^]*c hold/);
  await app.press('d space');
  expect(app.text).toMatch(/NO BETTER[^]*That is the move you/);
  await app.press('r s space');
  await app.waitFor(/NO BETTER[^]*That costs/);
  await app.press('u h');
  expect(app.text).not.toContain('BETTER');
  expect(app.board.slice(-2)).toEqual(['GGGoooGGGG', 'GGGGoGGGGG']);
  await app.press(SPIN);
  expect(app.text).toMatch(/ BETTER[^]*That is the coach's/);
  await app.press('escape');
  expect(app.text).toContain('Review: the costliest');
});

test('a retry of Dig is still Dig', async () => {
  const app = await launchApp('tetris --mode dig --rows 10 --seed 1');
  await app.wait(1500);
  await app.press('space*12 v');
  await app.waitFor('Review: the costliest');
  await app.press('t');
  expect(app.text).toMatch(/the longest hesitations[^]*No finesse faults/);
  await app.press('t enter');
  expect(app.text).toMatch(/Game +Dig[^]*Rows left +10[^]*Yours cost +the game/);
});

test('the review of a room match covers every round, and keys choose the round and the player', async () => {
  const file = join(createTempFolder(), 'match.jsonl');
  writeFileSync(
    file,
    formatGameFile(recordMatch({ ...createTestMatchSetup(), remote: true }, () => 1).replay),
  );
  const app = await launchApp(['replay', file]);
  await app.press('tab v');
  await app.waitFor('Review: the costliest');
  expect(app.text).toContain('P2, both rounds');
  expect(app.text).toMatch(/Round 1, piece \d+ +topped out/);
  expect(app.text).toMatch(/Round 2, piece \d+ +topped out/);
  await app.press('n n');
  await app.waitFor(/the costliest[^]*P2, round 2/);
  expect(app.text).not.toContain('Round 1');
  await app.press('enter');
  expect(app.text).toMatch(/Round +2[^]*Yours cost +the round/);
  await app.press('escape');
  await app.press('p');
  await app.waitFor('P1, round 2');
});

test('the results of Duo lead to a review of either player', async () => {
  const app = await launchApp('tetris --mode duo --rounds 1 --seed 3');
  await app.wait(1500);
  await app.press('space*13');
  await app.wait(3000);
  await app.click('Review');
  await app.waitFor(/Round 1, piece \d+ +topped out[^]*Left/);
  await app.press('p');
  await app.waitFor(/Right[^]*nothing to review/);
});

test('a piece that locked above the board is drawn whole in the results and in the review', async () => {
  const tower = Array(20).fill('...####...').join(',');
  const app = await launchApp(`tetris --mode marathon --board ${tower} --queue IOOOOOO`);
  await app.press('up space');
  expect(app.text).toContain('Game over');
  expect(app.text).toMatch(/\d rows? below/);
  expect(countBlocks(app, 0, 22)).toBe(4);
  await app.press('v');
  await app.waitFor('lost the game');
  expect(countBlocks(app, 0, 22)).toBe(4);
});

test('the results of a Sprint show all four splits at 80×24', async () => {
  const app = await launchApp(`tetris --mode sprint --queue ${'O'.repeat(100)}`);
  await app.wait(2500);
  await app.press(Array(20).fill('s space left*2 space space right*2 space d space').join(' '));
  expect(app.text).toContain('Play again');
  expect(app.text.match(/\d0(?= 0:01\.00)/g)).toEqual(['10', '20', '30', '40']);
});

test('the results of Sprint 100 show all ten splits at 80×24, beside the choices and the chart', async () => {
  const app = await launchApp(`tetris --mode sprint --lines 100 --queue ${'O'.repeat(250)}`);
  await app.wait(2500);
  await app.send('s \x1b[D\x1b[D  \x1b[C\x1b[C d '.repeat(50));
  expect(app.text.match(/\d+0(?= 0:01\.00)/g)?.join(' ')).toBe('10 20 30 40 50 60 70 80 90 100');
  expect(app.text).toMatch(/Play again[^]*Review[^]*Replay[^]*Leave/);
  expect(app.text).toMatch(/┌ (Pace|Pieces)/);
});

test('the drill counts a finesse fault for taps that a slide to the wall made needless', async () => {
  const app = await launchApp('tetris --drill --queue O');
  await app.press('left right s space');
  expect(app.text).toMatch(/Finesse +0%/);
});
