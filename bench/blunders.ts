// What a clear blunder is. It is read from the cells alone, and asks nothing of the bot's values or the review's.
import type { Random } from '../src/core/Random';
import type { MovePlan } from '../src/games/tetris/bot/Bot';
import { createMovePlan, getRootMoves } from '../src/games/tetris/bot/search/RootMove';
import { Grid } from '../src/games/tetris/engine/Grid';
import type { GameState } from '../src/games/tetris/movegen/GameState';
import type { Placement } from '../src/games/tetris/movegen/placement';

const LEAST_SEALED = 2;

/** Any plain drop that clears nothing, and walls in at least two more empty cells than the `sound` move does. */
export function blunderAt(sight: GameState, sound: MovePlan, random: Random): MovePlan | undefined {
  const allowed = Math.max(sealedIn(new Grid(sight.board)), sealedIn(stackWith(sight, sound)));
  const blunders = getRootMoves({ ...sight, canHold: false })
    .map((opening) => createMovePlan(sight, opening, 0))
    .filter((plan) => {
      const stack = stackWith(sight, plan);
      const isPlain = !plan.keys.includes('floor') && !plan.keys.includes('softDrop');
      return isPlain && stack.clearFullRows().length === 0 && sealedIn(stack) >= allowed + LEAST_SEALED;
    });
  return blunders.length > 0 ? random.pick(blunders) : undefined;
}

function stackWith({ board }: GameState, { kind, cells }: Placement): Grid {
  const stack = new Grid(board);
  stack.place({ kind, cells });
  return stack;
}

/** The empty cells to which no path of empty cells leads from above. */
function sealedIn(stack: Grid): number {
  const sky = Grid.HEIGHT - stack.stackHeight - 1;
  const open = new Map([[`${sky} 0`, [sky, 0]]]);
  for (const [row, col] of open.values())
    for (const [r, c] of [
      [row - 1, col],
      [row + 1, col],
      [row, col - 1],
      [row, col + 1],
    ])
      if (r >= sky && stack.isFree(r, c)) open.set(`${r} ${c}`, [r, c]);
  return [...stack.toString()].filter((cell) => cell === '.').length + Grid.WIDTH - open.size;
}
