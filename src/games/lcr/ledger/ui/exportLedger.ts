import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeError } from '../../../../core/errors';
import { toCsv } from '../../../../text/csv';
import { formatDateTime } from '../../../../text/format';
import type { AppContext } from '../../../../ui/View';
import type { Ledger } from '../Ledger';
import { ledgerRows } from '../ledgerText';

/** As a CSV file in the present folder. */
export function exportLedger(context: AppContext, ledger: Ledger): void {
  const now = context.clock.date();
  const file = join(
    process.cwd(),
    `lcr-ledger-${formatDateTime(now).replace(' ', '-').replace(':', '')}${String(now.getSeconds()).padStart(2, '0')}.csv`,
  );
  try {
    // The mark tells spreadsheets that the names are UTF-8.
    writeFileSync(file, `\ufeff${toCsv(ledgerRows(ledger))}`, { flag: 'wx' });
    context.notify(`Saved as ${file}`);
  } catch (error) {
    context.notify(`Cannot write ${file}: ${describeError(error)}.`, 'warning');
  }
}
