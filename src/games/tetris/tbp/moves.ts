// The protocol names a place by the piece's centre and orientation. Two names can mean one place, so cells decide.

import * as v from 'valibot';
import { quoteInput } from '../../../text/text';
import { type Opening, openingsOf, planFor } from '../bot/search/openings';
import type { Plan } from '../bot/types';
import { areSameCells, type Location, type PieceType, rotateOffset } from '../engine/geometry';
import { flipRow } from '../movegen/Bitboard';
import type { GameState } from '../movegen/GameState';
import { getShapeId, PIECE_SHAPES } from '../movegen/PieceShape';
import { type Placement, unpackPlacement } from '../movegen/placement';
import { Forfeit, type Move, moveSchema, ORIENTATIONS } from './messages';
import { sightIn, situationOf } from './TbpPosition';

export function landingOfMove({ location: { type, orientation, x, y }, spin }: Move): Placement {
  return { kind: type, cells: cellsAbout({ row: flipRow(y), col: x }, type, orientation), spin };
}

export function moveOfLanding({ kind, cells, spin }: Placement): Move {
  for (const orientation of ORIENTATIONS) {
    const centre = cells.find((cell) => areSameCells(cellsAbout(cell, kind, orientation), cells));
    if (centre) return { location: { type: kind, orientation, x: centre.col, y: flipRow(centre.row) }, spin };
  }
  throw new Error(`These cells are no ${kind}.`);
}

/** Every piece turns about one of its cells: the O about the one that starts at its bottom left. */
function cellsAbout(
  centre: Location,
  kind: PieceType,
  orientation: Move['location']['orientation'],
): Location[] {
  const { cells, pivot } = PIECE_SHAPES[getShapeId(kind, 0)];
  const origin = kind === 'O' ? cells[0] : pivot;
  return cells.map(({ x, y }) => {
    const [rows, cols] = rotateOffset([origin.y - y, x - origin.x], ORIENTATIONS.indexOf(orientation));
    return { row: centre.row + rows, col: centre.col + cols };
  });
}

/** A bot may list every placement, but no more are worth checking. */
const MOST_MOVES = 500;

/**
 * The keys for the first of a bot's moves that can be played. The protocol does not say that a piece has fallen or
 * that hold is used up, so if only that is in the way the piece is dropped where it is, and there is no `move`.
 */
export function planOf(suggested: readonly unknown[], sight: GameState): { plan: Plan; move?: Move } {
  const moves = suggested.slice(0, MOST_MOVES).flatMap((one) => {
    const { success, output } = v.safeParse(moveSchema, one);
    return success ? [output] : [];
  });
  const openings = openingsOf(sight);
  for (const move of moves) {
    const opening = openingFor(landingOfMove(move), sight, openings);
    if (opening) return { plan: planFor(sight, opening, 0), move };
  }
  const fresh = sightIn(situationOf(sight)) ?? sight;
  const earlier = openingsOf(fresh);
  if (!moves.some((move) => openingFor(landingOfMove(move), fresh, earlier)))
    throw new Forfeit(`named an impossible move: ${described(moves.at(0), suggested[0])}`);
  const [quickest] = openings
    .map((opening) => planFor(sight, opening, 0))
    .sort((a, b) => a.keys.length - b.keys.length);
  return { plan: quickest };
}

/** With the spin that was asked for, if it can be had: rules differ on what counts as one. */
function openingFor(
  { kind, cells, spin }: Placement,
  { pose }: GameState,
  openings: readonly Opening[],
): Opening | undefined {
  const there = openings.filter(({ hold, placement }) => {
    const landing = unpackPlacement(placement);
    return landing.kind === kind && hold === (kind !== pose.kind) && areSameCells(landing.cells, cells);
  });
  return there.find(({ placement }) => unpackPlacement(placement).spin === spin) ?? there.at(0);
}

function described(move: Move | undefined, raw: unknown): string {
  if (!move) return quoteInput(JSON.stringify(raw));
  const { type, orientation, x, y } = move.location;
  return `${type} ${orientation} at x ${x}, y ${y}`;
}
