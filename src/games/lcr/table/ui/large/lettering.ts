import type { Style } from '../../../../../terminal/style';
import type { Line } from '../../../../../ui/Canvas';
import type { Theme } from '../../../../../ui/Theme';

const HEIGHT = 5;

/** A glyph's width in dots, then its rows from the top, each a base-32 digit whose bits are the dots. */
// prettier-ignore
const GLYPHS: Readonly<Partial<Record<string, string>>> = {
  A: '469f99', B: '4e9e9e', C: '478887', D: '4e999e', E: '4f8e8f', F: '4f8e88', G: '478b97', H: '499f99',
  I: '372227', J: '411196', K: '49aca9', L: '48888f', M: '5hrlhh', N: '5hpljh', O: '469996', P: '4e9e88',
  Q: '5ciiid', R: '4e9ea9', S: '47861e', T: '5v4444', U: '499996', V: '5hhha4', W: '5hhlrh', X: '5ha4ah',
  Y: '5ha444', Z: '4f168f', 0: '375557', 1: '326227', 2: '371747', 3: '371717', 4: '355711', 5: '374717',
  6: '374757', 7: '371111', 8: '375757', 9: '375717',
  '.': '100001', '!': '111101', '-': '300700', "'": '111000', _: '40000f', ' ': '200000',
};

/** The rows that letters of this scale take. A dot is `scale` columns wide and `scale` half rows high. */
export function rowsAt(scale: number): number {
  return Math.ceil((HEIGHT * scale) / 2);
}

/** An odd scale needs half blocks, which ASCII lacks. */
export function canDrawAt(scale: number, { ascii }: Theme): boolean {
  return !ascii || scale % 2 === 0;
}

/** `text` in the largest capitals that fit, up to `most`. No lines if none fit, or if a letter has no glyph. */
export function lettering(text: string, most: number, width: number, style: Style, theme: Theme): Line[] {
  const dots = dotsOf(text);
  for (let scale = most; dots && scale > 0; scale--) {
    if (canDrawAt(scale, theme) && dots[0].length * scale <= width)
      return enlarged(dots, scale).map((row) => [[row, style]]);
  }
  return [];
}

/** The columns that `text` takes in the smallest capitals: without end, if it cannot be drawn. */
export function letteredWidth(text: string, theme: Theme): number {
  return (canDrawAt(1, theme) ? dotsOf(text)?.[0].length : undefined) ?? Infinity;
}

/** Whether the names still differ in large letters, which have no accents. */
export function areDistinctInLetters(names: readonly string[]): boolean {
  return new Set(names.map(inCapitals)).size === names.length;
}

function inCapitals(text: string): string {
  return text.toUpperCase().normalize('NFD').replace(/\p{M}/gu, '');
}

function dotsOf(text: string): string[] | undefined {
  const letters = [...inCapitals(text)];
  const glyphs = letters.flatMap((letter) => GLYPHS[letter] ?? []);
  if (glyphs.length < letters.length) return undefined;
  return Array.from({ length: HEIGHT }, (_, row) =>
    glyphs
      .map((glyph) =>
        parseInt(glyph[row + 1], 32)
          .toString(2)
          .padStart(Number(glyph[0]), '0'),
      )
      .join('0'),
  );
}

function enlarged(dots: readonly string[], scale: number): string[] {
  // The half row that an odd scale leaves over goes on top.
  const isSet = (x: number, half: number): number =>
    Number(half >= scale % 2 && dots[Math.floor((half - (scale % 2)) / scale)][x] === '1');
  return Array.from({ length: rowsAt(scale) }, (_, row) =>
    [...dots[0]].map((_, x) => ' ▀▄█'[isSet(x, 2 * row) + 2 * isSet(x, 2 * row + 1)].repeat(scale)).join(''),
  );
}
