// Parses the players and rolls that people type on the command line or in a form.

import { InputError } from '../../core/errors';
import { clamp, parseInteger } from '../../core/numbers';
import { quoteInput, splitList } from '../../text/text';
import { type DigitMapping, normaliseFace } from './DigitMapping';
import type { Face } from './model/Die';
import { getDieFaces, getHouseRules, type RuleName } from './model/houseRules';
import { LcrModel } from './model/LcrModel';
import { type LcrSetup, PLAYER_COUNT_RANGE, validatePlayers } from './model/LcrSetup';

const DEFAULT_NAMES =
  'Alice Bob Cedric Dora Emil Fay Gus Hana Ivan Jo Kai Lena Max Nia Omar Pia Quinn Rosa Sam Tess'.split(' ');
const MAX_FIXED_ROLLS = 5000;

export function getDefaultNames(count: number): string[] {
  return Array.from({ length: count }, (_, seat) => DEFAULT_NAMES[seat] ?? `Player ${seat + 1}`);
}

const COUNT_PATTERN = /^[-+]?\d+(\.\d*)?$/;

/** Returns the names in a text that is still being typed, without validating them. */
export function splitPlayerNames(text: string): string[] {
  const trimmed = text.trim();
  if (COUNT_PATTERN.test(trimmed))
    return getDefaultNames(clamp(Math.floor(Number(trimmed)), 0, PLAYER_COUNT_RANGE.max));
  return splitList(trimmed);
}

/** Parses names separated by commas, or a number of players, who then get default names. */
export function parsePlayers(text: string): string[] {
  if (COUNT_PATTERN.test(text.trim()))
    return getDefaultNames(parseInteger(text.trim(), 'The number of players', PLAYER_COUNT_RANGE));
  const names = splitPlayerNames(text);
  if (names.length < PLAYER_COUNT_RANGE.min)
    throw new InputError(
      `LCR needs at least ${PLAYER_COUNT_RANGE.min} players. Put commas between their names, as in Ann,Bo,Cy.`,
    );
  validatePlayers(names);
  return names;
}

/** Returns the face that a typed character stands for, or undefined if these dice have no such face. */
export function findFace(char: string, rules: RuleName, mapping: DigitMapping): Face | undefined {
  const faces = getDieFaces(rules);
  const digitFaces = faces.includes('W') ? mapping : mapping.replace('W', '.');
  const face = /^[1-6]$/.test(char) ? digitFaces[Number(char) - 1] : normaliseFace(char);
  return faces.find((candidate) => candidate === face);
}

/** Parses one roll, such as `r.c`, `R . C` or `6 1 5`. */
export function parseRoll(text: string, rules: RuleName, mapping: DigitMapping): string {
  const chars = [...text.replace(/dot/gi, '.').replaceAll('…', '...').replace(/[\s,]/g, '')];
  const faces = chars.map((char) => {
    const face = findFace(char, rules, mapping);
    if (face) return face;
    const validFaces = getHouseRules(rules).isWild ? 'L, C, R, W and .' : 'L, C, R and .';
    throw new InputError(
      `${quoteInput(char)} in the roll ${quoteInput(text.trim())} is not a face. Use ${validFaces} for a dot.`,
    );
  });
  return faces.join('');
}

/** Parses rolls separated by spaces, commas or semicolons. */
export function parseRolls(text: string, rules: RuleName, mapping: DigitMapping): string[] {
  const rolls = text.split(/[\s,;]+/).filter(Boolean);
  if (rolls.length > MAX_FIXED_ROLLS)
    throw new InputError(`At most ${MAX_FIXED_ROLLS} rolls can be fixed, not ${rolls.length}.`);
  return rolls.map((roll) => parseRoll(roll, rules, mapping));
}

/**
 * Throws if a fixed roll has the wrong number of dice. Only the rolls before the first choice of a victim can be
 * checked.
 */
export function validateFixedRolls(table: LcrSetup): void {
  const game = new LcrModel(table);
  for (let remaining = table.dice.length; remaining > 0 && !game.isOver && game.victims.length === 0;) {
    if (game.currentPlayer.diceDue > 0) remaining--;
    game.apply('roll');
  }
}
