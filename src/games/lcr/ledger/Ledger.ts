import { sum } from '../../../core/numbers';
import { toNameKey } from '../model/LcrSetup';
import { addMoney, type Money } from './currency';
import type { Stake } from './Stake';

/** One person's results over an evening. */
export interface Account {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  /** The chips won minus the chips lost. */
  readonly net: number;
  /** The money won minus the money lost, with each game counted at its own stake. */
  readonly money: Money;
  /**
   * The person's share of a pot that has rolled over. They get it back unless somebody wins the pot, so `net` leaves
   * it out.
   */
  readonly inPot: number;
}

/** The results of an evening's games so far. The nets always sum to zero, in chips and in each currency. */
export interface Ledger {
  readonly games: number;
  /** The currencies of the games that were played for money, in order of first use. */
  readonly currencies: readonly string[];
  readonly accounts: readonly Account[];
}

/** One of the payments that settle a ledger. `amount` is in chips, or in thousandths of a currency. */
export interface Payment {
  readonly from: string;
  readonly to: string;
  readonly amount: number;
}

/** The unit in which a ledger is settled: a currency, or null for chips. */
export type Denomination = string | null;

export const EMPTY_LEDGER: Ledger = { games: 0, currencies: [], accounts: [] };

/** Returns the ledger's currencies, or only chips if no game has been played for money. */
export function getDenominations({ currencies }: Ledger): readonly Denomination[] {
  return currencies.length > 0 ? currencies : [null];
}

/** Returns an account's net in chips, or in one currency. */
export function getBalance({ net, money }: Account, denomination: Denomination): number {
  return denomination === null ? net : (money[denomination] ?? 0);
}

/** Returns the accounts from the largest gain to the largest loss, by the first currency and then by the next. */
export function rankAccounts(ledger: Ledger): Account[] {
  const compare = (a: Account, b: Account): number =>
    getDenominations(ledger).reduce(
      (order, denomination) => order || getBalance(b, denomination) - getBalance(a, denomination),
      0,
    );
  return ledger.accounts.toSorted(compare);
}

/** Returns the ledger with the stake's currency added to its currencies. */
export function withStakeCurrency(ledger: Ledger, stake: Stake | null): Ledger {
  if (!stake || ledger.currencies.includes(stake.currency)) return ledger;
  return { ...ledger, currencies: [...ledger.currencies, stake.currency] };
}

/** Returns `account` plus the figures of `other`, or with a `sign` of -1 minus them. */
export function addAccounts(account: Account, other: Account | undefined, sign: 1 | -1 = 1): Account {
  if (!other) return account;
  return {
    name: account.name,
    games: account.games + sign * other.games,
    wins: account.wins + sign * other.wins,
    net: account.net + sign * other.net,
    money: addMoney(account.money, other.money, sign),
    inPot: account.inPot + sign * other.inPot,
  };
}

/** Returns the ledger with an account renamed. The new name must not have an account yet. */
export function withRenamedAccount(ledger: Ledger, from: string, to: string): Ledger {
  const accounts = ledger.accounts.map((account) =>
    toNameKey(account.name) === toNameKey(from) ? { ...account, name: to } : account,
  );
  return { ...ledger, accounts };
}

/** Returns the number of chips in the pot that has rolled over. */
export function getRolledOverPot({ accounts }: Ledger): number {
  return sum(accounts.map(({ inPot }) => inPot));
}

export function createAccount(name: string): Account {
  return { name, games: 0, wins: 0, net: 0, money: {}, inPot: 0 };
}

/** Returns the ledger with an account for each of `players`. Players who have left keep their accounts. */
export function withAccountsFor(ledger: Ledger, players: readonly string[]): Ledger {
  const { accounts } = ledger;
  const known = new Set(accounts.map(({ name }) => toNameKey(name)));
  const newAccounts = players.filter((name) => !known.has(toNameKey(name))).map(createAccount);
  return { ...ledger, accounts: [...accounts, ...newAccounts] };
}

/**
 * Returns the ledger with one more game. Each player pays in `chips`, and the winner, if any, takes all that has been
 * paid in.
 */
export function withGameResult(
  ledger: Ledger,
  players: readonly string[],
  chips: number,
  winner: string | undefined,
  stake: Stake | null = null,
): Ledger {
  const seated = new Set(players.map(toNameKey));
  const paidIn = withAccountsFor(ledger, players).accounts.map((account) =>
    seated.has(toNameKey(account.name))
      ? { ...account, games: account.games + 1, inPot: account.inPot + chips }
      : account,
  );
  const updated = withStakeCurrency({ ...ledger, games: ledger.games + 1, accounts: paidIn }, stake);
  if (winner === undefined) return updated;
  const accounts = updated.accounts.map((account) =>
    toNameKey(account.name) === toNameKey(winner) ? { ...account, wins: account.wins + 1 } : account,
  );
  return withPotWon({ ...updated, accounts }, winner, stake);
}

/** Returns the ledger after `winner`, who must have an account, takes all that has been paid in. */
export function withPotWon(ledger: Ledger, winner: string, stake: Stake | null): Ledger {
  const prize = getRolledOverPot(ledger);
  const accounts = ledger.accounts.map((account) => {
    const gain = (toNameKey(account.name) === toNameKey(winner) ? prize : 0) - account.inPot;
    const money = stake ? addMoney(account.money, { [stake.currency]: gain * stake.amount }) : account.money;
    return { ...account, net: account.net + gain, money, inPot: 0 };
  });
  return { ...ledger, accounts };
}

/**
 * Returns the payments that settle the ledger. Each payment clears at least one account. Equal amounts are paired
 * first, because such a payment clears two.
 */
export function getSettlingPayments(ledger: Ledger, denomination: Denomination): Payment[] {
  const getBalances = (sign: 1 | -1): { name: string; amount: number }[] =>
    ledger.accounts
      .map((account) => ({ name: account.name, amount: sign * getBalance(account, denomination) }))
      .sort((a, b) => b.amount - a.amount);
  const [debtors, creditors] = [getBalances(-1), getBalances(1)];
  const payments: Payment[] = [];
  for (;;) {
    const unpaidDebtors = debtors.filter(({ amount }) => amount > 0);
    const debtor =
      unpaidDebtors.find(({ amount }) => creditors.some((account) => account.amount === amount)) ??
      unpaidDebtors.at(0);
    const creditor =
      creditors.find(({ amount }) => amount === debtor?.amount) ?? creditors.find(({ amount }) => amount > 0);
    if (!debtor || !creditor) return payments;
    const amount = Math.min(debtor.amount, creditor.amount);
    payments.push({ from: debtor.name, to: creditor.name, amount });
    debtor.amount -= amount;
    creditor.amount -= amount;
  }
}
