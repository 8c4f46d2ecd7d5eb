import { InputError } from '../../../core/errors';
import type { Range } from '../../../core/numbers';
import { inert, quoted } from '../../../core/text';
import { RULE_NAMES, type RuleName } from './houseRules';

export const PLAYERS: Range = { min: 2, max: 50 };
export const CHIPS: Range = { min: 1, max: 50 };
export const LONGEST_NAME = 40;

/** How a game of LCR starts. */
export interface Table {
  readonly players: readonly string[];
  /** Each player's chips at the start. */
  readonly chips: number;
  readonly rules: RuleName;
  readonly seed: number;
  /** The seat that rolls first, from 0. */
  readonly first: number;
  /** Chips rolled over from earlier games. */
  readonly pot: number;
  /** The first rolls, such as `['R..', 'CRC']`. Chance takes over after them. */
  readonly dice: readonly string[];
}

export const DEFAULT_TABLE: Table = {
  players: ['Alice', 'Bob', 'Cedric'],
  chips: 3,
  rules: 'standard',
  seed: 0,
  first: 0,
  pot: 0,
  dice: [],
};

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
      throw new InputError(`The name ${quoted(name)} is too long. Use at most ${LONGEST_NAME} characters.`);
    }
    if (inert(name) !== name) throw new InputError(`The name ${quoted(name)} holds a control character.`);
    if (seen.has(nameKey(name)))
      throw new InputError(`The name ${quoted(name)} is repeated. Give each player their own.`);
    seen.add(nameKey(name));
  }
}

export function checkTable({ players, chips, rules, first, pot }: Table): void {
  checkPlayers(players);
  if (!Number.isInteger(chips) || chips < CHIPS.min || chips > CHIPS.max) {
    throw new InputError(`Each player starts with ${CHIPS.min} to ${CHIPS.max} chips, not ${chips}.`);
  }
  if (!RULE_NAMES.includes(rules)) throw new InputError(`There is no house rule ${quoted(String(rules))}.`);
  if (players[first] === undefined) throw new InputError(`There is no seat ${first} to roll first.`);
  if (!Number.isInteger(pot) || pot < 0) throw new InputError(`The pot cannot hold ${pot} chips.`);
}
