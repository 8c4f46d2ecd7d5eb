import { sum } from '../../../core/numbers';
import { addMoney, isSingleSign, type Money } from '../ledger/currency';
import type { Ledger } from '../ledger/Ledger';
import { toNameKey } from '../model/LcrSetup';
import type { Book } from './book';
import { type Debt, debtsOf, outstanding, type Paid, pairOf, reversed } from './debts';
import type { PastEvening } from './evenings';
import { renamesIn } from './lineage';
import { People } from './People';

export interface SeasonRow {
  readonly name: string;
  readonly evenings: number;
  readonly games: number;
  readonly wins: number;
  /** Won less lost, whether or not it has been paid. */
  readonly money: Money;
}

/** A stretch of evenings that has a table of its own. */
export interface Scope {
  readonly title: string;
  readonly evenings: readonly PastEvening[];
}

/** Every evening on record, told by person. */
export class Season {
  readonly people: People;
  /** Every currency that has been played for, in order of first use. */
  private readonly currencies: readonly string[];
  /** The currency of stakes that name none: that of the first stake, or else the first that is a sign such as `$`. */
  private readonly usualCurrency: string;

  constructor(
    readonly evenings: readonly PastEvening[],
    readonly book: Book,
  ) {
    this.people = new People([...renamesIn(evenings), ...book.names]);
    const used = evenings.flatMap(({ ledger }) => ledger.currencies);
    this.usualCurrency = used.find((one, place) => one && (place === 0 || isSingleSign(one))) ?? '';
    this.currencies = [...new Set(used.map((currency) => currency || this.usualCurrency))];
  }

  /** All time, then each year if there are several, then each group. */
  get scopes(): Scope[] {
    const by = (titleOf: (evening: PastEvening) => string | undefined): Scope[] => {
      const titles = this.evenings.flatMap((evening) => titleOf(evening) ?? []);
      return [...new Map(titles.toReversed().map((title) => [toNameKey(title), title]))].map(
        ([key, title]) => ({
          title,
          evenings: this.evenings.filter((evening) => toNameKey(titleOf(evening) ?? '') === key),
        }),
      );
    };
    const years = by(({ startedAt }) => String(new Date(startedAt).getFullYear()));
    const all = { title: 'All time', evenings: this.evenings };
    return [all, ...(years.length > 1 ? years : []), ...by(({ setup }) => setup.group)];
  }

  /** Most wins first. */
  table(evenings: readonly PastEvening[] = this.evenings): SeasonRow[] {
    const rows = new Map<string, SeasonRow>();
    for (const { ledger } of evenings) {
      for (const { name, games, wins, money } of this.people.ledger(ledger).accounts) {
        if (games === 0) continue;
        const row = rows.get(toNameKey(name)) ?? { name, evenings: 0, games: 0, wins: 0, money: {} };
        const total = ledger.currencies.reduce(
          (soFar, currency) => addMoney(soFar, { [currency || this.usualCurrency]: money[currency] ?? 0 }),
          row.money,
        );
        const counts = { evenings: row.evenings + 1, games: row.games + games, wins: row.wins + wins };
        rows.set(toNameKey(name), { ...row, ...counts, money: total });
      }
    }
    const byMoney = (a: SeasonRow, b: SeasonRow): number =>
      this.currencies.reduce((order, one) => order || (b.money[one] ?? 0) - (a.money[one] ?? 0), 0);
    return [...rows.values()].sort((a, b) => b.wins - a.wins || byMoney(a, b));
  }

  /** What is unpaid of some evenings. */
  debts(evenings: readonly PastEvening[] = this.evenings): Debt[] {
    const debts = evenings.flatMap(({ ledger }) => this.debtsIn(ledger));
    return outstanding(debts, this.payments);
  }

  /** Oldest first. */
  get payments(): Paid[] {
    return this.book.payments.map((paid) => this.byPerson(paid));
  }

  /** What settles `ledger`, less whatever has been marked paid towards it while `evening` went on. */
  dueFor(ledger: Ledger, evening: PastEvening | undefined): Debt[] {
    const others = this.debts(this.evenings.filter((one) => one !== evening));
    const since = this.payments.filter(({ at }) => evening && at >= evening.startedAt);
    const between = (debts: readonly Debt[], pair: Debt): number =>
      sum(debts.filter((one) => pairOf(one) === pairOf(pair)).map(({ amount }) => amount));
    return this.debtsIn(ledger)
      .map((debt) => {
        const advance = Math.min(between(since, debt), between(others, reversed(debt)));
        return { ...debt, amount: debt.amount - advance };
      })
      .filter(({ amount }) => amount > 0);
  }

  debtsIn(ledger: Ledger): Debt[] {
    const debts = debtsOf(this.people.ledger(ledger)).map((debt) => this.byPerson(debt));
    // A stake without a currency may have become one with another stake of the evening.
    return ledger.currencies.length > 1 ? outstanding(debts, []) : debts;
  }

  private byPerson<T extends Debt>(debt: T): T {
    const [from, to] = [debt.from, debt.to].map((name) => this.people.nameOf(name));
    return { ...debt, from, to, currency: debt.currency || this.usualCurrency };
  }
}
