import { clamp } from '../../../../core/numbers';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import type { Canvas, Line } from '../../../../ui/Canvas';
import type { Rect, Size } from '../../../../ui/Rect';
import { drawScrollMarks, scrollIntoView } from '../../../../ui/widgets/Scroller';
import { GALLERY_KEYS } from './keys';

/** The items of a gallery. Each is drawn on demand, so there can be very many. */
export interface GalleryItems {
  readonly count: number;
  /** The size of an item, including the gap to its right and below it. */
  readonly size: Size;
  getLines(index: number, isSelected: boolean): Line[];
  /** Called when the selected item is clicked. */
  onOpen?(): void;
}

/** Items in rows and columns, of which one is selected. */
export class Gallery {
  index: number = 0;
  private topRow: number = 0;
  private columns: number = 1;
  private rows: number = 1;

  getBindings(count: number): Binding[] {
    const move = (items: number): false | (() => void) =>
      count > 1 && (() => void (this.index = clamp(this.index + items, 0, count - 1)));
    const { columns, rows } = this;
    return bindKeys(GALLERY_KEYS, {
      left: move(-1),
      right: move(1),
      up: move(-columns),
      down: move(columns),
      pageUp: move(-rows * columns),
      pageDown: move(rows * columns),
    });
  }

  draw(canvas: Canvas, area: Rect, items: GalleryItems): void {
    const { width, height } = items.size;
    const columns = (this.columns = Math.max(1, Math.floor(area.width / width)));
    // The last row needs no gap below it.
    const rows = (this.rows = Math.max(1, Math.floor((area.height + Number(height > 1)) / height)));
    const rowCount = Math.ceil(items.count / columns);
    this.topRow = scrollIntoView(Math.floor(this.index / columns), this.topRow, rows, rowCount);
    const left = area.x + ((area.width - columns * width) >> 1);
    const first = this.topRow * columns;
    for (let index = first; index < Math.min(items.count, first + rows * columns); index++) {
      const x = left + (index % columns) * width;
      const cell = { x, y: area.y + Math.floor((index - first) / columns) * height, width, height };
      canvas.writeLines(cell, items.getLines(index, index === this.index));
      canvas.onClick(cell, () => (index === this.index ? items.onOpen?.() : void (this.index = index)));
    }
    // The marks expect one line for each row, so the rows out of view are added to the height of the area.
    drawScrollMarks(canvas, area, this.topRow, area.height + rowCount - rows);
  }
}
