import type { CliCommand } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { printJson, printLines, printWarning, withProgress } from '../../../command/output';
import { InputError } from '../../../core/errors';
import { MEGABYTE, readText, statFile } from '../../../storage/files';
import { formatCount, formatInteger, formatList, formatPercent } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { readStartPosition } from '../boards/boardFlags';
import type { StartPosition } from '../boards/StartPosition';
import { Grid } from '../engine/Grid';
import { DEFAULT_RULES } from '../engine/rules';
import { hasHold, type RuleSet, withoutActions } from '../engine/rules/RuleSet';
import { toBitboard } from '../movegen/Bitboard';
import { readRulesFlag } from '../rulesFlag';
import { type CommentOptions, parseCommentOptions } from './commentOptions';
import { type ClearCount, countClears, MAX_QUEUES } from './countClears';
import { type ClearStep, findClear, getClearableHeights } from './findClear';
import { QueuePatternList } from './QueuePatternList';
import { countPiecesToFill, getSpace, MAX_CLEAR_LINES, type Space } from './space';

const DEFAULT_LINES = 4;
/** The number of boards to search for one queue. They take about 500 MB. */
const MAX_BOARDS = 4_000_000;
/** Matches text that looks like a path: one line with a folder or a file extension, and no comment. */
const PATH_SYNTAX = /^(?!.*(#|\/\/)).*([/\\].*|\.\w+)$/;

interface SolverRequest {
  readonly start: StartPosition;
  /** The number of rows to clear, not counting the board's full rows, which are already removed. */
  readonly lines: number;
  readonly space: Space;
  readonly rules: RuleSet;
}

/** The `lcr-tui pc` command, which counts or finds the perfect clears of a board. */
export const pcCommand: CliCommand = { run };

async function run(flags: Flags): Promise<void> {
  flags.getExclusiveSwitch('pattern', 'queue');
  flags.getExclusiveSwitch('no-hold', 'use-hold');
  const page = readStartPosition(flags);
  const comment = parseCommentOptions(page.comment ?? '');
  for (const option of comment.unsupported)
    printWarning(
      `The option ${quoteInput(option)} in the fumen's comment is not supported, and is left out.`,
    );
  const patterns = readPatterns(flags, comment);
  if (!patterns && page.queue.length === 0)
    throw new InputError("Give --pattern to count queues, as in '*p4', or --queue to solve one, as in TLIJ.");
  const start = (patterns && page.withPiecePlaced) ?? page;
  const lines = readLines(flags, start, comment);
  const rules = readRules(flags, comment);
  const notes = [...start.notes, ...getCommentNotes(flags, start, comment)];
  const request = {
    start: { ...start, notes },
    lines,
    space: getSpace(toBitboard(start.board), lines),
    rules,
  };
  if (patterns) await printCount(request, patterns, flags);
  else printSolution(request, flags);
}

/** Returns the rules to solve by. Hold is on and half turns are off, unless the flags or the comment say otherwise. */
function readRules(flags: Flags, comment: CommentOptions): RuleSet {
  const usesHold = !flags.has('no-hold') && (flags.has('use-hold') || comment.hasHold !== false);
  const usesHalfTurns = flags.has('half-turns') || comment.hasHalfTurns === true;
  const chosen = readRulesFlag(flags) ?? DEFAULT_RULES;
  const rules = usesHold ? chosen : withoutActions(chosen, 'hold');
  return usesHalfTurns ? rules : withoutActions(rules, 'half');
}

/**
 * Returns the patterns of every `--pattern`, typed or in a file. Without that flag or `--queue`, it returns the
 * patterns of the comment.
 */
function readPatterns(flags: Flags, comment: CommentOptions): QueuePatternList | undefined {
  const lists = flags.getAllTexts('pattern').map((text) => {
    const isFile = statFile(text) !== undefined || PATH_SYNTAX.test(text);
    return isFile ? QueuePatternList.parse(readText(text, MEGABYTE), text) : QueuePatternList.parse(text);
  });
  if (lists.length > 0) return QueuePatternList.join(lists);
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
  const requested = flags.getInteger('lines', { min: 1, max: MAX_CLEAR_LINES }) ?? suggested ?? DEFAULT_LINES;
  const height = board.length + fullRows;
  const countEmptyCells = (lines: number): number =>
    4 * countPiecesToFill(getSpace(toBitboard(board), lines - fullRows));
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

function checkEnoughPieces(pieces: number, source: string, { start, space, lines }: SolverRequest): void {
  if (pieces >= countPiecesToFill(space)) return;
  const fewer = getClearableHeights(start.board).findLast((fit) => fit.pieces <= pieces);
  const advice = fewer ? ` Try --lines ${fewer.lines + (start.fullRows ?? 0)}.` : '';
  throw new InputError(
    `Clearing ${formatCount(lines, 'row')} takes ${formatCount(countPiecesToFill(space), 'piece')}, and the ${source} has ${pieces}.${advice}`,
  );
}

async function printCount(request: SolverRequest, patterns: QueuePatternList, flags: Flags): Promise<void> {
  const { start, space, rules } = request;
  checkEnoughPieces(patterns.length, 'pattern', request);
  const pattern = patterns.truncate(countPiecesToFill(space) + (hasHold(rules) ? 1 : 0));
  if (pattern.maxQueueCount > MAX_QUEUES)
    throw new InputError(
      `That is ${formatInteger(Number(pattern.maxQueueCount))} queues of ${pattern.length} pieces, and the limit is ${formatInteger(MAX_QUEUES)}. ` +
        'Name some of the pieces, as in T,[^T]p6.',
    );
  const result = await withProgress('Searching', flags, (report) =>
    countClears(space, pattern.getQueues(), rules, report),
  );
  const { solved, total, unknown } = result;
  if (flags.has('json')) return printJson({ solved, total, unknown: unknown || undefined });
  const truncationNotes =
    pattern.length < patterns.length ? [`Only the first ${pattern.length} pieces of a queue count.`] : [];
  printLines([...start.notes, ...truncationNotes, ...formatClearCount(result)], flags);
}

function printSolution(request: SolverRequest, flags: Flags): void {
  const { start, lines, rules } = request;
  const { board, queue, held } = start;
  checkEnoughPieces(queue.length + (held && hasHold(rules) ? 1 : 0), 'queue', request);
  const result = findClear({ rules, board, queue, held, lines, limit: MAX_BOARDS });
  if (result.status === 'unknown')
    throw new Error(
      `The search gave up after ${formatInteger(MAX_BOARDS)} boards, with no clear found and none ruled out.`,
    );
  const steps = result.status === 'found' ? result.steps : undefined;
  if (flags.has('json'))
    return printJson({ solved: steps ? 1 : 0, total: 1, fumen: steps ? toFumen(steps) : null });
  const noClearMessage = `That queue has no perfect clear of ${formatCount(lines, 'row')}.`;
  printLines([...start.notes, ...(steps ? formatClear(steps, lines) : [noClearMessage])], flags);
}

const BOARDS_PER_ROW = 6;
const BOARD_GAP = '   ';

function formatClearCount({ solved, total, unknown }: ClearCount): string[] {
  // A single failure must not round to 100%, nor a single success to 0%.
  const share =
    solved > 0 && solved < total ? Math.min(Math.max(solved / total, 0.0001), 0.9999) : solved / total;
  return [
    `${formatInteger(solved)} of ${formatCount(total, 'queue')} can clear the board: ${formatPercent(share, 2)}.`,
    ...(unknown > 0 ? [`The search gave up on ${formatCount(unknown, 'other')}.`] : []),
  ];
}

function toFumen(steps: readonly ClearStep[]): string {
  const { writeFumen } = require('../boards/writeFumen') as typeof import('../boards/writeFumen');
  return writeFumen(steps);
}

/** Returns the lines that show a clear: a board for each piece, side by side, and then the fumen. */
function formatClear(steps: readonly ClearStep[], lines: number): string[] {
  const boards = steps.map((step, index) => formatStep(step, index + 1, lines));
  const text = [
    `A perfect clear of ${formatCount(lines, 'row')}, in ${formatCount(steps.length, 'piece')}:`,
    '',
  ];
  for (let first = 0; first < boards.length; first += BOARDS_PER_ROW) {
    const band = boards.slice(first, first + BOARDS_PER_ROW);
    text.push(
      ...band[0].map((_, row) =>
        band
          .map((board) => board[row])
          .join(BOARD_GAP)
          .trimEnd(),
      ),
      '',
    );
  }
  return [...text, toFumen(steps)];
}

/** Returns the board of one step. Only the piece being played has its letter, so that it stands out. */
function formatStep({ board, played, hold }: ClearStep, number: number, lines: number): string[] {
  const grid = new Grid(board.map((row) => row.replace(/[^.]/g, '#')));
  grid.place(played);
  const rows = Array.from({ length: lines }, (_, index) => grid.line(Grid.HEIGHT - lines + index));
  return [`${number}. ${played.kind}${hold ? ' hold' : ''}`.padEnd(Grid.WIDTH), ...rows];
}
