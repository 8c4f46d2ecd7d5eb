import { clamp } from '../../core/numbers';
import { bind, type Binding, key } from '../bindings';
import type { Canvas, Line } from '../Canvas';
import { inset, type Rect } from '../Rect';
import { drawScrollMarks } from './Choices';

const KEYS = [
  key('up', 'up', 'Scroll up', 'scroll'),
  key('down', 'down', 'Scroll down', 'scroll'),
  key('pageUp', 'pageup', 'A page up'),
  key('pageDown', 'pagedown', 'A page down'),
];

/** Lines that may be more than their pane holds. */
export class Scroller {
  private top: number = 0;
  private page: number = 0;
  private count: number = 0;

  bindings(): Binding[] {
    if (this.count <= this.page) return [];
    const by = (rows: number) => (): void => void (this.top += rows);
    return bind(KEYS, { up: by(-1), down: by(1), pageUp: by(-this.page), pageDown: by(this.page) });
  }

  /** Leaves a column free on each side. */
  draw(canvas: Canvas, area: Rect, lines: readonly Line[]): void {
    [this.page, this.count] = [area.height, lines.length];
    this.top = clamp(this.top, 0, Math.max(0, lines.length - area.height));
    canvas.writeLines(inset(area, 1), lines.slice(this.top, this.top + area.height));
    drawScrollMarks(canvas, area, this.top, lines.length);
  }
}
