import { groupBy } from '../../../core/groupBy';
import { sum } from '../../../core/numbers';
import { getLedgerPayments, type Ledger, type LedgerPayment } from '../ledger/Ledger';
import { toNameKey } from '../model/LcrSetup';

/** An amount that one person owes another. */
export interface Debt {
  readonly from: string;
  readonly to: string;
  /** The amount in thousandths of the currency's unit. */
  readonly amount: number;
  /** Debts in different currencies are never netted against each other. */
  readonly currency: string;
}

/** A payment of all or part of a debt, made at the time `at`. */
export interface DebtPayment extends Debt {
  readonly at: string;
  /** Tells a payment from a copy of it. Payments from earlier releases have none. */
  readonly id?: string;
}

/** Returns the payments that are still needed to settle the ledger. Play for chips alone leaves none. */
export function toDebts(ledger: Ledger): Debt[] {
  return withoutPaidParts(getLedgerPayments(ledger));
}

/** Returns what is left to pay of each payment. */
export function withoutPaidParts(payments: readonly LedgerPayment[]): Debt[] {
  return payments.flatMap(({ paid, ...debt }) =>
    paid < debt.amount ? [{ ...debt, amount: debt.amount - paid }] : [],
  );
}

export function reverseDebt(debt: Debt): Debt {
  return { ...debt, from: debt.to, to: debt.from };
}

/** Returns a key that is equal for debts with the same debtor, creditor and currency. */
export function getDebtPairKey({ from, to, currency }: Debt): string {
  return JSON.stringify([toNameKey(from), toNameKey(to), currency]);
}

/** Returns the total of those `debts` that have the same debtor, creditor and currency as `pair`. */
export function sumForPair(debts: readonly Debt[], pair: Debt): number {
  const key = getDebtPairKey(pair);
  return sum(debts.filter((debt) => getDebtPairKey(debt) === key).map(({ amount }) => amount));
}

/**
 * Returns what is left of `debts` after `payments`, largest first. Debts are netted between each pair of people and
 * not over everybody, so that nobody comes to owe a stranger from another table.
 */
export function netDebts(debts: readonly Debt[], payments: readonly Debt[]): Debt[] {
  const pairs = new Map<string, Debt>();
  for (const debt of [...debts, ...payments.map(reverseDebt)]) {
    for (const side of [debt, { ...reverseDebt(debt), amount: -debt.amount }])
      pairs.set(getDebtPairKey(side), {
        ...side,
        amount: side.amount + (pairs.get(getDebtPairKey(side))?.amount ?? 0),
      });
  }
  return cancelCycles([...pairs.values()].filter(({ amount }) => amount > 0)).sort(
    (a, b) => b.amount - a.amount,
  );
}

/** Cancels money that would only go round in a circle, as from Ann to Bo to Cy to Ann. */
function cancelCycles(debts: Debt[]): Debt[] {
  let remaining = debts;
  for (let cycle = findCycle(remaining); cycle; cycle = findCycle(remaining)) {
    const [members, smallest] = [new Set(cycle), Math.min(...cycle.map(({ amount }) => amount))];
    remaining = remaining
      .map((debt) => (members.has(debt) ? { ...debt, amount: debt.amount - smallest } : debt))
      .filter(({ amount }) => amount > 0);
  }
  return remaining;
}

function findCycle(debts: readonly Debt[]): Debt[] | undefined {
  const toNodeKey = (name: string, { currency }: Debt): string => `${currency} ${toNameKey(name)}`;
  const owedBy = groupBy(debts, (debt) => toNodeKey(debt.from, debt));
  const deadEnds = new Set<string>();
  const search = (node: string, path: readonly Debt[]): Debt[] | undefined => {
    if (deadEnds.has(node)) return undefined;
    const start = path.findIndex((debt) => toNodeKey(debt.from, debt) === node);
    if (start >= 0) return path.slice(start);
    for (const debt of owedBy.get(node) ?? []) {
      const cycle = search(toNodeKey(debt.to, debt), [...path, debt]);
      if (cycle) return cycle;
    }
    deadEnds.add(node);
    return undefined;
  };
  return [...owedBy.keys()].reduce<Debt[] | undefined>((cycle, node) => cycle ?? search(node, []), undefined);
}
