import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { choiceSchema } from '../../../core/schemas';
import { capitalize } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { type Face, STANDARD_FACES, WILD_FACES } from './Die';

/** The ways that the dice can go round. */
export const PASSES = ['left', 'right'] as const;
export type Pass = (typeof PASSES)[number];

/** The house rules, each of which is on or off. */
export interface Rules {
  /** One dot face is a W. */
  readonly isWild: boolean;
  /** The last player with chips has still to roll no L, C or R. */
  readonly needsDots: boolean;
}

/** How files, flags and the library name each set of rules. */
const PRESETS = {
  standard: { isWild: false, needsDots: false },
  'dot-to-win': { isWild: false, needsDots: true },
  wild: { isWild: true, needsDots: false },
  'wild,dot-to-win': { isWild: true, needsDots: true },
} satisfies Record<string, Rules>;

export type RuleName = keyof typeof PRESETS;
export const RULE_NAMES = Object.keys(PRESETS) as RuleName[];

/** A caller of the library may name two rules in either order. */
export type RuleSpelling = RuleName | 'dot-to-win,wild';

/** Reads such a spelling. Files hold only the names themselves. */
export const anyRules: v.GenericSchema<unknown, RuleName> = v.pipe(
  v.unknown(),
  v.transform((given) => (typeof given === 'string' ? (findRules(given) ?? given) : given)),
  choiceSchema(RULE_NAMES),
);

export function describePass({ pass }: { readonly pass?: Pass }): string {
  const [next, previous] = pass === 'left' ? 'LR' : 'RL';
  return `The dice pass ${pass ?? 'right'}: ${next} gives a chip to the next roller, and ${previous} to the one before.`;
}

/** Says which way real dice go when nobody has chosen, for a command that has no screen to ask on. */
export function describeDefaultPass(): string {
  return `${describePass({})} For a table that passes left, start it with --pass left.`;
}

export function howToPlay(table: { readonly pass?: Pass }): string {
  return `Roll one die for each chip you hold, three at most. ${describePass(table)} C pays the pot, and a dot keeps it. With no chips you are still in, and may be passed one.`;
}

const DESCRIPTIONS: Readonly<Record<keyof Rules, readonly [title: string, summary: string]>> = {
  isWild: ['Wild', 'A W takes a chip from any player, and three Ws take the pot.'],
  needsDots: ['Dot to win', 'The last player with chips must roll no L, C or R, or the pot may roll over.'],
};
const STANDARD = ['Standard', 'The last player with chips wins the pot.'] as const;

/** Rules as people type them: in any order and case, with spaces, commas or `+` between them. */
export function parseRules(text: string): RuleName {
  const name = findRules(text);
  if (name) return name;
  throw new InputError(
    `The rules must be standard, or wild, dot-to-win or both, not ${quoteInput(text.trim())}.`,
  );
}

function findRules(text: string): RuleName | undefined {
  const joined = text.toLowerCase().replace(/dot[\s_-]*to[\s_-]*win/g, 'dot-to-win');
  const words = new Set(joined.split(/[\s,+]+/).filter(Boolean));
  return RULE_NAMES.find((name) => {
    const parts = name.split(',');
    return parts.length === words.size && parts.every((part) => words.has(part));
  });
}

export function rulesOf(name: RuleName): Rules {
  return PRESETS[name];
}

export function facesOf(name: RuleName): readonly Face[] {
  return rulesOf(name).isWild ? WILD_FACES : STANDARD_FACES;
}

export function describeRules(name: RuleName): { title: string; summary: string } {
  const chosen = (Object.keys(DESCRIPTIONS) as (keyof Rules)[]).filter((rule) => rulesOf(name)[rule]);
  const parts = chosen.length > 0 ? chosen.map((rule) => DESCRIPTIONS[rule]) : [STANDARD];
  return {
    title: capitalize(parts.map(([title]) => title.toLowerCase()).join(', ')),
    summary: parts.map(([, summary]) => summary).join(' '),
  };
}

/** The seats that a W can take from, in the order they play after `roller`. */
export function victimsOf(chips: readonly number[], roller: number): number[] {
  const others = chips.slice(1).map((_, i) => (roller + 1 + i) % chips.length);
  return others.filter((seat) => chips[seat] > 0);
}

/** Whom autoplay and the odds take from: the richest, and on a tie the one who plays soonest. */
export function richestVictim(chips: readonly number[], roller: number): number {
  return victimsOf(chips, roller).reduce((best, seat) => (chips[seat] > chips[best] ? seat : best));
}
