import { modernRules } from '../engine/rules/modern';
import { EFFICIENCY_FIGURES, LINES_FIGURE, PIECES_FIGURE, SCORE_FIGURE } from './figures';
import type { Mode } from './Mode';
import { DRILL_OPTION } from './options';
import { unranked } from './rankings';

export const zen: Mode = {
  title: 'Zen',
  blurb: 'no clock, with undo',
  place: ['Train', 1],
  help: 'No gravity and no losing. Edit the board and its pieces, paste a fumen, or ask for a perfect clear. End the game from the pause menu to see its results and review.',
  options: [DRILL_OPTION],
  presets: ['queue', 'hold', 'board'],
  rules: modernRules,
  gravity: 'none',
  topOut: 'wipes',
  hasUndo: true,
  isEditable: true,
  ranking: unranked,
  figures: [SCORE_FIGURE, LINES_FIGURE, PIECES_FIGURE, ...EFFICIENCY_FIGURES],
  hasHints: true,
  bot: { goal: 'attack', playsAlone: true },
};
