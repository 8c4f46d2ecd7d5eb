import type { Random } from '../../../../src/core/Random';
import type { Location, PieceType } from '../../../../src/games/tetris/engine/geometry';
import { Grid } from '../../../../src/games/tetris/engine/Grid';
import type { Piece } from '../../../../src/games/tetris/engine/Piece';
import { getRotationSystem } from '../../../../src/games/tetris/engine/RotationSystem';
import { hasHold, type RuleSet } from '../../../../src/games/tetris/engine/rules/RuleSet';
import { createPieceAt, spawnPiece } from '../../../../src/games/tetris/engine/shapes';
import { toBitboard } from '../../../../src/games/tetris/movegen/Bitboard';
import { packPose, toPackedPlacement } from '../../../../src/games/tetris/movegen/placement';
import { findRoute } from '../../../../src/games/tetris/movegen/route';
import type { ClearQuery, ClearStep } from '../../../../src/games/tetris/solver/findClear';
import { createGameUnder } from '../../../support/ruleSets';
import { playUntilLock } from '../bot/support';

/** Plays the steps with real keys, and returns the game. */
export function playSteps({ rules, board, queue, held = null }: ClearQuery, steps: readonly ClearStep[]) {
  const game = createGameUnder(rules, { board, queue, held });
  for (const step of steps) {
    expect(game.grid.snapshot()).toEqual(step.board);
    if (step.hold) game.apply('hold');
    expect(game.piece!.kind).toBe(step.played.kind);
    const route = findRoute(
      rules,
      toBitboard(step.board),
      packPose(game.piece!.pose),
      toPackedPlacement(step.played)!,
    );
    playUntilLock(
      game,
      route!.map(({ key }) => key),
    );
  }
  return game;
}

interface Outcome {
  cells: readonly Location[];
  clearedRows: number[];
  board: string[];
  lines: number;
}

const boardCache = new Map<string, Outcome[]>();

/** Returns every board that a piece can leave, found by pressing each key on the engine's own pieces. */
export function getBoardsAfter(rules: RuleSet, board: readonly string[], lines: number, kind: PieceType) {
  const key = String([rules.id, board, lines, kind]);
  if (boardCache.has(key)) return boardCache.get(key)!;
  const grid = new Grid(board);
  const first = { ...spawnPiece(rules, kind, grid).pose, row: Grid.HEIGHT - lines - 3 };
  const turns = (['cw', 'ccw', 'half'] as const).filter((turn) => rules.actions.includes(turn));
  const keys = [
    ...(['left', 'right', 'down'] as const).map((direction) => (piece: Piece) => piece.move(direction)),
    ...turns.map((turn) => (piece: Piece) => piece.rotate(turn)),
  ];
  const poses = new Map([['', first]]);
  const boards = new Map<string, Outcome>();
  const piece = createPieceAt(first, grid, getRotationSystem(rules));
  for (const pose of poses.values()) {
    for (const press of keys) {
      piece.place(pose);
      press(piece);
      const { facing, row, col } = piece.pose;
      if (row >= first.row - 1) poses.set(`${facing} ${row} ${col}`, piece.pose);
    }
    piece.place(pose);
    if (piece.canMove('down') || piece.getLocations().some(({ row }) => row < Grid.HEIGHT - lines)) continue;
    const after = new Grid(board);
    for (const { row, col } of piece.getLocations()) after.set(row, col, 'garbage');
    const [placed, clearedRows] = [String(after), after.clearFullRows()];
    const cells = piece.getLocations();
    boards.set(placed, { cells, clearedRows, board: after.snapshot(), lines: lines - clearedRows.length });
  }
  boardCache.set(key, [...boards.values()]);
  return [...boards.values()];
}

/** Returns whether a perfect clear exists, by trying every move. It shares no code with the real solver. */
export function canClearByBruteForce(query: ClearQuery & { lines: number }): boolean {
  const { rules, board, lines, queue, held, isHoldUsed } = query;
  if (lines === 0) return true;
  const clearsWith = (kind: PieceType | null | undefined, rest: Partial<ClearQuery>) =>
    !!kind &&
    getBoardsAfter(rules, board, lines, kind).some((after) =>
      canClearByBruteForce({ ...query, board: after.board, lines: after.lines, ...rest, isHoldUsed: false }),
    );
  if (clearsWith(queue[0], { queue: queue.slice(1) })) return true;
  if (!hasHold(rules) || isHoldUsed) return false;
  return held
    ? clearsWith(held, { held: queue[0], queue: queue.slice(1) })
    : clearsWith(queue[1], { held: queue[0], queue: queue.slice(2) });
}

/** Returns full rows with the cells of `pieces` pieces removed at random, mostly in one cluster and with overhangs. */
export function createRandomBoard(random: Random, lines: number, pieces: number) {
  for (;;) {
    const rows = Array.from({ length: lines }, () => [...'##########']);
    let [row, col] = [0, random.below(Grid.WIDTH)];
    for (let dug = 0; dug < 4 * pieces;) {
      if (rows[row][col] === '#') dug++;
      rows[row][col] = '.';
      if (random.below(2) === 0) row = Math.max(0, Math.min(lines - 1, row + random.pick([-1, 1])));
      else col = Math.max(0, Math.min(Grid.WIDTH - 1, col + random.pick([-1, 1])));
    }
    if (rows.every((cells) => cells.includes('.'))) return rows.map((cells) => cells.join(''));
  }
}
