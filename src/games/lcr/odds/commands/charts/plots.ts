import { CHART_COLOURS, drawRect, drawText, estimateTextWidth, LINE_HEIGHT, type SvgDrawing } from './svg';

const BAR_LENGTH = 400;
const GAP = 10;
const AXIS_WIDTH = 50;

/** One row of a bar chart. */
export interface ChartBar {
  readonly label: string;
  readonly value: number;
  /** The text shown to the right of the bar. */
  readonly caption: string;
  /** The length of the error bar on each side of the bar's end. */
  readonly margin?: number;
  /** A second value for comparison, drawn as a tick across the bar. */
  readonly mark?: number;
}

/** Draws horizontal bars that start at zero, one in each row. */
export function drawBarChart(bars: readonly ChartBar[]): SvgDrawing {
  const left = Math.max(...bars.map(({ label }) => estimateTextWidth(label))) + 2 * GAP;
  const highest = Math.max(...bars.map(({ value, margin = 0, mark = 0 }) => Math.max(value + margin, mark)));
  const toX = (value: number): number => left + (BAR_LENGTH * Math.max(0, value)) / highest;
  const right = left + BAR_LENGTH + GAP;
  const elements = bars.flatMap(({ label, value, caption, margin = 0, mark }, row) => {
    const y = (row + 0.5) * LINE_HEIGHT;
    const [from, to] = [toX(value - margin), toX(value + margin)];
    return [
      drawText(left - GAP, y, label, { anchor: 'end' }),
      drawRect(left, y - 7, toX(value) - left, 14, CHART_COLOURS.bar),
      ...(margin > 0 ? [drawRect(from, y - 1, to - from, 2, CHART_COLOURS.ink)] : []),
      ...(mark === undefined ? [] : [drawRect(toX(mark) - 1, y - 10, 2, 20, CHART_COLOURS.mark)]),
      drawText(right, y, caption),
    ];
  });
  const width = right + Math.max(...bars.map(({ caption }) => estimateTextWidth(caption)));
  return { width, height: bars.length * LINE_HEIGHT, elements };
}

/** One column of a column chart. */
export interface ChartColumn {
  readonly label: string;
  readonly value: number;
  readonly isHighlighted?: boolean;
}

/** The size and scale of a column chart. */
export interface ChartAxes {
  readonly width: number;
  readonly height: number;
  /** The values at the bottom and at the top. Zero must lie between them. */
  readonly lowest: number;
  readonly highest: number;
  readonly formatValue: (value: number) => string;
}

/** Draws columns that extend up or down from zero, with as many of their labels as fit. */
export function drawColumnChart(
  columns: readonly ChartColumn[],
  { width, height, lowest, highest, formatValue }: ChartAxes,
): SvgDrawing {
  const step = (width - AXIS_WIDTH) / columns.length;
  const toY = (value: number): number => GAP + (height * (highest - value)) / (highest - lowest);
  const labelEvery = Math.ceil(
    (Math.max(...columns.map(({ label }) => estimateTextWidth(label))) + 6) / step,
  );
  const scale = [...new Set([lowest, 0, highest])].flatMap((value) => [
    drawText(AXIS_WIDTH - 6, toY(value), formatValue(value), { anchor: 'end', colour: CHART_COLOURS.dim }),
    drawRect(AXIS_WIDTH, toY(value), width - AXIS_WIDTH, value === 0 ? 1 : 0.3, CHART_COLOURS.dim),
  ]);
  const parts = columns.flatMap(({ label, value, isHighlighted }, index) => {
    const x = AXIS_WIDTH + (index + 0.5) * step;
    const [top, bottom] = [toY(Math.max(0, value)), toY(Math.min(0, value))];
    return [
      drawRect(
        x - 0.4 * step,
        top,
        0.8 * step,
        bottom - top,
        isHighlighted ? CHART_COLOURS.mark : CHART_COLOURS.bar,
      ),
      ...(index % labelEvery === 0 ? [drawText(x, toY(lowest) + 13, label, { anchor: 'middle' })] : []),
    ];
  });
  return { width, height: GAP + height + LINE_HEIGHT, elements: [...scale, ...parts] };
}
