import type { Flags } from '../../../../command/Flags';
import { printWarning } from '../../../../command/output';
import { InputError } from '../../../../core/errors';
import { formatCount, formatList } from '../../../../text/format';
import { quoteInput } from '../../../../text/text';
import { readPiecesFlag, readStartPosition } from '../../boards/boardFlags';
import type { StartPosition } from '../../boards/StartPosition';
import { PIECE_TYPES, type PieceType } from '../../engine/geometry';
import { hasHold } from '../../engine/rules/RuleSet';
import { type ClearProblem, countPiecesNeeded } from '../ClearProblem';
import { type CommentOptions, parseCommentOptions } from '../commentOptions';
import { getClearableHeights } from '../findClear';
import { QueuePatternList } from '../QueuePatternList';
import { DEFAULT_CLEAR_LINES, MAX_CLEAR_LINES } from '../space';
import { readPatternFlag, readSolverRules } from './queueFlags';

/** What `pc` is asked, as read from its flags and from the comment of its fumen. */
export interface ClearRequest {
  readonly problem: ClearProblem;
  /** The board as it was given, with its own queue and with notes on how it was read. */
  readonly start: StartPosition;
  /** The queues to count. Without them, the request is to solve the queue of `start`. */
  readonly patterns?: QueuePatternList;
}

/** Reads the request. Throws an `InputError` if the board cannot be cleared in its rows, or has too few pieces. */
export function readClearRequest(flags: Flags): ClearRequest {
  flags.getExclusiveSwitch('pattern', 'queue');
  flags.getExclusiveSwitch('no-hold', 'use-hold');
  const page = readStartPosition(flags, true);
  const comment = parseCommentOptions(page.comment ?? '');
  for (const option of comment.unsupported)
    printWarning(
      `The option ${quoteInput(option)} in the fumen's comment is not supported, and is left out.`,
    );
  const patterns = readPatternFlag(flags) ?? readCommentPatterns(flags, comment);
  if (!patterns && page.queue.length === 0)
    throw new InputError("Give --pattern to count queues, as in '*p4', or --queue to solve one, as in TLIJ.");
  const start = (patterns && page.withPiecePlaced) ?? page;
  const problem = {
    board: start.board,
    lines: readLines(flags, start, comment),
    rules: readSolverRules(flags, comment),
    saves: readSaves(flags),
  };
  const notes = [...start.notes, ...getCommentNotes(flags, start, comment)];
  const request = { problem, start: { ...start, notes }, patterns };
  checkEnoughPieces(request);
  return request;
}

/** Returns the letters of the one queue of a request without patterns, starting with any piece in hold. */
export function getSingleQueue({ problem, start: { held, queue } }: ClearRequest): string {
  return (hasHold(problem.rules) && held ? held : '') + queue.join('');
}

function readSaves(flags: Flags): PieceType[] | undefined {
  const saves = readPiecesFlag(flags, 'save', PIECE_TYPES.length);
  if (saves?.length === 0) throw new InputError('--save needs a piece, as in --save T.');
  if (saves && new Set(saves).size < saves.length)
    throw new InputError('--save names a piece twice, but only one piece is left over. List each once.');
  return saves;
}

function readCommentPatterns(flags: Flags, comment: CommentOptions): QueuePatternList | undefined {
  if (flags.has('queue') || comment.patterns.length === 0) return undefined;
  return QueuePatternList.parse(comment.patterns.join(';'), "The fumen's comment");
}

/** Returns notes that say which of the comment's options are used, and whether a quiz's pieces were replaced. */
function getCommentNotes(flags: Flags, start: StartPosition, comment: CommentOptions): string[] {
  const lines = getCommentLines(start, comment);
  const used = [
    lines !== undefined && !flags.has('lines') && formatCount(lines, 'row'),
    !flags.has('pattern') && !flags.has('queue') && comment.patterns.join(';'),
    comment.hasHold === false && !flags.has('use-hold') && 'no hold',
    comment.hasHalfTurns && 'half turns',
  ].filter((part): part is string => !!part);
  const isQuizReplaced = flags.has('pattern') && start.comment === undefined && start.queue.length > 0;
  return [
    ...(used.length > 0 ? [`From its comment: ${formatList(used, 'and')}.`] : []),
    ...(isQuizReplaced ? ["--pattern replaces its quiz's hold and queue."] : []),
  ];
}

/** Returns the numbers of rows in which the board might be cleared, including its full rows. */
function getPossibleLines({ board, fullRows = 0 }: StartPosition): number[] {
  return getClearableHeights(board)
    .map(({ lines }) => lines + fullRows)
    .filter((lines) => lines <= MAX_CLEAR_LINES);
}

function getCommentLines(
  start: StartPosition,
  { lines, isLinesInProse }: CommentOptions,
): number | undefined {
  return isLinesInProse ? getPossibleLines(start).find((possible) => possible === lines) : lines;
}

function readLines(flags: Flags, start: StartPosition, comment: CommentOptions): number {
  const { board, fullRows = 0 } = start;
  const suggested = start.lines ?? getCommentLines(start, comment);
  const requested =
    flags.getInteger('lines', { min: 1, max: MAX_CLEAR_LINES }) ?? suggested ?? DEFAULT_CLEAR_LINES;
  const height = board.length + fullRows;
  const countEmptyCells = (lines: number): number =>
    4 * countPiecesNeeded({ board, lines: lines - fullRows });
  const possible = getPossibleLines(start);
  if (possible.includes(requested)) return requested - fullRows;
  const isFromComment = !flags.has('lines') && requested === getCommentLines(start, comment);
  const source = isFromComment ? `The fumen's comment asks for ${formatCount(requested, 'row')}. ` : '';
  if (Math.max(height, requested) > MAX_CLEAR_LINES)
    throw new InputError(
      `${source}That board has ${Math.max(height, requested)} rows to clear. Use at most ${MAX_CLEAR_LINES}.`,
    );
  const cause =
    requested < height
      ? `That board is ${height} rows tall, so it cannot be cleared in ${requested}.`
      : `In ${formatCount(requested, 'row')} that board has ${formatCount(countEmptyCells(requested), 'empty cell')}, which pieces of four cannot fill.`;
  const advice =
    possible.length > 0 ? `Try --lines ${formatList(possible.map(String))}.` : 'No other --lines would do.';
  throw new InputError(`${source}${cause} ${advice}`);
}

function checkEnoughPieces(request: ClearRequest): void {
  const { problem, start, patterns } = request;
  const [pieces, needed] = [(patterns ?? getSingleQueue(request)).length, countPiecesNeeded(problem)];
  if (pieces === needed && problem.saves)
    throw new InputError(
      `The clear takes all ${formatCount(needed, 'piece')}, so none is left to save. Add one to the ${patterns ? 'pattern' : 'queue'}.`,
    );
  if (pieces >= needed) return;
  const fewer = getClearableHeights(start.board).findLast((fit) => fit.pieces <= pieces);
  const advice = fewer ? ` Try --lines ${fewer.lines + (start.fullRows ?? 0)}.` : '';
  throw new InputError(
    `Clearing ${formatCount(problem.lines, 'row')} takes ${formatCount(needed, 'piece')}, and the ${patterns ? 'pattern' : 'queue'} has ${pieces}.${advice}`,
  );
}
