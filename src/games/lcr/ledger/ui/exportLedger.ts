import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from '../../../../core/errors';
import { toCsv } from '../../../../text/csv';
import { dayAndTime } from '../../../../text/format';
import type { Shell } from '../../../../ui/View';
import type { Ledger } from '../Ledger';
import { ledgerRows } from '../ledgerText';

/** As a CSV file in the present folder. */
export function exportLedger(shell: Shell, ledger: Ledger): void {
  const now = shell.clock.date();
  const file = join(
    process.cwd(),
    `lcr-ledger-${dayAndTime(now).replace(' ', '-').replace(':', '')}${String(now.getSeconds()).padStart(2, '0')}.csv`,
  );
  try {
    // The mark tells spreadsheets that the names are UTF-8.
    writeFileSync(file, `\ufeff${toCsv(ledgerRows(ledger))}`, { flag: 'wx' });
    shell.notify(`Saved as ${file}`);
  } catch (error) {
    shell.notify(`Cannot write ${file}: ${causeOf(error)}.`, 'warning');
  }
}
