import { InputError } from '../../../../core/errors';
import { quoteInput } from '../../../../text/text';
import * as all from './all';
import type { RuleSet } from './RuleSet';

/** The rule sets that a player may choose. */
export const RULE_SETS: readonly RuleSet[] = Object.values(all);

/** Returns the rule set with an id. Throws an `InputError` if there is none. */
export function getRuleSet(id: string): RuleSet {
  const found = RULE_SETS.find((rules) => rules.id === id);
  if (!found) throw new InputError(`There is no rule set ${quoteInput(id)}.`);
  return found;
}
