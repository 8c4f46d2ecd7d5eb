import type { Style } from '../../../terminal/style';
import type { Canvas } from '../../../ui/Canvas';
import type { Rect } from '../../../ui/Rect';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import type { PieceAppearances } from './BoardPicture';

/** The size of a cell: two columns by one row at scale 1, and twice that at scale 2, for tall terminals. */
export type Scale = 1 | 2;
/** What a cell shows. A piece's letter marks a cell that is planned for that piece. */
export type CellType =
  | PieceType
  | 'block'
  | 'upperHalf'
  | 'lowerHalf'
  | 'garbage'
  | 'shadow'
  | 'outline'
  | 'flash'
  | 'empty'
  | 'air';

const LETTER_GLYPHS = Object.fromEntries(
  PIECE_TYPES.map((kind) => [kind, [[` ${kind}`], ['    ', `  ${kind} `]]]),
) as Record<PieceType, string[][]>;

/** The rows of text for each cell type, at both scales. They can be told apart without colour. */
const UNICODE_GLYPHS: Readonly<Record<CellType, readonly (readonly string[])[]>> = {
  ...LETTER_GLYPHS,
  block: [['██'], ['████', '████']],
  upperHalf: [['▀▀'], ['████', '    ']],
  lowerHalf: [['▄▄'], ['    ', '████']],
  garbage: [['▓▓'], ['▓▓▓▓', '▓▓▓▓']],
  shadow: [['░░'], ['░░░░', '░░░░']],
  outline: [['[]'], ['┌──┐', '└──┘']],
  flash: [['▒▒'], ['▒▒▒▒', '▒▒▒▒']],
  empty: [[' ·'], ['    ', '  · ']],
  air: [['  '], ['    ', '    ']],
};

const ASCII_GLYPHS: typeof UNICODE_GLYPHS = {
  ...LETTER_GLYPHS,
  block: [['[]'], ['[][]', '[][]']],
  upperHalf: [['""'], ['[][]', '    ']],
  lowerHalf: [['__'], ['    ', '[][]']],
  garbage: [['##'], ['####', '####']],
  shadow: [['::'], ['::::', '::::']],
  outline: [['()'], ['/--\\', '\\--/']],
  flash: [['=='], ['====', '====']],
  empty: [[' .'], ['    ', '  . ']],
  air: UNICODE_GLYPHS.air,
};

export function drawCell(
  canvas: Canvas,
  x: number,
  y: number,
  scale: Scale,
  cellType: CellType,
  style: Style,
): void {
  const rows = (canvas.theme.ascii ? ASCII_GLYPHS : UNICODE_GLYPHS)[cellType][scale - 1];
  for (let row = 0; row < scale; row++) {
    for (let col = 0; col < 2 * scale; col++) canvas.setCell(x + col, y + row, rows[row][col], style);
  }
}

/** Draws a piece in its spawn orientation, centred in `area`. A piece that cannot be used now is drawn as a shadow. */
export function drawPreview(
  canvas: Canvas,
  area: Rect,
  scale: Scale,
  { cells, color }: PieceAppearances[PieceType],
  isUsed: boolean = false,
): void {
  const [rows, cols] = [cells.map(({ row }) => row), cells.map(({ col }) => col)];
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  const x = area.x + ((area.width - (Math.max(...cols) - left + 1) * 2 * scale) >> 1);
  const y = area.y + ((area.height - (Math.max(...rows) - top + 1) * scale) >> 1);
  const style = canvas.theme.getHueStyle(color);
  for (const { row, col } of cells) {
    drawCell(
      canvas,
      x + (col - left) * 2 * scale,
      y + (row - top) * scale,
      scale,
      isUsed ? 'shadow' : 'block',
      style,
    );
  }
}
