import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeError } from '../../../../core/errors';
import { toCsv } from '../../../../text/csv';
import { formatDateTime } from '../../../../text/format';
import { formatColumns, shortenName, toDrawable } from '../../../../text/text';
import { type Binding, bindKeys, defineKey } from '../../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import { centreRect, splitCols, splitRows } from '../../../../ui/Rect';
import type { AppContext, View } from '../../../../ui/View';
import { Scroller } from '../../../../ui/widgets/Scroller';
import { getBalance, getDenominations, getRolledOverPot, type Ledger, rankAccounts } from '../Ledger';
import { formatBalance, toLedgerCsvRows } from '../ledgerText';
import { formatChipValue, type Stake } from '../Stake';

const KEYS = [defineKey('export', 'e', 'Save it as a CSV file', 'save as CSV')];

/** What a `LedgerView` shows. */
export interface LedgerContent {
  readonly title: string;
  readonly ledger: Ledger;
  readonly stake: Stake | null;
  /** The sections below the accounts. A section without lines is left out. */
  readonly sections: readonly (readonly [heading: string, lines: readonly string[]])[];
}

/** The screen that shows a ledger, of the current evening or of a past evening. */
export class LedgerView implements View {
  /** The keys that the screen which opened this one adds. */
  extraBindings: readonly Binding[] = [];
  private readonly scroller: Scroller = new Scroller();

  /** Without `onExport`, as for a guest in a room, the export key is disabled. */
  constructor(
    public content: LedgerContent,
    private readonly onExport?: (ledger: Ledger) => void,
  ) {}

  getBindings(): Binding[] {
    const { onExport } = this;
    return [
      ...this.scroller.getBindings(),
      ...this.extraBindings,
      ...bindKeys(KEYS, { export: onExport && (() => onExport(this.content.ledger)) }),
    ];
  }

  draw(canvas: Canvas): void {
    const { title, ledger, stake, sections } = this.content;
    const { theme } = canvas;
    const width = Math.min(canvas.area.width, 80);
    const hasPot = getRolledOverPot(ledger) > 0;
    const accounts = rankAccounts(ledger);
    const denominations = getDenominations(ledger);
    const names = accounts.map(({ name }) => toDrawable(name));
    // A person has a row for each currency, with their counts in the first row.
    const rows = accounts.flatMap((account) =>
      denominations.map((denomination, index) => {
        const inFirstRow = (text: string): string => (index === 0 ? text : '');
        const cells = [
          inFirstRow(shortenName(toDrawable(account.name), names, width - 46)),
          inFirstRow(String(account.games)),
          inFirstRow(String(account.wins)),
          formatBalance(account, denomination),
          inFirstRow(hasPot ? formatChipValue(account.inPot, stake) : ''),
        ];
        return { cells, style: getBalance(account, denomination) > 0 ? theme.gain : theme.plain };
      }),
    );
    const [heading, ...table] = formatColumns(
      [['Player', 'Games', 'Wins', 'Net', hasPot ? 'In the pot' : ''], ...rows.map(({ cells }) => cells)],
      [1, 2, 3, 4],
    );
    const lines: Line[] = [
      [[heading, theme.dim]],
      ...table.map((text, index): Line => [[text, rows[index].style]]),
      ...sections
        .filter(([, texts]) => texts.length > 0)
        .flatMap(([name, texts]): Line[] => [
          '',
          [[name, theme.heading]],
          ...texts.flatMap((text) => wrapParagraph(text, width - 6)),
        ]),
    ];
    const frame = centreRect(canvas.area, width, lines.length + 4);
    const inside = canvas.drawBox(frame, title);
    if (stake)
      canvas.drawLabel(splitRows(frame, 1)[0], [[`${formatChipValue(1, stake)} a chip`, theme.dim]], 'right');
    this.scroller.draw(canvas, splitCols(centreRect(inside, inside.width, lines.length), 1)[1], lines);
  }
}

/** Saves the ledger as a CSV file in the working directory, and tells the player whether that succeeded. */
export function exportLedger(context: AppContext, ledger: Ledger): void {
  const now = context.clock.date();
  const file = join(
    process.cwd(),
    `lcr-ledger-${formatDateTime(now).replace(' ', '-').replace(':', '')}${String(now.getSeconds()).padStart(2, '0')}.csv`,
  );
  try {
    // The byte order mark tells spreadsheets that the names are UTF-8.
    writeFileSync(file, `\ufeff${toCsv(toLedgerCsvRows(ledger))}`, { flag: 'wx' });
    context.notify(`Saved as ${file}`);
  } catch (error) {
    context.notify(`Cannot write ${file}: ${describeError(error)}.`, 'warning');
  }
}
