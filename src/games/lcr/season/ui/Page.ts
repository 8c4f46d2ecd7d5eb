import type { Style } from '../../../../terminal/style';
import { fitToWidth, getMaxTextWidth, shortenNames, toDrawable } from '../../../../text/text';
import type { Binding } from '../../../../ui/bindings';
import type { Span } from '../../../../ui/Canvas';
import type { Choice } from '../../../../ui/widgets/ChoiceList';

const GAP = 2;
const NARROWEST = 6;

export interface Row {
  readonly cells: readonly string[];
  readonly styles?: readonly (Style | undefined)[];
  /** What Enter does, for the footer. */
  readonly verb: string;
  /** Shown under the list while the row is chosen. */
  readonly note: string;
  readonly run: () => void;
  readonly bindings?: readonly Binding[];
}

/** One tab of the season: a table whose rows can be chosen. */
export interface Page {
  readonly headings: readonly string[];
  /** The columns of numbers. */
  readonly rightAligned: readonly number[];
  /** The column that takes up, or gives up, whatever width is over. */
  readonly elastic: number;
  readonly rows: readonly Row[];
  /** Shown when it has no rows. */
  readonly empty: string;
}

/** The heading and the rows of a page, in columns that fill `width`. */
export function laidOut(page: Page, width: number, plain: Style): { heading: string; choices: Choice[] } {
  const { headings, rightAligned, elastic, rows } = page;
  const widths = headings.map((heading, column) =>
    getMaxTextWidth([heading, ...rows.map(({ cells }) => toDrawable(cells[column]))]),
  );
  const spare = widths.reduce((left, one) => left - one - GAP, width + GAP);
  // Figures stand further apart where there is room.
  const gap = GAP + Number(spare >= widths.length * 2);
  widths[elastic] = Math.max(NARROWEST, widths[elastic] + spare - (gap - GAP) * (widths.length - 1));
  const cell = (text: string, column: number): string =>
    ' '.repeat(column > 0 ? gap : 0) +
    fitToWidth(toDrawable(text), widths[column], rightAligned.includes(column) ? 'right' : 'left');
  const texts = shortenNames(
    rows.map(({ cells }) => toDrawable(cells[elastic])),
    widths[elastic],
  );
  const fitting = rows.map((row, index) => ({ ...row, cells: row.cells.with(elastic, texts[index]) }));
  const choices = fitting.map(({ cells, styles = [], run }) => ({
    label: cell(cells[0], 0),
    detail: cells.slice(1).map((text, at): Span => [cell(text, at + 1), styles[at + 1] ?? plain]),
    run,
  }));
  return { heading: headings.map(cell).join(''), choices };
}
