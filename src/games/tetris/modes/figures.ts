import { formatInteger, formatPercent, formatRatio, formatStopwatch } from '../../../text/format';
import type { Game } from '../engine/Game';

/** One of the numbers beside a board. */
export interface Figure {
  readonly label: string;
  of(game: Game): string;
}

export function figure(label: string, of: (game: Game) => string | number): Figure {
  const text = (value: string | number): string => (typeof value === 'number' ? formatInteger(value) : value);
  return { label, of: (game) => text(of(game)) };
}

/** A finished game shows hundredths. */
export function clock(
  label: string,
  decimals: 0 | 1,
  ms: (game: Game) => number = ({ elapsed }) => elapsed,
): Figure {
  return figure(label, (game) => formatStopwatch(Math.max(0, ms(game)), game.isOver ? 2 : decimals));
}

export function linesOutOf(goal: (game: Game) => number | undefined): Figure {
  return figure(
    'Lines',
    (game) => formatInteger(game.tally.lines) + (goal(game) && !game.isOver ? `/${goal(game)}` : ''),
  );
}

export const SCORE = figure('Score', ({ tally }) => tally.score);
export const LEVEL_NOW = figure('Level', ({ level }) => level);
export const LINES = figure('Lines', ({ tally }) => tally.lines);
export const PIECES = figure('Pieces', ({ tally }) => tally.pieces);
export const ATTACK = figure('Attack', ({ tally }) => tally.attack);
export const TIME = clock('Time', 0);
export const STOPWATCH = clock('Time', 1);
export const PACE = figure('Pieces/s', ({ tally, elapsed }) => formatRatio(tally.pieces, elapsed / 1000));
export const KEYS = figure('Keys/piece', ({ tally }) => formatRatio(tally.keys, tally.pieces));
const FINESSE = figure('Finesse', ({ tally }) =>
  tally.judged > 0 ? formatPercent(1 - tally.faults / tally.judged, 0) : '-',
);

export const FORM: readonly Figure[] = [PACE, KEYS, FINESSE];

/** Their labels fit eight columns. */
export const MATCH_FIGURES: readonly Figure[] = [
  ATTACK,
  figure('APM', ({ tally, elapsed }) => formatRatio(tally.attack, elapsed / 60_000, 1)),
  { ...PACE, label: 'PPS' },
  figure('B2B', ({ tally }) => (tally.backToBacks > 0 ? `×${tally.backToBacks}` : '-')),
];

export const BY_POINTS = { unit: 'point', of: ({ tally }: Game): number => tally.score };
