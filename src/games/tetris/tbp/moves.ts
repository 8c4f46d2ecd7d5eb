// The protocol names a placement by the piece's centre and orientation. Two names can mean one placement, so they are
// compared by their cells.

import * as v from 'valibot';
import { quoteInput } from '../../../text/text';
import type { MovePlan } from '../bot/Bot';
import { createMovePlan, getRootMoves, type RootMove } from '../bot/search/RootMove';
import { areSameCells, type Location, type PieceType, rotateOffset } from '../engine/geometry';
import { flipRow } from '../movegen/Bitboard';
import type { GameState } from '../movegen/GameState';
import { getShapeId, PIECE_SHAPES } from '../movegen/PieceShape';
import { type Placement, unpackPlacement } from '../movegen/placement';
import { ForfeitError, ORIENTATIONS, type TbpMove, tbpMoveSchema } from './messages';
import { toGameState, toTbpPosition } from './TbpPosition';

export function fromTbpMove({ location: { type, orientation, x, y }, spin }: TbpMove): Placement {
  return { kind: type, cells: getCellsAround({ row: flipRow(y), col: x }, type, orientation), spin };
}

export function toTbpMove({ kind, cells, spin }: Placement): TbpMove {
  for (const orientation of ORIENTATIONS) {
    const centre = cells.find((cell) => areSameCells(getCellsAround(cell, kind, orientation), cells));
    if (centre) return { location: { type: kind, orientation, x: centre.col, y: flipRow(centre.row) }, spin };
  }
  throw new Error(`These cells are no ${kind}.`);
}

/**
 * Returns the cells of a piece around its centre. Every piece turns about one of its cells, and the O about the cell
 * that starts at its bottom left.
 */
function getCellsAround(
  centre: Location,
  kind: PieceType,
  orientation: TbpMove['location']['orientation'],
): Location[] {
  const { cells, pivot } = PIECE_SHAPES[getShapeId(kind, 0)];
  const origin = kind === 'O' ? cells[0] : pivot;
  return cells.map(({ x, y }) => {
    const [rows, cols] = rotateOffset([origin.y - y, x - origin.x], ORIENTATIONS.indexOf(orientation));
    return { row: centre.row + rows, col: centre.col + cols };
  });
}

/** How many of a bot's moves are checked. A bot may list every placement. */
const MAX_CHECKED_MOVES = 500;

/**
 * Returns the keys for the first of a bot's moves that can be played. The protocol does not say that a piece has
 * fallen or that hold is used up. If only that is in the way, the piece is dropped where it is, and the result has no
 * `move`.
 */
export function planSuggestedMove(
  suggested: readonly unknown[],
  state: GameState,
): { plan: MovePlan; move?: TbpMove } {
  const moves = suggested.slice(0, MAX_CHECKED_MOVES).flatMap((raw) => {
    const { success, output } = v.safeParse(tbpMoveSchema, raw);
    return success ? [output] : [];
  });
  const rootMoves = getRootMoves(state);
  for (const move of moves) {
    const rootMove = findRootMove(fromTbpMove(move), state, rootMoves);
    if (rootMove) return { plan: createMovePlan(state, rootMove, 0), move };
  }
  const stateAtSpawn = toGameState(toTbpPosition(state)) ?? state;
  const movesAtSpawn = getRootMoves(stateAtSpawn);
  if (!moves.some((move) => findRootMove(fromTbpMove(move), stateAtSpawn, movesAtSpawn)))
    throw new ForfeitError(`named an impossible move: ${describeMove(moves.at(0), suggested[0])}`);
  const [quickest] = rootMoves
    .map((rootMove) => createMovePlan(state, rootMove, 0))
    .sort((a, b) => a.keys.length - b.keys.length);
  return { plan: quickest };
}

/**
 * Returns the legal move that makes a placement. It prefers the spin that was asked for, but rules differ on what
 * counts as a spin.
 */
function findRootMove(
  { kind, cells, spin }: Placement,
  { pose }: GameState,
  rootMoves: readonly RootMove[],
): RootMove | undefined {
  const matching = rootMoves.filter(({ hold, placement }) => {
    const candidate = unpackPlacement(placement);
    return candidate.kind === kind && hold === (kind !== pose.kind) && areSameCells(candidate.cells, cells);
  });
  return matching.find(({ placement }) => unpackPlacement(placement).spin === spin) ?? matching.at(0);
}

function describeMove(move: TbpMove | undefined, raw: unknown): string {
  if (!move) return quoteInput(JSON.stringify(raw));
  const { type, orientation, x, y } = move.location;
  return `${type} ${orientation} at x ${x}, y ${y}`;
}
