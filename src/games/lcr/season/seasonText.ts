import type { CsvValue } from '../../../text/csv';
import { formatDateTime, formatSigned } from '../../../text/format';
import {
  addMoney,
  formatBareAmount,
  formatMoney,
  formatSignedMoney,
  type Money,
  MONEY_UNIT,
} from '../ledger/currency';
import { formatEveningSummary } from '../ledger/eveningSummary';
import { isMatchingName, toNameKey } from '../model/LcrSetup';
import type { Debt } from './debts';
import type { WinCount } from './ExpectedWins';
import type { PastEvening } from './PastEvening';
import type { Season, SeasonRow } from './Season';

export const SEASON_HEADINGS = ['Player', 'Evenings', 'Games', 'Wins', 'Luck', 'Money', 'Unpaid'];

export function formatDay(timestamp: string): string {
  return formatDateTime(new Date(timestamp)).slice(0, 10);
}

export function formatDebtAmount({ amount, currency }: Debt): string {
  return formatMoney(amount, currency);
}

export function formatDebt(debt: Debt): string {
  return `${debt.from} owes ${debt.to} ${formatDebtAmount(debt)}`;
}

function formatMoneyCell(money: Money, currency: string): string {
  const amount = money[currency];
  return amount === undefined ? '-' : formatSignedMoney(amount, currency);
}

/** Returns what a person is owed minus what they owe. */
export function getUnpaidBalance(name: string, debts: readonly Debt[]): Money {
  return debts.reduce<Money>((money, { from, to, amount, currency }) => {
    const sign = Number(isMatchingName(to, name)) - Number(isMatchingName(from, name));
    return sign === 0 ? money : addMoney(money, { [currency]: sign * amount });
  }, {});
}

/**
 * Returns a function that gives a person's wins minus their predicted wins. It gives undefined while the odds are
 * being computed, and null if the person has no game that chance decided.
 */
function createLuckLookup(counts: readonly WinCount[]): (name: string) => number | null | undefined {
  const byName = new Map(counts.map((count) => [toNameKey(count.name), count]));
  return (name) => {
    const count = byName.get(toNameKey(name));
    if (!count) return null;
    return count.expected === undefined ? undefined : count.wins - count.expected;
  };
}

/**
 * Returns a function that formats a person's rows of the table: a row for each currency, with their counts in the
 * first row.
 */
export function createSeasonRowFormatter(
  counts: readonly WinCount[],
  debts: readonly Debt[],
): (row: SeasonRow) => string[][] {
  const getLuck = createLuckLookup(counts);
  return ({ name, evenings, games, wins, money }) => {
    const [luck, unpaid] = [getLuck(name), getUnpaidBalance(name, debts)];
    const figures = [
      name,
      ...[evenings, games, wins].map(String),
      luck === null ? '-' : luck === undefined ? '…' : formatSigned(luck, 1),
    ];
    const currencies = Object.keys({ ...money, ...unpaid });
    return (currencies.length > 0 ? currencies : ['']).map((currency, index) => [
      ...figures.map((figure) => (index === 0 ? figure : '')),
      formatMoneyCell(money, currency),
      formatMoneyCell(unpaid, currency),
    ]);
  };
}

/**
 * Returns the season's table as CSV rows. A person who has played for several currencies has a row for each, with
 * their counts in the first row.
 */
export function toSeasonCsvRows(
  rows: readonly SeasonRow[],
  counts: readonly WinCount[],
  debts: readonly Debt[],
): CsvValue[][] {
  const getLuck = createLuckLookup(counts);
  const body = rows.flatMap(({ name, evenings, games, wins, money }): CsvValue[][] => {
    const [luck, unpaid] = [getLuck(name), getUnpaidBalance(name, debts)];
    const figures = [evenings, games, wins, typeof luck === 'number' ? { numeral: luck.toFixed(2) } : null];
    const amounts = Object.entries(money);
    if (amounts.length === 0) return [[name, ...figures, null, null, null]];
    return amounts.map(([currency, amount = 0], index) => [
      name,
      ...figures.map((figure) => (index === 0 ? figure : null)),
      currency,
      { numeral: formatBareAmount(amount, currency) },
      { numeral: formatBareAmount(unpaid[currency] ?? 0, currency) },
    ]);
  });
  return [['name', 'evenings', 'games', 'wins', 'luck', 'currency', 'money', 'unpaid'], ...body];
}

/** Returns the season's people and debts for `records --season --json`, with amounts in whole units. */
export function toSeasonJson(rows: readonly SeasonRow[], debts: readonly Debt[]): unknown {
  return {
    people: rows.map(({ name, games, wins, money }) => ({
      name,
      games,
      wins,
      net: Object.entries(money).map(([currency, amount = 0]) => ({ currency, amount: amount / MONEY_UNIT })),
    })),
    debts: debts.map(({ from, to, currency, amount }) => ({
      from,
      to,
      currency,
      amount: amount / MONEY_UNIT,
    })),
  };
}

/** Returns the summary of a recorded evening, under everyone's current name and with what has since been paid. */
export function formatPastEveningSummary(season: Season, evening: PastEvening): string[] {
  const { ledger, setup, startedAt } = evening;
  const details = {
    ...setup,
    day: formatDay(startedAt),
    payments: season.findPaymentsMade(ledger, evening),
    refunds: season.getRefunds(ledger, evening),
  };
  return formatEveningSummary(season.nameResolver.mergeAccounts(ledger), details);
}
