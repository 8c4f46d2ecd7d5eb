// Stakes and ledgers as files and room messages hold them, in the present format and in the older one.
// The older one has a single `symbol` for the whole evening, and counts in `cents`.

import * as v from 'valibot';
import type { Schema } from '../../../core/GameType';
import { integerSchema } from '../../../core/schemas';
import { CENT, findCurrency, isSingleSign, UNIT } from './currency';
import { EMPTY_LEDGER, type Ledger } from './Ledger';
import { HIGHEST_STAKE, parseStake, type Stake } from './Stake';

const HIGHEST_OLD_STAKE = 10_000 * UNIT;

/** The ways to type a stake that earlier releases accept. */
const OLD_STAKE_TEXT =
  /^(none|\d+\s*([cp¢]|ct|cents?|pence)|\p{Sc}?\s*\d*([.,]\d\d?)?\s*\p{Sc}?\s*(kr|usd|eur|euros?|gbp|chf)?)$/iu;

const integer = v.pipe(v.number(), v.safeInteger());
const counts = {
  name: v.string(),
  games: integerSchema(),
  wins: integerSchema(),
  net: integer,
  inPot: integerSchema(),
};

export const currencySchema = v.pipe(v.string(), v.regex(/^[\p{L}\p{Sc}/]{0,4}$/u));

/** Reads a `symbol` as its currency, so that a full-width `￥` is `¥`. */
export const symbolSchema = v.pipe(
  v.string(),
  v.check(isSingleSign),
  v.transform((symbol) => findCurrency(symbol) ?? symbol),
);

/** Reads an object that has the property `key` with the `old` schema, and anything else with the `present` one. */
export function oldOrPresent<T>(key: string, old: Schema<T>, present: Schema<T>): Schema<T> {
  return v.lazy((value) => (key in Object(value) ? old : present));
}

export const stakeSchema: Schema<Stake> = oldOrPresent<Stake>(
  'cents',
  v.pipe(
    v.object({ cents: integerSchema({ min: 1, max: HIGHEST_OLD_STAKE / CENT }), symbol: symbolSchema }),
    v.transform(({ cents, symbol }) => ({ amount: cents * CENT, currency: symbol })),
  ),
  v.object({ amount: integerSchema({ min: 1, max: HIGHEST_STAKE }), currency: currencySchema }),
);

const presentLedger = v.object({
  games: integerSchema(),
  currencies: v.array(currencySchema),
  accounts: v.array(v.object({ ...counts, money: v.record(currencySchema, integer) })),
});

const oldLedger = v.object({
  games: integerSchema(),
  symbol: v.nullish(symbolSchema),
  accounts: v.array(v.object({ ...counts, cents: v.optional(integer) })),
});
type OldLedger = v.InferOutput<typeof oldLedger>;

export const ledgerSchema: Schema<Ledger | OldLedger> = v.lazy((value) =>
  'currencies' in Object(value) ? presentLedger : oldLedger,
);

export interface StakeAndLedger {
  readonly stake: Stake | null;
  readonly ledger: Ledger;
}

/** Converts an old ledger, whose symbol also applies to the stake. Format 1 has no cents, as its evenings have one stake. */
export function migrateMoney(stake: Stake | null, ledger: Ledger | OldLedger): StakeAndLedger {
  if ('currencies' in ledger) return { stake, ledger };
  const currency = ledger.symbol ?? stake?.currency;
  const accounts = ledger.accounts.map(({ cents, ...account }) => {
    const amount = cents === undefined ? account.net * (stake?.amount ?? 0) : cents * CENT;
    return { ...account, money: currency === undefined ? {} : { [currency]: amount } };
  });
  const currencies = currency === undefined || ledger.games === 0 ? [] : [currency];
  return {
    stake: stake && { ...stake, currency: currency ?? '' },
    ledger: { games: ledger.games, currencies, accounts },
  };
}

export interface OldMoney {
  readonly stake: { readonly cents: number; readonly symbol: string } | null;
  readonly ledger: OldLedger;
}

/** Converts to the older format. Money that it cannot hold is left out, so that its reader shows chips and nothing false. */
export function toOldMoney({ stake, ledger }: StakeAndLedger): OldMoney {
  const [currency, ...others] = new Set([...ledger.currencies, ...(stake ? [stake.currency] : [])]);
  const fits = currency !== undefined && others.length === 0 && (stake?.amount ?? 0) <= HIGHEST_OLD_STAKE;
  const amounts = ledger.accounts.map(({ money }) => money[currency] ?? 0);
  const isHeld = fits && [stake?.amount ?? 0, ...amounts].every((amount) => amount % CENT === 0);
  const symbol = isHeld && isSingleSign(currency) ? currency : '';
  const accounts = ledger.accounts.map(({ name, games, wins, net, inPot }, place) => {
    return { name, games, wins, net, inPot, cents: isHeld ? amounts[place] / CENT : 0 };
  });
  return {
    stake: isHeld && stake ? { cents: stake.amount / CENT, symbol } : null,
    ledger: { games: ledger.games, symbol: isHeld ? symbol : null, accounts },
  };
}

/** Returns a typed stake in a spelling that earlier releases accept, or undefined if they accept it as it is. */
export function toOldStakeText(text: string): string | undefined {
  const typed = parseStake(text);
  const { stake } = toOldMoney({ stake: typed, ledger: EMPTY_LEDGER });
  if (typed && !stake) return '';
  return !stake || OLD_STAKE_TEXT.test(text) ? undefined : stake.symbol + (stake.cents / 100).toFixed(2);
}
