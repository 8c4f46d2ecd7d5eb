import { formatInteger, formatPercent, formatRatio, formatStopwatch } from '../../../text/format';
import type { Game } from '../engine/Game';
import { formatRate, type Rate, RATES } from '../engine/rates';

/** One of the labelled numbers beside a board. */
export interface Figure {
  readonly label: string;
  of(game: Game): string;
}

export function createFigure(label: string, of: (game: Game) => string | number): Figure {
  const format = (value: string | number): string =>
    typeof value === 'number' ? formatInteger(value) : value;
  return { label, of: (game) => format(of(game)) };
}

/** Creates a figure that shows a time. A finished game shows hundredths of a second. */
export function createClockFigure(
  label: string,
  decimals: 0 | 1,
  ms: (game: Game) => number = ({ elapsed }) => elapsed,
): Figure {
  return createFigure(label, (game) => formatStopwatch(Math.max(0, ms(game)), game.isOver ? 2 : decimals));
}

/** Creates a figure that shows the lines cleared, out of the goal while there is one. */
export function createLinesFigure(goal: (game: Game) => number | undefined): Figure {
  return createFigure(
    'Lines',
    (game) => formatInteger(game.tally.lines) + (goal(game) && !game.isOver ? `/${goal(game)}` : ''),
  );
}

function createRateFigure(rate: Rate): Figure {
  return createFigure(rate.label, ({ tally, elapsed }) => formatRate(rate, { ...tally, time: elapsed }));
}

export const SCORE_FIGURE = createFigure('Score', ({ tally }) => tally.score);
export const LEVEL_FIGURE = createFigure('Level', ({ level }) => level);
export const LINES_FIGURE = createFigure('Lines', ({ tally }) => tally.lines);
export const PIECES_FIGURE = createFigure('Pieces', ({ tally }) => tally.pieces);
export const ATTACK_FIGURE = createFigure('Attack', ({ tally }) => tally.attack);
export const TIME_FIGURE = createClockFigure('Time', 0);
export const STOPWATCH_FIGURE = createClockFigure('Time', 1);
export const APM_FIGURE = createRateFigure(RATES.apm);
export const VS_FIGURE = createRateFigure(RATES.vs);
export const APP_FIGURE = createRateFigure(RATES.app);
const PPS_FIGURE = createRateFigure(RATES.pps);
export const PACE_FIGURE: Figure = { ...PPS_FIGURE, label: 'Pieces/s' };
export const KEYS_FIGURE = createFigure('Keys/piece', ({ tally }) => formatRatio(tally.keys, tally.pieces));
const FINESSE_FIGURE = createFigure('Finesse', ({ tally }) =>
  tally.judged > 0 ? formatPercent(1 - tally.faults / tally.judged, 0) : '-',
);

export const EFFICIENCY_FIGURES: readonly Figure[] = [PACE_FIGURE, KEYS_FIGURE, FINESSE_FIGURE];

/** The figures beside a board in a match. Their labels fit eight columns. */
export const MATCH_FIGURES: readonly Figure[] = [
  ATTACK_FIGURE,
  APM_FIGURE,
  PPS_FIGURE,
  VS_FIGURE,
  createFigure('B2B', ({ tally }) => (tally.backToBacks > 0 ? `×${tally.backToBacks}` : '-')),
];

export const PROGRESS_BY_POINTS = { unit: 'point', of: ({ tally }: Game): number => tally.score };
