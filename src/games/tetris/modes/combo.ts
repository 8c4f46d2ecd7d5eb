import { Grid } from '../engine/Grid';
import type { ModeContext } from '../engine/ModeRules';
import { modernRules } from '../engine/rules/modern';
import { ATTACK, figure, LINES, PACE, TIME } from './figures';
import type { Mode } from './Mode';
import { LEVEL } from './options';

const WALLS = [0, 1, 2, 7, 8, 9];
/** On the floor. */
const FIRST_BLOCKS = [3, 4, 5];

function buildWalls({ grid }: ModeContext): void {
  for (let row = 0; row < Grid.HEIGHT; row++)
    for (const col of WALLS) if (grid.isFree(row, col)) grid.set(row, col, 'garbage');
}

export const combo: Mode = {
  title: 'Combo',
  blurb: 'a line with every piece',
  place: ['Train', 3],
  help: 'Clear a line with every piece, in a well four wide. Once the combo has begun, a piece that clears nothing ends the game.',
  options: [LEVEL],
  presets: ['queue', 'hold'],
  rules: modernRules,
  prepare(ground) {
    buildWalls(ground);
    for (const col of FIRST_BLOCKS) ground.grid.set(Grid.HEIGHT - 1, col, 'garbage');
  },
  refill: buildWalls,
  outcome: ({ tally }, { rows }) => (rows.length === 0 && tally.lines > 0 ? 'failed' : undefined),
  ranking: ({ combo: value = 0 }) => ({
    outcome: `combo ${value}`,
    measure: value > 0 ? { value, unit: 'clears' } : undefined,
  }),
  figures: [figure('Combo', ({ tally }) => tally.longestCombo), LINES, ATTACK, TIME, PACE],
  tick: 1000,
};
