import * as v from 'valibot';
import { iterableSchema, validateArgument, withDefaults } from '../../../core/schemas';
import { anyRules, type RuleSpelling } from '../model/houseRules';
import { checkPosition } from './positions';
import type { Position } from './types';

/** A position, as a caller of the library gives it. */
export interface OddsQuery {
  /** Each seat's chips, in the order of play. */
  readonly chips: readonly number[];
  /** The seat to roll, from 0. */
  readonly turn?: number;
  readonly rules?: RuleSpelling;
  readonly pot?: number;
}

const DEFAULTS = { chips: undefined, turn: 0, rules: 'standard', pot: 0 };

// This settles only the types. `checkPosition` knows the limits, and names them.
const querySchema = v.object({
  chips: iterableSchema(v.number()),
  turn: v.number(),
  rules: anyRules,
  pot: v.number(),
});

export function positionFrom(query: OddsQuery): Position {
  const position = validateArgument(querySchema, withDefaults(DEFAULTS, query, 'position'), 'position');
  checkPosition(position);
  return position;
}
