import * as v from 'valibot';
import { choiceSchema, integerSchema, validateArgument } from '../../../core/schemas';
import { MAX_PLAYER_NAME_LENGTH, rollSchema } from './LcrSetup';
import type { Correction, LedgerEvent } from './TableState';

/**
 * A command for `LCRGame.apply`. `'roll'` rolls the current player's dice, and `'undo'` and `'redo'` move by one
 * roll.
 */
export type LCRCommand =
  | 'roll'
  | 'undo'
  | 'redo'
  /** Skips the rest of the fixed dice, so that later rolls are random. */
  | 'chance'
  /** Plays a roll of real dice, such as `R.C`. */
  | { readonly faces: string }
  /** Plays a roll of real dice in place of an undone roll, and keeps the later rolls for redo. */
  | { readonly retype: string }
  /** Changes the faces that were rolled in an earlier turn, counted from 1. */
  | { readonly edit: number; readonly to: string }
  /** Spends a W to take a chip from this seat. */
  | { readonly take: number }
  | Correction;

const wordSchema = choiceSchema(['roll', 'undo', 'redo', 'chance']);
const facesSchema = v.object({ faces: rollSchema });
const nameSchema = v.pipe(v.string('a name'), v.maxLength(4 * MAX_PLAYER_NAME_LENGTH, 'a name'));

/** Accepts a currency as it is shown, or the empty string for none. */
export const currencySchema = v.pipe(v.string(), v.regex(/^[\p{L}\p{Sc}/]{0,4}$/u));

export const MONEY_PAYMENT_SCHEMAS = {
  from: nameSchema,
  to: nameSchema,
  amount: integerSchema(),
  currency: currencySchema,
};
const settlementSchema = v.object({
  settle: nameSchema,
  payments: v.array(v.object(MONEY_PAYMENT_SCHEMAS)),
  isPaid: v.boolean(),
});
const winnerChangeSchema = v.object({ game: integerSchema(), wonBy: v.nullable(nameSchema) });
export const ledgerEventSchema: v.GenericSchema<LedgerEvent> = v.union([
  settlementSchema,
  winnerChangeSchema,
]);

const SCHEMAS_BY_KEY = {
  take: v.object({ take: integerSchema() }),
  retype: v.object({ retype: rollSchema }),
  edit: v.object({ edit: integerSchema(), to: rollSchema }),
  chips: v.object({ chips: v.array(integerSchema()), seat: integerSchema() }),
  winner: v.object({ winner: v.nullable(integerSchema()) }),
  leave: v.object({ leave: integerSchema() }),
  buy: v.object({ buy: integerSchema() }),
  join: v.object({ join: nameSchema, after: integerSchema() }),
  cashOut: v.object({ cashOut: integerSchema(), count: integerSchema() }),
  settle: settlementSchema,
  wonBy: winnerChangeSchema,
};

/**
 * Validates a command. The schema is chosen by the command's keys, so that an error describes the command that was
 * meant.
 */
export const lcrCommandSchema: v.GenericSchema<unknown, LCRCommand> = v.lazy((command) => {
  if (typeof command !== 'object' || command === null) return wordSchema;
  if ('faces' in command && !('take' in command)) return facesSchema;
  return Object.entries(SCHEMAS_BY_KEY).find(([key]) => key in command)?.[1] ?? facesSchema;
});

export function validateLcrCommand(command: LCRCommand): LCRCommand {
  return validateArgument(lcrCommandSchema, command, 'command');
}
