import { type Ledger, settle } from '../ledger/Ledger';
import { toNameKey } from '../model/LcrSetup';

export interface Debt {
  readonly from: string;
  readonly to: string;
  /** In thousandths of the currency. */
  readonly amount: number;
  /** Currencies are never set against each other. */
  readonly currency: string;
}

export interface Paid extends Debt {
  readonly at: string;
}

/** Returns the payments that settle the ledger in each currency. Play for chips alone leaves none. */
export function debtsOf(ledger: Ledger): Debt[] {
  return ledger.currencies.flatMap((currency) =>
    settle(ledger, currency).map((payment) => ({ ...payment, currency })),
  );
}

export function reversed(debt: Debt): Debt {
  return { ...debt, from: debt.to, to: debt.from };
}

export function pairOf({ from, to, currency }: Debt): string {
  return JSON.stringify([toNameKey(from), toNameKey(to), currency]);
}

/**
 * What is left to pay, largest first. Debts are netted between each two people and not over everybody,
 * so nobody comes to owe a stranger from another table.
 */
export function outstanding(debts: readonly Debt[], paid: readonly Debt[]): Debt[] {
  const pairs = new Map<string, Debt>();
  for (const debt of [...debts, ...paid.map(reversed)]) {
    for (const side of [debt, { ...reversed(debt), amount: -debt.amount }])
      pairs.set(pairOf(side), { ...side, amount: side.amount + (pairs.get(pairOf(side))?.amount ?? 0) });
  }
  return withoutRings([...pairs.values()].filter(({ amount }) => amount > 0)).sort(
    (a, b) => b.amount - a.amount,
  );
}

/** Money that would only go round, from Ann to Bo to Cy to Ann, need not be paid. */
function withoutRings(debts: Debt[]): Debt[] {
  let left = debts;
  for (let ring = findRing(left); ring; ring = findRing(left)) {
    const [members, least] = [new Set(ring), Math.min(...ring.map(({ amount }) => amount))];
    left = left
      .map((debt) => (members.has(debt) ? { ...debt, amount: debt.amount - least } : debt))
      .filter(({ amount }) => amount > 0);
  }
  return left;
}

function findRing(debts: readonly Debt[]): Debt[] | undefined {
  const purse = (name: string, { currency }: Debt): string => `${currency} ${toNameKey(name)}`;
  const owedBy = new Map<string, Debt[]>();
  for (const debt of debts)
    owedBy.set(purse(debt.from, debt), [...(owedBy.get(purse(debt.from, debt)) ?? []), debt]);
  const deadEnds = new Set<string>();
  const walk = (at: string, path: readonly Debt[]): Debt[] | undefined => {
    if (deadEnds.has(at)) return undefined;
    const start = path.findIndex((debt) => purse(debt.from, debt) === at);
    if (start >= 0) return path.slice(start);
    for (const debt of owedBy.get(at) ?? []) {
      const ring = walk(purse(debt.to, debt), [...path, debt]);
      if (ring) return ring;
    }
    deadEnds.add(at);
    return undefined;
  };
  return [...owedBy.keys()].reduce<Debt[] | undefined>((ring, at) => ring ?? walk(at, []), undefined);
}
