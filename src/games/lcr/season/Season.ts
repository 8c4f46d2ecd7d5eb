import { sum } from '../../../core/numbers';
import type { Ledger } from '../evening/Ledger';
import { nameKey } from '../model/table';
import type { Book } from './book';
import { type Debt, debtsOf, outstanding, type Paid, pairOf, reversed } from './debts';
import { lastNamesOf, type PastEvening, type PastGame, renamesIn } from './evenings';
import { People } from './People';

/** Cents, by the currency's sign. */
export type Money = Map<string, number>;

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
  /** Stakes typed without a sign are taken to be in the first currency that had one. */
  private readonly usualSymbol: string;

  constructor(
    readonly evenings: readonly PastEvening[],
    readonly book: Book,
  ) {
    this.people = new People([...renamesIn(evenings), ...book.names]);
    this.usualSymbol = evenings.find(({ ledger }) => ledger.symbol)?.ledger.symbol ?? '';
  }

  /** All time, then each year if there are several, then each group. */
  get scopes(): Scope[] {
    const by = (titleOf: (evening: PastEvening) => string | undefined): Scope[] => {
      const titles = this.evenings.flatMap((evening) => titleOf(evening) ?? []);
      return [...new Map(titles.toReversed().map((title) => [nameKey(title), title]))].map(
        ([key, title]) => ({
          title,
          evenings: this.evenings.filter((evening) => nameKey(titleOf(evening) ?? '') === key),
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
      const symbol = ledger.symbol === null ? null : ledger.symbol || this.usualSymbol;
      for (const { name, games, wins, cents } of this.people.ledger(ledger).accounts) {
        const row = rows.get(nameKey(name)) ?? {
          name,
          evenings: 0,
          games: 0,
          wins: 0,
          money: new Map<string, number>(),
        };
        if (symbol !== null) row.money.set(symbol, (row.money.get(symbol) ?? 0) + cents);
        const counts = { evenings: row.evenings + 1, games: row.games + games, wins: row.wins + wins };
        rows.set(nameKey(name), { ...row, ...counts });
      }
    }
    const total = ({ money }: SeasonRow): number => sum([...money.values()]);
    return [...rows.values()].sort((a, b) => b.wins - a.wins || total(b) - total(a));
  }

  /** The people who sat in a past game, seat by seat. */
  playersOf(game: PastGame, evening: PastEvening): string[] {
    return lastNamesOf(game, evening).map((name) => this.people.nameOf(name));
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
      sum(debts.filter((one) => pairOf(one) === pairOf(pair)).map(({ cents }) => cents));
    return this.debtsIn(ledger)
      .map((debt) => {
        const advance = Math.min(between(since, debt), between(others, reversed(debt)));
        return { ...debt, cents: debt.cents - advance };
      })
      .filter(({ cents }) => cents > 0);
  }

  debtsIn(ledger: Ledger): Debt[] {
    return debtsOf(this.people.ledger(ledger)).map((debt) => this.byPerson(debt));
  }

  private byPerson<T extends Debt>(debt: T): T {
    const [from, to] = [debt.from, debt.to].map((name) => this.people.nameOf(name));
    return { ...debt, from, to, symbol: debt.symbol || this.usualSymbol };
  }
}
