import type { CliCommand } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { printCsv, printJson, printLines, warn, withProgress } from '../../command/output';
import { InputError } from '../../core/errors';
import { formatMeasure } from '../../core/Rank';
import type { Ledger } from '../../games/lcr/ledger/Ledger';
import { ledgerRows } from '../../games/lcr/ledger/ledgerText';
import { computeOdds } from '../../games/lcr/odds/computeOdds';
import type { PastEvening } from '../../games/lcr/season/evenings';
import { ExpectedWins, standingRows } from '../../games/lcr/season/ExpectedWins';
import { printSeason } from '../../games/lcr/season/report';
import type { Season } from '../../games/lcr/season/Season';
import { readSeason, retold } from '../../games/lcr/season/stored';
import { readReports, type Report, REPORT_HEADINGS, reportRow } from '../../games/tetris/records/reports';
import { AVERAGED, TREND_HEADINGS, trendRow, trendsOf } from '../../games/tetris/records/trends';
import type { RecordSummary } from '../../storage/RecordIndex';
import { findBests } from '../../storage/Records';
import type { CsvValue } from '../../text/csv';
import { formatDateTime } from '../../text/format';
import { formatColumns } from '../../text/text';
import { basicsFor } from '../services';

const RECENT = 15;
const COLUMNS = ['game', 'mode', 'finishedAt', 'file', 'title', 'outcome', 'practice', 'best'];

/** `lcr-tui records`. */
export const recordsCommand: CliCommand = { run };

async function run(flags: Flags): Promise<void> {
  // The ledger is CSV anyway, so --csv beside it is no conflict.
  const format = flags.has('ledger') ? flags.oneOf('json', 'ledger') : flags.oneOf('json', 'csv');
  for (const other of ['json', 'ledger']) flags.oneOf(other, 'season');
  const { store, conflictCopies } = basicsFor(flags);
  conflictCopies.forEach(warn);
  const { records } = store;
  const { summaries: stored, problems } = await withProgress('Checking records', flags, (report) =>
    records.list(report),
  );
  problems.forEach(warn);
  const season = readSeason(store, stored, warn);
  if (flags.has('season')) return printSeason(season, stored, flags);
  const summaries = retold(season, stored);
  if (format === 'ledger') return printCsv(ledgerRows(season.people.ledger(lastLedger(season))));
  if (!format) return printLines(overview(summaries, triedIn(store.folder)), flags);

  const bests = new Set<RecordSummary>(findBests(summaries).values());
  const rows = summaries.map((summary): Record<string, unknown> => {
    const { game, mode, finishedAt, name, title, outcome, practice, result } = summary;
    const about = {
      game,
      mode,
      finishedAt,
      file: records.getPath(name),
      title,
      outcome,
      practice,
      best: bests.has(summary),
    };
    // Twice, so that these fields come first and no stored result can replace them.
    return { ...about, ...result, ...about };
  });
  if (format === 'json') return printJson(rows);
  const columns = [...new Set([...COLUMNS, ...rows.flatMap((row) => Object.keys(row))])];
  printCsv([columns, ...rows.map((row) => columns.map((column) => cellOf(row[column])))]);
}

function cellOf(value: unknown): CsvValue {
  if (Array.isArray(value))
    return value.map((one) => (typeof one === 'object' ? JSON.stringify(one) : String(one))).join('; ');
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : (value as CsvValue);
}

/** Returns the ledger of the evening that has the latest game. */
function lastLedger({ evenings }: Season): Ledger {
  const endOf = ({ games }: PastEvening): string => games[games.length - 1].finishedAt;
  if (evenings.length === 0) throw new InputError('There is no ledger yet. Finish a game of LCR first.');
  return evenings.reduce((last, one) => (endOf(one) >= endOf(last) ? one : last)).ledger;
}

function triedIn(folder: string): Report[] {
  try {
    return readReports(folder).filter(({ progress }) => progress.tries > 0);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message);
    return [];
  }
}

function overview(summaries: readonly RecordSummary[], reports: readonly Report[]): string[] {
  if (summaries.length + reports.length === 0) return ['No finished games yet.'];
  const when = ({ finishedAt }: RecordSummary): string => formatDateTime(new Date(finishedAt));
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`), ''] : [];
  const table = (headings: readonly string[], rows: readonly string[][]): string[] =>
    rows.length > 0 ? formatColumns([headings, ...rows], [...headings.keys()].slice(1)) : [];
  const bests = [...findBests(summaries).values()]
    .map((summary) => [summary.rank.category, formatMeasure(summary.rank), when(summary)])
    .sort();
  const wins = new ExpectedWins(summaries).standings(
    (opening) => computeOdds(opening, { margin: 0.002 }).win,
  );
  const recent = summaries
    .slice(0, RECENT)
    .map((summary, index) => [when(summary), summary.title, summary.outcome, index === 0 ? 'latest' : '']);
  return [
    ...section('Bests', formatColumns(bests, [1])),
    ...section(
      'LCR wins, against the odds',
      wins.length > 0 ? formatColumns(standingRows(wins), [1, 2, 3, 4]) : [],
    ),
    ...section(
      `Tetris: the last ${AVERAGED} games, and the change from those before`,
      table(TREND_HEADINGS, trendsOf(summaries).map(trendRow)),
    ),
    ...section('Training', table(REPORT_HEADINGS, reports.map(reportRow))),
    ...section('Recent games', formatColumns(recent)),
    'Add --json or --csv for every game, with the file of its replay.',
  ];
}
