import { clamp, wrapIndex } from '../../core/numbers';
import { type Binding, bindKeys, defineKey, withoutRepeat } from '../bindings';
import { type Canvas, type Line, type Span, toSpans } from '../Canvas';
import { getRow, type Rect, splitCols } from '../Rect';
import type { Theme } from '../Theme';
import { drawScrollMarks, scrollIntoView } from './Scroller';

/** An item in a list or a dialog. */
export interface Choice {
  readonly label: string;
  /** Text drawn after the label, in its own styles. */
  readonly detail?: Line;
  /**
   * Whether the row is unavailable. It is drawn dim and in brackets, and choosing it does nothing. The pointer still
   * stops on it, so that the same keys always reach the same row.
   */
  readonly isDisabled?: boolean;
  readonly run: () => void;
}

/** Returns a choice's label as it is drawn. Brackets mark a disabled choice even where there is no colour. */
export function formatChoiceLabel({ label, isDisabled }: Choice): string {
  return isDisabled ? `(${label})` : label;
}

/** How a list marks its selected row: with the pointer if it has the focus, with a dot, or not at all. */
export type ListFocus = 'focused' | 'keepsPlace' | 'idle';

const LIST_KEYS = [
  defineKey('up', 'up k shift-tab', 'The one above', 'choose'),
  defineKey('down', 'down j tab', 'The one below', 'choose'),
  withoutRepeat(defineKey('open', 'enter', 'Open it', 'open')),
  defineKey('pageUp', 'pageup', 'A page up'),
  defineKey('pageDown', 'pagedown', 'A page down'),
];

/** A list to choose from with the arrow keys or the mouse. Items are created on demand, so the list can be long. */
export class ChoiceList {
  /** The index of the selected item. */
  index: number = 0;
  private top: number = 0;
  private pageSize: number = 1;
  /** Returns the range of items that are listed while item `index` is selected. By default all items are listed. */
  getVisibleRange: (index: number) => readonly [from: number, to: number] = () => [0, this.count];

  constructor(
    readonly count: number,
    private readonly getItem: (index: number) => Choice,
  ) {}

  static of(items: readonly Choice[]): ChoiceList {
    return new ChoiceList(items.length, (index) => items[index]);
  }

  runSelected(): void {
    if (this.canRun) this.getItem(this.index).run();
  }

  private get canRun(): boolean {
    return this.count > 0 && !this.getItem(this.index).isDisabled;
  }

  /** Returns the list's key bindings. `verb` is the footer's word for Enter. */
  getBindings(verb: string = 'open'): Binding[] {
    if (this.count === 0) return [];
    const move = (rows: number) => (): void => void (this.index = wrapIndex(this.index + rows, this.count));
    const movePage = (pages: number) => (): void =>
      void (this.index = clamp(this.index + pages * this.pageSize, 0, this.count - 1));
    const [hasSeveral, hasPages] = [this.count > 1, this.rangeLength > this.pageSize];
    const handlers = {
      up: hasSeveral && move(-1),
      down: hasSeveral && move(1),
      pageUp: hasPages && movePage(-1),
      pageDown: hasPages && movePage(1),
    };
    return bindKeys(LIST_KEYS, { ...handlers, open: this.canRun && (() => this.runSelected()) }).map(
      (binding) => (binding.id === 'open' ? { ...binding, hint: verb } : binding),
    );
  }

  get rangeLength(): number {
    const [from, to] = this.getVisibleRange(this.index);
    return to - from;
  }

  draw(canvas: Canvas, area: Rect, focus: ListFocus = 'focused'): void {
    canvas.writeLines(splitCols(area, -1)[0], this.layOutRows(area.height, canvas.theme, focus).lines);
    this.addClickTargets(canvas, area);
  }

  /** Scrolls the selected item into view. Returns the rows that fit in `height`, and which of them is selected. */
  layOutRows(height: number, theme: Theme, focus: ListFocus): { lines: Line[]; selectedRow: number } {
    const [from] = this.getVisibleRange(this.index);
    this.pageSize = height;
    this.top = scrollIntoView(this.index - from, this.top, height, this.rangeLength);
    const lines = this.visibleIndexes.map((index): Line => {
      const choice = this.getItem(index);
      const isSelected = index === this.index && focus !== 'idle';
      const style = !isSelected ? theme.plain : focus === 'focused' ? theme.heading : theme.strong;
      const pointer: Span = [isSelected ? (focus === 'focused' ? ' ▸ ' : ' · ') : '   ', style];
      return [
        pointer,
        [formatChoiceLabel(choice), choice.isDisabled ? theme.dim : style],
        ...toSpans(choice.detail ?? ''),
      ];
    });
    return { lines, selectedRow: this.index - from - this.top };
  }

  /** Makes the visible rows in `area` clickable, and draws the scroll marks. */
  addClickTargets(canvas: Canvas, area: Rect): void {
    this.visibleIndexes.forEach((index, row) =>
      canvas.onClick(getRow(area, row), () => {
        this.index = index;
        this.runSelected();
      }),
    );
    drawScrollMarks(canvas, area, this.top, this.rangeLength);
  }

  private get visibleIndexes(): number[] {
    const [from] = this.getVisibleRange(this.index);
    return Array.from(
      { length: Math.min(this.pageSize, this.rangeLength - this.top) },
      (_, row) => from + this.top + row,
    );
  }
}
