import type Line from 'blessed-contrib/lib/widget/charts/line';
import { getStyleColour, type Style } from '../../terminal/style';
import type { Canvas, ScreenCells } from '../Canvas';
import { getRow, type Rect } from '../Rect';
import type { Theme } from '../Theme';

/** One line of a chart. */
export interface ChartSeries {
  readonly values: readonly number[];
  readonly style: Style;
}

/** The content of a line chart. */
export interface ChartData {
  /** A label for each point on the x axis. The chart shows those that fit. */
  readonly labels: readonly string[];
  readonly series: readonly ChartSeries[];
}

const MIN_SIZE = { width: 14, height: 4 };
/** The rows below the lines, for the x axis and its labels. */
const AXIS_ROWS = 2;

/**
 * Recently drawn charts, keyed by everything that affects their look. The guests at a room's table all show the same
 * chart, so the cache is shared.
 */
const chartCache = new Map<string, ScreenCells>();
const MAX_CACHED_CHARTS = 8;

/** Loads blessed-contrib's line chart. Loading is slow, so screens that will need a chart call this while idle. */
export function loadLineChart(): typeof Line {
  return require('blessed-contrib/lib/widget/charts/line') as typeof Line;
}

/** Returns at most `maxCount` evenly spaced items, including the first and the last. */
export function sampleEvenly<T>(items: readonly T[], maxCount: number): readonly T[] {
  if (items.length <= maxCount) return items;
  return Array.from(
    { length: maxCount },
    (_, i) => items[Math.round((i * (items.length - 1)) / (maxCount - 1))],
  );
}

/**
 * Draws the names of a chart's lines, which are given from the top down with the rows in which they end. Each name is
 * beside the end of its line, or as near as the names above it allow.
 */
export function drawLineNames(
  canvas: Canvas,
  area: Rect,
  lines: readonly { y: number; name: string; style: Style }[],
): void {
  let nextFreeRow = 0;
  lines.forEach(({ y, name, style }, index) => {
    const row = Math.max(nextFreeRow, Math.min(y - area.y, area.height - (lines.length - index)));
    if (row < area.height) canvas.write(getRow(area, row), [' ', [name, style]]);
    nextFreeRow = row + 1;
  });
}

/**
 * Wraps blessed-contrib's line chart. It fits the chart to its pane, and renders it again only when the content
 * changes.
 */
export class LineChart {
  private chart: Line | undefined;

  /** `emptyText` is shown until there are two points to join. */
  constructor(private readonly emptyText: string) {}

  /** Draws the chart. Returns the screen row in which each series ends, for placing a label beside it. */
  draw(canvas: Canvas, area: Rect, data: ChartData): number[] {
    if (area.width < MIN_SIZE.width || area.height < MIN_SIZE.height) return [];
    if (data.labels.length < 2 || data.series.length === 0) {
      canvas.drawPlaceholder(area, this.emptyText);
      return [];
    }
    const scale = chooseScale(data, area.height - AXIS_ROWS);
    this.render(canvas, area, data, scale);
    const getValueRow = (value: number): number =>
      ((scale.maxY - value) / (scale.maxY - scale.minY)) * (area.height - AXIS_ROWS + 0.25) - 0.5;
    return data.series.map(
      ({ values }) => area.y + Math.max(0, Math.floor(getValueRow(values[values.length - 1]))),
    );
  }

  private render(canvas: Canvas, area: Rect, data: ChartData, scale: Scale): void {
    const { theme, screen } = canvas;
    const cacheKey = JSON.stringify([area.width, area.height, theme.dim, theme.border, data]);
    const cached = chartCache.get(cacheKey);
    if (cached) return canvas.paste(area, cached);
    const chart = (this.chart ??= new (loadLineChart())({
      screen,
      wrap: false,
      xLabelPadding: 1,
      xPadding: 1,
    }));
    canvas.showElement(chart, area, {}, () => configureChart(chart, theme, area, data, scale));
    chartCache.set(cacheKey, canvas.copy(area));
    if (chartCache.size > MAX_CACHED_CHARTS) chartCache.delete([...chartCache.keys()][0]);
  }
}

interface Scale {
  readonly minY: number;
  readonly maxY: number;
  readonly numYLabels: number;
}

/** Chooses the y axis: round numbers about every second row, with headroom because the topmost dots are cut off. */
function chooseScale({ series }: ChartData, rows: number): Scale {
  const values = series.flatMap((line) => line.values);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const roughStep = Math.max(high - low, Math.abs(high) / 10, 0.1) / Math.max(1.5, rows / 2);
  const power = 10 ** Math.floor(Math.log10(roughStep));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= roughStep) ?? 10);
  const minY = Math.floor(low / step) * step;
  const maxY = minY + Math.max(high - minY, step) * (1 + 0.7 / rows);
  return { minY, maxY, numYLabels: (maxY - minY) / step };
}

/** Leaves out a label that reads the same as the one before it on its axis. Only the widget knows which it shows. */
function skipRepeatedLabels({ ctx }: Line): void {
  const fillText = ctx.fillText.bind(ctx);
  let previous = { text: '', x: NaN, y: NaN };
  ctx.fillText = (text, x, y) => {
    if (text !== previous.text || (x !== previous.x && y !== previous.y)) fillText(text, x, y);
    previous = { text, x, y };
  };
}

function configureChart(
  chart: Line,
  theme: Theme,
  area: Rect,
  { labels, series }: ChartData,
  scale: Scale,
): void {
  const getColour = (style: Style): number | string => getStyleColour(style) ?? 'normal';
  const style = { text: getColour(theme.dim), baseline: getColour(theme.border) };
  // The widget gives every label one step, and shifts its lines to the right. Its canvas is therefore made wider than
  // the pane, by enough empty steps that the last point stays visible.
  const steps = labels.length - 1;
  const extraSteps = Math.ceil((2 * steps) / (area.width - 6));
  const width = 2 * Math.floor(area.width - 2 + ((area.width - 6) * extraSteps) / steps);
  const fittingLabels = [...labels, ...Array<string>(extraSteps - 1).fill(' ')].map((label, index) =>
    label.length <= 2 + (area.width - 6) * (1 - index / steps) ? label : ' ',
  );
  Object.assign(chart.options, scale, { style });
  // By default the widget leaves wide margins, and spends most of its time clearing a canvas that is already blank.
  chart.calcSize = () => void (chart.canvasSize = { width, height: (area.height + 1) * 4 });
  chart.emit('attach');
  chart.ctx.clearRect = () => undefined;
  skipRepeatedLabels(chart);
  chart.setData(
    series.map((line) => ({ x: fittingLabels, y: line.values, style: { line: getColour(line.style) } })),
  );
}
