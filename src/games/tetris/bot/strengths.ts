import { modernRules } from '../engine/rules/modern';
import type { RuleSet } from '../engine/rules/RuleSet';
import type { Goal } from '../modes/Mode';
import { FULL_EFFORT, type OpponentLevel, STRONGEST_OPPONENT } from '../modes/opponents';
import type { BotStrength } from './Bot';
import { getFullEffort, getTuning } from './search/tunings';

/** Returns how a Versus level plays under a rule set. */
export function getLevelStrength(
  rules: RuleSet,
  goal: Goal,
  { effort, isLearned }: Pick<OpponentLevel, 'effort' | 'isLearned'>,
): BotStrength {
  if (!isLearned) return { goal, effort: Math.min(effort, getFullEffort(rules, goal)) };
  const { grandmasterEffort } = getTuning(rules);
  return grandmasterEffort ? { goal, effort: grandmasterEffort } : { goal, effort, isLearned };
}

/** Returns the strongest settings for a goal. */
export function getFullStrength(goal: Goal, rules: RuleSet = modernRules): BotStrength {
  return goal === 'attack'
    ? getLevelStrength(rules, goal, STRONGEST_OPPONENT)
    : { goal, effort: FULL_EFFORT };
}
