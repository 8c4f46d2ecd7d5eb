// Tables of several sizes side by side, in each format.

import type { CsvValue } from '../../../../text/csv';
import { formatCount, formatList, formatPercent, formatSigned } from '../../../../text/format';
import { formatColumns } from '../../../../text/text';
import { describeRules } from '../../model/houseRules';
import { rankSeats } from '../seats';
import { NEVER_ENDS } from '../simulation/Playout';
import type { Odds } from '../types';
import { columnChart } from './charts/plots';
import { arranged, COLOURS, lineOfText, svgDocument } from './charts/svg';
import { ODDS_COLUMNS, oddsRows, type TableOdds } from './oddsReport';

/** As many seats as fit in 80 columns. */
const MOST_SEATS_LISTED = 9;
const CHART_TITLE = 'LCR: which seat is best?';
const DOUBT = 'A ? means that another seat is within the margin of the best.';

/** The size comes last, so that the other columns are where they are for one table. */
export function sizesCsv(tables: readonly TableOdds[]): CsvValue[][] {
  const rows = tables.flatMap((table) => oddsRows(table).map((row) => [...row, table.names.length]));
  return [[...ODDS_COLUMNS, 'players'], ...rows];
}

export function sizesLines(tables: readonly TableOdds[]): string[] {
  const all = finiteOdds(tables);
  if (all.length === 0) return [NEVER_ENDS];
  const endless = endlessSizesLines(tables).flatMap((line) => ['', line]);
  const hasDoubt = all.some((odds) => rankSeats(odds).rivals.length > 0);
  return [
    describeSizes(tables),
    '',
    ...comparison(all),
    ...(hasDoubt ? ['', DOUBT] : []),
    ...everySeat(all),
    ...endless,
  ];
}

/** Returns one line that names the sizes at which a game practically never ends, or none if all do end. */
export function endlessSizesLines(tables: readonly TableOdds[]): string[] {
  const sizes = tables.filter(({ odds }) => odds.neverEnds).map(({ names }) => names.length);
  if (sizes.length === 0) return [];
  const [first, last] = [sizes[0], sizes[sizes.length - 1]];
  const isRun = sizes.length > 2 && last - first === sizes.length - 1;
  return [
    `With ${isRun ? `${first} to ${last}` : formatList(sizes.map(String))} players, such a game practically never ends.`,
  ];
}

/** One small chart for each size, all on one scale. */
export function sizesChart(tables: readonly TableOdds[]): string {
  const ranked = finiteOdds(tables).map((odds) => ({ odds, ...rankSeats(odds) }));
  if (ranked.length === 0) return svgDocument(CHART_TITLE, [describeSizes(tables)], lineOfText(NEVER_ENDS));
  const largest = Math.max(0.01, ...ranked.flatMap(({ edges }) => edges.map(Math.abs)));
  const highest = Math.ceil(100 * largest) / 100;
  const show = (edge: number): string => `${formatSigned(100 * edge)}%`;
  const panels = ranked.map(({ odds, best, edges }) =>
    arranged([
      lineOfText(`${edges.length} players: best seat ${bestSeat(odds)}`, { isBold: true }),
      lineOfText(
        `${formatPercent(odds.win[best], 2)}, ${methodOf(odds)}; ${odds.expectedTurns.toFixed(0)} turns`,
        {
          colour: COLOURS.dim,
        },
      ),
      columnChart(
        edges.map((value, seat) => ({ label: String(seat + 1), value, isMarked: seat === best })),
        { width: 280, height: 130, lowest: -highest, highest, show },
      ),
    ]),
  );
  const notes = [describeSizes(tables), "Each seat's chance to win, above or below an equal share."];
  if (ranked.some(({ rivals }) => rivals.length > 0)) notes.push(DOUBT);
  return svgDocument(CHART_TITLE, [...notes, ...endlessSizesLines(tables)], arranged(panels, 3, 24));
}

function finiteOdds(tables: readonly TableOdds[]): Odds[] {
  return tables.map(({ odds }) => odds).filter(({ neverEnds }) => !neverEnds);
}

function comparison(all: readonly Odds[]): string[] {
  const canBeLost = all.some(({ noWinner }) => noWinner > 0);
  const lost = (cell: string): string[] => (canBeLost ? [cell] : []);
  const rows = all.map((odds) => {
    const { best, worst } = rankSeats(odds);
    return [
      String(odds.win.length),
      bestSeat(odds),
      formatPercent(odds.win[best], 2),
      String(worst + 1),
      formatPercent(odds.win[worst], 2),
      ...lost(formatPercent(odds.noWinner, 2)),
      odds.expectedTurns.toFixed(1),
      methodOf(odds),
    ];
  });
  const heading = ['Players', 'Best seat', 'Chance', 'Worst seat', 'Chance', ...lost('No winner'), 'Turns'];
  return formatColumns([[...heading, 'Odds'], ...rows], [...heading.keys()]);
}

function everySeat(all: readonly Odds[]): string[] {
  const seats = all[all.length - 1].win.map((_, seat) => seat);
  if (seats.length > MOST_SEATS_LISTED) return [];
  const heading = ['Players', ...seats.map((seat) => `Seat ${seat + 1}`)];
  const rows = all.map(({ win }) => [
    String(win.length),
    ...seats.map((seat) => (seat < win.length ? formatPercent(win[seat], 2) : '')),
  ]);
  return ['', ...formatColumns([heading, ...rows], [...heading.keys()])];
}

function describeSizes([{ position }]: readonly TableOdds[]): string {
  const { rules, chips, turn, pot } = position;
  const inPot = pot > 0 ? `, ${pot} in the pot` : '';
  const each =
    new Set(chips).size === 1 ? `${formatCount(chips[0], 'chip')} each` : `chips ${chips.join(', ')}`;
  return `${describeRules(rules).title} rules, ${each}${inPot}, seat ${turn + 1} to roll.`;
}

function bestSeat(odds: Odds): string {
  const { best, rivals } = rankSeats(odds);
  return `${best + 1}${rivals.length > 0 ? '?' : ''}`;
}

function methodOf({ method, margin }: Odds): string {
  return method === 'exact' ? method : `±${(100 * margin).toFixed(3)} points`;
}
