// The few shapes that the charts are made of. All text passes through `escaped`.

import { getTextWidth, stripControls } from '../../../../../text/text';

/** Each has a contrast of 3 or more with white, and the two hues differ for colour-blind eyes too. */
export const COLOURS = { ink: '#1a1a1a', dim: '#595959', bar: '#2b7bba', mark: '#c85200' } as const;
export const LINE_HEIGHT = 22;
const FONT_SIZE = 13;
const PADDING = 24;

/** Elements that lie between (0, 0) and (`width`, `height`). */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly parts: readonly string[];
}

interface Lettering {
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly colour?: string;
  readonly isBold?: boolean;
}

/** The viewer chooses the font, so this is generous. */
export function textWidth(words: string): number {
  return getTextWidth(words) * FONT_SIZE * 0.62;
}

/** `y` is the middle of the line. */
export function text(x: number, y: number, words: string, lettering: Lettering = {}): string {
  const { anchor = 'start', colour = COLOURS.ink, isBold = false } = lettering;
  const look = { 'text-anchor': anchor, fill: colour, 'font-weight': isBold ? 'bold' : 'normal' };
  return `<text ${attributes({ x, y: y + FONT_SIZE / 3, ...look })}>${escaped(words)}</text>`;
}

export function rect(x: number, y: number, width: number, height: number, fill: string): string {
  return `<rect ${attributes({ x, y, width, height, fill })}/>`;
}

export function lineOfText(words: string, lettering?: Lettering): Drawing {
  const width = textWidth(words) * (lettering?.isBold ? 1.1 : 1);
  return { width, height: LINE_HEIGHT, parts: [text(0, LINE_HEIGHT / 2, words, lettering)] };
}

/** Drawings in rows of `across`, with `gap` between them. */
export function arranged(drawings: readonly Drawing[], across: number = 1, gap: number = 0): Drawing {
  const step = Math.max(...drawings.map(({ width }) => width)) + gap;
  const parts: string[] = [];
  let y = 0;
  for (let first = 0; first < drawings.length; first += across) {
    const row = drawings.slice(first, first + across);
    row.forEach((drawing, column) => parts.push(...moved(drawing, column * step, y)));
    y += Math.max(...row.map(({ height }) => height)) + gap;
  }
  return { width: step * Math.min(across, drawings.length) - gap, height: y - gap, parts };
}

/** A whole file: a title, notes and the drawing, on its own white so that a dark page cannot hide it. */
export function svgDocument(title: string, notes: readonly string[], drawing: Drawing): string {
  const dimmed = notes.map((note) => lineOfText(note, { colour: COLOURS.dim }));
  const page = arranged([arranged([lineOfText(title, { isBold: true }), ...dimmed]), drawing], 1, 16);
  const [width, height] = [page.width, page.height].map((size) => Math.ceil(size + 2 * PADDING));
  const frame = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` };
  return [
    `<svg ${attributes({ ...frame, role: 'img', 'font-family': 'sans-serif', 'font-size': FONT_SIZE })}>`,
    `<title>${escaped(title)}</title>`,
    rect(0, 0, width, height, '#ffffff'),
    ...moved(page, PADDING, PADDING),
    '</svg>\n',
  ].join('\n');
}

function moved({ parts }: Drawing, x: number, y: number): string[] {
  return [`<g transform="translate(${rounded(x)} ${rounded(y)})">`, ...parts, '</g>'];
}

function attributes(values: Readonly<Record<string, string | number>>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`)
    .join(' ');
}

function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

/** XML has no way to write a lone surrogate, U+FFFE or U+FFFF. */
function escaped(words: string): string {
  return stripControls(words)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
