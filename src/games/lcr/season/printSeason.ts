import type { Flags } from '../../../command/Flags';
import { printCsv, printJson, printLines } from '../../../command/output';
import type { RecordSummary } from '../../../storage/RecordIndex';
import { formatColumns } from '../../../text/text';
import { computeOdds } from '../odds/computeOdds';
import { ExpectedWins } from './ExpectedWins';
import type { Season } from './Season';
import { getEveningSummaries } from './seasonRecords';
import {
  createSeasonRowFormatter,
  formatDebt,
  SEASON_HEADINGS,
  toSeasonCsvRows,
  toSeasonJson,
} from './seasonText';

/** Prints the season's table and debts for `records --season`, as text, CSV or JSON. */
export function printSeason(season: Season, summaries: readonly RecordSummary[], flags: Flags): void {
  const [rows, debts] = [season.getRows(), season.getDebts()];
  if (flags.has('json')) return printJson(toSeasonJson(rows, debts));
  const counts = new ExpectedWins(getEveningSummaries(season, season.evenings, summaries)).getWinCounts(
    (startPosition) => computeOdds(startPosition, { margin: 0.002 }).win,
  );
  if (flags.has('csv')) return printCsv(toSeasonCsvRows(rows, counts, debts));
  if (rows.length === 0) return printLines(['No finished games of LCR yet.']);
  const table = formatColumns(
    [SEASON_HEADINGS, ...rows.flatMap(createSeasonRowFormatter(counts, debts))],
    [1, 2, 3, 4, 5, 6],
  );
  printLines(
    [...table, '', ...(debts.length > 0 ? debts.map(formatDebt) : ['Nobody owes anything.'])],
    flags,
  );
}
