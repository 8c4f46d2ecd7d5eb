// Records payments of debts in the people file. Each is checked under the file's lock, so that two running copies
// cannot both enter the same payment.

import { InputError } from '../../../core/errors';
import type { GameStore } from '../../../storage/GameStore';
import { formatList } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { formatMoney } from '../ledger/currency';
import { parseMoney } from '../ledger/Stake';
import { isMatchingName } from '../model/LcrSetup';
import { type Debt, type DebtPayment, getDebtPairKey } from './debts';
import { parsePersonOrGroupName } from './NameResolver';
import { openPeopleFile } from './peopleFile';
import { Season } from './Season';
import { formatDebt, formatDebtAmount } from './seasonText';

/**
 * Adds the payments that `getPayments` returns. It receives the season with the file as it is now, and may throw to
 * refuse.
 */
export function addPayments(
  store: GameStore,
  { evenings }: Season,
  date: Date,
  getPayments: (current: Season) => readonly Debt[],
): void {
  openPeopleFile(store).update((data) => {
    const added = getPayments(new Season(evenings, data)).map(
      ({ from, to, amount, currency }): DebtPayment => ({
        at: date.toISOString(),
        from,
        to,
        amount,
        currency,
        id: crypto.randomUUID(),
      }),
    );
    return { ...data, payments: [...data.payments, ...added] };
  });
}

/** Records a payment for each of `debts`. Throws if another copy has changed any of them since `seen` was read. */
export function markPaid(store: GameStore, seen: Season, debts: readonly Debt[], date: Date): void {
  if (debts.length === 0) return;
  const getPaid = ({ payments }: Season, debt: Debt): string =>
    String(
      payments
        .filter((payment) => getDebtPairKey(payment) === getDebtPairKey(debt))
        .map(({ amount }) => amount),
    );
  addPayments(store, seen, date, (current) => {
    const changed = debts.find((debt) => getPaid(current, debt) !== getPaid(seen, debt));
    if (!changed) return debts;
    throw new InputError(
      `What ${changed.from} owes ${changed.to} has just changed elsewhere. Nothing was entered.`,
    );
  });
}

/** Removes a payment. It must be exactly as the file stores it, with the names that it was saved under. */
export function markUnpaid(store: GameStore, payment: DebtPayment): void {
  openPeopleFile(store).update((data) => {
    const position = data.payments.findIndex((other) => JSON.stringify(other) === JSON.stringify(payment));
    return { ...data, payments: data.payments.filter((_, index) => index !== position) };
  });
}

/** Returns what one person owes another, with a debt for each currency. Throws if a name is unknown or nothing is owed. */
export function findDebtsBetween(season: Season, typedFrom: string, typedTo: string): Debt[] {
  const debts = season.getDebts();
  const people = [
    ...season.getRows().map(({ name }) => name),
    ...debts.flatMap((debt) => [debt.from, debt.to]),
  ];
  const [from, to] = [typedFrom, typedTo].map((typed) => findPerson(season, people, typed));
  if (from === to) throw new InputError(`Both names mean ${from}. Give who paid, and then whom.`);
  const getOwed = (debtor: string, creditor: string): Debt[] =>
    debts.filter((debt) => isMatchingName(debt.from, debtor) && isMatchingName(debt.to, creditor));
  if (getOwed(from, to).length > 0) return getOwed(from, to);
  const others = debts.filter((debt) => isMatchingName(debt.from, from)).concat(getOwed(to, from));
  const hint = others.length > 0 ? ` ${formatList(others.slice(0, 3).map(formatDebt), 'and')}.` : '';
  throw new InputError(`${from} owes ${to} nothing.${hint}`);
}

/** Returns which of `people` a typed name means, even if they have been renamed since. Throws if it is none of them. */
function findPerson({ nameResolver }: Season, people: readonly string[], typed: string): string {
  const name = parsePersonOrGroupName(typed);
  const person = people.find((candidate) => isMatchingName(candidate, nameResolver.resolve(name)));
  if (person) return person;
  const fullName = people.find((candidate) => isMatchingName(candidate.split(' ')[0], name));
  const hint = fullName ? ` Put a name with a space in quotes, as in ${quoteInput(fullName)}.` : '';
  throw new InputError(`Nobody called ${quoteInput(name)} has played LCR here.${hint}`);
}

/**
 * Parses an amount paid towards `debts`, which one person owes another in different currencies. Throws if the amount is
 * more than is owed, or if it could be in more than one of those currencies.
 */
export function parsePayment(text: string, debts: readonly Debt[]): Debt {
  const { from, to } = debts[0];
  const owed = `${from} owes ${to} ${formatList(debts.map(formatDebtAmount), 'and')}`;
  const { amount, currency } = parseMoney(text, 'payment', debts.length === 1 ? debts[0].currency : '');
  const debt = debts.find((candidate) => candidate.currency === currency);
  if (amount === 0) throw new InputError(`The payment must be more than 0. ${owed}.`);
  if (!debt)
    throw new InputError(
      currency ? `${owed}, and nothing in ${currency}.` : `${owed}. Give the amount with its currency.`,
    );
  if (amount > debt.amount)
    throw new InputError(`${formatMoney(amount, currency)} is too much: ${formatDebt(debt)}.`);
  return { ...debt, amount };
}

/** Says what was paid, and what is left of the debt that it was paid towards. */
export function describePayment(payment: Debt, debts: readonly Debt[]): string {
  const { from, to, amount, currency } = payment;
  const rest = (debts.find((debt) => debt.currency === currency)?.amount ?? amount) - amount;
  const outcome = rest > 0 ? `, and still owes ${formatMoney(rest, currency)}` : '';
  return `${from} has paid ${to} ${formatDebtAmount(payment)}${outcome}.`;
}
