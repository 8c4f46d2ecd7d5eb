import type { CliCommand } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import { printCsv, printJson, printLines, printWarning, withProgress } from '../../../../command/output';
import { checkSolvable, computeOdds } from '../computeOdds';
import { NEVER_ENDS_MESSAGE } from '../simulation/Playout';
import { createChartSaver } from './charts/chartFile';
import { formatOddsReport, formatOddsSvg, ODDS_COLUMNS, toOddsCsvRows, toOddsJson } from './oddsReport';
import { readPosition, readSizeRange } from './position';
import { formatEndlessSizes, formatSizesReport, formatSizesSvg, toSizesCsv } from './sizesReport';

/** The `lcr-tui odds` command. */
export const oddsCommand: CliCommand = { run: runOdds };

async function runOdds(flags: Flags): Promise<void> {
  const format = flags.getExclusiveSwitch('json', 'csv');
  const sizes = readSizeRange(flags);
  const tables = sizes ?? [readPosition(flags)];
  const options = { exact: flags.has('exact'), seed: flags.seed };
  // Refuse a table that is too large before spending any time on the smaller ones.
  if (sizes && options.exact) for (const { position } of sizes) checkSolvable(position);
  const saveChart = createChartSaver(flags);
  const answers = await withProgress('Working', flags, (report) =>
    tables.map((table, index) => {
      const onProgress = (fraction: number): void => report((index + fraction) / tables.length);
      return { ...table, odds: computeOdds(table.position, { ...options, onProgress }) };
    }),
  );

  const [first] = answers;
  saveChart?.(sizes ? formatSizesSvg(answers) : formatOddsSvg(first));
  if (format === 'json') printJson(sizes ? answers.map(toOddsJson) : toOddsJson(first));
  else if (format === 'csv') printCsv(sizes ? toSizesCsv(answers) : [ODDS_COLUMNS, ...toOddsCsvRows(first)]);
  else printLines(sizes ? formatSizesReport(answers) : formatOddsReport(first), flags);
  // JSON and CSV only leave the fields empty for an endless game, so print a warning that explains why.
  if (format)
    (sizes ? formatEndlessSizes(answers) : first.odds.neverEnds ? [NEVER_ENDS_MESSAGE] : []).forEach(
      printWarning,
    );
}
