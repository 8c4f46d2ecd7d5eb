import { formatColumns, shortenName, toDrawable } from '../../../../text/text';
import { type Binding, bindKeys, defineKey } from '../../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import { centreRect, splitCols, splitRows } from '../../../../ui/Rect';
import type { View } from '../../../../ui/View';
import { Scroller } from '../../../../ui/widgets/Scroller';
import { balanceOf, denominationsOf, type Ledger, rankedAccounts, rolledOver } from '../Ledger';
import { balanceText } from '../ledgerText';
import { type Stake, worth } from '../Stake';

const KEYS = [defineKey('export', 'e', 'Save it as a CSV file', 'save as CSV')];

export interface Sheet {
  readonly title: string;
  readonly ledger: Ledger;
  readonly stake: Stake | null;
  /** What follows the accounts. One without lines is left out. */
  readonly parts: readonly (readonly [heading: string, lines: readonly string[]])[];
}

/** A ledger on the screen, of tonight or of a past evening. */
export class LedgerSheet implements View {
  private readonly scroller: Scroller = new Scroller();

  /** Without `save`, as for a guest in a room, it cannot be exported. */
  constructor(
    public sheet: Sheet,
    private readonly save?: (ledger: Ledger) => void,
  ) {}

  getBindings(): Binding[] {
    const { save } = this;
    return [
      ...this.scroller.getBindings(),
      ...bindKeys(KEYS, { export: save && (() => save(this.sheet.ledger)) }),
    ];
  }

  draw(canvas: Canvas): void {
    const { title, ledger, stake, parts } = this.sheet;
    const { theme } = canvas;
    const width = Math.min(canvas.area.width, 80);
    const hasPot = rolledOver(ledger) > 0;
    const accounts = rankedAccounts(ledger);
    const denominations = denominationsOf(ledger);
    const names = accounts.map(({ name }) => toDrawable(name));
    // A person has a row for each currency, with their counts in the first.
    const rows = accounts.flatMap((account) =>
      denominations.map((denomination, index) => {
        const once = (text: string): string => (index === 0 ? text : '');
        const cells = [
          once(shortenName(toDrawable(account.name), names, width - 46)),
          once(String(account.games)),
          once(String(account.wins)),
          balanceText(account, denomination),
          once(hasPot ? worth(account.inPot, stake) : ''),
        ];
        return { cells, style: balanceOf(account, denomination) > 0 ? theme.gain : theme.plain };
      }),
    );
    const [heading, ...table] = formatColumns(
      [['Player', 'Games', 'Wins', 'Net', hasPot ? 'In the pot' : ''], ...rows.map(({ cells }) => cells)],
      [1, 2, 3, 4],
    );
    const lines: Line[] = [
      [[heading, theme.dim]],
      ...table.map((text, index): Line => [[text, rows[index].style]]),
      ...parts
        .filter(([, texts]) => texts.length > 0)
        .flatMap(([name, texts]): Line[] => [
          '',
          [[name, theme.heading]],
          ...texts.flatMap((text) => wrapParagraph(text, width - 6)),
        ]),
    ];
    const frame = centreRect(canvas.area, width, lines.length + 4);
    const inside = canvas.drawBox(frame, title);
    if (stake) canvas.drawLabel(splitRows(frame, 1)[0], [[`${worth(1, stake)} a chip`, theme.dim]], 'right');
    this.scroller.draw(canvas, splitCols(centreRect(inside, inside.width, lines.length), 1)[1], lines);
  }
}
