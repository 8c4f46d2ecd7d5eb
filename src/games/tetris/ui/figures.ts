import { formatSigned, formatStopwatch } from '../../../text/format';
import { getTextWidth } from '../../../text/text';
import type { Line } from '../../../ui/Canvas';
import type { Theme } from '../../../ui/Theme';
import type { Game } from '../engine/Game';
import type { Figure } from '../modes/figures';

export type Reading = readonly [label: string, value: string];

export function readingsOf(figures: readonly Figure[], game: Game): Reading[] {
  return figures.map((figure) => [figure.label, figure.of(game)]);
}

/** The label on the left and the value on the right. */
export function readingLine([label, value]: Reading, width: number, theme: Theme): Line {
  return [[label, theme.dim], ' '.repeat(Math.max(1, width - getTextWidth(label + value))), value];
}

/** The time at every tenth line, and how it compares with the best game's. */
export function splitLines({ tally }: Game, best: readonly number[], theme: Theme): Line[] {
  const width = String(tally.splits.length * 10).length;
  return tally.splits.map((time, index) => {
    const gap = index < best.length ? (time - best[index]) / 1000 : undefined;
    const comparison =
      gap === undefined ? '' : ([` ${formatSigned(gap, 2)}`, gap > 0 ? theme.loss : theme.gain] as const);
    return [[`${String((index + 1) * 10).padStart(width)} `, theme.dim], formatStopwatch(time), comparison];
  });
}
