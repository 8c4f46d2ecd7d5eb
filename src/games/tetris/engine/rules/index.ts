import { InputError } from '../../../../core/errors';
import { quoteInput } from '../../../../text/text';
import * as all from './all';
import type { RuleSet } from './RuleSet';

/** The rule set that applies unless a player chooses another. */
export const DEFAULT_RULES: RuleSet = all.modernRules;

/** The rule sets that a player may choose, starting with the default. */
export const RULE_SETS: readonly RuleSet[] = [...new Set([DEFAULT_RULES, ...Object.values(all)])];
export const RULE_SET_IDS: readonly string[] = RULE_SETS.map(({ id }) => id);

/** Returns the rule set with an id, or the default without one. Throws an `InputError` for an unknown id. */
export function getRuleSet(id: string = DEFAULT_RULES.id): RuleSet {
  const found = RULE_SETS.find((rules) => rules.id === id);
  if (!found) throw new InputError(`There is no rule set ${quoteInput(id)}.`);
  return found;
}
