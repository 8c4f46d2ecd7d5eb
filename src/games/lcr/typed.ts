// What people type for LCR, on the command line or in a form.

import { InputError } from '../../core/errors';
import { clamp, parseInteger } from '../../core/numbers';
import { quoteInput, splitList } from '../../text/text';
import { type Digits, spelt } from './digits';
import type { Face } from './model/Die';
import { facesOf, type RuleName, rulesOf } from './model/houseRules';
import { LCRGame } from './model/LCRGame';
import { checkPlayers, type LcrSetup, PLAYERS } from './model/table';

const NAMES =
  'Alice Bob Cedric Dora Emil Fay Gus Hana Ivan Jo Kai Lena Max Nia Omar Pia Quinn Rosa Sam Tess'.split(' ');
const LONGEST_SCRIPT = 5000;

export function defaultNames(count: number): string[] {
  return Array.from({ length: count }, (_, seat) => NAMES[seat] ?? `Player ${seat + 1}`);
}

const COUNT = /^[-+]?\d+(\.\d*)?$/;

/** The names in a text that is still being typed, unchecked. */
export function splitNames(text: string): string[] {
  const typed = text.trim();
  if (COUNT.test(typed)) return defaultNames(clamp(Math.floor(Number(typed)), 0, PLAYERS.max));
  return splitList(typed);
}

/** Names with commas between them, or a count. */
export function parsePlayers(text: string): string[] {
  if (COUNT.test(text.trim()))
    return defaultNames(parseInteger(text.trim(), 'The number of players', PLAYERS));
  const names = splitNames(text);
  if (names.length < PLAYERS.min)
    throw new InputError(
      `LCR needs at least ${PLAYERS.min} players. Put commas between their names, as in Ann,Bo,Cy.`,
    );
  checkPlayers(names);
  return names;
}

/** The face that a key stands for, if these dice have it. */
export function faceOf(char: string, rules: RuleName, digits: Digits): Face | undefined {
  const faces = facesOf(rules);
  const pips = faces.includes('W') ? digits : digits.replace('W', '.');
  const face = /^[1-6]$/.test(char) ? pips[Number(char) - 1] : spelt(char);
  return faces.find((one) => one === face);
}

/** One roll, such as `r.c`, `R . C` or `6 1 5`. */
export function parseRoll(text: string, rules: RuleName, digits: Digits): string {
  const chars = [...text.replace(/dot/gi, '.').replaceAll('…', '...').replace(/[\s,]/g, '')];
  const faces = chars.map((char) => {
    const face = faceOf(char, rules, digits);
    if (face) return face;
    const known = rulesOf(rules).isWild ? 'L, C, R, W and .' : 'L, C, R and .';
    throw new InputError(
      `${quoteInput(char)} in the roll ${quoteInput(text.trim())} is not a face. Use ${known} for a dot.`,
    );
  });
  return faces.join('');
}

/** Rolls with spaces or commas between them. */
export function parseRolls(text: string, rules: RuleName, digits: Digits): string[] {
  const groups = text.split(/[\s,;]+/).filter(Boolean);
  if (groups.length > LONGEST_SCRIPT)
    throw new InputError(`At most ${LONGEST_SCRIPT} rolls can be fixed, not ${groups.length}.`);
  return groups.map((group) => parseRoll(group, rules, digits));
}

/** Throws if a fixed roll has the wrong number of dice, as far as can be known before a player has a choice. */
export function checkRolls(table: LcrSetup): void {
  const game = new LCRGame(table);
  for (let left = table.dice.length; left > 0 && !game.isOver && game.victims.length === 0;) {
    if (game.currentPlayer.diceDue > 0) left--;
    game.apply('roll');
  }
}
