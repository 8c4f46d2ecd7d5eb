import type { Style } from '../../../../../terminal/style';
import type { Canvas, Line } from '../../../../../ui/Canvas';
import { centreRect, type Rect, type Size } from '../../../../../ui/Rect';
import type { Theme } from '../../../../../ui/Theme';
import type { ShownDie } from '../dicePane';
import { lettering, rowsAt } from './lettering';

/** Room for a W, the widest face, and a border. */
function dieSize(scale: number): Size {
  return { width: 5 * scale + 4, height: rowsAt(scale) + 2 };
}

/** What three dice take. */
export function traySize(scale: number): Size {
  const { width, height } = dieSize(scale);
  return { width: 3 * width + 2, height };
}

export function drawLargeDice(canvas: Canvas, area: Rect, dice: readonly ShownDie[], scale: number): void {
  const { theme } = canvas;
  const { width, height } = dieSize(scale);
  const row = centreRect({ ...area, height }, dice.length * (width + 1) - 1, height);
  canvas.clear(row);
  dice.forEach(({ face, isSettled }, index) => {
    const frame = { ...row, x: row.x + index * (width + 1), width };
    const inside = canvas.drawBox(frame, '', isSettled ? theme.plain : theme.border);
    const style = !isSettled ? theme.dim : face === '.' ? theme.plain : theme.accent;
    const lines =
      face === '.' ? pip(scale, style, theme) : lettering(face, scale, inside.width, style, theme);
    canvas.writeLines(centreRect(inside, inside.width, lines.length), lines, 'centre');
  });
}

/** A square with its corners off. */
function pip(scale: number, style: Style, { ascii }: Theme): Line[] {
  const rows = scale > 2 ? 4 : 3;
  return Array.from({ length: rows }, (_, row) => {
    const corner = row > 0 && row < rows - 1 ? '█' : ascii ? ' ' : row === 0 ? '▄' : '▀';
    return [[corner + '█'.repeat(2 * rows - 2) + corner, style]];
  });
}
