import { InputError } from '../../../core/errors';
import { formatCount } from '../../../text/format';
import type { StartPosition } from '../boards/StartPosition';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { getRuleSet } from '../engine/rules';
import { withoutActions } from '../engine/rules/RuleSet';
import { checkQueueCount, type ClearProblem, fitPatterns } from '../solver/ClearProblem';
import { parseCommentOptions } from '../solver/commentOptions';
import { getClearableHeights } from '../solver/findClear';
import { QueuePatternList, splitPatterns } from '../solver/QueuePatternList';
import { MAX_SOLUTION_QUEUES } from '../solver/solutions/findSolutions';
import { DEFAULT_CLEAR_LINES, MAX_CLEAR_LINES } from '../solver/space';

/** A board and the question about it, as the player has set them. Saved boards are stored in this form. */
export interface Study {
  /** The stack, top row first, without full rows. */
  readonly board: readonly string[];
  /** The patterns, separated by `;`. If this is empty, the queues are the start of a fresh bag. */
  readonly pattern: string;
  /** The rows to clear. If absent, they follow from the board and the pattern. */
  readonly lines?: number;
  /** The id of the rule set. */
  readonly rules: string;
  readonly hasHalfTurns: boolean;
}

/** A study with everything that it leaves open filled in. */
export interface StudyQuestion {
  readonly problem: ClearProblem;
  readonly pattern: string;
}

export function createEmptyStudy(rules: string): Study {
  return { board: [], pattern: '', rules, hasHalfTurns: false };
}

/** Returns the question that a study asks. Throws an `InputError` that says why, if it cannot be answered. */
export function getStudyQuestion(study: Study): StudyQuestion {
  const typed = study.pattern === '' ? undefined : QueuePatternList.parse(study.pattern);
  const { lines, pieces } = chooseHeight(study, typed?.length ?? PIECE_TYPES.length);
  const clearing = `Clearing ${formatCount(lines, 'row')} takes ${formatCount(pieces, 'piece')}`;
  if (!typed && pieces > PIECE_TYPES.length)
    throw new InputError(`${clearing}, which is more than a bag. Type a pattern, or fill more of the board.`);
  if (typed && pieces > typed.length)
    throw new InputError(`${clearing}, and the pattern has ${typed.length}.`);
  const chosen = getRuleSet(study.rules);
  const rules = study.hasHalfTurns ? chosen : withoutActions(chosen, 'half');
  const question = {
    problem: { rules, board: study.board, lines },
    pattern: typed ? study.pattern : formatBagPattern(pieces + 1),
  };
  checkQueueCount(getQuestionPatterns(question), MAX_SOLUTION_QUEUES);
  return question;
}

export function getQuestionPatterns({ problem, pattern }: StudyQuestion): QueuePatternList {
  return fitPatterns(problem, QueuePatternList.parse(pattern));
}

/** Returns the study with a pasted board. The options in a fumen's comment apply, as they do for `pc`. */
export function withPastedBoard(study: Study, start: StartPosition): Study {
  const { board, fullRows = 0 } = start;
  const comment = parseCommentOptions(start.comment ?? '');
  const lines = (start.lines ?? comment.lines ?? 0) - fullRows;
  return {
    ...study,
    board,
    pattern: comment.patterns.join(';') || study.pattern,
    lines: getClearableHeights(board).find((height) => height.lines === lines)?.lines,
    hasHalfTurns: comment.hasHalfTurns ?? study.hasHalfTurns,
  };
}

/** Returns the study of a position in the sandbox. Its held piece comes first in every queue. */
export function createSandboxStudy(
  rules: string,
  { board, held, pattern }: { board: readonly string[]; held: PieceType | null; pattern?: string },
): Study {
  const study = { ...createEmptyStudy(rules), board, pattern: pattern ?? '' };
  const pieces = findUsualHeight(board, PIECE_TYPES.length + 1)?.pieces;
  const rest = pattern ?? (pieces && formatBagPattern(pieces));
  if (!held || !rest) return study;
  return {
    ...study,
    pattern: splitPatterns(rest)
      .map((part) => `${held},${part}`)
      .join(';'),
  };
}

export function checkStudyHeight(board: readonly string[]): void {
  if (board.length > MAX_CLEAR_LINES)
    throw new InputError(`That board is ${board.length} rows tall. Use at most ${MAX_CLEAR_LINES}.`);
}

function formatBagPattern(pieces: number): string {
  return `*p${Math.min(pieces, PIECE_TYPES.length)}`;
}

function chooseHeight({ board, lines }: Study, knownPieces: number): { lines: number; pieces: number } {
  checkStudyHeight(board);
  const height = lines
    ? getClearableHeights(board).find((possible) => possible.lines === lines)
    : findUsualHeight(board, knownPieces);
  if (height) return height;
  if (lines && lines < board.length)
    throw new InputError(`That board is ${board.length} rows tall, so it cannot be cleared in ${lines}.`);
  throw new InputError(
    `Pieces of four cannot fill the empty cells of ${lines ? formatCount(lines, 'row') : `up to ${MAX_CLEAR_LINES} rows`}.`,
  );
}

/** Returns four rows if the pieces suffice for them, or else the most rows that they suffice for, or else the fewest. */
function findUsualHeight(
  board: readonly string[],
  knownPieces: number,
): { lines: number; pieces: number } | undefined {
  const heights = getClearableHeights(board);
  const possible = heights.filter(({ pieces }) => pieces <= knownPieces);
  return possible.find(({ lines }) => lines === DEFAULT_CLEAR_LINES) ?? possible.at(-1) ?? heights.at(0);
}
