import { Game, Grid, type Kind } from '../../../../src';
import { findShortestKeys } from '../../../../src/games/tetris/engine/finesse';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { spawnPiece } from '../../../../src/games/tetris/engine/shapes';
import { createGameWith, lastLock, play } from '../../../support/boards';

/** Returns the fewest presses to each placement, as one digit for each leftmost column. */
function countPresses(kind: Kind, facing: number, holdToWall: boolean, halfTurn = false) {
  const piece = spawnPiece(modernRules, kind, new Grid());
  for (let turn = 0; turn < facing; turn++) piece.rotate();
  while (piece.move('left'));
  let digits = '';
  do digits += findShortestKeys(modernRules, kind, piece.getLocations(), { holdToWall, halfTurn }).length;
  while (piece.move('right'));
  return digits;
}

test.each([
  ['O', 0, '122101221', '432101234'],
  ['I', 0, '1210121', '3210123'],
  ['I', 1, '2222112222', '5432112345'],
  ['SZTJL', 0, '12101221', '32101234'],
  ['SZ', 1, '222112322', '432112345'],
  ['TJL', 1, '223212332', '543212345'],
  ['TJL', 3, '232123322', '432123456'],
  ['TJL', 2, '34323443', '54323456'],
])('%s facing %i takes %s presses, or %s with taps only', (kinds, facing, held, tapped) => {
  for (const kind of [...kinds] as Kind[]) {
    expect(countPresses(kind, facing, true)).toEqual(held);
    expect(countPresses(kind, facing, false)).toEqual(tapped);
  }
});

test('the half-turn key saves a press', () => {
  expect(countPresses('T', 2, true, true)).toBe('23212332');
});

const getFault = (queue: string, keys: string, board?: string) =>
  lastLock(play(createGameWith({ mode: 'zen', queue, board }), `${keys} hardDrop`)).fault;

test('a wasteful placement is a fault, with the shortest keys', () => {
  expect(getFault('T', 'cw cw cw')).toEqual({ kind: 'T', used: 3, shortest: ['ccw'] });
  expect(getFault('O', '+left -left +left -left +left -left +left -left')).toMatchObject({
    shortest: ['wallLeft'],
  });
});

test('a terminal without releases is not blamed for taps, nor for key repeat against the wall', () => {
  expect(getFault('O', 'left*3')).toBeUndefined();
  expect(getFault('O', 'left*12')).toBeUndefined();
  expect(getFault('O', 'left*12 right')).toBeUndefined();
  expect(getFault('O', 'left right')).toMatchObject({ used: 2, shortest: [] });
});

test.each([
  ['O', 'left right wallLeft', 3],
  ['O', 'left wallLeft', 2],
  ['O', 'wallRight left*2 wallRight', 4],
  ['T', 'right left wallRight cw', 4],
  ['O', 'left right left*12', 3],
])('%s by %s is a fault, though taps alone would take as many', (queue, keys, used) => {
  expect(getFault(queue, keys)).toMatchObject({ used });
});

test('a slide and a tap back are clean', () => {
  expect(getFault('O', 'wallLeft right')).toBeUndefined();
});

test('a game stored under the earlier rules keeps its faults', () => {
  const game = new Game({ mode: 'zen', queue: ['O'], drill: true }, 2);
  expect(lastLock(play(game, 'left right wallLeft hardDrop')).fault).toBeUndefined();
});

test('two quarter turns are as good as the half-turn key, and drops are free', () => {
  expect(getFault('T', 'cw cw softDrop*3')).toBeUndefined();
  expect(getFault('T', 'half floor')).toBeUndefined();
});

test('a tuck is exempt', () => {
  expect(getFault('O', 'right left floor left*2', '####......\n..........\n#.........')).toBeUndefined();
});

test('the drill takes a piece back until it is placed cleanly', () => {
  const game = createGameWith({ mode: 'zen', queue: 'TI', drill: true });
  expect(play(game, 'cw cw cw hardDrop').map(({ type }) => type)).toContain('retry');
  expect(game.piece!.kind).toBe('T');
  expect(game.grid.stackHeight).toBe(0);
  expect(game.tally.score).toBe(0);
  play(game, 'ccw hardDrop');
  expect(game.piece!.kind).toBe('I');
  expect(game.tally.pieces).toBe(1);
  expect(game.tally.faults).toBe(1);
});
