import type { CliCommand, Program } from '../../../../command/Command';
import type { Flags } from '../../../../command/Flags';
import { printJson, printLines, printWarning, withProgress } from '../../../../command/output';
import { InputError } from '../../../../core/errors';
import { runToEnd } from '../../../../core/generators';
import { formatList } from '../../../../text/format';
import { quoteInput } from '../../../../text/text';
import { describeImport, importReplays, type ImportReport, rankPlayers } from '../importReplays';

const MAX_SUGGESTED_NAMES = 4;
const NEXT_STEP = 'To review your games or copy your handling, run lcr-tui and open Records, then TETR.IO.';

/** The `lcr-tui import` command. It fails only if it refuses every file. */
export const importCommand: CliCommand = { run };

async function run(flags: Flags, program: Program): Promise<void> {
  const { store, clock } = program.createServices(flags);
  const [paths, player] = [flags.getAllTexts('paths'), flags.getText('player')];
  const steps = importReplays({ dataFolder: store.folder, paths, player, now: clock.date() });
  const report = await withProgress('Importing', flags, (onProgress) => runToEnd(steps, onProgress));
  const { added, duplicates, refused, matches } = report;
  const [counts, ...notes] = [...describeImport(report), ...askForName(report)];
  if (flags.has('json')) {
    notes.forEach(printWarning);
    printJson({ added, duplicates, refused });
  } else {
    for (const { reason } of refused) printWarning(reason);
    if (matches.length > 0) printLines([counts, ...notes, NEXT_STEP], flags);
  }
  if (matches.length === 0) throw new InputError('Nothing was imported.');
}

function askForName({ matches, ownNames }: ImportReport): string[] {
  if (ownNames.length > 0 || matches.length === 0) return [];
  const names = formatList(rankPlayers(matches).slice(0, MAX_SUGGESTED_NAMES).map(quoteInput));
  return [`Your figures need your name. Run this again with --player, such as ${names}.`];
}
