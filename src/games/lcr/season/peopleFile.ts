import { join } from 'node:path';
import * as v from 'valibot';
import { integerSchema, timestampSchema } from '../../../core/schemas';
import type { GameStore } from '../../../storage/GameStore';
import { JsonFile } from '../../../storage/JsonFile';
import { CENT } from '../ledger/currency';
import type { Evening } from '../ledger/Evening';
import { legacyOrCurrentSchema, legacySymbolSchema, stakeSchema } from '../ledger/moneySchemas';
import { currencySchema } from '../model/commands';
import { LCR_SETUP_SCHEMAS, type LcrSetup } from '../model/LcrSetup';
import type { DebtPayment } from './debts';
import type { NameChange } from './NameResolver';

/** A named set of players who meet regularly, with their options. */
export interface PlayerGroup
  extends
    Pick<LcrSetup, 'players' | 'chips' | 'rules' | 'pass' | 'buyIns' | 'winnersOnly'>,
    Pick<Evening, 'realDice' | 'stake' | 'cash'> {
  readonly name: string;
}

/**
 * The contents of `people.json`: name changes, groups and payments. They are stored apart from the games, whose
 * records are never rewritten.
 */
export interface PeopleData {
  readonly names: readonly NameChange[];
  readonly groups: readonly PlayerGroup[];
  readonly payments: readonly DebtPayment[];
}

export const EMPTY_PEOPLE_DATA: PeopleData = { names: [], groups: [], payments: [] };

const { players, chips, rules, pass, buyIns, winnersOnly } = LCR_SETUP_SCHEMAS;
const nameSchema = v.pipe(v.string(), v.nonEmpty());

const PAYMENT_SCHEMAS = { at: timestampSchema, from: nameSchema, to: nameSchema };
const paymentSchema = legacyOrCurrentSchema<DebtPayment>(
  'cents',
  v.pipe(
    v.object({ ...PAYMENT_SCHEMAS, cents: integerSchema(), symbol: legacySymbolSchema }),
    v.transform(({ cents, symbol, ...payment }) => ({ ...payment, amount: cents * CENT, currency: symbol })),
  ),
  v.object({
    ...PAYMENT_SCHEMAS,
    amount: integerSchema(),
    currency: currencySchema,
    id: v.optional(v.string()),
  }),
);

/** Drops later copies of a payment, as are left when two versions of the file are merged by hand. */
function dropCopies(payments: DebtPayment[]): DebtPayment[] {
  return [...new Map(payments.map((payment, index) => [payment.id ?? index, payment])).values()];
}

const schema = v.object({
  names: v.array(v.object({ at: timestampSchema, from: nameSchema, to: v.nullable(nameSchema) })),
  groups: v.array(
    v.object({
      name: nameSchema,
      players,
      chips,
      rules,
      pass,
      realDice: v.boolean(),
      stake: v.nullable(stakeSchema),
      buyIns,
      winnersOnly,
      cash: v.optional(v.boolean()),
    }),
  ),
  payments: v.pipe(v.array(paymentSchema), v.transform(dropCopies)),
});

export function openPeopleFile({ folder }: GameStore): JsonFile<PeopleData> {
  const kind = { format: 'lcr-tui people', version: 2, schema, empty: EMPTY_PEOPLE_DATA };
  return new JsonFile<PeopleData>(join(folder, 'people.json'), kind);
}

export function saveNameChange(store: GameStore, from: string, to: string | null, date: Date): void {
  const change = { at: date.toISOString(), from, to };
  openPeopleFile(store).update((data) => ({ ...data, names: [...data.names, change] }));
}
