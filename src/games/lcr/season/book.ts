import { join } from 'node:path';
import * as v from 'valibot';
import { integerSchema, timestampSchema } from '../../../core/schemas';
import type { GameStore } from '../../../storage/GameStore';
import { JsonFile } from '../../../storage/JsonFile';
import { CENT } from '../ledger/currency';
import type { Evening } from '../ledger/Evening';
import { currencySchema, oldOrPresent, stakeSchema, symbolSchema } from '../ledger/storedMoney';
import { LCR_SETUP_SCHEMAS, type LcrSetup } from '../model/LcrSetup';
import type { Debt, Paid } from './debts';
import type { NameChange } from './People';

/** A table that meets again, with its options. */
export interface Group
  extends Pick<LcrSetup, 'players' | 'chips' | 'rules' | 'pass'>, Pick<Evening, 'realDice' | 'stake'> {
  readonly name: string;
}

/** All that is known of people besides their games, whose records are never rewritten. */
export interface Book {
  readonly names: readonly NameChange[];
  readonly groups: readonly Group[];
  readonly payments: readonly Paid[];
}

export const EMPTY_BOOK: Book = { names: [], groups: [], payments: [] };

const { players, chips, rules, pass } = LCR_SETUP_SCHEMAS;
const name = v.pipe(v.string(), v.nonEmpty());

const payer = { at: timestampSchema, from: name, to: name };
const payment = oldOrPresent<Paid>(
  'cents',
  v.pipe(
    v.object({ ...payer, cents: integerSchema(), symbol: symbolSchema }),
    v.transform(({ cents, symbol, ...paid }) => ({ ...paid, amount: cents * CENT, currency: symbol })),
  ),
  v.object({ ...payer, amount: integerSchema(), currency: currencySchema }),
);

const schema = v.object({
  names: v.array(v.object({ at: timestampSchema, from: name, to: v.nullable(name) })),
  groups: v.array(
    v.object({ name, players, chips, rules, pass, realDice: v.boolean(), stake: v.nullable(stakeSchema) }),
  ),
  payments: v.array(payment),
});

export function bookOf({ folder }: GameStore): JsonFile<Book> {
  const kind = { format: 'lcr-tui people', version: 2, schema, empty: EMPTY_BOOK };
  return new JsonFile<Book>(join(folder, 'people.json'), kind);
}

export function changeName(store: GameStore, from: string, to: string | null, date: Date): void {
  const change = { at: date.toISOString(), from, to };
  bookOf(store).update((book) => ({ ...book, names: [...book.names, change] }));
}

export function markPaid(store: GameStore, debts: readonly Debt[], date: Date): void {
  if (debts.length === 0) return;
  const paid = debts.map((debt) => ({ at: date.toISOString(), ...debt }));
  bookOf(store).update((book) => ({ ...book, payments: [...book.payments, ...paid] }));
}

/** `paid` is as the book has it. */
export function markUnpaid(store: GameStore, paid: Paid): void {
  bookOf(store).update((book) => {
    const place = book.payments.findIndex((one) => JSON.stringify(one) === JSON.stringify(paid));
    return { ...book, payments: book.payments.filter((_, index) => index !== place) };
  });
}
