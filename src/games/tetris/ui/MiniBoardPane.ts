import type { Canvas, Line } from '../../../ui/Canvas';
import type { Rect, Size } from '../../../ui/Rect';
import { Pane } from '../../../ui/widgets/Pane';
import { hasCell, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { type BoardPicture, markAt } from './picture';

export const MINI_SIZE: Size = { width: Grid.WIDTH + 2, height: Grid.HEIGHT / 2 + 2 };

/** A board at two rows a line, for when there are too many to draw whole. */
export class MiniBoardPane extends Pane {
  draw(canvas: Canvas, frame: Rect, label: Line, picture: BoardPicture | undefined): void {
    const { theme } = canvas;
    const { x, y, height } = this.drawFrame(canvas, frame, label);
    if (!picture) return;
    const { piece, looks, incoming = 0 } = picture;
    const markOf = (row: number, col: number): string =>
      piece && hasCell(piece.cells, { row, col }) ? piece.kind : markAt(picture, { row, col });
    const glyphs = theme.ascii ? " '.:" : ' ▀▄█';
    for (let line = 0; line < height; line++) {
      for (let col = 0; col < Grid.WIDTH; col++) {
        const [upper, lower] = [markOf(2 * line, col), markOf(2 * line + 1, col)];
        const mark = upper === '.' ? lower : upper;
        const style = mark === '.' || mark === '#' ? theme.dim : theme.hue(looks[mark as PieceType].color);
        canvas.setCell(x + col, y + line, glyphs[Number(upper !== '.') + 2 * Number(lower !== '.')], style);
      }
      if (2 * (height - line) <= incoming + 1) canvas.setCell(frame.x, y + line, '█', theme.loss);
    }
  }
}
