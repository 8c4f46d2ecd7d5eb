import { Grid } from '../../../../src/games/tetris/engine/Grid';
import { modernRules } from '../../../../src/games/tetris/engine/rules/modern';
import { withoutActions } from '../../../../src/games/tetris/engine/rules/RuleSet';
import {
  findClear,
  getClearOverlay,
  getRemainingClear,
  type PerfectClear,
} from '../../../../src/games/tetris/solver/findClear';
import { parseRows } from '../bot/support';

const board = parseRows(`
  ......####
  ##....####
  ..########`);
const clear = findClear({
  board,
  queue: ['I', 'I', 'O'],
  rules: withoutActions(modernRules, 'hold'),
}) as PerfectClear;

test('a piece that spans a cleared row is drawn in two parts', () => {
  const grid = new Grid(board);
  for (const { kind, cells } of getClearOverlay(clear.steps))
    for (const { row, col } of cells) grid.set(row, col, kind);
  expect(grid.snapshot()).toEqual(
    parseRows(`
      OOIIII####
      ##IIII####
      OO########`),
  );
});

test('the rest of a clear is returned only while the board matches a step and the pieces allow it', () => {
  const second = clear.steps[1].board;
  const rest = getRemainingClear(clear, { rules: modernRules, board: second, queue: ['O', 'I'] })!;
  expect(rest.lines).toBe(2);
  expect(rest.steps.map(({ hold }) => hold)).toEqual([true, true]);
  expect(
    getRemainingClear(clear, {
      rules: modernRules,
      board: second,
      queue: ['O'],
      held: 'I',
      isHoldUsed: true,
    }),
  ).toBeUndefined();
  expect(getRemainingClear(clear, { rules: modernRules, board: second, queue: ['I', 'S'] })).toBeUndefined();
  expect(
    getRemainingClear(clear, { rules: modernRules, board: ['#.........'], queue: ['I', 'I', 'O'] }),
  ).toBeUndefined();
});
