import { createIntegerSetting } from '../../../core/Setting';
import { modernRules } from '../engine/rules/modern';
import { APP_FIGURE, ATTACK_FIGURE, LINES_FIGURE, PIECES_FIGURE, SCORE_FIGURE } from './figures';
import type { Mode } from './Mode';
import { PACE_RANGE } from './opponents';
import { AGAINST_OPTION, getOptionValue, type ModeOption } from './options';
import { unranked } from './rankings';

const SPEED_OPTION: ModeOption<number> = {
  ...createIntegerSetting({ key: 'speed', label: 'Speed', help: '' }, 3, { min: 1, max: PACE_RANGE.max }),
  usage: 'Watch: pieces a second, from 1 to 20',
};

export const watch: Mode = {
  title: 'Watch',
  blurb: 'see the computer play',
  place: ['Versus', 4],
  help: 'The computer sees only what you see: the board, the hold, five previews, and what the bag must still hold.',
  options: [SPEED_OPTION, AGAINST_OPTION],
  presets: ['queue', 'hold', 'board'],
  rules: modernRules,
  gravity: 'none',
  topOut: 'wipes',
  hasUndo: true,
  pausing: { onStall: true, onFocusLost: false },
  ranking: unranked,
  figures: [SCORE_FIGURE, LINES_FIGURE, PIECES_FIGURE, ATTACK_FIGURE, { ...APP_FIGURE, label: 'Per piece' }],
  bot: { goal: 'attack' },
  watchedAt: (setup) => getOptionValue(SPEED_OPTION, setup),
};
