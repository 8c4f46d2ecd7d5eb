import type { CsvValue } from '../../../text/csv';
import { shortenName } from '../../../text/text';
import { decimal, formatAmount, formatChange } from './currency';
import {
  type Account,
  balanceOf,
  type Denomination,
  denominationsOf,
  type Ledger,
  rolledOver,
  settle,
} from './Ledger';
import { type Stake, worth } from './Stake';

function amountText(amount: number, denomination: Denomination): string {
  return denomination === null ? worth(amount, null) : formatAmount(amount, denomination);
}

export function balanceText(account: Account, denomination: Denomination): string {
  const balance = balanceOf(account, denomination);
  if (denomination !== null) return formatChange(balance, denomination);
  return (balance === 0 ? '' : balance < 0 ? '-' : '+') + worth(Math.abs(balance), null);
}

/** Such as `Di leads +$6.00`. Undefined while all are level, and with several currencies, which cannot be compared. */
export function leadText(ledger: Ledger): string | undefined {
  const [denomination, ...others] = denominationsOf(ledger);
  const best = Math.max(0, ...ledger.accounts.map((one) => balanceOf(one, denomination)));
  const leaders = ledger.accounts.filter((one) => balanceOf(one, denomination) === best);
  if (best === 0 || others.length > 0) return undefined;
  const names = ledger.accounts.map(({ name }) => name);
  const who =
    leaders.length > 1 ? `${leaders.length} lead` : `${shortenName(leaders[0].name, names, 10)} leads`;
  return `${who} ${balanceText(leaders[0], denomination)}`;
}

/** Who pays whom, with a line for each payment in each currency. */
export function settlement(ledger: Ledger, stake: Stake | null): string[] {
  const payments = denominationsOf(ledger).flatMap((denomination) =>
    settle(ledger, denomination).map(
      ({ from, to, amount }) => `${from} pays ${to} ${amountText(amount, denomination)}`,
    ),
  );
  const pot = rolledOver(ledger);
  const returned = pot > 0 ? [`The pot of ${worth(pot, stake)} goes back to those who paid it in.`] : [];
  return [...(payments.length > 0 ? payments : ['Nobody owes anything.']), ...returned];
}

/**
 * Returns the ledger as CSV rows. With several currencies there is a `currency` column, and a person has
 * a row for each, with their counts in the first.
 */
export function ledgerRows(ledger: Ledger): CsvValue[][] {
  const settled = denominationsOf(ledger).map((currency) => ({
    currency,
    payments: settle(ledger, currency),
  }));
  const ifSeveral = (cell: CsvValue): CsvValue[] => (settled.length > 1 ? [cell] : []);
  const rows = ledger.accounts.flatMap((account) =>
    settled.map(({ currency, payments }, index): CsvValue[] => {
      const { name, games, wins, net, inPot } = account;
      const once = (count: number): CsvValue => (index === 0 ? count : null);
      const money = currency === null ? null : { numeral: decimal(balanceOf(account, currency), currency) };
      const pays = payments
        .filter(({ from }) => from === name)
        .map(({ to, amount }) => `${to} ${amountText(amount, currency)}`);
      return [
        name,
        ...[games, wins, net].map(once),
        money,
        once(inPot),
        pays.join('; '),
        ...ifSeveral(currency),
      ];
    }),
  );
  return [
    ['name', 'games', 'wins', 'netChips', 'net', 'chipsInPot', 'pays', ...ifSeveral('currency')],
    ...rows,
  ];
}
