import { clamp } from '../../../../core/numbers';
import type { Style } from '../../../../terminal/style';
import { fitToWidth, getMaxTextWidth } from '../../../../text/text';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas, Span } from '../../../../ui/Canvas';
import { getRow, type Rect, splitRows } from '../../../../ui/Rect';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';

const GAP = 2;
const WIDEST_NAME = 32;
/** The pointer before a row, and the space after it. */
const MARGINS = 4;

/** Rows of a name and some figures, under headings, of which one is chosen. */
export class Table {
  private readonly choices: ChoiceList;
  private readonly widths: readonly number[];
  private nameWidth: number = 0;

  constructor(
    private readonly headings: readonly string[],
    rows: readonly (readonly string[])[],
    open: (index: number) => void,
    styleAt: (index: number, column: number) => Style | undefined = () => undefined,
  ) {
    this.widths = headings.map(
      (heading, column) => getMaxTextWidth([heading, ...rows.map((row) => row[column])]) + GAP,
    );
    this.choices = new ChoiceList(rows.length, (index) => ({
      label: fitToWidth(rows[index][0], this.nameWidth),
      detail: this.figures(rows[index]).map((text, at): Span => {
        const style = styleAt(index, at + 1);
        return style === undefined ? text : [text, style];
      }),
      run: () => open(index),
    }));
  }

  get index(): number {
    return this.choices.index;
  }

  set index(index: number) {
    this.choices.index = index;
  }

  /** With its frame. */
  get height(): number {
    return this.choices.count + 3;
  }

  /** `verb` is what Enter does. */
  bindings(verb: string): Binding[] {
    return this.choices.getBindings(verb);
  }

  draw(canvas: Canvas, frame: Rect, title: string): void {
    const inside = canvas.drawBox(frame, title);
    const figures = this.figures(this.headings).join('');
    this.nameWidth = clamp(inside.width - MARGINS - figures.length, 0, WIDEST_NAME);
    canvas.write(getRow(inside, 0), [[' '.repeat(MARGINS - 1 + this.nameWidth) + figures, canvas.theme.dim]]);
    this.choices.draw(canvas, splitRows(inside, 1)[1]);
  }

  private figures(row: readonly string[]): string[] {
    return row.map((cell, column) => fitToWidth(cell, this.widths[column], 'right')).slice(1);
  }
}
