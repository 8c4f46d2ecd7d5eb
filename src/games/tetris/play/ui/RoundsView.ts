import { formatStopwatch } from '../../../../text/format';
import { formatColumns, getMaxTextWidth, shortenNames, toDrawable } from '../../../../text/text';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { centreRect, insetRect, type Rect, type Size, splitRows } from '../../../../ui/Rect';
import type { View } from '../../../../ui/View';
import { Scroller } from '../../../../ui/widgets/Scroller';
import type { Match } from '../../engine/match/Match';
import type { SeatTotals } from '../../engine/match/matchScore';
import { MATCH_COLUMNS, MATCH_COLUMNS_HELP } from '../../ui/matchColumns';

const TITLE = 'Round by round';
const HEADINGS = ['Round', 'Player', 'Won', 'Time', ...MATCH_COLUMNS.map(({ label }) => label)];
const MAX_NAME_WIDTH = 12;

/** The rows of one round, or of the whole match: one for each seat. */
interface Section {
  readonly label: string;
  readonly winner: number | null | undefined;
  readonly totals: readonly SeatTotals[];
  formatWins(seat: number): string;
}

/** A table of each player's figures in each round of a match. It scrolls under its headings. */
export class RoundsTable {
  private readonly scroller: Scroller = new Scroller();
  private readonly heading: string;
  private readonly rows: readonly { readonly text: string; readonly isWinner: boolean }[];

  /** With `hasTotals`, the figures of the whole match come first. */
  constructor(match: Match, { hasTotals }: { hasTotals: boolean }) {
    const names = shortenNames(
      match.setup.seats.map(({ name }) => toDrawable(name)),
      MAX_NAME_WIDTH,
    );
    const sections = [...(hasTotals ? [getTotalsSection(match)] : []), ...getRoundSections(match)];
    const rows = sections.flatMap((section) =>
      names.map((name, seat) => ({
        cells: formatCells(section, name, seat),
        isWinner: seat === section.winner,
      })),
    );
    const [heading, ...texts] = formatColumns(
      [HEADINGS, ...rows.map(({ cells }) => cells)],
      [...HEADINGS.keys()].slice(2),
    );
    this.heading = heading;
    this.rows = rows.map(({ isWinner }, index) => ({ text: texts[index], isWinner }));
  }

  /** The size of the whole table, including its frame. */
  get size(): Size {
    return { width: getMaxTextWidth([this.heading]) + 4, height: this.rows.length + 3 };
  }

  getBindings(): Binding[] {
    return this.scroller.getBindings();
  }

  draw(canvas: Canvas, frame: Rect): void {
    const { theme } = canvas;
    const [heading, body] = splitRows(canvas.drawBox(frame, TITLE), 1);
    canvas.write(insetRect(heading, 1), [[this.heading, theme.dim]]);
    this.scroller.draw(
      canvas,
      body,
      this.rows.map(({ text, isWinner }): Line => [[text, isWinner ? theme.heading : theme.plain]]),
    );
  }
}

function getTotalsSection({ winner, state: { totals, wins } }: Match): Section {
  return { label: 'All', winner, totals, formatWins: (seat) => String(wins[seat]) };
}

function getRoundSections({ state }: Match): Section[] {
  return state.finishedRounds.map(({ winner, totals }, index) => ({
    label: String(index + 1),
    winner,
    totals,
    formatWins: (seat) => (winner === null ? 'draw' : seat === winner ? 'won' : ''),
  }));
}

function formatCells(section: Section, name: string, seat: number): string[] {
  const totals = section.totals[seat];
  return [
    seat === 0 ? section.label : '',
    name,
    section.formatWins(seat),
    formatStopwatch(totals.time, 1),
    ...MATCH_COLUMNS.map((column) => column.format(totals)),
  ];
}

/** Shows the figures of a match: its totals if it had several rounds, and then each round. */
export class RoundsView implements View {
  private readonly table: RoundsTable;

  constructor(match: Match) {
    this.table = new RoundsTable(match, { hasTotals: match.state.finishedRounds.length > 1 });
  }

  get minimumSize(): Size {
    return { width: this.table.size.width, height: 8 };
  }

  getHelp(): { title: string; text: readonly string[] } {
    return { title: TITLE, text: MATCH_COLUMNS_HELP };
  }

  getBindings(): Binding[] {
    return this.table.getBindings();
  }

  draw(canvas: Canvas): void {
    const { width, height } = this.table.size;
    this.table.draw(canvas, centreRect(canvas.area, width, height));
  }
}
