import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import type { Range } from '../../../core/numbers';
import {
  choiceSchema,
  integerSchema,
  looseSeedSchema,
  validateArgument,
  withDefaults,
} from '../../../core/schemas';
import { quoteInput, stripControls } from '../../../text/text';
import {
  HOUSE_RULE_NAMES,
  PASS_DIRECTIONS,
  type PassDirection,
  type RuleName,
  type RuleNameInput,
  ruleNameInputSchema,
} from './houseRules';

export const PLAYER_COUNT_RANGE: Range = { min: 2, max: 50 };
export const STARTING_CHIPS_RANGE: Range = { min: 1, max: 50 };
export const MAX_PLAYER_NAME_LENGTH = 40;
/** The number of times that a player can buy in during one game. */
export const BUY_IN_RANGE: Range = { min: 0, max: 99 };
export const MAX_POT = 1_000_000;

/** The setup of a game of LCR. */
export interface LcrSetup {
  /** The players' names, in the order in which they roll. There are 2 to 50, and no two differ only in letter case. */
  readonly players: readonly string[];
  /** The number of chips that each player starts with, from 1 to 50. */
  readonly chips: number;
  /** The house rules. */
  readonly rules: RuleName;
  /**
   * The direction in which the dice go round, which decides the face that pays the next roller. The default is right.
   */
  readonly pass?: PassDirection;
  /** The seed for the dice. The same seed gives the same rolls. */
  readonly seed: number;
  /** The seat that rolls first, counted from 0. */
  readonly first: number;
  /** The chips that rolled over from earlier games. */
  readonly pot: number;
  /** Fixed faces for the first rolls, such as `['R..', 'CRC']`. The rolls after them are random. */
  readonly dice: readonly string[];
  /** The most times that each player may buy in, from 0 to 99. The default is 99. Joining late counts as one. */
  readonly buyIns?: number;
  /** Whether the table plays without entering its rolls, so that only the winner is recorded. */
  readonly winnersOnly?: boolean;
}

export const DEFAULT_LCR_SETUP: LcrSetup = {
  players: ['Alice', 'Bob', 'Cedric'],
  chips: 3,
  rules: 'standard',
  seed: 0,
  first: 0,
  pot: 0,
  dice: [],
};

/** Returns a key for comparing names. Names that differ only in letter case belong to the same person. */
export function toNameKey(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** Returns whether two names are equal apart from letter case. */
export function isMatchingName(a: string, b: string): boolean {
  return toNameKey(a) === toNameKey(b);
}

/** Throws if there are too few or too many players, or if a name is empty, too long, unprintable or repeated. */
export function validatePlayers(players: readonly string[]): void {
  if (players.length < PLAYER_COUNT_RANGE.min || players.length > PLAYER_COUNT_RANGE.max) {
    throw new InputError(
      `LCR needs ${PLAYER_COUNT_RANGE.min} to ${PLAYER_COUNT_RANGE.max} players, not ${players.length}.`,
    );
  }
  const seen = new Set<string>();
  for (const name of players) {
    if (name.trim() === '') throw new InputError('A name is empty. Give every player one.');
    if ([...name].length > MAX_PLAYER_NAME_LENGTH) {
      throw new InputError(
        `The name ${quoteInput(name)} is too long. Use at most ${MAX_PLAYER_NAME_LENGTH} characters.`,
      );
    }
    if (stripControls(name) !== name)
      throw new InputError(`The name ${quoteInput(name)} holds a control character.`);
    if (seen.has(toNameKey(name)))
      throw new InputError(`The name ${quoteInput(name)} is repeated. Give each player their own.`);
    seen.add(toNameKey(name));
  }
}

/** The schema of each field of a setup, as it is stored in a file. */
export const LCR_SETUP_SCHEMAS = {
  players: v.array(v.string(), 'a list of names'),
  chips: integerSchema(STARTING_CHIPS_RANGE),
  rules: choiceSchema(HOUSE_RULE_NAMES),
  pass: v.optional(choiceSchema(PASS_DIRECTIONS)),
  seed: integerSchema(),
  first: integerSchema({ min: 0, max: PLAYER_COUNT_RANGE.max - 1 }),
  pot: integerSchema({ min: 0, max: MAX_POT }),
  dice: v.array(v.string()),
  buyIns: v.optional(integerSchema(BUY_IN_RANGE)),
  winnersOnly: v.optional(v.boolean('true or false')),
};

/** Reads a roll, which is a string of faces. A caller of the library may also give a list of faces. */
export const rollSchema = v.union(
  [
    v.string(),
    v.pipe(
      v.array(v.string()),
      v.transform((faces) => faces.join('')),
    ),
  ],
  'faces, such as "L.C"',
);

const setupInputSchema = v.looseObject({
  ...LCR_SETUP_SCHEMAS,
  rules: ruleNameInputSchema,
  seed: looseSeedSchema,
  pot: integerSchema(),
  dice: v.array(rollSchema),
});

/** A setup as a caller of the library gives it. Every field is optional. */
export type LcrSetupInput = Partial<Omit<LcrSetup, 'rules'> & { readonly rules: RuleNameInput }>;

/** Returns the complete setup, with a default for each missing field. Throws if it is invalid. */
export function validateLcrSetup(input: LcrSetupInput): LcrSetup {
  const table = validateArgument(setupInputSchema, withDefaults(DEFAULT_LCR_SETUP, input, 'table'), 'table');
  validatePlayers(table.players);
  if (table.first >= table.players.length)
    throw new InputError(`There is no seat ${table.first} to roll first.`);
  return table;
}
