import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { choiceSchema } from '../../../core/schemas';
import { capitalize } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { type Face, STANDARD_FACES, WILD_FACES } from './Die';

/** The directions in which the dice can go round the table. */
export const PASS_DIRECTIONS = ['left', 'right'] as const;
export type PassDirection = (typeof PASS_DIRECTIONS)[number];

/** The house rules, each of which is on or off. */
export interface HouseRules {
  /** Whether a W replaces one of the dots. */
  readonly isWild: boolean;
  /** Whether the last player with chips must also roll no L, C or R to win. */
  readonly needsDots: boolean;
}

/** Each combination of house rules, under the name that files, flags and the library use. */
const PRESETS = {
  standard: { isWild: false, needsDots: false },
  'dot-to-win': { isWild: false, needsDots: true },
  wild: { isWild: true, needsDots: false },
  'wild,dot-to-win': { isWild: true, needsDots: true },
} satisfies Record<string, HouseRules>;

/** The name of a combination of house rules. */
export type RuleName = keyof typeof PRESETS;
export const HOUSE_RULE_NAMES = Object.keys(PRESETS) as RuleName[];

/** A rule name as a caller of the library may give it, with two rules in either order. */
export type RuleNameInput = RuleName | 'dot-to-win,wild';

/**
 * Accepts any spelling of a rule name, and converts it to the standard spelling. Files hold only the standard
 * spelling.
 */
export const ruleNameInputSchema: v.GenericSchema<unknown, RuleName> = v.pipe(
  v.unknown(),
  v.transform((input) => (typeof input === 'string' ? (findRuleName(input) ?? input) : input)),
  choiceSchema(HOUSE_RULE_NAMES),
);

export function describePassDirection({ pass }: { readonly pass?: PassDirection }): string {
  const [next, previous] = pass === 'left' ? 'LR' : 'RL';
  return `The dice pass ${pass ?? 'right'}: ${next} gives a chip to the next roller, and ${previous} to the one before.`;
}

/** Describes the default direction and how to change it, for a command that has no screen on which to ask. */
export function describeDefaultPassDirection(): string {
  return `${describePassDirection({})} For a table that passes left, start it with --pass left.`;
}

export function describeHowToPlay(table: { readonly pass?: PassDirection }): string {
  return `Roll one die for each chip you hold, three at most. ${describePassDirection(table)} C pays the pot, and a dot keeps it. With no chips you are still in, and may be passed one.`;
}

const DESCRIPTIONS: Readonly<Record<keyof HouseRules, readonly [title: string, summary: string]>> = {
  isWild: ['Wild', 'A W takes a chip from any player, and three Ws take the pot.'],
  needsDots: ['Dot to win', 'The last player with chips must roll no L, C or R, or the pot may roll over.'],
};
const STANDARD_DESCRIPTION = ['Standard', 'The last player with chips wins the pot.'] as const;

/** Parses typed house rules, in any order and letter case, separated by spaces, commas or `+`. */
export function parseHouseRules(text: string): RuleName {
  const name = findRuleName(text);
  if (name) return name;
  throw new InputError(
    `The rules must be standard, or wild, dot-to-win or both, not ${quoteInput(text.trim())}.`,
  );
}

function findRuleName(text: string): RuleName | undefined {
  const joined = text.toLowerCase().replace(/dot[\s_-]*to[\s_-]*win/g, 'dot-to-win');
  const words = new Set(joined.split(/[\s,+]+/).filter(Boolean));
  return HOUSE_RULE_NAMES.find((name) => {
    const parts = name.split(',');
    return parts.length === words.size && parts.every((part) => words.has(part));
  });
}

export function getHouseRules(name: RuleName): HouseRules {
  return PRESETS[name];
}

export function getDieFaces(name: RuleName): readonly Face[] {
  return getHouseRules(name).isWild ? WILD_FACES : STANDARD_FACES;
}

export function describeHouseRules(name: RuleName): { title: string; summary: string } {
  const enabled = (Object.keys(DESCRIPTIONS) as (keyof HouseRules)[]).filter(
    (rule) => getHouseRules(name)[rule],
  );
  const descriptions =
    enabled.length > 0 ? enabled.map((rule) => DESCRIPTIONS[rule]) : [STANDARD_DESCRIPTION];
  return {
    title: capitalize(descriptions.map(([title]) => title.toLowerCase()).join(', ')),
    summary: descriptions.map(([, summary]) => summary).join(' '),
  };
}

/**
 * Returns the seats that a W can take a chip from, in the order in which they play after `roller`. `order` is the
 * order of play, if a latecomer has changed it.
 */
export function getVictims(
  chips: readonly number[],
  roller: number,
  order: readonly number[] = [...chips.keys()],
): number[] {
  const position = order.indexOf(roller);
  return [...order.slice(position + 1), ...order.slice(0, position)].filter((seat) => chips[seat] > 0);
}

/**
 * Returns the victim with the most chips, or on a tie the victim who plays soonest. Autoplay and the odds choose this
 * way.
 */
export function findRichestVictim(
  chips: readonly number[],
  roller: number,
  order?: readonly number[],
): number {
  return getVictims(chips, roller, order).reduce((best, seat) => (chips[seat] > chips[best] ? seat : best));
}
