// The `--rules` flag, which every Tetris command declares and reads in the same way.

import type { Options } from 'yargs';
import type { Flags } from '../../command/Flags';
import { stringFlag } from '../../command/Usage';
import { formatList } from '../../text/format';
import { DEFAULT_RULES, getRuleSet, RULE_SET_IDS } from './engine/rules';
import type { RuleSet } from './engine/rules/RuleSet';

/** Declares `--rules`. `fallback` says which rule set applies without the flag. */
export function declareRulesFlag(fallback: string = DEFAULT_RULES.id): Options {
  return stringFlag(`The rule set: ${formatList(RULE_SET_IDS)}; ${fallback} by default`);
}

/** Returns the rule set that `--rules` names, if the flag was given. */
export function readRulesFlag(flags: Flags): RuleSet | undefined {
  const id = flags.getChoice('rules', RULE_SET_IDS);
  return id === undefined ? undefined : getRuleSet(id);
}
