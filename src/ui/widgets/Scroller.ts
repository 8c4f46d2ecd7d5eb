import { clamp } from '../../core/numbers';
import { type Binding, bindKeys, defineKey } from '../bindings';
import type { Canvas, Line } from '../Canvas';
import { insetRect, type Rect } from '../Rect';

const SCROLL_KEYS = [
  defineKey('up', 'up', 'Scroll up', 'scroll'),
  defineKey('down', 'down', 'Scroll down', 'scroll'),
  defineKey('pageUp', 'pageup', 'A page up'),
  defineKey('pageDown', 'pagedown', 'A page down'),
];

/** Scrolls lines of text that may not all fit in their pane. */
export class Scroller {
  private top: number = 0;
  private pageSize: number = 0;
  private lineCount: number = 0;

  getBindings(): Binding[] {
    if (this.lineCount <= this.pageSize) return [];
    const scrollBy = (rows: number) => (): void => void (this.top += rows);
    return bindKeys(SCROLL_KEYS, {
      up: scrollBy(-1),
      down: scrollBy(1),
      pageUp: scrollBy(-this.pageSize),
      pageDown: scrollBy(this.pageSize),
    });
  }

  /** Draws the visible lines, leaving one column free on each side. */
  draw(canvas: Canvas, area: Rect, lines: readonly Line[]): void {
    [this.pageSize, this.lineCount] = [area.height, lines.length];
    this.top = clamp(this.top, 0, Math.max(0, lines.length - area.height));
    canvas.writeLines(insetRect(area, 1), lines.slice(this.top, this.top + area.height));
    drawScrollMarks(canvas, area, this.top, lines.length);
  }
}

/** Returns the first row to show so that row `index` is visible, scrolling as little as possible from `top`. */

export function scrollIntoView(index: number, top: number, height: number, count: number): number {
  return clamp(clamp(top, index - height + 1, index), 0, Math.max(0, count - height));
}
/** Draws arrows at the right edge of `area` where a list continues out of view. */

export function drawScrollMarks(canvas: Canvas, area: Rect, top: number, count: number): void {
  const x = area.x + area.width;
  if (top > 0) canvas.setCell(x, area.y, '↑', canvas.theme.accent);
  if (top + area.height < count) canvas.setCell(x, area.y + area.height - 1, '↓', canvas.theme.accent);
}
