import type { Flags } from '../../../command/Flags';
import { printCsv, printLines } from '../../../command/output';
import type { RecordSummary } from '../../../storage/RecordIndex';
import { formatColumns } from '../../../text/text';
import { computeOdds } from '../odds/computeOdds';
import { ExpectedWins } from './ExpectedWins';
import type { Season } from './Season';
import { debtText, SEASON_HEADINGS, seasonCells, seasonCsv } from './seasonText';
import { summariesOf } from './stored';

export function printSeason(season: Season, summaries: readonly RecordSummary[], flags: Flags): void {
  const [rows, debts] = [season.table(), season.debts()];
  const counts = new ExpectedWins(summariesOf(season, season.evenings, summaries)).standings(
    (opening) => computeOdds(opening, { margin: 0.002 }).win,
  );
  if (flags.has('csv')) return printCsv(seasonCsv(rows, counts, debts));
  if (rows.length === 0) return printLines(['No finished games of LCR yet.']);
  const table = formatColumns(
    [SEASON_HEADINGS, ...rows.flatMap(seasonCells(counts, debts))],
    [1, 2, 3, 4, 5, 6],
  );
  printLines([...table, '', ...(debts.length > 0 ? debts.map(debtText) : ['Nobody owes anything.'])], flags);
}
