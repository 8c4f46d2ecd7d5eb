// Draws text and dice in large block characters.

import type { Style } from '../../../../../terminal/style';
import type { Canvas, Line } from '../../../../../ui/Canvas';
import { centreRect, type Rect, type Size } from '../../../../../ui/Rect';
import type { Theme } from '../../../../../ui/Theme';
import type { DisplayedDie } from '../dicePane';

const GLYPH_HEIGHT = 5;

/**
 * Each glyph is its width in dots, then its rows from the top. Each row is a base-32 digit whose bits are the dots.
 */
// prettier-ignore
const GLYPHS: Readonly<Partial<Record<string, string>>> = {
  A: '469f99', B: '4e9e9e', C: '478887', D: '4e999e', E: '4f8e8f', F: '4f8e88', G: '478b97', H: '499f99',
  I: '372227', J: '411196', K: '49aca9', L: '48888f', M: '5hrlhh', N: '5hpljh', O: '469996', P: '4e9e88',
  Q: '5ciiid', R: '4e9ea9', S: '47861e', T: '5v4444', U: '499996', V: '5hhha4', W: '5hhlrh', X: '5ha4ah',
  Y: '5ha444', Z: '4f168f', 0: '375557', 1: '326227', 2: '371747', 3: '371717', 4: '355711', 5: '374717',
  6: '374757', 7: '371111', 8: '375757', 9: '375717',
  '.': '100001', '!': '111101', '-': '300700', "'": '111000', _: '40000f', ' ': '200000',
};

/**
 * Returns the number of rows that text takes at this scale. A dot is `scale` columns wide and `scale` half rows high.
 */
export function getLargeTextRows(scale: number): number {
  return Math.ceil((GLYPH_HEIGHT * scale) / 2);
}

/** Returns whether the theme can draw this scale. An odd scale needs half blocks, which ASCII lacks. */
export function canDrawAtScale(scale: number, { ascii }: Theme): boolean {
  return !ascii || scale % 2 === 0;
}

/**
 * Renders `text` in the largest capitals that fit, up to `maxScale`. Returns no lines if none fit, or if a letter has
 * no glyph.
 */
export function renderLargeText(
  text: string,
  maxScale: number,
  width: number,
  style: Style,
  theme: Theme,
): Line[] {
  const bitmap = toBitmap(text);
  for (let scale = maxScale; bitmap && scale > 0; scale--) {
    if (canDrawAtScale(scale, theme) && bitmap[0].length * scale <= width)
      return scaleBitmap(bitmap, scale).map((row) => [[row, style]]);
  }
  return [];
}

/** Returns the columns that `text` takes in the smallest capitals, or Infinity if it cannot be drawn. */
export function getLargeTextWidth(text: string, theme: Theme): number {
  return (canDrawAtScale(1, theme) ? toBitmap(text)?.[0].length : undefined) ?? Infinity;
}

/** Returns whether the names still differ in large letters, which have no accents. */
export function areDistinctInLargeText(names: readonly string[]): boolean {
  return new Set(names.map(toPlainCapitals)).size === names.length;
}

function toPlainCapitals(text: string): string {
  return text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '');
}

function toBitmap(text: string): string[] | undefined {
  const letters = [...toPlainCapitals(text)];
  const glyphs = letters.flatMap((letter) => GLYPHS[letter] ?? []);
  if (glyphs.length < letters.length) return undefined;
  return Array.from({ length: GLYPH_HEIGHT }, (_, row) =>
    glyphs
      .map((glyph) =>
        parseInt(glyph[row + 1], 32)
          .toString(2)
          .padStart(Number(glyph[0]), '0'),
      )
      .join('0'),
  );
}

function scaleBitmap(bitmap: readonly string[], scale: number): string[] {
  // The half row that an odd scale leaves over goes on top.
  const isSet = (x: number, half: number): number =>
    Number(half >= scale % 2 && bitmap[Math.floor((half - (scale % 2)) / scale)][x] === '1');
  return Array.from({ length: getLargeTextRows(scale) }, (_, row) =>
    [...bitmap[0]]
      .map((_, x) => ' ▀▄█'[isSet(x, 2 * row) + 2 * isSet(x, 2 * row + 1)].repeat(scale))
      .join(''),
  );
}

/** Returns the size of a die, which fits a border and the widest face, W. */
function getDieSize(scale: number): Size {
  return { width: 5 * scale + 4, height: getLargeTextRows(scale) + 2 };
}

/** Returns the size of a row of three dice. */
export function getDiceRowSize(scale: number): Size {
  const { width, height } = getDieSize(scale);
  return { width: 3 * width + 2, height };
}

export function drawLargeDice(
  canvas: Canvas,
  area: Rect,
  dice: readonly DisplayedDie[],
  scale: number,
): void {
  const { theme } = canvas;
  const { width, height } = getDieSize(scale);
  const row = centreRect({ ...area, height }, dice.length * (width + 1) - 1, height);
  canvas.clear(row);
  dice.forEach(({ face, isSettled }, index) => {
    const frame = { ...row, x: row.x + index * (width + 1), width };
    const inside = canvas.drawBox(frame, '', isSettled ? theme.plain : theme.border);
    const style = !isSettled ? theme.dim : face === '.' ? theme.plain : theme.accent;
    const lines =
      face === '.'
        ? renderDot(scale, style, theme)
        : renderLargeText(face, scale, inside.width, style, theme);
    canvas.writeLines(centreRect(inside, inside.width, lines.length), lines, 'centre');
  });
}

/** Renders the dot face, as a square with its corners cut off. */
function renderDot(scale: number, style: Style, { ascii }: Theme): Line[] {
  const rows = scale > 2 ? 4 : 3;
  return Array.from({ length: rows }, (_, row) => {
    const corner = row > 0 && row < rows - 1 ? '█' : ascii ? ' ' : row === 0 ? '▄' : '▀';
    return [[corner + '█'.repeat(2 * rows - 2) + corner, style]];
  });
}
