import { Grid } from '../engine/Grid';
import type { ModeContext } from '../engine/ModeRules';
import { modernRules } from '../engine/rules/modern';
import { ATTACK_FIGURE, createFigure, LINES_FIGURE, PACE_FIGURE, TIME_FIGURE } from './figures';
import type { Mode } from './Mode';
import { LEVEL_OPTION } from './options';

const WALL_COLUMNS = [0, 1, 2, 7, 8, 9];
/** The columns of the three blocks that lie on the floor of the well at the start. */
const STARTING_BLOCK_COLUMNS = [3, 4, 5];

function buildWalls({ grid }: ModeContext): void {
  for (let row = 0; row < Grid.HEIGHT; row++)
    for (const col of WALL_COLUMNS) if (grid.isFree(row, col)) grid.set(row, col, 'garbage');
}

export const combo: Mode = {
  title: 'Combo',
  blurb: 'a line with every piece',
  place: ['Train', 3],
  help: 'Clear a line with every piece, in a well four wide. Once the combo has begun, a piece that clears nothing ends the game.',
  options: [LEVEL_OPTION],
  presets: ['queue', 'hold'],
  rules: modernRules,
  prepare(board) {
    buildWalls(board);
    for (const col of STARTING_BLOCK_COLUMNS) board.grid.set(Grid.HEIGHT - 1, col, 'garbage');
  },
  refill: buildWalls,
  outcome: ({ tally }, { rows }) => (rows.length === 0 && tally.lines > 0 ? 'failed' : undefined),
  ranking: ({ combo: value = 0 }) => ({
    outcome: `combo ${value}`,
    measure: value > 0 ? { value, unit: 'clears' } : undefined,
  }),
  figures: [
    createFigure('Combo', ({ tally }) => tally.longestCombo),
    LINES_FIGURE,
    ATTACK_FIGURE,
    TIME_FIGURE,
    PACE_FIGURE,
  ],
  tick: 1000,
};
