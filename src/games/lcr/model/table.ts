import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { type Range, wrapIndex } from '../../../core/numbers';
import {
  choiceSchema,
  integerSchema,
  looseSeedSchema,
  validateArgument,
  withDefaults,
} from '../../../core/schemas';
import { quoteInput, stripControls } from '../../../text/text';
import { anyRules, type Pass, PASSES, RULE_NAMES, type RuleName, type RuleSpelling } from './houseRules';
import type { Standing } from './Turn';

export const PLAYERS: Range = { min: 2, max: 50 };
export const CHIPS: Range = { min: 1, max: 50 };
export const LONGEST_NAME = 40;
export const LARGEST_POT = 1_000_000;

/** How a game of LCR starts. */
export interface LcrSetup {
  readonly players: readonly string[];
  /** Each player's chips at the start. */
  readonly chips: number;
  readonly rules: RuleName;
  /** The way that the dice go round, and so the face that pays the next roller. Right, if left out. */
  readonly pass?: Pass;
  readonly seed: number;
  /** The seat that rolls first, from 0. */
  readonly first: number;
  /** Chips rolled over from earlier games. */
  readonly pot: number;
  /** The first rolls, such as `['R..', 'CRC']`. Chance takes over after them. */
  readonly dice: readonly string[];
}

export const DEFAULT_TABLE: LcrSetup = {
  players: ['Alice', 'Bob', 'Cedric'],
  chips: 3,
  rules: 'standard',
  seed: 0,
  first: 0,
  pot: 0,
  dice: [],
};

/** The seats that an L and an R pay. */
export interface Neighbours {
  readonly L: number;
  readonly R: number;
}

/** The seats whose players have not left. */
export function seatedAt({ chips, gone }: Standing): number[] {
  return [...chips.keys()].filter((seat) => !gone?.includes(seat));
}

/** The nearest seat whose player has not left, later in the order of play or earlier. */
export function seatBeside({ chips, gone }: Standing, seat: number, step: 1 | -1): number {
  let beside = wrapIndex(seat + step, chips.length);
  while (gone?.includes(beside)) beside = wrapIndex(beside + step, chips.length);
  return beside;
}

export function neighboursOf({ pass }: LcrSetup, standing: Standing): Neighbours {
  const [previous, next] = ([-1, 1] as const).map((step) => seatBeside(standing, standing.seat, step));
  return pass === 'left' ? { L: next, R: previous } : { L: previous, R: next };
}

/** Names are the same person whatever their letter case. */
export function nameKey(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

export function checkPlayers(players: readonly string[]): void {
  if (players.length < PLAYERS.min || players.length > PLAYERS.max) {
    throw new InputError(`LCR needs ${PLAYERS.min} to ${PLAYERS.max} players, not ${players.length}.`);
  }
  const seen = new Set<string>();
  for (const name of players) {
    if (name.trim() === '') throw new InputError('A name is empty. Give every player one.');
    if ([...name].length > LONGEST_NAME) {
      throw new InputError(
        `The name ${quoteInput(name)} is too long. Use at most ${LONGEST_NAME} characters.`,
      );
    }
    if (stripControls(name) !== name)
      throw new InputError(`The name ${quoteInput(name)} holds a control character.`);
    if (seen.has(nameKey(name)))
      throw new InputError(`The name ${quoteInput(name)} is repeated. Give each player their own.`);
    seen.add(nameKey(name));
  }
}

/** As a file must have them. */
export const TABLE_ENTRIES = {
  players: v.array(v.string(), 'a list of names'),
  chips: integerSchema(CHIPS),
  rules: choiceSchema(RULE_NAMES),
  pass: v.optional(choiceSchema(PASSES)),
  seed: integerSchema(),
  first: integerSchema({ min: 0, max: PLAYERS.max - 1 }),
  pot: integerSchema({ min: 0, max: LARGEST_POT }),
  dice: v.array(v.string()),
};

/** A roll is text, or from a caller of the library a list of faces. */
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

const callersTable = v.looseObject({
  ...TABLE_ENTRIES,
  rules: anyRules,
  seed: looseSeedSchema,
  pot: integerSchema(),
  dice: v.array(rollSchema),
});

export type GivenTable = Partial<Omit<LcrSetup, 'rules'> & { readonly rules: RuleSpelling }>;

/** The whole table, with a default for whatever is left out. */
export function checkTable(given: GivenTable): LcrSetup {
  const table = validateArgument(callersTable, withDefaults(DEFAULT_TABLE, given, 'table'), 'table');
  checkPlayers(table.players);
  if (table.first >= table.players.length)
    throw new InputError(`There is no seat ${table.first} to roll first.`);
  return table;
}
