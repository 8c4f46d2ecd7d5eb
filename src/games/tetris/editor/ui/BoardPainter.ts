import { clamp } from '../../../../core/numbers';
import type { Key } from '../../../../terminal/keys';
import type { KeyHandler } from '../../../../ui/bindings';
import { getCellsBetween, type Location } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import type { BoardEditor, Brush } from '../BoardEditor';
import type { EditorKey } from './keys';

/** Paints a `BoardEditor`'s cells by key and mouse. It keeps the cursor, the brush and the drag in progress. */
export class BoardPainter {
  cursor: Location = { row: Grid.HEIGHT - 1, col: 0 };
  brush: Brush = 'garbage';
  /** The drag in progress and what it paints with. It is set only if the mouse button went down on the board. */
  private stroke: { readonly brush: Brush } | undefined;

  /** The cursor stays in the lowest `height` rows. */
  constructor(
    private readonly editor: BoardEditor,
    private readonly height: number = Grid.HEIGHT,
  ) {}

  /** Returns the handlers of the editor's keys that move the cursor or change cells. */
  getKeyHandlers(): Partial<Record<EditorKey, KeyHandler>> {
    const { editor } = this;
    return {
      left: this.createMoveHandler(0, -1),
      right: this.createMoveHandler(0, 1),
      above: this.createMoveHandler(-1, 0),
      below: this.createMoveHandler(1, 0),
      paint: () => void this.toggleCell(this.cursor),
      erase: () => editor.paint([this.cursor], undefined),
      row: () => editor.fillRowAround(this.cursor, this.brush),
      wipe: () => editor.setBoard([]),
      undo: () => editor.undo(),
      redo: () => editor.redo(),
    };
  }

  /** Paints or erases a clicked cell, and starts a drag that does the same. */
  startStroke(cell: Location): void {
    this.cursor = cell;
    this.stroke = { brush: this.toggleCell(cell) };
  }

  /** Paints a line from the previous cell, because a fast drag skips cells. Returns whether a drag is in progress. */
  continueStroke(cell: Location): boolean {
    if (!this.stroke) return false;
    this.editor.paint(getCellsBetween(this.cursor, cell), this.stroke.brush, true);
    this.cursor = cell;
    return true;
  }

  endStroke(): void {
    this.stroke = undefined;
  }

  private createMoveHandler(rows: number, cols: number): KeyHandler {
    return ({ modifiers }: Key) => {
      const from = this.cursor;
      this.cursor = {
        row: clamp(from.row + rows, Grid.HEIGHT - this.height, Grid.HEIGHT - 1),
        col: clamp(from.col + cols, 0, Grid.WIDTH - 1),
      };
      if (modifiers?.includes('shift')) this.editor.paint([from, this.cursor], this.brush);
    };
  }

  /** Paints a cell, or erases it if it already has the brush's colour. Returns the brush that was used. */
  private toggleCell(cell: Location): Brush {
    const brush = this.editor.getBrushAt(cell) === this.brush ? undefined : this.brush;
    this.editor.paint([cell], brush);
    return brush;
  }
}
