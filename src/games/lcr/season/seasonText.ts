import type { CsvValue } from '../../../text/csv';
import { formatDateTime, formatSigned } from '../../../text/format';
import { addMoney, decimal, formatAmount, formatChange, type Money } from '../ledger/currency';
import { toNameKey } from '../model/LcrSetup';
import type { Debt } from './debts';
import type { WinCount } from './ExpectedWins';
import { isSameName } from './People';
import type { SeasonRow } from './Season';

export const SEASON_HEADINGS = ['Player', 'Evenings', 'Games', 'Wins', 'Luck', 'Money', 'Unpaid'];

export function dayOf(moment: string): string {
  return formatDateTime(new Date(moment)).slice(0, 10);
}

export function amountOf({ amount, currency }: Debt): string {
  return formatAmount(amount, currency);
}

export function debtText(debt: Debt): string {
  return `${debt.from} owes ${debt.to} ${amountOf(debt)}`;
}

function moneyText(money: Money, currency: string): string {
  const amount = money[currency];
  return amount === undefined ? '-' : formatChange(amount, currency);
}

/** What someone is owed, less what they owe. */
export function unpaidOf(name: string, debts: readonly Debt[]): Money {
  return debts.reduce<Money>((money, { from, to, amount, currency }) => {
    const sign = Number(isSameName(to, name)) - Number(isSameName(from, name));
    return sign === 0 ? money : addMoney(money, { [currency]: sign * amount });
  }, {});
}

/** Wins less predicted wins: undefined while the odds are on their way, and null without a game of chance. */
function luckIn(counts: readonly WinCount[]): (name: string) => number | null | undefined {
  const byName = new Map(counts.map((count) => [toNameKey(count.name), count]));
  return (name) => {
    const count = byName.get(toNameKey(name));
    if (!count) return null;
    return count.expected === undefined ? undefined : count.wins - count.expected;
  };
}

/** Returns a function that gives a person's lines of the table: one for each currency, with their counts in the first. */
export function seasonCells(
  counts: readonly WinCount[],
  debts: readonly Debt[],
): (row: SeasonRow) => string[][] {
  const luckOf = luckIn(counts);
  return ({ name, evenings, games, wins, money }) => {
    const [luck, unpaid] = [luckOf(name), unpaidOf(name, debts)];
    const figures = [
      name,
      ...[evenings, games, wins].map(String),
      luck === null ? '-' : luck === undefined ? '…' : formatSigned(luck, 1),
    ];
    const currencies = Object.keys({ ...money, ...unpaid });
    return (currencies.length > 0 ? currencies : ['']).map((currency, index) => [
      ...figures.map((figure) => (index === 0 ? figure : '')),
      moneyText(money, currency),
      moneyText(unpaid, currency),
    ]);
  };
}

/** A person who has played for several currencies has a row for each, with their counts in the first. */
export function seasonCsv(
  rows: readonly SeasonRow[],
  counts: readonly WinCount[],
  debts: readonly Debt[],
): CsvValue[][] {
  const luckOf = luckIn(counts);
  const body = rows.flatMap(({ name, evenings, games, wins, money }): CsvValue[][] => {
    const [luck, unpaid] = [luckOf(name), unpaidOf(name, debts)];
    const figures = [evenings, games, wins, typeof luck === 'number' ? { numeral: luck.toFixed(2) } : null];
    const amounts = Object.entries(money);
    if (amounts.length === 0) return [[name, ...figures, null, null, null]];
    return amounts.map(([currency, amount = 0], index) => [
      name,
      ...figures.map((figure) => (index === 0 ? figure : null)),
      currency,
      { numeral: decimal(amount, currency) },
      { numeral: decimal(unpaid[currency] ?? 0, currency) },
    ]);
  });
  return [['name', 'evenings', 'games', 'wins', 'luck', 'currency', 'money', 'unpaid'], ...body];
}
