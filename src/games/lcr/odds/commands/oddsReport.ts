// The odds of one table, in each format.

import type { CsvValue } from '../../../../text/csv';
import { formatBar, formatInteger, formatPercent } from '../../../../text/format';
import { formatColumns } from '../../../../text/text';
import { NEVER_ENDS } from '../simulation/Playout';
import type { Odds } from '../types';
import { barChart } from './charts/plots';
import { lineOfText, svgDocument } from './charts/svg';
import { describeMethod, describePosition, type NamedPosition } from './position';

export interface TableOdds extends NamedPosition {
  readonly odds: Odds;
}

const CHART_TITLE = 'LCR: the chance to win';

export const ODDS_COLUMNS = ['seat', 'name', 'chips', 'win', 'method', 'margin', 'noWinner', 'expectedTurns'];

export function oddsJson(table: TableOdds): object {
  const { method, margin, noWinner, expectedTurns } = figuresOf(table.odds);
  const seats = seatsOf(table).map((seat) => (table.odds.neverEnds ? { ...seat, win: null } : seat));
  return { method, margin, seats, noWinner, expectedTurns, ...(table.odds.neverEnds && { neverEnds: true }) };
}

export function oddsRows(table: TableOdds): CsvValue[][] {
  const { method, margin, noWinner, expectedTurns } = figuresOf(table.odds);
  const shared = [method, margin, noWinner, expectedTurns];
  return seatsOf(table).map(({ name, chips, win }, seat) => [
    seat + 1,
    name,
    chips,
    table.odds.neverEnds ? null : win,
    ...shared,
  ]);
}

export function oddsLines(table: TableOdds): string[] {
  const { names, position, odds } = table;
  if (odds.neverEnds) return [NEVER_ENDS];
  const highest = Math.max(...odds.win, odds.noWinner);
  const chance = (share: number): string[] => [
    formatPercent(share, odds.method === 'exact' ? 4 : 2),
    formatBar(share / highest, 30)[0],
  ];
  const rows = seatsOf(table).map(({ name, chips, win }, seat) => [
    String(seat + 1),
    name,
    String(chips),
    ...chance(win),
  ]);
  if (odds.noWinner > 0) rows.push(['', 'No winner', '', ...chance(odds.noWinner)]);
  const lines = formatColumns([['Seat', 'Player', 'Chips', 'Chance', ''], ...rows], [0, 2, 3]);
  return [describePosition(names, position), '', ...lines, '', summaryOf(odds)];
}

export function oddsChart({ names, position, odds }: TableOdds): string {
  if (odds.neverEnds)
    return svgDocument(CHART_TITLE, [describePosition(names, position)], lineOfText(NEVER_ENDS));
  const labels = [...names, ...(odds.noWinner > 0 ? ['No winner'] : [])];
  const bars = labels.map((label, seat) => {
    const value = odds.win.at(seat) ?? odds.noWinner;
    return { label, value, margin: odds.margin, caption: formatPercent(value, 2) };
  });
  return svgDocument(CHART_TITLE, [describePosition(names, position), summaryOf(odds)], barChart(bars));
}

/** Returns what all seats share. A game that never ends keeps the fields, with nothing in them. */
function figuresOf(odds: Odds): Record<'method' | 'margin' | 'noWinner' | 'expectedTurns', CsvValue> {
  return odds.neverEnds ? { method: odds.method, margin: null, noWinner: null, expectedTurns: null } : odds;
}

function seatsOf({ names, position, odds }: TableOdds): { name: string; chips: number; win: number }[] {
  return names.map((name, seat) => ({ name, chips: position.chips[seat], win: odds.win[seat] }));
}

function summaryOf(odds: Odds): string {
  const turns = odds.hasUnfinishedTrials
    ? `at least ${formatInteger(odds.expectedTurns)}`
    : odds.expectedTurns.toFixed(2);
  return `The odds are ${describeMethod(odds)}. Expect ${turns} more turns.`;
}
