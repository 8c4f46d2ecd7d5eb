// Settles the account of someone who goes home before the evening ends, so that what they pay never changes.

import { toNameKey } from '../model/LcrSetup';
import type { LeaverSettlement, MoneyPayment } from '../model/TableState';
import {
  type Account,
  findAccount,
  getOpenBalance,
  type Ledger,
  withAccountChanged,
  withGain,
} from './Ledger';
import type { Stake } from './Stake';

interface PotShare {
  readonly leaver: string;
  /** The players who stay. */
  readonly heirs: readonly string[];
  /** The chips that the leaver has paid into the game in play, which the ledger does not count yet. */
  readonly chipsInPlay: number;
  readonly stake: Stake | null;
}

/**
 * Returns the ledger after a leaver has handed their share of the pot to those who stay, in equal parts. The pot's
 * winner takes it from them as usual. If nobody ever wins the pot they keep it, since the leaver can get no refund.
 */
export function withPotShareHandedOver(
  ledger: Ledger,
  { leaver, heirs, chipsInPlay, stake }: PotShare,
): Ledger {
  const rolledOver = findAccount(ledger, leaver)?.inPot;
  if (rolledOver === undefined || heirs.length === 0) return ledger;
  const withShare =
    (inPot: number, inPlay: number) =>
    (account: Account): Account => ({
      ...withGain(account, inPot + inPlay, stake),
      inPot: account.inPot + inPot,
    });
  const getPart = (chips: number, index: number): number =>
    Math.floor(((index + 1) * chips) / heirs.length) - Math.floor((index * chips) / heirs.length);
  return heirs.reduce(
    (total, heir, index) =>
      withAccountChanged(total, heir, withShare(getPart(rolledOver, index), getPart(chipsInPlay, index))),
    withAccountChanged(ledger, leaver, withShare(-rolledOver, -chipsInPlay)),
  );
}

/** Returns the ledger with a leaver's payments fixed. A payment that names a stranger is skipped. */
export function withLeaverPayments(ledger: Ledger, { settle, payments, isPaid }: LeaverSettlement): Ledger {
  const added = payments
    .filter(({ from, to }) => findAccount(ledger, from) && findAccount(ledger, to))
    .map((payment) => ({ ...payment, paid: isPaid ? payment.amount : 0 }));
  return {
    ...withAccountChanged(ledger, settle, (account) => ({ ...account, hasSettled: true })),
    ...(added.length > 0 && { leaverPayments: [...(ledger.leaverPayments ?? []), ...added] }),
  };
}

/**
 * Returns the payments that clear a leaver's open balance in every currency. A leaver who has lost pays everything to
 * the one of `remaining` who is furthest ahead. A leaver who has won is paid by those who are furthest behind, starting
 * with those who are still there.
 */
export function getLeaverPayments(
  ledger: Ledger,
  leaver: string,
  remaining: readonly string[],
): MoneyPayment[] {
  const own = findAccount(ledger, leaver);
  if (!own) return [];
  const isRemaining = (name: string): number => Number(remaining.map(toNameKey).includes(toNameKey(name)));
  return ledger.currencies.flatMap((currency) => {
    let balance = getOpenBalance(ledger, own, currency);
    const others = ledger.accounts
      .filter((account) => account !== own)
      .map((account) => ({ name: account.name, open: getOpenBalance(ledger, account, currency) }))
      .sort((a, b) => isRemaining(b.name) - isRemaining(a.name) || Math.sign(balance) * (a.open - b.open));
    if (balance < 0) return [{ from: own.name, to: others[0].name, amount: -balance, currency }];
    return others.flatMap(({ name, open }) => {
      const amount = Math.min(balance, -open);
      if (amount <= 0) return [];
      balance -= amount;
      return [{ from: name, to: own.name, amount, currency }];
    });
  });
}

/** Returns someone who has settled up but whose account is no longer clear, if there is anyone. */
export function findUnsettledLeaver(ledger: Ledger): Account | undefined {
  return ledger.accounts.find(
    (account) =>
      account.hasSettled &&
      ledger.currencies.some((currency) => getOpenBalance(ledger, account, currency) !== 0),
  );
}
