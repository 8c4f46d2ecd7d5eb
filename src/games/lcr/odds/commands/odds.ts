import type { CliCommand } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import { printCsv, printJson, printLines, printWarning, withProgress } from '../../../../command/output';
import { checkSolvable, computeOdds } from '../computeOdds';
import { NEVER_ENDS } from '../simulation/Playout';
import { chartSaver } from './charts/chartFile';
import { ODDS_COLUMNS, oddsChart, oddsJson, oddsLines, oddsRows } from './oddsReport';
import { readPosition, readSizes } from './position';
import { endlessSizesLines, sizesChart, sizesCsv, sizesLines } from './sizesReport';

/** `lcr-tui odds`. */
export const oddsCommand: CliCommand = { run };

async function run(flags: Flags): Promise<void> {
  const format = flags.getExclusiveSwitch('json', 'csv');
  const sizes = readSizes(flags);
  const tables = sizes ?? [readPosition(flags)];
  const options = { exact: flags.has('exact'), seed: flags.seed };
  // The largest table is refused before any time goes into the smaller ones.
  if (sizes && options.exact) for (const { position } of sizes) checkSolvable(position);
  const saveChart = chartSaver(flags);
  const answers = await withProgress('Working', flags, (report) =>
    tables.map((table, index) => {
      const onProgress = (done: number): void => report((index + done) / tables.length);
      return { ...table, odds: computeOdds(table.position, { ...options, onProgress }) };
    }),
  );

  const [only] = answers;
  saveChart?.(sizes ? sizesChart(answers) : oddsChart(only));
  if (format === 'json') printJson(sizes ? answers.map(oddsJson) : oddsJson(only));
  else if (format === 'csv') printCsv(sizes ? sizesCsv(answers) : [ODDS_COLUMNS, ...oddsRows(only)]);
  else printLines(sizes ? sizesLines(answers) : oddsLines(only), flags);
  // The empty fields of JSON and CSV do not explain themselves.
  if (format)
    (sizes ? endlessSizesLines(answers) : only.odds.neverEnds ? [NEVER_ENDS] : []).forEach(printWarning);
}
