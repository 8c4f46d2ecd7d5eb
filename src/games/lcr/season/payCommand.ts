import type { CliCommand, Program } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { printLines, printWarning, withProgress } from '../../../command/output';
import { addPayments, describePayment, findDebtsBetween, parsePayment } from './payments';
import { readSeason } from './seasonRecords';

/** The `lcr-tui pay` command. */
export const payCommand: CliCommand = { run };

async function run(flags: Flags, program: Program): Promise<void> {
  const [from, to, amount] = [
    flags.getText('from') ?? '',
    flags.getText('to') ?? '',
    flags.getAllTexts('amount').join(' '),
  ];
  const { store, clock, conflictCopies } = program.createServices(flags);
  conflictCopies.forEach(printWarning);
  const { summaries, problems } = await withProgress('Checking records', flags, (report) =>
    store.records.list(report),
  );
  problems.forEach(printWarning);
  let receipt = '';
  addPayments(store, readSeason(store, summaries, printWarning), clock.date(), (season) => {
    const debts = findDebtsBetween(season, from, to);
    const payment = parsePayment(amount, debts);
    receipt = describePayment(payment, debts);
    return [payment];
  });
  printLines([receipt], flags);
}
