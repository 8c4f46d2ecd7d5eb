// Builds the SVG elements that the charts are made of. All text passes through `escapeXml`.

import { getTextWidth, stripControls } from '../../../../../text/text';

/**
 * Each colour has a contrast ratio of at least 3 against white, and colour-blind readers can tell the two hues apart.
 */
export const CHART_COLOURS = { ink: '#1a1a1a', dim: '#595959', bar: '#2b7bba', mark: '#c85200' } as const;
export const LINE_HEIGHT = 22;
const FONT_SIZE = 13;
const PADDING = 24;

/** SVG elements that lie between (0, 0) and (`width`, `height`). */
export interface SvgDrawing {
  readonly width: number;
  readonly height: number;
  readonly elements: readonly string[];
}

interface TextOptions {
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly colour?: string;
  readonly isBold?: boolean;
}

/** Estimates the width of a text in pixels. The estimate is generous, because the viewer chooses the font. */
export function estimateTextWidth(text: string): number {
  return getTextWidth(text) * FONT_SIZE * 0.62;
}

/** Returns a text element. `y` is the vertical middle of the line. */
export function drawText(x: number, y: number, text: string, options: TextOptions = {}): string {
  const { anchor = 'start', colour = CHART_COLOURS.ink, isBold = false } = options;
  const style = { 'text-anchor': anchor, fill: colour, 'font-weight': isBold ? 'bold' : 'normal' };
  return `<text ${formatAttributes({ x, y: y + FONT_SIZE / 3, ...style })}>${escapeXml(text)}</text>`;
}

export function drawRect(x: number, y: number, width: number, height: number, fill: string): string {
  return `<rect ${formatAttributes({ x, y, width, height, fill })}/>`;
}

export function drawTextLine(text: string, options?: TextOptions): SvgDrawing {
  const width = estimateTextWidth(text) * (options?.isBold ? 1.1 : 1);
  return { width, height: LINE_HEIGHT, elements: [drawText(0, LINE_HEIGHT / 2, text, options)] };
}

/** Arranges drawings in a grid of `columns` columns, with `gap` between them. */
export function arrangeDrawings(
  drawings: readonly SvgDrawing[],
  columns: number = 1,
  gap: number = 0,
): SvgDrawing {
  const step = Math.max(...drawings.map(({ width }) => width)) + gap;
  const elements: string[] = [];
  let y = 0;
  for (let first = 0; first < drawings.length; first += columns) {
    const row = drawings.slice(first, first + columns);
    row.forEach((drawing, column) => elements.push(...translate(drawing, column * step, y)));
    y += Math.max(...row.map(({ height }) => height)) + gap;
  }
  return { width: step * Math.min(columns, drawings.length) - gap, height: y - gap, elements };
}

/**
 * Returns a complete SVG file with a title, notes and the drawing. It has a white background, so that it stays
 * readable on a dark page.
 */
export function formatSvgDocument(title: string, notes: readonly string[], drawing: SvgDrawing): string {
  const noteLines = notes.map((note) => drawTextLine(note, { colour: CHART_COLOURS.dim }));
  const page = arrangeDrawings(
    [arrangeDrawings([drawTextLine(title, { isBold: true }), ...noteLines]), drawing],
    1,
    16,
  );
  const [width, height] = [page.width, page.height].map((size) => Math.ceil(size + 2 * PADDING));
  const frame = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` };
  return [
    `<svg ${formatAttributes({ ...frame, role: 'img', 'font-family': 'sans-serif', 'font-size': FONT_SIZE })}>`,
    `<title>${escapeXml(title)}</title>`,
    drawRect(0, 0, width, height, '#ffffff'),
    ...translate(page, PADDING, PADDING),
    '</svg>\n',
  ].join('\n');
}

function translate({ elements }: SvgDrawing, x: number, y: number): string[] {
  return [`<g transform="translate(${roundCoordinate(x)} ${roundCoordinate(y)})">`, ...elements, '</g>'];
}

function formatAttributes(values: Readonly<Record<string, string | number>>): string {
  return Object.entries(values)
    .map(
      ([name, value]) => `${name}="${typeof value === 'number' ? roundCoordinate(value) : escapeXml(value)}"`,
    )
    .join(' ');
}

function roundCoordinate(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Escapes text for XML. Lone surrogates, U+FFFE and U+FFFF are replaced, because XML cannot represent them. */
function escapeXml(text: string): string {
  return stripControls(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
