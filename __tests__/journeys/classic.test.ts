import '../support/cleanUp';
import { launchApp } from '../support/TestApp';

test('Left and Right move, Down turns, Space drops', async () => {
  const app = await launchApp('tetris --queue LO');
  await app.press('left left right down');
  expect([...app.board.slice(1, 3), ...app.board.slice(18)]).toEqual([
    '..###.....',
    '..#.......',
    '..:::.....',
    '..:.......',
  ]);
  await app.press('space');
  expect(app.board[19]).toBe('..#.......');
});
