import type { Canvas, Line } from '../../../../ui/Canvas';
import { getRow, type Rect } from '../../../../ui/Rect';
import { BoardPane } from '../../ui/BoardPane';
import { type BoardPicture, highestRowOf, looksOf } from '../../ui/picture';
import { featName, type Still } from '../course';

function pictureOf({ rules, board, landing }: Still): BoardPicture {
  return { rows: board, looks: looksOf(rules), piece: landing, isFaded: true };
}

export function highestRowIn(steps: readonly Still[]): number {
  return Math.min(...steps.map((step) => highestRowOf(pictureOf(step))));
}

/** One placement, alone in colour on a faded stack, with the name of its clear. */
export class StillBoard extends BoardPane {
  drawStep(canvas: Canvas, frame: Rect, title: Line, step: Still, highestRow: number): void {
    const feat = featName(step.feat);
    this.draw(canvas, frame, title, { ...pictureOf(step), highestRow });
    if (feat) canvas.drawLabel(getRow(frame, -1), [[feat, canvas.theme.heading]]);
  }
}
