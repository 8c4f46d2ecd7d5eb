import { sum } from '../../../core/numbers';
import { toNameKey } from '../model/LcrSetup';
import { addMoney, type Money } from './currency';
import type { Stake } from './Stake';

/** One person's evening. */
export interface Account {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  /** In chips. */
  readonly net: number;
  /** The net in money, with each game at its own stake. */
  readonly money: Money;
  /** Their share of a pot that has rolled over. It is theirs again unless somebody wins it, so `net` leaves it out. */
  readonly inPot: number;
}

/** The games played so far. The nets always sum to zero, in chips and in each currency. */
export interface Ledger {
  readonly games: number;
  /** The currencies of the games that were played for money, in order of first use. */
  readonly currencies: readonly string[];
  readonly accounts: readonly Account[];
}

export interface Payment {
  readonly from: string;
  readonly to: string;
  readonly amount: number;
}

/** What a ledger is settled in: a currency, or null for chips. */
export type Denomination = string | null;

export const EMPTY_LEDGER: Ledger = { games: 0, currencies: [], accounts: [] };

/** Returns the ledger's currencies, or chips alone until a game has been played for money. */
export function denominationsOf({ currencies }: Ledger): readonly Denomination[] {
  return currencies.length > 0 ? currencies : [null];
}

export function balanceOf({ net, money }: Account, denomination: Denomination): number {
  return denomination === null ? net : (money[denomination] ?? 0);
}

/** Returns the accounts from the largest gain to the largest loss, by the first currency and then by the next. */
export function rankedAccounts(ledger: Ledger): Account[] {
  const compare = (a: Account, b: Account): number =>
    denominationsOf(ledger).reduce((order, one) => order || balanceOf(b, one) - balanceOf(a, one), 0);
  return ledger.accounts.toSorted(compare);
}

/** Lists the stake's currency in the ledger. */
export function withStake(ledger: Ledger, stake: Stake | null): Ledger {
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

/** The same person under a name that has no account yet. */
export function withRename(ledger: Ledger, from: string, to: string): Ledger {
  const accounts = ledger.accounts.map((one) =>
    toNameKey(one.name) === toNameKey(from) ? { ...one, name: to } : one,
  );
  return { ...ledger, accounts };
}

export function rolledOver({ accounts }: Ledger): number {
  return sum(accounts.map(({ inPot }) => inPot));
}

export function newAccount(name: string): Account {
  return { name, games: 0, wins: 0, net: 0, money: {}, inPot: 0 };
}

/** Gives an account to each player who lacks one. Those who have left keep theirs. */
export function withPlayers(ledger: Ledger, players: readonly string[]): Ledger {
  const { accounts } = ledger;
  const known = new Set(accounts.map(({ name }) => toNameKey(name)));
  const opened = players.filter((name) => !known.has(toNameKey(name))).map(newAccount);
  return { ...ledger, accounts: [...accounts, ...opened] };
}

/** Each player pays in `chips`, and the winner, if there is one, takes all that has been paid in. */
export function withGame(
  ledger: Ledger,
  players: readonly string[],
  chips: number,
  winner: string | undefined,
  stake: Stake | null = null,
): Ledger {
  const seated = new Set(players.map(toNameKey));
  const paidIn = withPlayers(ledger, players).accounts.map((account) =>
    seated.has(toNameKey(account.name))
      ? { ...account, games: account.games + 1, inPot: account.inPot + chips }
      : account,
  );
  const played = withStake({ ...ledger, games: ledger.games + 1, accounts: paidIn }, stake);
  if (winner === undefined) return played;
  const accounts = played.accounts.map((account) =>
    toNameKey(account.name) === toNameKey(winner) ? { ...account, wins: account.wins + 1 } : account,
  );
  return withPotWon({ ...played, accounts }, winner, stake);
}

/** Gives all that has been paid in to `winner`, who must have an account. */
export function withPotWon(ledger: Ledger, winner: string, stake: Stake | null): Ledger {
  const prize = rolledOver(ledger);
  const accounts = ledger.accounts.map((account) => {
    const gain = (toNameKey(account.name) === toNameKey(winner) ? prize : 0) - account.inPot;
    const money = stake ? addMoney(account.money, { [stake.currency]: gain * stake.amount }) : account.money;
    return { ...account, net: account.net + gain, money, inPot: 0 };
  });
  return { ...ledger, accounts };
}

/** Who pays whom. Each payment clears at least one account, and equal amounts are paired first, which clears two. */
export function settle(ledger: Ledger, denomination: Denomination): Payment[] {
  const owing = (sign: 1 | -1): { name: string; amount: number }[] =>
    ledger.accounts
      .map((one) => ({ name: one.name, amount: sign * balanceOf(one, denomination) }))
      .sort((a, b) => b.amount - a.amount);
  const [debtors, creditors] = [owing(-1), owing(1)];
  const payments: Payment[] = [];
  for (;;) {
    const open = debtors.filter(({ amount }) => amount > 0);
    const debtor = open.find(({ amount }) => creditors.some((one) => one.amount === amount)) ?? open.at(0);
    const creditor =
      creditors.find(({ amount }) => amount === debtor?.amount) ?? creditors.find(({ amount }) => amount > 0);
    if (!debtor || !creditor) return payments;
    const amount = Math.min(debtor.amount, creditor.amount);
    payments.push({ from: debtor.name, to: creditor.name, amount });
    debtor.amount -= amount;
    creditor.amount -= amount;
  }
}
