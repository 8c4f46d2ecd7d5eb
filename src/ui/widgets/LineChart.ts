import type Line from 'blessed-contrib/lib/widget/charts/line';
import { colourOf, type Style } from '../../terminal/style';
import type { Canvas, Cells } from '../Canvas';
import type { Rect } from '../Rect';
import type { Theme } from '../Theme';

export interface Series {
  readonly values: readonly number[];
  readonly style: Style;
}

export interface Plot {
  /** One for each point along the bottom; the chart shows those that fit. */
  readonly labels: readonly string[];
  readonly series: readonly Series[];
}

const SMALLEST = { width: 14, height: 4 };
/** Under the lines: the axis, and its labels. */
const FOOT_ROWS = 2;

/** The latest charts, by all that decides how they look. Every guest at a room's table has the same one. */
const drawn = new Map<string, Cells>();
const MOST_DRAWN = 8;

/** blessed-contrib's line chart is slow to load, so screens that will need it call this while idle. */
export function loadLineChart(): typeof Line {
  return require('blessed-contrib/lib/widget/charts/line') as typeof Line;
}

/** At most `most` items, evenly spread, with the first and the last among them. */
export function thinned<T>(items: readonly T[], most: number): readonly T[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, i) => items[Math.round((i * (items.length - 1)) / (most - 1))]);
}

/** blessed-contrib's line chart, fitted to its pane, and drawn again only when what it shows has changed. */
export class LineChart {
  private chart: Line | undefined;

  /** `empty` is shown until there are two points to join. */
  constructor(private readonly empty: string) {}

  /** Gives the row in which each series ends, for a label beside it. */
  draw(canvas: Canvas, area: Rect, plot: Plot): number[] {
    if (area.width < SMALLEST.width || area.height < SMALLEST.height) return [];
    if (plot.labels.length < 2 || plot.series.length === 0) {
      canvas.placeholder(area, this.empty);
      return [];
    }
    const scale = scaleOf(plot, area.height - FOOT_ROWS);
    this.show(canvas, area, plot, scale);
    const rowOf = (value: number): number =>
      ((scale.maxY - value) / (scale.maxY - scale.minY)) * (area.height - FOOT_ROWS + 0.25) - 0.5;
    return plot.series.map(
      ({ values }) => area.y + Math.max(0, Math.floor(rowOf(values[values.length - 1]))),
    );
  }

  private show(canvas: Canvas, area: Rect, plot: Plot, scale: Scale): void {
    const { theme, screen } = canvas;
    const signature = JSON.stringify([area.width, area.height, theme.dim, theme.border, plot]);
    const known = drawn.get(signature);
    if (known) return canvas.paste(area, known);
    const chart = (this.chart ??= new (loadLineChart())({
      screen,
      wrap: false,
      xLabelPadding: 1,
      xPadding: 1,
    }));
    canvas.show(chart, area, {}, () => plotOn(chart, theme, area, plot, scale));
    drawn.set(signature, canvas.copy(area));
    if (drawn.size > MOST_DRAWN) drawn.delete([...drawn.keys()][0]);
  }
}

interface Scale {
  readonly minY: number;
  readonly maxY: number;
  readonly numYLabels: number;
}

/** Round numbers up the side, about one every second row, and headroom because the top dots are cut off. */
function scaleOf({ series }: Plot, rows: number): Scale {
  const values = series.flatMap((one) => one.values);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(high - low, Math.abs(high) / 10, 0.1) / Math.max(1.5, rows / 2);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const minY = Math.floor(low / step) * step;
  const maxY = minY + Math.max(high - minY, step) * (1 + 0.7 / rows);
  return { minY, maxY, numYLabels: (maxY - minY) / step };
}

function plotOn(chart: Line, theme: Theme, area: Rect, { labels, series }: Plot, scale: Scale): void {
  const colour = (style: Style): number | string => colourOf(style) ?? 'normal';
  const style = { text: colour(theme.dim), baseline: colour(theme.border) };
  // It gives every label a step, and shifts its lines right. So its canvas is made wider than the pane, by enough
  // empty steps that the last point stays on it.
  const steps = labels.length - 1;
  const spare = Math.ceil((2 * steps) / (area.width - 6));
  const width = 2 * Math.floor(area.width - 2 + ((area.width - 6) * spare) / steps);
  const fitting = [...labels, ...Array<string>(spare - 1).fill(' ')].map((label, index) =>
    label.length <= 2 + (area.width - 6) * (1 - index / steps) ? label : ' ',
  );
  Object.assign(chart.options, scale, { style });
  // Left to itself it keeps wide margins, and spends most of its time clearing a canvas that is new.
  chart.calcSize = () => void (chart.canvasSize = { width, height: (area.height + 1) * 4 });
  chart.emit('attach');
  chart.ctx.clearRect = () => undefined;
  chart.setData(series.map((one) => ({ x: fitting, y: one.values, style: { line: colour(one.style) } })));
}
