import { formatSigned, formatStopwatch } from '../../../text/format';
import { getTextWidth } from '../../../text/text';
import type { Line } from '../../../ui/Canvas';
import type { Theme } from '../../../ui/Theme';
import type { Game } from '../engine/Game';
import type { Figure } from '../modes/figures';

/** A statistic as it is shown, such as `['Lines', '40']`. */
export type FigureRow = readonly [label: string, value: string];

export function getFigureRows(figures: readonly Figure[], game: Game): FigureRow[] {
  return figures.map((figure) => [figure.label, figure.of(game)]);
}

/** Returns a line with the label on the left and the value on the right. */
export function formatFigureRow([label, value]: FigureRow, width: number, theme: Theme): Line {
  return [[label, theme.dim], ' '.repeat(Math.max(1, width - getTextWidth(label + value))), value];
}

/** Returns a line for each split (the time at every tenth line), with its difference from the best game's split. */
export function formatSplits({ tally }: Game, bestSplits: readonly number[], theme: Theme): Line[] {
  const width = String(tally.splits.length * 10).length;
  return tally.splits.map((time, index) => {
    const gapSeconds = index < bestSplits.length ? (time - bestSplits[index]) / 1000 : undefined;
    const comparison =
      gapSeconds === undefined
        ? ''
        : ([` ${formatSigned(gapSeconds, 2)}`, gapSeconds > 0 ? theme.loss : theme.gain] as const);
    return [[`${String((index + 1) * 10).padStart(width)} `, theme.dim], formatStopwatch(time), comparison];
  });
}
