import type { CliCommand } from '../../../command/Command';
import type { Flags } from '../../../command/Flags';
import { printJson, printLines, printWarning, withProgress } from '../../../command/output';
import { InputError } from '../../../core/errors';
import { MEGABYTE, readText, statFile } from '../../../storage/files';
import { formatCount, formatInteger, formatList } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { readStartPosition } from '../boards/boardFlags';
import type { StartPosition } from '../boards/StartPosition';
import { modernRules } from '../engine/rules/modern';
import { hasHold, type RuleSet, withoutActions } from '../engine/rules/RuleSet';
import { toBitboard } from '../movegen/Bitboard';
import { type CommentOptions, readCommentOptions } from './commentOptions';
import { countClears, MOST_QUEUES } from './countClears';
import { findClear, linesThatFit } from './findClear';
import { PatternList } from './PatternList';
import { clearLines, countLines, fumenOf } from './report';
import { MOST_LINES, piecesFor, type Space, spaceOf } from './space';

const USUAL_LINES = 4;
/** Boards to look at for one queue, which take about 500 MB. */
const LIMIT = 4_000_000;
/** One line with a folder or a file's ending in it, and no comment. */
const LIKE_A_PATH = /^(?!.*(#|\/\/)).*([/\\].*|\.\w+)$/;

interface Request {
  readonly start: StartPosition;
  /** Without the board's full rows, which are gone already. */
  readonly lines: number;
  readonly space: Space;
  readonly rules: RuleSet;
}

/** `lcr-tui pc`. */
export const pcCommand: CliCommand = { run };

async function run(flags: Flags): Promise<void> {
  flags.getExclusiveSwitch('pattern', 'queue');
  flags.getExclusiveSwitch('no-hold', 'use-hold');
  const page = readStartPosition(flags);
  const comment = readCommentOptions(page.comment ?? '');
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
  const notes = [...start.notes, ...commentNotes(flags, start, comment)];
  const request = {
    start: { ...start, notes },
    lines,
    space: spaceOf(toBitboard(start.board), lines),
    rules,
  };
  if (patterns) await count(request, patterns, flags);
  else solve(request, flags);
}

/** Returns the rules to solve by. Hold is on and half turns are off, unless the flags or the comment say otherwise. */
function readRules(flags: Flags, comment: CommentOptions): RuleSet {
  const usesHold = !flags.has('no-hold') && (flags.has('use-hold') || comment.hasHold !== false);
  const usesHalfTurns = flags.has('half-turns') || comment.hasHalfTurns === true;
  const rules = usesHold ? modernRules : withoutActions(modernRules, 'hold');
  return usesHalfTurns ? rules : withoutActions(rules, 'half');
}

/** The patterns of every `--pattern`, typed or in a file. Without that flag or `--queue`, those of the comment. */
function readPatterns(flags: Flags, comment: CommentOptions): PatternList | undefined {
  const lists = flags.getAllTexts('pattern').map((text) => {
    const isFile = statFile(text) !== undefined || LIKE_A_PATH.test(text);
    return isFile ? PatternList.parse(readText(text, MEGABYTE), text) : PatternList.parse(text);
  });
  if (lists.length > 0) return PatternList.join(lists);
  if (flags.has('queue') || comment.patterns.length === 0) return undefined;
  return PatternList.parse(comment.patterns.join(';'), "The fumen's comment");
}

/** Says which of the comment's options are in force, and which of a quiz's pieces are not. */
function commentNotes(flags: Flags, start: StartPosition, comment: CommentOptions): string[] {
  const lines = linesInComment(start, comment);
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

/** The numbers of rows in which the board might be cleared, counting its full rows. */
function possibleLines({ board, fullRows = 0 }: StartPosition): number[] {
  return linesThatFit(board)
    .map(({ lines }) => lines + fullRows)
    .filter((lines) => lines <= MOST_LINES);
}

function linesInComment(start: StartPosition, { lines, isLinesInProse }: CommentOptions): number | undefined {
  return isLinesInProse ? possibleLines(start).find((possible) => possible === lines) : lines;
}

function readLines(flags: Flags, start: StartPosition, comment: CommentOptions): number {
  const { board, fullRows = 0 } = start;
  const named = start.lines ?? linesInComment(start, comment);
  const asked = flags.getInteger('lines', { min: 1, max: MOST_LINES }) ?? named ?? USUAL_LINES;
  const height = board.length + fullRows;
  const cellsIn = (lines: number): number => 4 * piecesFor(spaceOf(toBitboard(board), lines - fullRows));
  const possible = possibleLines(start);
  if (possible.includes(asked)) return asked - fullRows;
  const isFromComment = !flags.has('lines') && asked === linesInComment(start, comment);
  const source = isFromComment ? `The fumen's comment asks for ${formatCount(asked, 'row')}. ` : '';
  if (Math.max(height, asked) > MOST_LINES)
    throw new InputError(
      `${source}That board has ${Math.max(height, asked)} rows to clear. Use at most ${MOST_LINES}.`,
    );
  const cause =
    asked < height
      ? `That board is ${height} rows tall, so it cannot be cleared in ${asked}.`
      : `In ${formatCount(asked, 'row')} that board has ${formatCount(cellsIn(asked), 'empty cell')}, which pieces of four cannot fill.`;
  const cure =
    possible.length > 0 ? `Try --lines ${formatList(possible.map(String))}.` : 'No other --lines would do.';
  throw new InputError(`${source}${cause} ${cure}`);
}

function checkEnough(pieces: number, source: string, { start, space, lines }: Request): void {
  if (pieces >= piecesFor(space)) return;
  const fewer = linesThatFit(start.board).findLast((fit) => fit.pieces <= pieces);
  const cure = fewer ? ` Try --lines ${fewer.lines + (start.fullRows ?? 0)}.` : '';
  throw new InputError(
    `Clearing ${formatCount(lines, 'row')} takes ${formatCount(piecesFor(space), 'piece')}, and the ${source} has ${pieces}.${cure}`,
  );
}

async function count(request: Request, typed: PatternList, flags: Flags): Promise<void> {
  const { start, space, rules } = request;
  checkEnough(typed.length, 'pattern', request);
  const pattern = typed.cutTo(piecesFor(space) + (hasHold(rules) ? 1 : 0));
  if (pattern.mostQueues > MOST_QUEUES)
    throw new InputError(
      `That is ${formatInteger(Number(pattern.mostQueues))} queues of ${pattern.length} pieces, and the limit is ${formatInteger(MOST_QUEUES)}. ` +
        'Name some of the pieces, as in T,[^T]p6.',
    );
  const result = await withProgress('Searching', flags, (report) =>
    countClears(space, pattern.queues(), rules, report),
  );
  const { solved, total, unknown } = result;
  if (flags.has('json')) return printJson({ solved, total, unknown: unknown || undefined });
  const cut =
    pattern.length < typed.length ? [`Only the first ${pattern.length} pieces of a queue count.`] : [];
  printLines([...start.notes, ...cut, ...countLines(result)], flags);
}

function solve(request: Request, flags: Flags): void {
  const { start, lines, rules } = request;
  const { board, queue, held } = start;
  checkEnough(queue.length + (held && hasHold(rules) ? 1 : 0), 'queue', request);
  const answer = findClear({ rules, board, queue, held, lines, limit: LIMIT });
  if (answer.verdict === 'unknown')
    throw new Error(
      `The search gave up after ${formatInteger(LIMIT)} boards, with no clear found and none ruled out.`,
    );
  const steps = answer.verdict === 'found' ? answer.steps : undefined;
  if (flags.has('json'))
    return printJson({ solved: steps ? 1 : 0, total: 1, fumen: steps ? fumenOf(steps) : null });
  const none = `That queue has no perfect clear of ${formatCount(lines, 'row')}.`;
  printLines([...start.notes, ...(steps ? clearLines(steps, lines) : [none])], flags);
}
