import * as v from 'valibot';
import { choiceSchema, integerSchema, validateArgument } from '../../../core/schemas';
import { rollSchema } from './table';
import type { Correction } from './Turn';

export type LCRCommand =
  | 'roll'
  | 'undo'
  | 'redo'
  /** Gives up the rest of the fixed dice. */
  | 'chance'
  /** A roll of real dice, such as `R.C`. */
  | { readonly faces: string }
  /** The same in place of an undone roll, keeping those after it for redo. */
  | { readonly retype: string }
  /** Other faces for the roll of an earlier turn, counted from 1. */
  | { readonly edit: number; readonly to: string }
  /** Spends a W on a seat. */
  | { readonly take: number }
  | Correction;

const word = choiceSchema(['roll', 'undo', 'redo', 'chance']);
const roll = v.object({ faces: rollSchema });
const OTHERS = {
  take: v.object({ take: integerSchema() }),
  retype: v.object({ retype: rollSchema }),
  edit: v.object({ edit: integerSchema(), to: rollSchema }),
  chips: v.object({ chips: v.array(integerSchema()), seat: integerSchema() }),
  winner: v.object({ winner: v.nullable(integerSchema()) }),
  leave: v.object({ leave: integerSchema() }),
};

/** Chosen by its shape, so that a mistake is explained in the terms of the command that was meant. */
export const commandSchema: v.GenericSchema<unknown, LCRCommand> = v.lazy((command) => {
  if (typeof command !== 'object' || command === null) return word;
  if ('faces' in command && !('take' in command)) return roll;
  return Object.entries(OTHERS).find(([key]) => key in command)?.[1] ?? roll;
});

export function checkCommand(command: LCRCommand): LCRCommand {
  return validateArgument(commandSchema, command, 'command');
}
