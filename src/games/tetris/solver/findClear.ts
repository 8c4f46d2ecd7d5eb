import type { PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { hasHold, type RuleSet } from '../engine/rules/RuleSet';
import { clearFullRows, countBits, getStackHeight, toBitboard } from '../movegen/Bitboard';
import { getMoveGenerator, type MoveGenerator } from '../movegen/MoveGenerator';
import { type PackedPlacement, type Placement, placePiece, unpackPlacement } from '../movegen/placement';
import { ClearSearch, type Move, type Verdict } from './ClearSearch';
import { MOST_LINES, piecesFor, spaceOf } from './space';

/** Boards to look at before giving up: a few seconds' worth, and more than any four rows have been seen to need. */
const USUAL_LIMIT = 1_500_000;

/** A position, as plain data. */
export interface ClearQuestion {
  readonly rules: RuleSet;
  /** Top row first, as `Grid` draws it. */
  readonly board: readonly string[];
  /** The piece in play, and then all that are known to follow. */
  readonly queue: readonly PieceType[];
  readonly held?: PieceType | null;
  /** The piece in play has come by a hold, and so must be played. */
  readonly isHoldUsed?: boolean;
  /** Clear exactly so many rows. Without it, the fewest that can be cleared. */
  readonly lines?: number;
  /** The most boards to look at. A count and not a time, so that a question always gets the same answer. */
  readonly limit?: number;
}

/** One piece of a perfect clear. */
export interface ClearStep {
  /** The stack on which it is played. */
  readonly board: readonly string[];
  readonly played: Placement;
  /** Whether it is not the next piece of the queue, so that it takes a hold. */
  readonly hold: boolean;
}

export interface PerfectClear {
  readonly verdict: 'found';
  readonly lines: number;
  readonly steps: readonly ClearStep[];
}

export type ClearAnswer = PerfectClear | { readonly verdict: Exclude<Verdict, 'found'> };

/** Whether the known pieces can empty the board, and how. */
export function findClear(question: ClearQuestion): ClearAnswer {
  const { rules, isHoldUsed = false, limit = USUAL_LIMIT } = question;
  const held = (hasHold(rules) && question.held) || null;
  const queue = held ? [held, ...question.queue] : question.queue;
  const board = toBitboard(question.board);
  let verdict: Verdict = 'none';
  let work = 0;
  for (const lines of linesToTry(question)) {
    const search = new ClearSearch(spaceOf(board, lines), rules);
    const result = search.solve(queue, limit - work, isHoldUsed && held !== null);
    if (result === 'found') return { verdict: result, lines, steps: stepsOf(question, search.moves, lines) };
    if (result === 'unknown') verdict = result;
    work += search.size;
  }
  return { verdict };
}

/** The numbers of rows that hold the whole stack, and that some number of pieces fill exactly. */
export function linesThatFit(board: readonly string[]): { lines: number; pieces: number }[] {
  const stack = toBitboard(board);
  return Array.from({ length: MOST_LINES }, (_, index) => index + 1)
    .map((lines) => ({ lines, pieces: piecesFor(spaceOf(stack, lines)) }))
    .filter(({ lines, pieces }) => lines >= getStackHeight(stack) && Number.isInteger(pieces));
}

/** Those of them that the question allows, and has enough pieces for. */
export function linesToTry({ rules, board, queue, held, lines: asked }: ClearQuestion): number[] {
  const known = queue.length + (hasHold(rules) && held ? 1 : 0);
  return linesThatFit(board)
    .filter(({ lines, pieces }) => lines === (asked ?? lines) && pieces <= known)
    .map(({ lines }) => lines);
}

/** For each piece of an order of play, whether it takes a hold. None, if the pieces cannot come in that order. */
export function holdsFor(order: readonly PieceType[], question: ClearQuestion): boolean[] | undefined {
  const coming = [...question.queue];
  const holds: boolean[] = [];
  let { held } = question;
  for (const kind of order) {
    const current = coming.shift();
    const isBarred = holds.length === 0 && question.isHoldUsed && held;
    holds.push(current !== kind);
    if (current === kind) continue;
    if (isBarred || (held ?? coming.shift()) !== kind) return undefined;
    held = current;
  }
  return holds;
}

function stepsOf(question: ClearQuestion, moves: readonly Move[], lines: number): ClearStep[] {
  const finder = getMoveGenerator(question.rules);
  const grid = new Grid(question.board);
  const holds = holdsFor(
    moves.map(({ kind }) => kind),
    question,
  );
  if (!holds) throw new Error('The search played pieces in an order that hold does not allow.');
  let linesLeft = lines;
  return moves.map((move, index) => {
    const board = grid.snapshot();
    const played = unpackPlacement(placementFor(move, board, linesLeft, finder));
    linesLeft -= grid.place(played).clearFullRows().length;
    return { board, played, hold: holds[index] };
  });
}

/** The search keeps only spaces, so the place that leaves one is looked for again. */
function placementFor(
  { kind, leaves }: Move,
  picture: readonly string[],
  lines: number,
  finder: MoveGenerator,
): PackedPlacement {
  const found = finder.findPlacementsFromSpawn(toBitboard(picture), kind).find((placement) => {
    const board = toBitboard(picture);
    placePiece(board, placement);
    const linesLeft = lines - countBits(clearFullRows(board));
    return getStackHeight(board) <= linesLeft && String(spaceOf(board, linesLeft)) === String(leaves);
  });
  if (found === undefined) throw new Error(`The search played a ${kind} where none can go.`);
  return found;
}
