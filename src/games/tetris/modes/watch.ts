import { createIntegerSetting } from '../../../core/Setting';
import { formatRatio } from '../../../text/format';
import { modernRules } from '../engine/rules/modern';
import { ATTACK, figure, LINES, PIECES, SCORE } from './figures';
import type { Mode } from './Mode';
import { PACES } from './opponents';
import { AGAINST, type Option, valueOf } from './options';
import { unranked } from './rankings';

const SPEED: Option<number> = {
  ...createIntegerSetting({ key: 'speed', label: 'Speed', help: '' }, 3, { min: 1, max: PACES.max }),
  usage: 'Watch: pieces a second, from 1 to 20',
};

export const watch: Mode = {
  title: 'Watch',
  blurb: 'see the computer play',
  place: ['Versus', 4],
  help: 'The computer sees only what you see: the board, the hold, five previews, and what the bag must still hold.',
  options: [SPEED, AGAINST],
  presets: ['queue', 'hold', 'board'],
  rules: modernRules,
  gravity: 'none',
  topOut: 'wipes',
  hasUndo: true,
  pausing: { onStall: true, onFocusLost: false },
  ranking: unranked,
  figures: [
    SCORE,
    LINES,
    PIECES,
    ATTACK,
    figure('Per piece', ({ tally }) => formatRatio(tally.attack, tally.pieces)),
  ],
  bot: { goal: 'attack' },
  watchedAt: (setup) => valueOf(SPEED, setup),
};
