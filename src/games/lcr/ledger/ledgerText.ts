import type { CsvValue } from '../../../text/csv';
import { shortenName } from '../../../text/text';
import { formatBareAmount, formatMoney, formatSignedMoney } from './currency';
import {
  type Account,
  type Denomination,
  getBalance,
  getDenominations,
  getLedgerPayments,
  getRolledOverPot,
  getSettlingPayments,
  type Ledger,
  type LedgerPayment,
} from './Ledger';
import { formatChipValue, type Stake } from './Stake';

function formatPaymentAmount(amount: number, denomination: Denomination): string {
  return denomination === null ? formatChipValue(amount, null) : formatMoney(amount, denomination);
}

/** Formats an account's gain or loss, such as `+$6.00` or `-3 chips`. */
export function formatBalance(account: Account, denomination: Denomination): string {
  const balance = getBalance(account, denomination);
  if (denomination !== null) return formatSignedMoney(balance, denomination);
  return (balance === 0 ? '' : balance < 0 ? '-' : '+') + formatChipValue(Math.abs(balance), null);
}

/**
 * Returns a text such as `Di leads +$6.00`. Returns undefined if everyone is level, or if there are several
 * currencies, which cannot be compared.
 */
export function formatLeader(ledger: Ledger): string | undefined {
  const [denomination, ...others] = getDenominations(ledger);
  const best = Math.max(0, ...ledger.accounts.map((account) => getBalance(account, denomination)));
  const leaders = ledger.accounts.filter((account) => getBalance(account, denomination) === best);
  if (best === 0 || others.length > 0) return undefined;
  const names = ledger.accounts.map(({ name }) => name);
  const subject =
    leaders.length > 1 ? `${leaders.length} lead` : `${shortenName(leaders[0].name, names, 10)} leads`;
  return `${subject} ${formatBalance(leaders[0], denomination)}`;
}

/** Formats a payment, such as `Bo pays Ann $6.00`, and says how much of it has been paid. */
export function formatPayment({ from, to, amount, currency, paid }: LedgerPayment): string {
  const note =
    paid === 0 ? '' : paid < amount ? ` (${formatMoney(amount - paid, currency)} still to pay)` : ' (paid)';
  return `${from} pays ${to} ${formatMoney(amount, currency)}${note}`;
}

/**
 * Returns the lines that say who pays whom, with a line for each payment in each currency. Pass `moneyPayments` if more
 * has been paid than the ledger knows.
 */
export function formatSettlement(
  ledger: Ledger,
  stake: Stake | null,
  moneyPayments: readonly LedgerPayment[] = getLedgerPayments(ledger),
): string[] {
  const payments =
    ledger.currencies.length > 0
      ? moneyPayments.map(formatPayment)
      : getSettlingPayments(ledger, null).map(
          ({ from, to, amount }) => `${from} pays ${to} ${formatPaymentAmount(amount, null)}`,
        );
  const pot = getRolledOverPot(ledger);
  const potLines =
    pot > 0 ? [`The pot of ${formatChipValue(pot, stake)} goes back to those who paid it in.`] : [];
  const cashLines = ledger.accounts.some(({ cash }) => cash)
    ? ['The winners have picked up the cash on the table.']
    : [];
  return [...cashLines, ...(payments.length > 0 ? payments : ['Nobody owes anything.']), ...potLines];
}

/**
 * Returns the ledger as CSV rows. With several currencies there is a `currency` column, and a person has
 * a row for each, with their counts in the first.
 */
export function toLedgerCsvRows(ledger: Ledger): CsvValue[][] {
  const settlements = getDenominations(ledger).map((currency) => ({
    currency,
    payments:
      currency === null
        ? getSettlingPayments(ledger, null)
        : getLedgerPayments(ledger).filter((payment) => payment.currency === currency && payment.paid === 0),
  }));
  const currencyColumn = (cell: CsvValue): CsvValue[] => (settlements.length > 1 ? [cell] : []);
  const rows = ledger.accounts.flatMap((account) =>
    settlements.map(({ currency, payments }, index): CsvValue[] => {
      const { name, games, wins, net, inPot } = account;
      const inFirstRow = (count: number): CsvValue => (index === 0 ? count : null);
      const money =
        currency === null ? null : { numeral: formatBareAmount(getBalance(account, currency), currency) };
      const pays = payments
        .filter(({ from }) => from === name)
        .map(({ to, amount }) => `${to} ${formatPaymentAmount(amount, currency)}`);
      return [
        name,
        ...[games, wins, net].map(inFirstRow),
        money,
        inFirstRow(inPot),
        pays.join('; '),
        ...currencyColumn(currency),
      ];
    }),
  );
  return [
    ['name', 'games', 'wins', 'netChips', 'net', 'chipsInPot', 'pays', ...currencyColumn('currency')],
    ...rows,
  ];
}
