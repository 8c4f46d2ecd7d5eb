// Settles the account of someone who goes home before the evening ends, so that what they pay never changes.

import { toNameKey } from '../model/LcrSetup';
import type { LeaverSettlement, MoneyPayment } from '../model/TableState';
import {
  type Account,
  findAccount,
  getOpenBalance,
  type Ledger,
  type LedgerGame,
  withAccountChanged,
  withChangesInCash,
  withGain,
  withStakeCurrency,
} from './Ledger';
import type { Stake } from './Stake';

/** A ledger, and what each player has paid into the game in play, which the ledger does not count yet. */
export interface Holdings {
  readonly ledger: Ledger;
  /** The chips, by the key of the player's name. */
  readonly chipsInPlay: ReadonlyMap<string, number>;
}

/** Returns the holdings after a leaver has settled, so that no later result can change their net or their payments. */
export function settleLeaver(
  before: Holdings,
  settlement: LeaverSettlement,
  remaining: readonly string[],
  { stake, cash }: Pick<LedgerGame, 'stake' | 'cash'>,
): Holdings {
  const { ledger, chipsInPlay } = handOverPotShare(before, settlement.settle, remaining, stake);
  const counted = withStakeCurrency(cash ? withChangesInCash(before.ledger, ledger) : ledger, stake);
  return { ledger: withLeaverPayments(counted, settlement), chipsInPlay };
}

/**
 * Hands a leaver's share of every pot that is not yet won to the `remaining` players, in equal parts. The pot's
 * winner takes it from them as usual. If nobody ever wins the pot they keep it, since the leaver can get no refund.
 */
function handOverPotShare(
  before: Holdings,
  leaver: string,
  remaining: readonly string[],
  stake: Stake | null,
): Holdings {
  const rolledOver = findAccount(before.ledger, leaver)?.inPot;
  if (rolledOver === undefined || remaining.length === 0) return before;
  const inPlay = before.chipsInPlay.get(toNameKey(leaver)) ?? 0;
  const getPart = (chips: number, index: number): number =>
    Math.floor(((index + 1) * chips) / remaining.length) - Math.floor((index * chips) / remaining.length);
  return remaining.reduce(
    (holdings, name, index) =>
      addShare(holdings, name, getPart(rolledOver, index), getPart(inPlay, index), stake),
    addShare(before, leaver, -rolledOver, -inPlay, stake),
  );
}

/** Gives a person chips of the pot that has rolled over and of the game in play, which counts as a gain. */
function addShare(
  holdings: Holdings,
  name: string,
  rolledOver: number,
  inPlay: number,
  stake: Stake | null,
): Holdings {
  const key = toNameKey(name);
  return {
    ledger: withAccountChanged(holdings.ledger, name, (account) => ({
      ...withGain(account, rolledOver + inPlay, stake),
      inPot: account.inPot + rolledOver,
    })),
    chipsInPlay: new Map(holdings.chipsInPlay).set(key, (holdings.chipsInPlay.get(key) ?? 0) + inPlay),
  };
}

/** Returns the ledger with a leaver's payments fixed. A payment that names a stranger is skipped. */
function withLeaverPayments(ledger: Ledger, { settle, payments, isPaid }: LeaverSettlement): Ledger {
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

/** Returns someone who has settled up and whose open balance differs between two ledgers, if there is anyone. */
export function findChangedLeaver(before: Ledger, after: Ledger): Account | undefined {
  return before.accounts.find((account) => {
    const changed = findAccount(after, account.name) ?? account;
    const isChanged = (currency: string): boolean =>
      getOpenBalance(before, account, currency) !== getOpenBalance(after, changed, currency);
    return account.hasSettled && changed.hasSettled && after.currencies.some(isChanged);
  });
}
