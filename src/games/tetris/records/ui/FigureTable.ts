import { clamp, sum } from '../../../../core/numbers';
import type { Style } from '../../../../terminal/style';
import { fitToWidth, getMaxTextWidth } from '../../../../text/text';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas, Span } from '../../../../ui/Canvas';
import { getRow, type Rect, splitRows } from '../../../../ui/Rect';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';

/** The space between columns, and what it shrinks to before a name is cut. */
const COLUMN_GAP = { usual: 2, narrow: 1 };
const MAX_NAME_WIDTH = 32;
/** The width of the pointer before a row and the space after it. */
const MARGIN_WIDTH = 4;

/** A table with one selected row. Each row has a name followed by figures. */
export class FigureTable {
  private readonly choices: ChoiceList;
  private readonly widths: readonly number[];
  private nameWidth: number = 0;
  private gap: number = COLUMN_GAP.usual;

  constructor(
    private readonly headings: readonly string[],
    rows: readonly (readonly string[])[],
    onOpen: (index: number) => void,
    getCellStyle: (index: number, column: number) => Style | undefined = () => undefined,
  ) {
    this.widths = headings.map((heading, column) =>
      getMaxTextWidth([heading, ...rows.map((row) => row[column])]),
    );
    this.choices = new ChoiceList(rows.length, (index) => ({
      label: fitToWidth(rows[index][0], this.nameWidth),
      detail: this.formatFigures(rows[index]).map((text, figureIndex): Span => {
        const style = getCellStyle(index, figureIndex + 1);
        return style === undefined ? text : [text, style];
      }),
      run: () => onOpen(index),
    }));
  }

  get index(): number {
    return this.choices.index;
  }

  set index(index: number) {
    this.choices.index = index;
  }

  /** The height of the whole table, including its frame. */
  get height(): number {
    return this.choices.count + 3;
  }

  /** Returns the table's bindings. `enterLabel` describes what Enter does. */
  getBindings(enterLabel: string): Binding[] {
    return this.choices.getBindings(enterLabel);
  }

  draw(canvas: Canvas, frame: Rect, title: string): void {
    const inside = canvas.drawBox(frame, title);
    const neededWidth = MARGIN_WIDTH + sum(this.widths) + COLUMN_GAP.usual * (this.widths.length - 1);
    this.gap = neededWidth <= inside.width ? COLUMN_GAP.usual : COLUMN_GAP.narrow;
    const headingText = this.formatFigures(this.headings).join('');
    this.nameWidth = clamp(inside.width - MARGIN_WIDTH - headingText.length, 0, MAX_NAME_WIDTH);
    canvas.write(getRow(inside, 0), [
      [' '.repeat(MARGIN_WIDTH - 1 + this.nameWidth) + headingText, canvas.theme.dim],
    ]);
    this.choices.draw(canvas, splitRows(inside, 1)[1]);
  }

  private formatFigures(row: readonly string[]): string[] {
    return row.map((cell, column) => fitToWidth(cell, this.widths[column] + this.gap, 'right')).slice(1);
  }
}
