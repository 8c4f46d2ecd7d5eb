import fc from 'fast-check';
import { Game, type Setup } from '../../src';
import { ACTIONS, type Command, HELD_ACTIONS } from '../../src/games/tetris/engine/commands';
import {
  areSameCells,
  type Location,
  PIECE_TYPES,
  type PieceType,
  type RotationDirection,
} from '../../src/games/tetris/engine/geometry';
import { Grid } from '../../src/games/tetris/engine/Grid';
import { classicRotation, type RotationSystem } from '../../src/games/tetris/engine/RotationSystem';
import { createPieceAt } from '../../src/games/tetris/engine/shapes';

export const parseRows = (picture: string) =>
  picture
    .trim()
    .split('\n')
    .map((line) => line.trim());

interface Scenery {
  /** Where the picture's top left cell is on the grid. */
  at?: [row: number, col: number];
  rotation?: RotationSystem;
  turn?: RotationDirection;
}

/**
 * Two pictures side by side: a piece before a turn, and after it. `#` is a block, and the piece is
 * its letter, with square[1] in lower case.
 */
export function expectRotation(
  pictures: string,
  { at: [top, left] = [8, 3], rotation = classicRotation, turn }: Scenery = {},
) {
  const halves = parseRows(pictures).map((line) => line.replace('->', '').split(/\s+/));
  const [before, after] = [halves.map(([one]) => one), halves.map(([, other]) => other)];
  const cells = before.flatMap((line, row) =>
    [...line].map((mark, col) => ({ mark, row: top + row, col: left + col })),
  );
  const grid = new Grid();
  for (const { mark, row, col } of cells) if (mark === '#') grid.set(row, col, 'garbage');
  const pivot = cells.find(({ mark }) => /[a-z]/.test(mark))!;
  const kind = pivot.mark.toUpperCase() as PieceType;
  const drawn = cells.filter(({ mark }) => /[a-z]/i.test(mark));
  const piece = ([0, 1, 2, 3] as const)
    .map((facing) => createPieceAt({ kind, facing, row: pivot.row, col: pivot.col }, grid, rotation))
    .find((one) => areSameCells(one.getLocations(), drawn))!;

  const result = piece.rotate(turn);

  const markAt = (cell: Location) => {
    const index = piece.getLocations().findIndex(({ row, col }) => row === cell.row && col === cell.col);
    return index === 1 ? kind.toLowerCase() : index >= 0 ? kind : grid.get(cell.row, cell.col) ? '#' : '.';
  };
  expect(
    before.map((line, row) =>
      [...line].map((_, col) => markAt({ row: top + row, col: left + col })).join(''),
    ),
  ).toEqual(after);
  expect(result.turned).toBe(String(before) !== String(after));
  return result;
}

export function createGameWith(
  setup: Partial<Omit<Setup, 'queue' | 'board'>> & { queue?: string; board?: string },
) {
  return new Game({
    ...setup,
    queue: [...(setup.queue ?? '')] as PieceType[],
    board: setup.board ? parseRows(setup.board) : [],
  });
}

/** Applies commands that are separated by spaces, and returns the events. `left*3` means three times. */
export function play(game: Pick<Game, 'apply'>, commands: string) {
  return commands.split(' ').flatMap((word) => {
    const [command, times = 1] = word.split('*');
    return Array.from({ length: Number(times) }, () => game.apply(command as Command)).flat();
  });
}

export function lastLock(events: ReturnType<typeof play>) {
  return events.filter((event) => event.type === 'locked').at(-1)!;
}

export const getPieceColumns = (game: Game) =>
  [...new Set(game.piece!.getLocations().map(({ col }) => col))].sort();
export const getPieceBottom = (game: Game) => Math.max(...game.piece!.getLocations().map(({ row }) => row));

export const anyPieceType = fc.constantFrom(...PIECE_TYPES);
export const anyCommand = fc.oneof(
  {
    weight: 20,
    arbitrary: fc.constantFrom<Command>(
      ...ACTIONS,
      ...HELD_ACTIONS.flatMap((action) => [`+${action}`, `-${action}`] as const),
    ),
  },
  { weight: 2, arbitrary: fc.constantFrom<Command>('undo', 'redo', 'releaseAll') },
  { weight: 1, arbitrary: fc.record({ das: fc.nat(200), arr: fc.nat(40), softDrop: fc.nat(40) }) },
);

/** Generates a log of commands that are a short time apart. */
export function anyLog<C>(command: fc.Arbitrary<C>) {
  return fc.array(fc.tuple(fc.nat(400), command), { maxLength: 150, size: 'max' }).map((steps) => {
    let time = 0;
    return steps.map(([gap, one]) => [(time += gap), one] as const);
  });
}

/** Generates a ragged stack with no full row. */
export const anyBoard = fc
  .array(fc.integer({ min: 1, max: 1022 }), { maxLength: 14, size: 'max' })
  .map((rows) =>
    rows.map((bits) => bits.toString(2).padStart(10, '0').replaceAll('0', '.').replaceAll('1', '#')),
  );

export const anySetup = fc.record({
  mode: fc.constantFrom(
    'classic',
    'marathon',
    'sprint',
    'ultra',
    'dig',
    'zen',
    'master',
    'survival',
    'combo',
  ),
  seed: fc.nat(),
  level: fc.integer({ min: 1, max: 20 }),
  drill: fc.boolean(),
  countdown: fc.constantFrom(0, 1500),
});
