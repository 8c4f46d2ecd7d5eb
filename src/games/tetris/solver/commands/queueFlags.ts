// The flags that `pc` and `cover` share.

import type { Flags } from '../../../../command/Flags';
import { MEGABYTE, readText, statFile } from '../../../../storage/files';
import { DEFAULT_RULES } from '../../engine/rules';
import { type RuleSet, withoutActions } from '../../engine/rules/RuleSet';
import { readRulesFlag } from '../../rulesFlag';
import type { CommentOptions } from '../commentOptions';
import { QueuePatternList } from '../QueuePatternList';

/** Matches text that looks like a path: one line with a folder or a file extension, and no comment. */
const PATH_SYNTAX = /^(?!.*(#|\/\/)).*([/\\].*|\.\w+)$/;

/** Returns the rules to solve by. Hold is on and half turns are off, unless the flags or the comment say otherwise. */
export function readSolverRules(flags: Flags, comment: Partial<CommentOptions> = {}): RuleSet {
  const usesHold = !flags.has('no-hold') && (flags.has('use-hold') || comment.hasHold !== false);
  const usesHalfTurns = flags.has('half-turns') || comment.hasHalfTurns === true;
  const chosen = readRulesFlag(flags) ?? DEFAULT_RULES;
  const rules = usesHold ? chosen : withoutActions(chosen, 'hold');
  return usesHalfTurns ? rules : withoutActions(rules, 'half');
}

/** Returns the patterns of every `--pattern`, typed or in a file, if that flag was given. */
export function readPatternFlag(flags: Flags): QueuePatternList | undefined {
  const lists = flags.getAllTexts('pattern').map((text) => {
    const isFile = statFile(text) !== undefined || PATH_SYNTAX.test(text);
    return isFile ? QueuePatternList.parse(readText(text, MEGABYTE), text) : QueuePatternList.parse(text);
  });
  return lists.length > 0 ? QueuePatternList.join(lists) : undefined;
}
