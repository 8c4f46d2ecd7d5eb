// Formats the odds of one table as JSON, CSV, text and SVG.

import type { CsvValue } from '../../../../text/csv';
import { formatBar, formatInteger, formatPercent } from '../../../../text/format';
import { formatColumns } from '../../../../text/text';
import { NEVER_ENDS_MESSAGE } from '../simulation/Playout';
import type { Odds } from '../types';
import { drawBarChart } from './charts/plots';
import { drawTextLine, formatSvgDocument } from './charts/svg';
import { formatOddsMethod, formatRulesAndTurn, type NamedPosition } from './position';

/** A position, its players' names and its odds. */
export interface TableOdds extends NamedPosition {
  readonly odds: Odds;
}

const CHART_TITLE = 'LCR: the chance to win';

export const ODDS_COLUMNS = ['seat', 'name', 'chips', 'win', 'method', 'margin', 'noWinner', 'expectedTurns'];

export function toOddsJson(table: TableOdds): object {
  const { method, margin, noWinner, expectedTurns } = getSharedFields(table.odds);
  const seats = getSeats(table).map((seat) => (table.odds.neverEnds ? { ...seat, win: null } : seat));
  return { method, margin, seats, noWinner, expectedTurns, ...(table.odds.neverEnds && { neverEnds: true }) };
}

export function toOddsCsvRows(table: TableOdds): CsvValue[][] {
  const { method, margin, noWinner, expectedTurns } = getSharedFields(table.odds);
  const shared = [method, margin, noWinner, expectedTurns];
  return getSeats(table).map(({ name, chips, win }, seat) => [
    seat + 1,
    name,
    chips,
    table.odds.neverEnds ? null : win,
    ...shared,
  ]);
}

export function formatOddsReport(table: TableOdds): string[] {
  const { names, position, odds } = table;
  if (odds.neverEnds) return [NEVER_ENDS_MESSAGE];
  const highest = Math.max(...odds.win, odds.noWinner);
  const formatChance = (share: number): string[] => [
    formatPercent(share, odds.method === 'exact' ? 4 : 2),
    formatBar(share / highest, 30)[0],
  ];
  const rows = getSeats(table).map(({ name, chips, win }, seat) => [
    String(seat + 1),
    name,
    String(chips),
    ...formatChance(win),
  ]);
  if (odds.noWinner > 0) rows.push(['', 'No winner', '', ...formatChance(odds.noWinner)]);
  const lines = formatColumns([['Seat', 'Player', 'Chips', 'Chance', ''], ...rows], [0, 2, 3]);
  return [formatRulesAndTurn(names, position), '', ...lines, '', formatSummary(odds)];
}

export function formatOddsSvg({ names, position, odds }: TableOdds): string {
  if (odds.neverEnds)
    return formatSvgDocument(
      CHART_TITLE,
      [formatRulesAndTurn(names, position)],
      drawTextLine(NEVER_ENDS_MESSAGE),
    );
  const labels = [...names, ...(odds.noWinner > 0 ? ['No winner'] : [])];
  const bars = labels.map((label, seat) => {
    const value = odds.win.at(seat) ?? odds.noWinner;
    return { label, value, margin: odds.margin, caption: formatPercent(value, 2) };
  });
  return formatSvgDocument(
    CHART_TITLE,
    [formatRulesAndTurn(names, position), formatSummary(odds)],
    drawBarChart(bars),
  );
}

/** Returns the fields that all seats share. For a game that never ends, the numbers are null. */
function getSharedFields(odds: Odds): Record<'method' | 'margin' | 'noWinner' | 'expectedTurns', CsvValue> {
  return odds.neverEnds ? { method: odds.method, margin: null, noWinner: null, expectedTurns: null } : odds;
}

function getSeats({ names, position, odds }: TableOdds): { name: string; chips: number; win: number }[] {
  return names.map((name, seat) => ({ name, chips: position.chips[seat], win: odds.win[seat] }));
}

function formatSummary(odds: Odds): string {
  const turns = odds.hasUnfinishedTrials
    ? `at least ${formatInteger(odds.expectedTurns)}`
    : odds.expectedTurns.toFixed(2);
  return `The odds are ${formatOddsMethod(odds)}. Expect ${turns} more turns.`;
}
