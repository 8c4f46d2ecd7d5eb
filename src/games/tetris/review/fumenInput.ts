// Converts a fumen with a page for each piece into the review's input.

import { InputError } from '../../../core/errors';
import type { FumenMove } from '../boards/fumen';
import type { PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { type RuleSet, SPINS, withoutActions } from '../engine/rules/RuleSet';
import { NO_STREAKS, type Streaks } from '../engine/rules/scoring';
import { spawnPiece } from '../engine/shapes';
import type { GameState } from '../movegen/GameState';
import type { Placement } from '../movegen/placement';
import { getLockResult, type RecordedPlacement, type ReviewInput } from '../replays/placements';
import { canJudge } from './coach';
import { takePiece, type VisiblePieces } from './Variation';

/** The rows that a fumen's field has. Garbage may push a stack out of them. */
const FIELD_ROWS = 23;
const GARBAGE_ROW = /^#*\.#*$/;

/**
 * Lists the placements of a fumen's pages. Only a quiz says what was in hold, so any other fumen is judged as a game
 * without hold, whose previews are the pieces that follow. Throws an `InputError` that names the first faulty page.
 */
export function createFumenReviewInput(moves: readonly FumenMove[], rules: RuleSet): ReviewInput {
  if (moves.length === 0)
    throw new InputError('That fumen places no piece. A review needs a page for each piece.');
  const isQuiz = moves.every(({ pieces }) => pieces);
  const playedRules = isQuiz ? rules : withoutActions(rules, 'hold');
  let streaks: Streaks = NO_STREAKS;
  const pieces = moves.map((move, index): RecordedPlacement => {
    const later = moves.slice(index, index + 2 * rules.previews + 1).map(({ placement }) => placement.kind);
    const visible = (isQuiz && move.pieces) || { held: null, queue: later };
    if (index > 0) checkFollows(moves[index - 1], move);
    checkPlacement(move, visible);
    const position = createPosition(playedRules, move.board, visible, isQuiz);
    const state = { ...position.state, ...streaks };
    const piece = { ...position, state, played: withBestSpin(state, move.placement) };
    const { combo, backToBackChain } = getLockResult(piece).clear;
    streaks = { combo, backToBackChain };
    return piece;
  });
  return { goal: 'attack', rounds: 1, players: [{ name: 'The fumen', isPerson: false, pieces }] };
}

function createPosition(
  rules: RuleSet,
  board: readonly string[],
  { held, queue: [current, ...following] }: VisiblePieces,
  canHold: boolean,
): { state: GameState; laterPieces: PieceType[] } {
  const { pose } = spawnPiece(rules, current, new Grid());
  const next = following.slice(0, rules.previews);
  return {
    state: { rules, board, pose, held, canHold, next, ...NO_STREAKS, incoming: 0, remaining: null },
    laterPieces: following.slice(rules.previews),
  };
}

/** Returns the placement with the best spin that can reach it. A fumen does not record spins. */
function withBestSpin(state: GameState, placement: Placement): Placement {
  const variants = SPINS.map((spin) => ({ ...placement, spin }));
  return variants.findLast((variant) => canJudge(state, variant)) ?? placement;
}

/** Throws unless a page's board is what the previous piece left, perhaps with rows of garbage under it. */
function checkFollows(previous: FumenMove, { page, board }: FumenMove): void {
  const left = new Grid(previous.board).place(previous.placement);
  const cleared = left.clearFullRows().length;
  // A stack that fills the field may go on above it, and a clear brings those unknown rows into view.
  const unknownRows = previous.board.length < FIELD_ROWS ? 0 : cleared;
  const toShape = (rows: readonly string[]): string =>
    rows
      .slice(unknownRows - FIELD_ROWS)
      .join()
      .replace(/[A-Z]/g, '#');
  for (let risen = 0; risen <= board.length; risen++) {
    const garbage = board.slice(board.length - risen);
    if (risen > 0 && !GARBAGE_ROW.test(garbage[0])) break;
    if (toShape([...left.snapshot(), ...garbage]) === toShape(board)) return;
  }
  throw new InputError(
    `Page ${page} of that fumen does not follow from page ${previous.page}: its board is not what that page's ${previous.placement.kind} left.`,
  );
}

function checkPlacement(
  { page, board, placement: { kind, cells } }: FumenMove,
  visible: VisiblePieces,
): void {
  const fail = (cause: string): never => {
    throw new InputError(`Page ${page} of that fumen cannot be played: ${cause}.`);
  };
  const grid = new Grid(board);
  if (board.some((row) => !row.includes('.'))) fail('its board has a full row');
  if (cells.some(({ row, col }) => !grid.isFree(row, col))) fail(`its ${kind} overlaps the stack or a wall`);
  if (cells.every(({ row, col }) => grid.isFree(row + 1, col))) fail(`its ${kind} is in mid-air`);
  if (!takePiece(visible, kind)) fail(`its quiz does not offer the ${kind}`);
}
