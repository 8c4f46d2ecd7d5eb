import { COLOURS, type Drawing, LINE_HEIGHT, rect, text, textWidth } from './svg';

const BAR_LENGTH = 400;
const GAP = 10;
const AXIS_WIDTH = 50;

export interface Bar {
  readonly label: string;
  readonly value: number;
  /** The value in words. */
  readonly caption: string;
  /** A whisker reaches this far to either side of the bar's end. */
  readonly margin?: number;
  /** A second value to compare with, drawn as a tick across the bar. */
  readonly mark?: number;
}

/** One row for each bar, from zero. */
export function barChart(bars: readonly Bar[]): Drawing {
  const left = Math.max(...bars.map(({ label }) => textWidth(label))) + 2 * GAP;
  const highest = Math.max(...bars.map(({ value, margin = 0, mark = 0 }) => Math.max(value + margin, mark)));
  const xOf = (value: number): number => left + (BAR_LENGTH * Math.max(0, value)) / highest;
  const right = left + BAR_LENGTH + GAP;
  const parts = bars.flatMap(({ label, value, caption, margin = 0, mark }, row) => {
    const y = (row + 0.5) * LINE_HEIGHT;
    const [from, to] = [xOf(value - margin), xOf(value + margin)];
    return [
      text(left - GAP, y, label, { anchor: 'end' }),
      rect(left, y - 7, xOf(value) - left, 14, COLOURS.bar),
      ...(margin > 0 ? [rect(from, y - 1, to - from, 2, COLOURS.ink)] : []),
      ...(mark === undefined ? [] : [rect(xOf(mark) - 1, y - 10, 2, 20, COLOURS.mark)]),
      text(right, y, caption),
    ];
  });
  const width = right + Math.max(...bars.map(({ caption }) => textWidth(caption)));
  return { width, height: bars.length * LINE_HEIGHT, parts };
}

export interface Column {
  readonly label: string;
  readonly value: number;
  readonly isMarked?: boolean;
}

export interface Axes {
  readonly width: number;
  readonly height: number;
  /** The values at the bottom and the top, with zero between them. */
  readonly lowest: number;
  readonly highest: number;
  readonly show: (value: number) => string;
}

/** Columns that rise or hang from zero, with as many of their labels as fit. */
export function columnChart(
  columns: readonly Column[],
  { width, height, lowest, highest, show }: Axes,
): Drawing {
  const step = (width - AXIS_WIDTH) / columns.length;
  const yOf = (value: number): number => GAP + (height * (highest - value)) / (highest - lowest);
  const labelEvery = Math.ceil((Math.max(...columns.map(({ label }) => textWidth(label))) + 6) / step);
  const scale = [...new Set([lowest, 0, highest])].flatMap((value) => [
    text(AXIS_WIDTH - 6, yOf(value), show(value), { anchor: 'end', colour: COLOURS.dim }),
    rect(AXIS_WIDTH, yOf(value), width - AXIS_WIDTH, value === 0 ? 1 : 0.3, COLOURS.dim),
  ]);
  const parts = columns.flatMap(({ label, value, isMarked }, index) => {
    const x = AXIS_WIDTH + (index + 0.5) * step;
    const [top, bottom] = [yOf(Math.max(0, value)), yOf(Math.min(0, value))];
    return [
      rect(x - 0.4 * step, top, 0.8 * step, bottom - top, isMarked ? COLOURS.mark : COLOURS.bar),
      ...(index % labelEvery === 0 ? [text(x, yOf(lowest) + 13, label, { anchor: 'middle' })] : []),
    ];
  });
  return { width, height: GAP + height + LINE_HEIGHT, parts: [...scale, ...parts] };
}
