// The protocol names a place by the piece's centre and orientation. Two names can mean one place, so cells decide.

import { areSameCells, type Location, type PieceType, rotateOffset } from '../engine/geometry';
import { flipRow } from '../movegen/Bitboard';
import { getShapeId, PIECE_SHAPES } from '../movegen/PieceShape';
import type { Placement } from '../movegen/placement';
import { type Move, ORIENTATIONS } from './messages';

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
