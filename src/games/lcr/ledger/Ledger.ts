import { sum } from '../../../core/numbers';
import type { RuleName } from '../model/houseRules';
import { isMatchingName, toNameKey } from '../model/LcrSetup';
import type { MoneyPayment } from '../model/TableState';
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
  /** The part of `net` and `money` that changed hands as cash on the table, and so is owed by nobody. */
  readonly cash?: Balance;
  /** Whether the person has settled up and gone home. Playing another game clears it. */
  readonly hasSettled?: boolean;
}

/** A gain or a loss, in chips and in money. */
export type Balance = Pick<Account, 'net' | 'money'>;

/** What the ledger remembers of a finished game, so that its winner can be changed later. */
export interface LedgerGame {
  /** The game's number in the evening, counted from 1. */
  readonly number: number;
  /** The people who could have won, because they were still in the game at its end. */
  readonly players: readonly string[];
  readonly winner: string | null;
  /** The chips that the winner took or that rolled over, including those that rolled over into the game. */
  readonly prize: number;
  readonly rules: RuleName;
  readonly stake: Stake | null;
  readonly cash?: boolean;
}

/** A payment that settles part of an evening, of which `paid` has already been handed over. */
export interface LedgerPayment extends MoneyPayment {
  readonly paid: number;
}

/** The results of an evening's games so far. The nets always sum to zero, in chips and in each currency. */
export interface Ledger {
  readonly games: number;
  /** The currencies of the games that were played for money, in order of first use. */
  readonly currencies: readonly string[];
  readonly accounts: readonly Account[];
  /** The latest games, oldest first. Ledgers from earlier releases have none. */
  readonly recentGames?: readonly LedgerGame[];
  /** The payments that were fixed when people went home. Later games do not change them. */
  readonly leaverPayments?: readonly LedgerPayment[];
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
const NO_BALANCE: Balance = { net: 0, money: {} };

/** Returns the ledger's currencies, or only chips if no game has been played for money. */
export function getDenominations({ currencies }: Ledger): readonly Denomination[] {
  return currencies.length > 0 ? currencies : [null];
}

/** Returns an account's net in chips, or in one currency. */
export function getBalance({ net, money }: Balance, denomination: Denomination): number {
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
    ...account,
    ...addBalances(account, other, sign),
    games: account.games + sign * other.games,
    wins: account.wins + sign * other.wins,
    inPot: account.inPot + sign * other.inPot,
    ...(other.cash && { cash: addBalances(account.cash ?? NO_BALANCE, other.cash, sign) }),
  };
}

function addBalances(balance: Balance, other: Balance, sign: 1 | -1 = 1): Balance {
  return { net: balance.net + sign * other.net, money: addMoney(balance.money, other.money, sign) };
}

export function findAccount({ accounts }: Ledger, name: string): Account | undefined {
  return accounts.find((account) => isMatchingName(account.name, name));
}

/** Returns the ledger with `change` applied to the account called `name`. */
export function withAccountChanged(
  ledger: Ledger,
  name: string,
  change: (account: Account) => Account,
): Ledger {
  const target = findAccount(ledger, name);
  return {
    ...ledger,
    accounts: ledger.accounts.map((account) => (account === target ? change(account) : account)),
  };
}

/** Returns the account after it has won `chips` at `stake`, or with a negative number lost them. */
export function withGain(account: Account, chips: number, stake: Stake | null): Account {
  const money = stake ? { [stake.currency]: chips * stake.amount } : {};
  return { ...account, ...addBalances(account, { net: chips, money }) };
}

/** Returns the ledger `after`, with all that was won and lost since `before` counted as cash on the table. */
export function withChangesInCash(before: Ledger, after: Ledger): Ledger {
  const accounts = after.accounts.map((account, position) => {
    const change = addBalances(account, before.accounts.at(position) ?? NO_BALANCE, -1);
    return { ...account, cash: addBalances(account.cash ?? NO_BALANCE, change) };
  });
  return { ...after, accounts };
}

/** Returns the ledger with an account renamed. The new name must not have an account yet. */
export function withRenamedAccount(ledger: Ledger, from: string, to: string): Ledger {
  return mapLedgerNames(ledger, (name) => (isMatchingName(name, from) ? to : name));
}

/** Returns the ledger with every name in it passed through `rename`. */
export function mapLedgerNames(ledger: Ledger, rename: (name: string) => string): Ledger {
  const recentGames = ledger.recentGames?.map((game) => ({
    ...game,
    players: game.players.map(rename),
    winner: game.winner && rename(game.winner),
  }));
  const leaverPayments = ledger.leaverPayments?.map((payment) => ({
    ...payment,
    from: rename(payment.from),
    to: rename(payment.to),
  }));
  return {
    ...ledger,
    accounts: ledger.accounts.map((account) => ({ ...account, name: rename(account.name) })),
    ...(recentGames && { recentGames }),
    ...(leaverPayments && { leaverPayments }),
  };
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
    isMatchingName(account.name, winner) ? { ...account, wins: account.wins + 1 } : account,
  );
  return withPotWon({ ...updated, accounts }, winner, stake);
}

/** Returns the ledger after `winner`, who must have an account, takes all that has been paid in. */
export function withPotWon(ledger: Ledger, winner: string, stake: Stake | null): Ledger {
  const prize = getRolledOverPot(ledger);
  const accounts = ledger.accounts.map((account) => {
    const gain = (isMatchingName(account.name, winner) ? prize : 0) - account.inPot;
    return { ...withGain(account, gain, stake), inPot: 0 };
  });
  return { ...ledger, accounts };
}

/**
 * Returns what a person has yet to be paid, or with a minus to pay: their net, less cash on the table and the payments
 * that are fixed for leavers.
 */
export function getOpenBalance(ledger: Ledger, account: Account, denomination: Denomination): number {
  const isOwner = (name: string): number => Number(isMatchingName(name, account.name));
  const received = (ledger.leaverPayments ?? [])
    .filter(({ currency }) => currency === denomination)
    .map(({ from, to, amount }) => amount * (isOwner(to) - isOwner(from)));
  return (
    getBalance(account, denomination) - getBalance(account.cash ?? NO_BALANCE, denomination) - sum(received)
  );
}

/** Returns all the payments of the evening in money: those that are fixed for leavers, and then the rest. */
export function getLedgerPayments(ledger: Ledger): LedgerPayment[] {
  const fixed = (ledger.leaverPayments ?? []).filter(({ from, to }) => !isMatchingName(from, to));
  const rest = ledger.currencies.flatMap((currency) =>
    getSettlingPayments(ledger, currency).map((payment) => ({ ...payment, currency, paid: 0 })),
  );
  return [...fixed, ...rest];
}

/**
 * Returns the payments that clear the open balances. Each payment clears at least one account. Equal amounts are
 * paired first, because such a payment clears two.
 */
export function getSettlingPayments(ledger: Ledger, denomination: Denomination): Payment[] {
  const getBalances = (sign: 1 | -1): { name: string; amount: number }[] =>
    ledger.accounts
      .map((account) => ({
        name: account.name,
        amount: sign * getOpenBalance(ledger, account, denomination),
      }))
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
