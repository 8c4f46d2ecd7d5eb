import type { CliCommand } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { printCsv, printJson, printLines, printWarning, withProgress } from '../../command/output';
import { InputError } from '../../core/errors';
import { formatMeasure } from '../../core/Rank';
import { toLedgerCsvRows } from '../../games/lcr/ledger/ledgerText';
import { computeOdds } from '../../games/lcr/odds/computeOdds';
import { ExpectedWins, formatWinCountRows } from '../../games/lcr/season/ExpectedWins';
import type { PastEvening } from '../../games/lcr/season/PastEvening';
import { printSeason } from '../../games/lcr/season/printSeason';
import type { Season } from '../../games/lcr/season/Season';
import { applyRenames, readSeason } from '../../games/lcr/season/seasonRecords';
import { formatPastEveningSummary } from '../../games/lcr/season/seasonText';
import {
  formatMistakeCosts,
  formatReviewedCount,
  getImportedMatches,
  MISTAKE_COST_HEADINGS,
  NO_TETRIO_RECORDS,
  readTetrioRecords,
  type TetrioRecords,
} from '../../games/tetris/records/importedMatches';
import { ADDED_MATCH_KEYS, getExportedResult } from '../../games/tetris/records/matchExport';
import {
  filterTrendMatches,
  formatMatchTrend,
  getMatchTrends,
  getPlayedMatches,
  MATCH_TREND_HEADINGS,
} from '../../games/tetris/records/matchTrends';
import {
  formatTrainerReport,
  readTrainerReports,
  TRAINER_REPORT_HEADINGS,
  type TrainerReport,
} from '../../games/tetris/records/trainerReports';
import { formatTrend, GAMES_PER_AVERAGE, getTrends, TREND_HEADINGS } from '../../games/tetris/records/trends';
import type { RecordSummary } from '../../storage/RecordIndex';
import { findBests, type Records } from '../../storage/Records';
import type { CsvValue } from '../../text/csv';
import { formatCount, formatDateTime } from '../../text/format';
import { formatColumns } from '../../text/text';
import { createServices } from '../program';

const RECENT_GAME_COUNT = 15;
const LEADING_COLUMNS = ['game', 'mode', 'finishedAt', 'file', 'title', 'outcome', 'practice', 'best'];

/** The command `lcr-tui records`, which prints the bests, the finished games, the ledger, its summary or the season. */
export const recordsCommand: CliCommand = { run };

async function run(flags: Flags): Promise<void> {
  // The ledger is always CSV, so --csv does not conflict with --ledger.
  const format = flags.has('ledger')
    ? flags.getExclusiveSwitch('json', 'ledger')
    : flags.getExclusiveSwitch('json', 'csv');
  flags.getExclusiveSwitch('ledger', 'season', 'summary');
  flags.getExclusiveSwitch('json', 'summary');
  flags.getExclusiveSwitch('csv', 'summary');
  const { store, conflictCopies } = createServices(flags);
  conflictCopies.forEach(printWarning);
  const { records } = store;
  const { summaries: stored, problems } = await withProgress('Checking records', flags, (report) =>
    records.list(report),
  );
  problems.forEach(printWarning);
  const season = readSeason(store, stored, printWarning);
  if (flags.has('season')) return printSeason(season, stored, flags);
  if (flags.has('summary'))
    return printLines(formatPastEveningSummary(season, getLatestEvening(season)), flags);
  if (format === 'ledger')
    return printCsv(toLedgerCsvRows(season.nameResolver.mergeAccounts(getLatestEvening(season).ledger)));
  const needed = format ? stored : getAveragedMatches(stored);
  const complete = await withProgress('Replaying older matches', flags, (report) =>
    completeFigures(records, needed, report),
  );
  const summaries = applyRenames(
    season,
    stored.map((summary) => complete.get(summary) ?? summary),
  );
  if (!format)
    return printLines(
      formatOverview(summaries, readAttemptedTraining(store.folder), readImports(store.folder)),
      flags,
    );

  const bests = new Set<RecordSummary>(findBests(summaries).values());
  const rows = summaries.map((summary): Record<string, unknown> => {
    const { game, mode, finishedAt, name, title, outcome, practice } = summary;
    const commonFields = {
      game,
      mode,
      finishedAt,
      file: records.getPath(name),
      title,
      outcome,
      practice,
      best: bests.has(summary),
    };
    // The common fields are spread twice, so that they come first and no stored result can overwrite them.
    return { ...commonFields, ...getExportedResult(summary), ...commonFields };
  });
  if (format === 'json') return printJson(rows);
  const keys = new Set([...LEADING_COLUMNS, ...rows.flatMap((row) => Object.keys(row))]);
  // The newer columns go last, so that the others keep their places.
  const columns = [...keys].sort((a, b) => ADDED_MATCH_KEYS.indexOf(a) - ADDED_MATCH_KEYS.indexOf(b));
  printCsv([columns, ...rows.map((row) => columns.map((column) => toCsvValue(row[column])))]);
}

/** Returns the matches behind the printed trends: those of each kind that are in its last two averages. */
function getAveragedMatches(summaries: readonly RecordSummary[]): RecordSummary[] {
  const counts = new Map<string, number>();
  return filterTrendMatches(summaries).filter(({ title }) => {
    const newer = counts.get(title) ?? 0;
    counts.set(title, newer + 1);
    return newer < 2 * GAMES_PER_AVERAGE;
  });
}

/** Returns a complete summary in place of each that lacks figures. */
function completeFigures(
  records: Records,
  summaries: readonly RecordSummary[],
  report: (done: number) => void,
): Map<RecordSummary, RecordSummary> {
  const incomplete = summaries.filter((summary) => records.lacksFigures(summary));
  return new Map(
    incomplete.map((summary, index) => {
      report(index / incomplete.length);
      return [summary, records.completeFigures(summary)];
    }),
  );
}

function toCsvValue(value: unknown): CsvValue {
  if (Array.isArray(value))
    return value.map((item) => (typeof item === 'object' ? JSON.stringify(item) : String(item))).join('; ');
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : (value as CsvValue);
}

function getLatestEvening({ latestEvening }: Season): PastEvening {
  if (!latestEvening) throw new InputError('There is no ledger yet. Finish a game of LCR first.');
  return latestEvening;
}

function readAttemptedTraining(folder: string): TrainerReport[] {
  return readOrWarn(() => readTrainerReports(folder))?.filter(({ progress }) => progress.tries > 0) ?? [];
}

function readImports(folder: string): TetrioRecords {
  const imports = readOrWarn(() => readTetrioRecords(folder)) ?? NO_TETRIO_RECORDS;
  imports.problems.forEach(printWarning);
  return imports;
}

function readOrWarn<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printWarning(error.message);
    return undefined;
  }
}

function formatOverview(
  summaries: readonly RecordSummary[],
  reports: readonly TrainerReport[],
  imports: TetrioRecords,
): string[] {
  if (summaries.length + reports.length + imports.summaries.length + imports.costs.games === 0)
    return ['No finished games yet.'];
  const formatFinishTime = ({ finishedAt }: RecordSummary): string => formatDateTime(new Date(finishedAt));
  const formatSection = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`), ''] : [];
  const formatTable = (headings: readonly string[], rows: readonly string[][]): string[] =>
    rows.length > 0 ? formatColumns([headings, ...rows], [...headings.keys()].slice(1)) : [];
  const bests = [...findBests(summaries).values()]
    .map((summary) => [summary.rank.category, formatMeasure(summary.rank), formatFinishTime(summary)])
    .sort();
  const wins = new ExpectedWins(summaries).getWinCounts(
    (position) => computeOdds(position, { margin: 0.002 }).win,
  );
  const recent = summaries
    .slice(0, RECENT_GAME_COUNT)
    .map((summary, index) => [
      formatFinishTime(summary),
      summary.title,
      summary.outcome,
      index === 0 ? 'latest' : '',
    ]);
  return [
    ...formatSection('Bests', formatColumns(bests, [1])),
    ...formatSection(
      'LCR wins, against the odds',
      wins.length > 0 ? formatColumns(formatWinCountRows(wins), [1, 2, 3, 4]) : [],
    ),
    ...formatSection(
      `Tetris: the last ${GAMES_PER_AVERAGE} games, and the change from those before`,
      formatTable(TREND_HEADINGS, getTrends(summaries).map(formatTrend)),
    ),
    ...formatSection(
      `Matches: the last ${GAMES_PER_AVERAGE}, and the change from those before`,
      formatTable(
        MATCH_TREND_HEADINGS,
        getMatchTrends([...getPlayedMatches(summaries), ...getImportedMatches(imports)]).map((trend) =>
          formatMatchTrend(trend, { hasChanges: true }),
        ),
      ),
    ),
    ...formatSection(
      `TETR.IO: ${formatCount(imports.summaries.length, 'replay')} imported, ${formatReviewedCount(imports.costs)}`,
      imports.costs.games > 0 || imports.summaries.length === 0
        ? formatTable(MISTAKE_COST_HEADINGS, formatMistakeCosts(imports.costs))
        : ['Review one to see which kinds of mistake cost you most.'],
    ),
    ...formatSection('Training', formatTable(TRAINER_REPORT_HEADINGS, reports.map(formatTrainerReport))),
    ...formatSection('Recent games', formatColumns(recent)),
    'Add --json or --csv for every game played here, with the file of its replay.',
  ];
}
