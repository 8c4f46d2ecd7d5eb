// Schemas and conversions for stakes and ledgers in files and room messages, in the current format and in the legacy
// format. The legacy format has a single `symbol` for the whole evening, and counts in `cents`.

import * as v from 'valibot';
import type { Schema } from '../../../core/GameType';
import { integerSchema } from '../../../core/schemas';
import { currencySchema, MONEY_PAYMENT_SCHEMAS } from '../model/commands';
import { LCR_SETUP_SCHEMAS } from '../model/LcrSetup';
import { CENT, findCurrency, isSingleSign, MONEY_UNIT } from './currency';
import { EMPTY_LEDGER, type Ledger } from './Ledger';
import { MAX_STAKE, parseStake, type Stake } from './Stake';

const MAX_LEGACY_STAKE = 10_000 * MONEY_UNIT;

/** Matches the spellings of a stake that earlier releases accept. */
const LEGACY_STAKE_PATTERN =
  /^(none|\d+\s*([cp¢]|ct|cents?|pence)|\p{Sc}?\s*\d*([.,]\d\d?)?\s*\p{Sc}?\s*(kr|usd|eur|euros?|gbp|chf)?)$/iu;

const signedIntegerSchema = v.pipe(v.number(), v.safeInteger());
const ACCOUNT_SCHEMAS = {
  name: v.string(),
  games: integerSchema(),
  wins: integerSchema(),
  net: signedIntegerSchema,
  inPot: integerSchema(),
};

/** Reads a legacy `symbol` as its currency, so that a full-width `￥` becomes `¥`. */
export const legacySymbolSchema = v.pipe(
  v.string(),
  v.check(isSingleSign),
  v.transform((symbol) => findCurrency(symbol) ?? symbol),
);

/** Returns a schema that reads an object with the property `key` as `legacy`, and anything else as `current`. */
export function legacyOrCurrentSchema<T>(key: string, legacy: Schema<T>, current: Schema<T>): Schema<T> {
  return v.lazy((value) => (key in Object(value) ? legacy : current));
}

export const stakeSchema: Schema<Stake> = legacyOrCurrentSchema<Stake>(
  'cents',
  v.pipe(
    v.object({ cents: integerSchema({ min: 1, max: MAX_LEGACY_STAKE / CENT }), symbol: legacySymbolSchema }),
    v.transform(({ cents, symbol }) => ({ amount: cents * CENT, currency: symbol })),
  ),
  v.object({ amount: integerSchema({ min: 1, max: MAX_STAKE }), currency: currencySchema }),
);

const moneySchema = v.record(currencySchema, signedIntegerSchema);
const accountSchema = v.object({
  ...ACCOUNT_SCHEMAS,
  // It is negative for a leaver who cashed out more than they paid in.
  inPot: signedIntegerSchema,
  money: moneySchema,
  cash: v.optional(v.object({ net: signedIntegerSchema, money: moneySchema })),
  hasSettled: v.optional(v.boolean()),
});
const ledgerGameSchema = v.object({
  number: integerSchema(),
  players: LCR_SETUP_SCHEMAS.players,
  winner: v.nullable(v.string()),
  prize: integerSchema(),
  rules: LCR_SETUP_SCHEMAS.rules,
  stake: v.nullable(stakeSchema),
  cash: v.optional(v.boolean()),
});

const currentLedgerSchema = v.object({
  games: integerSchema(),
  currencies: v.array(currencySchema),
  accounts: v.array(accountSchema),
  recentGames: v.optional(v.array(ledgerGameSchema)),
  leaverPayments: v.optional(v.array(v.object({ ...MONEY_PAYMENT_SCHEMAS, paid: integerSchema() }))),
});

const legacyLedgerSchema = v.object({
  games: integerSchema(),
  symbol: v.nullish(legacySymbolSchema),
  accounts: v.array(v.object({ ...ACCOUNT_SCHEMAS, cents: v.optional(signedIntegerSchema) })),
});
type LegacyLedger = v.InferOutput<typeof legacyLedgerSchema>;

/** Reads a ledger in either format. `migrateMoney` then converts a legacy ledger. */
export const ledgerSchema: Schema<Ledger | LegacyLedger> = v.lazy((value) =>
  'currencies' in Object(value) ? currentLedgerSchema : legacyLedgerSchema,
);

export interface StakeAndLedger {
  readonly stake: Stake | null;
  readonly ledger: Ledger;
}

/**
 * Converts a legacy ledger to the current format. Its symbol also applies to the stake. Format 1 stores no cents,
 * because its evenings have only one stake.
 */
export function migrateMoney(stake: Stake | null, ledger: Ledger | LegacyLedger): StakeAndLedger {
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

/** A stake and a ledger in the legacy format. */
export interface LegacyMoney {
  readonly stake: { readonly cents: number; readonly symbol: string } | null;
  readonly ledger: LegacyLedger;
}

/**
 * Converts to the legacy format. Money that the format cannot represent is left out, so that an earlier release shows
 * chips instead of wrong amounts.
 */
export function toLegacyMoney({ stake, ledger }: StakeAndLedger): LegacyMoney {
  const [currency, ...others] = new Set([...ledger.currencies, ...(stake ? [stake.currency] : [])]);
  const fits = currency !== undefined && others.length === 0 && (stake?.amount ?? 0) <= MAX_LEGACY_STAKE;
  const amounts = ledger.accounts.map(({ money }) => money[currency] ?? 0);
  const isRepresentable = fits && [stake?.amount ?? 0, ...amounts].every((amount) => amount % CENT === 0);
  const symbol = isRepresentable && isSingleSign(currency) ? currency : '';
  const accounts = ledger.accounts.map(({ name, games, wins, net, inPot }, index) => {
    const cents = isRepresentable ? amounts[index] / CENT : 0;
    return { name, games, wins, net, inPot: Math.max(0, inPot), cents };
  });
  return {
    stake: isRepresentable && stake ? { cents: stake.amount / CENT, symbol } : null,
    ledger: { games: ledger.games, symbol: isRepresentable ? symbol : null, accounts },
  };
}

/** Returns whether the legacy format says truly who owes what. It knows nothing of cash or of leavers' payments. */
export function isLegacyLedgerComplete({ accounts, leaverPayments }: Ledger): boolean {
  return !leaverPayments && accounts.every(({ cash, inPot }) => !cash && inPot >= 0);
}

/** Returns a typed stake in a spelling that earlier releases accept, or undefined if they accept it as it is. */
export function toLegacyStakeText(text: string): string | undefined {
  const parsed = parseStake(text);
  const { stake } = toLegacyMoney({ stake: parsed, ledger: EMPTY_LEDGER });
  if (parsed && !stake) return '';
  return !stake || LEGACY_STAKE_PATTERN.test(text)
    ? undefined
    : stake.symbol + (stake.cents / 100).toFixed(2);
}
