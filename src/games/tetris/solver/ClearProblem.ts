import { InputError } from '../../../core/errors';
import { formatInteger } from '../../../text/format';
import type { PieceType } from '../engine/geometry';
import { hasHold, type RuleSet } from '../engine/rules/RuleSet';
import { toBitboard } from '../movegen/Bitboard';
import type { QueuePatternList } from './QueuePatternList';
import { countPiecesToFill, getSpace, type Space } from './space';

export const MAX_QUEUES = 5_000_000;

/** A board to clear, and the rules to clear it by, as plain data. */
export interface ClearProblem {
  readonly rules: RuleSet;
  /** The stack, top row first, without full rows. */
  readonly board: readonly string[];
  /** The exact number of rows to clear. */
  readonly lines: number;
  /** If given, a clear counts only if the piece left over is one of these. */
  readonly saves?: readonly PieceType[];
}

export function getProblemSpace({ board, lines }: Pick<ClearProblem, 'board' | 'lines'>): Space {
  return getSpace(toBitboard(board), lines);
}

export function countPiecesNeeded(problem: Pick<ClearProblem, 'board' | 'lines'>): number {
  return countPiecesToFill(getProblemSpace(problem));
}

/** Returns the patterns without the pieces that can be neither played nor saved. */
export function fitPatterns(problem: ClearProblem, patterns: QueuePatternList): QueuePatternList {
  return patterns.truncate(countPiecesNeeded(problem) + (hasHold(problem.rules) || problem.saves ? 1 : 0));
}

/** Returns the patterns, or throws an `InputError` if they stand for more than `limit` queues. */
export function checkQueueCount(patterns: QueuePatternList, limit: number = MAX_QUEUES): QueuePatternList {
  if (patterns.maxQueueCount <= limit) return patterns;
  throw new InputError(
    `That is ${formatInteger(Number(patterns.maxQueueCount))} queues of ${patterns.length} pieces, and the limit is ${formatInteger(limit)}. ` +
      'Name some of the pieces, as in T,[^T]p6.',
  );
}
