import { clamp, wrapIndex } from '../../core/numbers';
import { bind, type Binding, key, once } from '../bindings';
import { type Canvas, type Line, type Span, spansOf } from '../Canvas';
import { type Rect, rowOf, splitCols } from '../Rect';
import type { Theme } from '../Theme';

export interface Choice {
  readonly label: string;
  /** Follows the label, in its own styles. */
  readonly detail?: Line;
  /**
   * The row does not apply now: it is dimmed and in brackets, and choosing it does nothing.
   * The pointer still stops on it, so that the same keys always reach the same row.
   */
  readonly isDisabled?: boolean;
  readonly run: () => void;
}

/** Returns a choice's label as it is drawn. The brackets mark a disabled one where there is no colour. */
export function labelOf({ label, isDisabled }: Choice): string {
  return isDisabled ? `(${label})` : label;
}

/** Without the focus, a list shows no pointer unless `keepsPlace` asks for a quiet one. */
export type Look = 'focused' | 'keepsPlace' | 'idle';

const KEYS = [
  key('up', 'up k shift-tab', 'The one above', 'choose'),
  key('down', 'down j tab', 'The one below', 'choose'),
  once(key('open', 'enter', 'Open it', 'open')),
  key('pageUp', 'pageup', 'A page up'),
  key('pageDown', 'pagedown', 'A page down'),
];

/** The first row to show so that row `index` is in view, moving as little as possible from `top`. */
export function scrolledTo(index: number, top: number, height: number, count: number): number {
  return clamp(clamp(top, index - height + 1, index), 0, Math.max(0, count - height));
}

/** Arrows at the right edge, where a list goes on out of sight. */
export function drawScrollMarks(canvas: Canvas, area: Rect, top: number, count: number): void {
  const x = area.x + area.width;
  if (top > 0) canvas.put(x, area.y, '↑', canvas.theme.accent);
  if (top + area.height < count) canvas.put(x, area.y + area.height - 1, '↓', canvas.theme.accent);
}

/** A list to pick from with the arrows or the mouse. Items are made on demand, so it can be long. */
export class Choices {
  index: number = 0;
  private top: number = 0;
  private page: number = 1;
  /** Which items are in view together with the chosen one, if not all. */
  span: (index: number) => readonly [from: number, to: number] = () => [0, this.count];

  constructor(
    readonly count: number,
    private readonly itemAt: (index: number) => Choice,
  ) {}

  static of(items: readonly Choice[]): Choices {
    return new Choices(items.length, (index) => items[index]);
  }

  run(): void {
    if (this.canRun) this.itemAt(this.index).run();
  }

  private get canRun(): boolean {
    return this.count > 0 && !this.itemAt(this.index).isDisabled;
  }

  /** `verb` is what Enter does, for the footer. */
  bindings(verb: string = 'open'): Binding[] {
    if (this.count === 0) return [];
    const move = (rows: number) => (): void => void (this.index = wrapIndex(this.index + rows, this.count));
    const leap = (pages: number) => (): void =>
      void (this.index = clamp(this.index + pages * this.page, 0, this.count - 1));
    const [isMany, isLong] = [this.count > 1, this.shownCount > this.page];
    const handlers = {
      up: isMany && move(-1),
      down: isMany && move(1),
      pageUp: isLong && leap(-1),
      pageDown: isLong && leap(1),
    };
    return bind(KEYS, { ...handlers, open: this.canRun && (() => this.run()) }).map((one) =>
      one.id === 'open' ? { ...one, hint: verb } : one,
    );
  }

  get shownCount(): number {
    const [from, to] = this.span(this.index);
    return to - from;
  }

  draw(canvas: Canvas, area: Rect, look: Look = 'focused'): void {
    canvas.writeLines(splitCols(area, -1)[0], this.inView(area.height, canvas.theme, look).lines);
    this.answerClicks(canvas, area);
  }

  /** The rows that fit `height`, and which of them is chosen. */
  inView(height: number, theme: Theme, look: Look): { lines: Line[]; chosen: number } {
    const [from] = this.span(this.index);
    this.page = height;
    this.top = scrolledTo(this.index - from, this.top, height, this.shownCount);
    const lines = this.shown.map((index): Line => {
      const choice = this.itemAt(index);
      const isChosen = index === this.index && look !== 'idle';
      const style = !isChosen ? theme.plain : look === 'focused' ? theme.heading : theme.strong;
      const pointer: Span = [isChosen ? (look === 'focused' ? ' ▸ ' : ' · ') : '   ', style];
      return [
        pointer,
        [labelOf(choice), choice.isDisabled ? theme.dim : style],
        ...spansOf(choice.detail ?? ''),
      ];
    });
    return { lines, chosen: this.index - from - this.top };
  }

  /** For the rows in view, which stand in `area`. It also marks where there are more. */
  answerClicks(canvas: Canvas, area: Rect): void {
    this.shown.forEach((index, row) =>
      canvas.onClick(rowOf(area, row), () => {
        this.index = index;
        this.run();
      }),
    );
    drawScrollMarks(canvas, area, this.top, this.shownCount);
  }

  private get shown(): number[] {
    const [from] = this.span(this.index);
    return Array.from(
      { length: Math.min(this.page, this.shownCount - this.top) },
      (_, row) => from + this.top + row,
    );
  }
}
