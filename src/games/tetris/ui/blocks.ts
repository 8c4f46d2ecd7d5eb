import type { Style } from '../../../terminal/style';
import type { Canvas } from '../../../ui/Canvas';
import type { Rect } from '../../../ui/Rect';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import type { Looks } from './picture';

/** A cell is two columns by one row, or twice that on a tall terminal. */
export type Scale = 1 | 2;
/** A piece's letter marks a cell that is planned for it. */
export type Look = PieceType | 'block' | 'garbage' | 'shadow' | 'outline' | 'flash' | 'empty' | 'air';

const LETTERS = Object.fromEntries(
  PIECE_TYPES.map((kind) => [kind, [[` ${kind}`], ['    ', `  ${kind} `]]]),
) as Record<PieceType, string[][]>;

/** Each look's rows, at both scales. They differ without colour. */
const UNICODE: Readonly<Record<Look, readonly (readonly string[])[]>> = {
  ...LETTERS,
  block: [['██'], ['████', '████']],
  garbage: [['▓▓'], ['▓▓▓▓', '▓▓▓▓']],
  shadow: [['░░'], ['░░░░', '░░░░']],
  outline: [['[]'], ['┌──┐', '└──┘']],
  flash: [['▒▒'], ['▒▒▒▒', '▒▒▒▒']],
  empty: [[' ·'], ['    ', '  · ']],
  air: [['  '], ['    ', '    ']],
};

const ASCII: typeof UNICODE = {
  ...LETTERS,
  block: [['[]'], ['[][]', '[][]']],
  garbage: [['##'], ['####', '####']],
  shadow: [['::'], ['::::', '::::']],
  outline: [['()'], ['/--\\', '\\--/']],
  flash: [['=='], ['====', '====']],
  empty: [[' .'], ['    ', '  . ']],
  air: UNICODE.air,
};

export function drawCell(canvas: Canvas, x: number, y: number, scale: Scale, look: Look, style: Style): void {
  const rows = (canvas.theme.ascii ? ASCII : UNICODE)[look][scale - 1];
  for (let row = 0; row < scale; row++) {
    for (let col = 0; col < 2 * scale; col++) canvas.setCell(x + col, y + row, rows[row][col], style);
  }
}

/** A piece as it will appear, in the middle of `area`. A spent one is drawn as its own shadow. */
export function drawPreview(
  canvas: Canvas,
  area: Rect,
  scale: Scale,
  { cells, color }: Looks[PieceType],
  isSpent: boolean = false,
): void {
  const [rows, cols] = [cells.map(({ row }) => row), cells.map(({ col }) => col)];
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  const x = area.x + ((area.width - (Math.max(...cols) - left + 1) * 2 * scale) >> 1);
  const y = area.y + ((area.height - (Math.max(...rows) - top + 1) * scale) >> 1);
  const style = canvas.theme.hue(color);
  for (const { row, col } of cells) {
    drawCell(
      canvas,
      x + (col - left) * 2 * scale,
      y + (row - top) * scale,
      scale,
      isSpent ? 'shadow' : 'block',
      style,
    );
  }
}
