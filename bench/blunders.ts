// Defines a clear blunder. It is read from the cells alone, and uses none of the bot's or the review's values.
import type { Random } from '../src/core/Random';
import type { MovePlan } from '../src/games/tetris/bot/Bot';
import { createMovePlan, getRootMoves } from '../src/games/tetris/bot/search/RootMove';
import { Grid } from '../src/games/tetris/engine/Grid';
import type { GameState } from '../src/games/tetris/movegen/GameState';
import type { Placement } from '../src/games/tetris/movegen/placement';

const MIN_SEALED_CELLS = 2;

/**
 * Returns a random plain drop that clears nothing, and seals in at least two more empty cells than the sound move
 * does.
 */
export function findBlunder(state: GameState, soundMove: MovePlan, random: Random): MovePlan | undefined {
  const allowed = Math.max(
    countSealedCells(new Grid(state.board)),
    countSealedCells(getStackWith(state, soundMove)),
  );
  const blunders = getRootMoves({ ...state, canHold: false })
    .map((opening) => createMovePlan(state, opening, 0))
    .filter((plan) => {
      const stack = getStackWith(state, plan);
      const isPlain = !plan.keys.includes('floor') && !plan.keys.includes('softDrop');
      return (
        isPlain && stack.clearFullRows().length === 0 && countSealedCells(stack) >= allowed + MIN_SEALED_CELLS
      );
    });
  return blunders.length > 0 ? random.pick(blunders) : undefined;
}

function getStackWith({ board }: GameState, { kind, cells }: Placement): Grid {
  const stack = new Grid(board);
  stack.place({ kind, cells });
  return stack;
}

/** Counts the empty cells that no path of empty cells reaches from above. */
function countSealedCells(stack: Grid): number {
  const topRow = Grid.HEIGHT - stack.stackHeight - 1;
  const open = new Map([[`${topRow} 0`, [topRow, 0]]]);
  for (const [row, col] of open.values())
    for (const [r, c] of [
      [row - 1, col],
      [row + 1, col],
      [row, col - 1],
      [row, col + 1],
    ])
      if (r >= topRow && stack.isFree(r, c)) open.set(`${r} ${c}`, [r, c]);
  return [...stack.toString()].filter((cell) => cell === '.').length + Grid.WIDTH - open.size;
}
