import type { Canvas, Line } from '../../../../ui/Canvas';
import { getRow, type Rect } from '../../../../ui/Rect';
import { BoardPane } from '../../ui/BoardPane';
import { type BoardPicture, getHighestRow, getPieceAppearances } from '../../ui/BoardPicture';
import { getClearLabel, type VariationStep } from '../Variation';

function toPicture({ rules, board, placement }: VariationStep): BoardPicture {
  return { rows: board, appearances: getPieceAppearances(rules), piece: placement, isFaded: true };
}

/** Returns the highest grid row that any of the steps needs to show. */
export function getHighestStepRow(steps: readonly VariationStep[]): number {
  return Math.min(...steps.map((step) => getHighestRow(toPicture(step))));
}

/** Draws one placement in colour on a faded stack, with the name of its clear. */
export class PlacementDiagram extends BoardPane {
  drawStep(canvas: Canvas, frame: Rect, title: Line, step: VariationStep, highestRow: number): void {
    const label = getClearLabel(step.clear);
    this.draw(canvas, frame, title, { ...toPicture(step), highestRow });
    if (label) canvas.drawLabel(getRow(frame, -1), [[label, canvas.theme.heading]]);
  }
}
