// Brute forces that press keys on the engine's own pieces, and share no code with the searches that they check.
import type { PieceType } from '../../../../src/games/tetris/engine/geometry';
import { Grid } from '../../../../src/games/tetris/engine/Grid';
import { hasHold, type RuleSet } from '../../../../src/games/tetris/engine/rules/RuleSet';
import type { Tile } from '../../../../src/games/tetris/solver/solutions/tiles';
import { getBoardsAfter } from './clearsSupport';

/** Names a piece by its kind and its cells on the starting board. */
export function nameTile({ kind, cells }: Pick<Tile, 'kind' | 'cells'>) {
  return kind + String(cells.map(({ x, y }) => `${x}/${y}`).sort());
}

export function nameTiles(tiles: readonly Tile[]) {
  return tiles.map(nameTile).sort().join(' ');
}

interface Task {
  rules: RuleSet;
  board: readonly string[];
  /** The rows in which pieces may lock. */
  lines: number;
  pieces: number;
  isAllowed?: (tile: string, isCovered: boolean) => boolean;
}

/** Plays every move of a queue. Returns each set of pieces that can be placed, with the piece that is left over. */
export function playEveryWay({ rules, board, lines, pieces, isAllowed = () => true }: Task, queue: string) {
  const results = new Map<string, string>();
  const play = (stack: readonly string[], rows: number[], held: string, next: string, placed: string[]) => {
    if (placed.length === pieces)
      return void results.set(placed.toSorted().join(' '), held || next.slice(0, 1));
    const choices = [{ kind: next[0], held, next: next.slice(1) }];
    if (hasHold(rules) && held) choices.push({ kind: held, held: next[0] ?? '', next: next.slice(1) });
    if (hasHold(rules) && !held) choices.push({ kind: next[1], held: next[0], next: next.slice(2) });
    for (const choice of choices.filter(({ kind }) => kind)) {
      const [kind, grid] = [choice.kind as PieceType, new Grid(stack)];
      for (const after of getBoardsAfter(rules, stack, rows.length, kind)) {
        const cells = after.cells.map(({ row, col }) => ({ x: col, y: rows[Grid.HEIGHT - 1 - row] }));
        const isCovered = after.cells.some(({ row, col }) =>
          rows.some((_, up) => !grid.isFree(row - up, col)),
        );
        const tile = nameTile({ kind, cells });
        const rowsLeft = rows.filter((_, y) => !after.clearedRows.includes(Grid.HEIGHT - 1 - y));
        if (isAllowed(tile, isCovered))
          play(after.board, rowsLeft, choice.held, choice.next, [...placed, tile]);
      }
    }
  };
  play(board, [...Array(lines).keys()], '', queue, []);
  return results;
}

/** Returns the size of the smallest set of columns that covers every row, by trying ever larger sets. */
export function countSmallestCover<T>(rows: readonly (readonly T[])[]) {
  const canCover = (open: readonly (readonly T[])[], size: number): boolean =>
    open.length === 0 ||
    (size > 0 &&
      open[0].some((column) =>
        canCover(
          open.filter((row) => !row.includes(column)),
          size - 1,
        ),
      ));
  const sorted = rows.toSorted((a, b) => a.length - b.length);
  let size = 0;
  while (!canCover(sorted, size)) size++;
  return size;
}
