import type { Style } from '../../../../terminal/style';
import { fitToWidth, getMaxTextWidth, shortenNames, toDrawable } from '../../../../text/text';
import type { Binding } from '../../../../ui/bindings';
import type { Span } from '../../../../ui/Canvas';
import type { Choice } from '../../../../ui/widgets/ChoiceList';

const COLUMN_GAP = 2;
const MIN_FLEX_COLUMN_WIDTH = 6;

/** A row of a page, which can be selected. */
export interface PageRow {
  readonly cells: readonly string[];
  readonly styles?: readonly (Style | undefined)[];
  /** What Enter does, as shown in the footer. */
  readonly actionLabel: string;
  /** The text under the list while this row is selected. */
  readonly note: string;
  readonly run: () => void;
  readonly bindings?: readonly Binding[];
}

/** One tab of the season screen: a table whose rows can be selected. */
export interface SeasonPage {
  readonly headings: readonly string[];
  /** The indexes of the columns that hold numbers. */
  readonly rightAligned: readonly number[];
  /** The index of the column that grows or shrinks to fill the width. */
  readonly flexColumn: number;
  readonly rows: readonly PageRow[];
  /** The text to show when there are no rows. */
  readonly emptyText: string;
}

/** Returns the heading and the rows of a page, in columns that fill `width`. */
export function layOutPage(
  page: SeasonPage,
  width: number,
  plain: Style,
): { heading: string; choices: Choice[] } {
  const { headings, rightAligned, flexColumn, rows } = page;
  const widths = headings.map((heading, column) =>
    getMaxTextWidth([heading, ...rows.map(({ cells }) => toDrawable(cells[column]))]),
  );
  const spareWidth = widths.reduce(
    (remaining, columnWidth) => remaining - columnWidth - COLUMN_GAP,
    width + COLUMN_GAP,
  );
  // The columns stand further apart if there is room.
  const gap = COLUMN_GAP + Number(spareWidth >= widths.length * 2);
  widths[flexColumn] = Math.max(
    MIN_FLEX_COLUMN_WIDTH,
    widths[flexColumn] + spareWidth - (gap - COLUMN_GAP) * (widths.length - 1),
  );
  const formatCell = (text: string, column: number): string =>
    ' '.repeat(column > 0 ? gap : 0) +
    fitToWidth(toDrawable(text), widths[column], rightAligned.includes(column) ? 'right' : 'left');
  const flexTexts = shortenNames(
    rows.map(({ cells }) => toDrawable(cells[flexColumn])),
    widths[flexColumn],
  );
  const fittedRows = rows.map((row, index) => ({
    ...row,
    cells: row.cells.with(flexColumn, flexTexts[index]),
  }));
  const choices = fittedRows.map(({ cells, styles = [], run }) => ({
    label: formatCell(cells[0], 0),
    detail: cells
      .slice(1)
      .map((text, index): Span => [formatCell(text, index + 1), styles[index + 1] ?? plain]),
    run,
  }));
  return { heading: headings.map(formatCell).join(''), choices };
}
