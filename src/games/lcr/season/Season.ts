import { addMoney, getDecimalPlaces, isSingleSign, type Money } from '../ledger/currency';
import type { Ledger, LedgerPayment } from '../ledger/Ledger';
import { toNameKey } from '../model/LcrSetup';
import {
  type Debt,
  type DebtPayment,
  netDebts,
  reverseDebt,
  sumForPair,
  toDebts,
  withoutPaidParts,
} from './debts';
import { findRenames } from './EveningTree';
import { NameResolver } from './NameResolver';
import { getLedgerAfterPastGame, type PastEvening } from './PastEvening';
import type { PeopleData } from './peopleFile';

/** One person's totals over some evenings. */
export interface SeasonRow {
  readonly name: string;
  readonly evenings: number;
  readonly games: number;
  readonly wins: number;
  /** The money won minus the money lost, whether or not it has been paid. */
  readonly money: Money;
}

/** A set of evenings that can be shown by itself: all time, one year or one group. */
export interface SeasonScope {
  readonly title: string;
  readonly evenings: readonly PastEvening[];
}

/**
 * Returns the currency in which stakes that name none are counted, or the empty string to keep them apart. People who
 * began with `$1` mean dollars by `0.25` and `25c`, but people who began with `¥100` or `10 kr` may not.
 */
function findDefaultCurrency(evenings: readonly PastEvening[]): string {
  const oldCurrencies = evenings.flatMap(({ games }) => {
    const lastOldGame = games.findLast(({ rulesVersion }) => rulesVersion === 1);
    return lastOldGame ? getLedgerAfterPastGame(lastOldGame).currencies : [];
  });
  // The releases that played LCR rules 1 counted such stakes under the first sign, and those totals must not change.
  if (oldCurrencies.includes('')) return oldCurrencies.find(Boolean) ?? '';
  const [first = ''] = [...oldCurrencies, ...evenings.flatMap(({ ledger }) => ledger.currencies)];
  return isSingleSign(first) && getDecimalPlaces(first) === 2 ? first : '';
}

/** All the recorded evenings of LCR, with each person's totals and the debts between people. */
export class Season {
  readonly nameResolver: NameResolver;
  /** Every currency that has been played for, in order of first use. */
  private readonly currencies: readonly string[];
  /** The currency in which stakes that name none are counted. If it is empty, they are kept apart. */
  private readonly defaultCurrency: string;

  constructor(
    readonly evenings: readonly PastEvening[],
    readonly peopleData: PeopleData,
  ) {
    this.nameResolver = new NameResolver([...findRenames(evenings), ...peopleData.names]);
    const usedCurrencies = evenings.flatMap(({ ledger }) => ledger.currencies);
    this.defaultCurrency = findDefaultCurrency(evenings);
    this.currencies = [...new Set(usedCurrencies.map((currency) => currency || this.defaultCurrency))];
  }

  /** The scopes to choose from: all time, then each year if there are several, then each group. */
  get scopes(): SeasonScope[] {
    const groupBy = (getTitle: (evening: PastEvening) => string | undefined): SeasonScope[] => {
      const titles = this.evenings.flatMap((evening) => getTitle(evening) ?? []);
      return [...new Map(titles.toReversed().map((title) => [toNameKey(title), title]))].map(
        ([key, title]) => ({
          title,
          evenings: this.evenings.filter((evening) => toNameKey(getTitle(evening) ?? '') === key),
        }),
      );
    };
    const years = groupBy(({ startedAt }) => String(new Date(startedAt).getFullYear()));
    const all = { title: 'All time', evenings: this.evenings };
    return [all, ...(years.length > 1 ? years : []), ...groupBy(({ setup }) => setup.group)];
  }

  /** Returns each person's totals over `evenings`, most wins first. */
  getRows(evenings: readonly PastEvening[] = this.evenings): SeasonRow[] {
    const rows = new Map<string, SeasonRow>();
    for (const { ledger } of evenings) {
      for (const { name, games, wins, money } of this.nameResolver.mergeAccounts(ledger).accounts) {
        if (games === 0 && !Object.values(money).some(Boolean)) continue;
        const row = rows.get(toNameKey(name)) ?? { name, evenings: 0, games: 0, wins: 0, money: {} };
        const total = ledger.currencies.reduce(
          (subtotal, currency) =>
            addMoney(subtotal, { [currency || this.defaultCurrency]: money[currency] ?? 0 }),
          row.money,
        );
        const counts = { evenings: row.evenings + 1, games: row.games + games, wins: row.wins + wins };
        rows.set(toNameKey(name), { ...row, ...counts, money: total });
      }
    }
    const compareMoney = (a: SeasonRow, b: SeasonRow): number =>
      this.currencies.reduce(
        (order, currency) => order || (b.money[currency] ?? 0) - (a.money[currency] ?? 0),
        0,
      );
    return [...rows.values()].sort((a, b) => b.wins - a.wins || compareMoney(a, b));
  }

  /** Returns the debts of `evenings` that are still unpaid. */
  getDebts(evenings: readonly PastEvening[] = this.evenings): Debt[] {
    const ledgerDebts = evenings.flatMap(({ ledger }) => this.getLedgerDebts(ledger));
    return netDebts(ledgerDebts, this.payments);
  }

  /** The recorded payments, oldest first, under everyone's current name. */
  get payments(): DebtPayment[] {
    return this.peopleData.payments.map((paid) => this.resolveNames(paid));
  }

  /** The evening that has the latest game. */
  get latestEvening(): PastEvening | undefined {
    return this.evenings.toSorted((a, b) => Date.parse(a.finishedAt) - Date.parse(b.finishedAt)).at(-1);
  }

  /** Returns the debts that settle `ledger`, minus whatever was marked paid towards them since `evening` began. */
  getDebtsDue(ledger: Ledger, evening: PastEvening | undefined): Debt[] {
    return withoutPaidParts(this.addPaidParts(ledger, evening));
  }

  /**
   * Returns all the payments of an evening's ledger, each with the part that has been paid. Returns undefined if the
   * ledger knows as much itself.
   */
  findPaymentsMade(ledger: Ledger, evening: PastEvening | undefined): LedgerPayment[] | undefined {
    const payments = this.addPaidParts(ledger, evening);
    const paidByLeavers = (ledger.leaverPayments ?? []).filter(({ paid }) => paid > 0);
    return payments.some(({ paid }) => paid > 0)
      ? [...paidByLeavers.map((payment) => this.resolveNames(payment)), ...payments]
      : undefined;
  }

  /**
   * Returns what has to be handed back because more was paid since `evening` began than `ledger` now asks for. That
   * happens when a winner is changed after a payment.
   */
  getRefunds(ledger: Ledger, evening: PastEvening | undefined): Debt[] {
    const others = this.evenings.filter((other) => other !== evening);
    const [asked, paidSinceStart] = [this.getLedgerDebts(ledger), this.getPaymentsSince(evening)];
    const askedByOthers = others.flatMap((other) => this.getLedgerDebts(other.ledger));
    return this.getDebts(others).flatMap((debt) => {
      const pair = reverseDebt(debt);
      const surplus = sumForPair(this.payments, pair) - sumForPair(askedByOthers, pair);
      const amount =
        Math.min(debt.amount, surplus, sumForPair(paidSinceStart, pair)) - sumForPair(asked, pair);
      return amount > 0 ? [{ ...debt, amount }] : [];
    });
  }

  private getPaymentsSince(evening: PastEvening | undefined): DebtPayment[] {
    return this.payments.filter(({ at }) => evening && at >= evening.startedAt);
  }

  /** Returns the debts that settle `ledger`, with what has been paid towards each since `evening` began. */
  private addPaidParts(ledger: Ledger, evening: PastEvening | undefined): LedgerPayment[] {
    const otherDebts = this.getDebts(this.evenings.filter((other) => other !== evening));
    const paymentsSinceStart = this.getPaymentsSince(evening);
    return this.getLedgerDebts(ledger).map((debt) => ({
      ...debt,
      paid: Math.min(
        debt.amount,
        sumForPair(paymentsSinceStart, debt),
        sumForPair(otherDebts, reverseDebt(debt)),
      ),
    }));
  }

  /** Returns the debts that settle `ledger`, under everyone's current name. It ignores payments. */
  getLedgerDebts(ledger: Ledger): Debt[] {
    const resolved = toDebts(this.nameResolver.mergeAccounts(ledger)).map((debt) => this.resolveNames(debt));
    // A stake without a currency may now be in the same currency as another stake of the evening, so the debts are
    // netted again. So they are if a leaver came back, and may owe the same person twice.
    return ledger.currencies.length > 1 || ledger.leaverPayments ? netDebts(resolved, []) : resolved;
  }

  /** Returns the debt with current names, and in the default currency if it has none. */
  private resolveNames<T extends Debt>(debt: T): T {
    const [from, to] = [debt.from, debt.to].map((name) => this.nameResolver.resolve(name));
    return { ...debt, from, to, currency: debt.currency || this.defaultCurrency };
  }
}
