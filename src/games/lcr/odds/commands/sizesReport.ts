// Formats the odds of several table sizes side by side, as CSV, text and SVG.

import type { CsvValue } from '../../../../text/csv';
import { formatCount, formatList, formatPercent, formatSigned } from '../../../../text/format';
import { formatColumns } from '../../../../text/text';
import { describeHouseRules } from '../../model/houseRules';
import { rankSeats } from '../seatRanking';
import { NEVER_ENDS_MESSAGE } from '../simulation/Playout';
import type { Odds } from '../types';
import { drawColumnChart } from './charts/plots';
import { arrangeDrawings, CHART_COLOURS, drawTextLine, formatSvgDocument } from './charts/svg';
import { ODDS_COLUMNS, type TableOdds, toOddsCsvRows } from './oddsReport';

/** The number of seats that fit in 80 columns. */
const MAX_SEATS_LISTED = 9;
const CHART_TITLE = 'LCR: which seat is best?';
const TIE_NOTE = 'A ? means that another seat is within the margin of the best.';

/**
 * Returns the CSV rows. The table size is the last column, so that the other columns match the output for one table.
 */
export function toSizesCsv(tables: readonly TableOdds[]): CsvValue[][] {
  const rows = tables.flatMap((table) => toOddsCsvRows(table).map((row) => [...row, table.names.length]));
  return [[...ODDS_COLUMNS, 'players'], ...rows];
}

export function formatSizesReport(tables: readonly TableOdds[]): string[] {
  const oddsBySize = getFiniteOdds(tables);
  if (oddsBySize.length === 0) return [NEVER_ENDS_MESSAGE];
  const endlessLines = formatEndlessSizes(tables).flatMap((line) => ['', line]);
  const hasTies = oddsBySize.some((odds) => rankSeats(odds).tiedWithBest.length > 0);
  return [
    formatSizesHeading(tables),
    '',
    ...formatComparison(oddsBySize),
    ...(hasTies ? ['', TIE_NOTE] : []),
    ...formatAllSeats(oddsBySize),
    ...endlessLines,
  ];
}

/** Returns a line that names the sizes at which a game practically never ends, or no lines if every game ends. */
export function formatEndlessSizes(tables: readonly TableOdds[]): string[] {
  const sizes = tables.filter(({ odds }) => odds.neverEnds).map(({ names }) => names.length);
  if (sizes.length === 0) return [];
  const [first, last] = [sizes[0], sizes[sizes.length - 1]];
  const isConsecutive = sizes.length > 2 && last - first === sizes.length - 1;
  return [
    `With ${isConsecutive ? `${first} to ${last}` : formatList(sizes.map(String))} players, such a game practically never ends.`,
  ];
}

/** Returns an SVG with a small chart for each size, all on the same scale. */
export function formatSizesSvg(tables: readonly TableOdds[]): string {
  const ranked = getFiniteOdds(tables).map((odds) => ({ odds, ...rankSeats(odds) }));
  if (ranked.length === 0)
    return formatSvgDocument(CHART_TITLE, [formatSizesHeading(tables)], drawTextLine(NEVER_ENDS_MESSAGE));
  const largest = Math.max(0.01, ...ranked.flatMap(({ edges }) => edges.map(Math.abs)));
  const highest = Math.ceil(100 * largest) / 100;
  const formatValue = (edge: number): string => `${formatSigned(100 * edge)}%`;
  const panels = ranked.map(({ odds, best, edges }) =>
    arrangeDrawings([
      drawTextLine(`${edges.length} players: best seat ${formatBestSeat(odds)}`, { isBold: true }),
      drawTextLine(
        `${formatPercent(odds.win[best], 2)}, ${formatMethod(odds)}; ${odds.expectedTurns.toFixed(0)} turns`,
        {
          colour: CHART_COLOURS.dim,
        },
      ),
      drawColumnChart(
        edges.map((value, seat) => ({ label: String(seat + 1), value, isHighlighted: seat === best })),
        { width: 280, height: 130, lowest: -highest, highest, formatValue },
      ),
    ]),
  );
  const notes = [formatSizesHeading(tables), "Each seat's chance to win, above or below an equal share."];
  if (ranked.some(({ tiedWithBest }) => tiedWithBest.length > 0)) notes.push(TIE_NOTE);
  return formatSvgDocument(
    CHART_TITLE,
    [...notes, ...formatEndlessSizes(tables)],
    arrangeDrawings(panels, 3, 24),
  );
}

function getFiniteOdds(tables: readonly TableOdds[]): Odds[] {
  return tables.map(({ odds }) => odds).filter(({ neverEnds }) => !neverEnds);
}

function formatComparison(oddsBySize: readonly Odds[]): string[] {
  const canHaveNoWinner = oddsBySize.some(({ noWinner }) => noWinner > 0);
  const noWinnerCell = (cell: string): string[] => (canHaveNoWinner ? [cell] : []);
  const rows = oddsBySize.map((odds) => {
    const { best, worst } = rankSeats(odds);
    return [
      String(odds.win.length),
      formatBestSeat(odds),
      formatPercent(odds.win[best], 2),
      String(worst + 1),
      formatPercent(odds.win[worst], 2),
      ...noWinnerCell(formatPercent(odds.noWinner, 2)),
      odds.expectedTurns.toFixed(1),
      formatMethod(odds),
    ];
  });
  const heading = [
    'Players',
    'Best seat',
    'Chance',
    'Worst seat',
    'Chance',
    ...noWinnerCell('No winner'),
    'Turns',
  ];
  return formatColumns([[...heading, 'Odds'], ...rows], [...heading.keys()]);
}

function formatAllSeats(oddsBySize: readonly Odds[]): string[] {
  const seats = oddsBySize[oddsBySize.length - 1].win.map((_, seat) => seat);
  if (seats.length > MAX_SEATS_LISTED) return [];
  const heading = ['Players', ...seats.map((seat) => `Seat ${seat + 1}`)];
  const rows = oddsBySize.map(({ win }) => [
    String(win.length),
    ...seats.map((seat) => (seat < win.length ? formatPercent(win[seat], 2) : '')),
  ]);
  return ['', ...formatColumns([heading, ...rows], [...heading.keys()])];
}

function formatSizesHeading([{ position }]: readonly TableOdds[]): string {
  const { rules, chips, turn, pot } = position;
  const inPot = pot > 0 ? `, ${pot} in the pot` : '';
  const chipsText =
    new Set(chips).size === 1 ? `${formatCount(chips[0], 'chip')} each` : `chips ${chips.join(', ')}`;
  return `${describeHouseRules(rules).title} rules, ${chipsText}${inPot}, seat ${turn + 1} to roll.`;
}

function formatBestSeat(odds: Odds): string {
  const { best, tiedWithBest } = rankSeats(odds);
  return `${best + 1}${tiedWithBest.length > 0 ? '?' : ''}`;
}

function formatMethod({ method, margin }: Odds): string {
  return method === 'exact' ? method : `±${(100 * margin).toFixed(3)} points`;
}
