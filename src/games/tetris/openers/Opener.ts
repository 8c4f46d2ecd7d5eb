import type { PieceType } from '../engine/geometry';

/**
 * A board, top row first. Letters are the pieces to place, and `#` is what earlier pictures have left.
 * Its full rows are cleared before the next picture.
 */
export type Picture = readonly string[];

/** Marks the cells that a perfect clear fills, by any solution. Only the last picture of a way may have it. */
export const ANY_PIECE = '*';

/** One way to build an opener, from the empty board. */
export type Way = readonly Picture[];

export interface Opener {
  readonly name: string;
  /** Any of them will do, and so will any of their mirrors. */
  readonly ways: readonly Way[];
  /** After its pictures comes a perfect clear of four rows, by whatever means. */
  readonly endsInPerfectClear?: boolean;
}

/** The pieces that are each other's mirror. */
export const TWINS: Readonly<Partial<Record<string, PieceType>>> = { S: 'Z', Z: 'S', J: 'L', L: 'J' };

export function mirrored(picture: Picture): Picture {
  return picture.map((row) => [...row].reduce((rest, mark) => (TWINS[mark] ?? mark) + rest, ''));
}

/** Its ways, and then their mirrors. */
export function waysOf({ ways }: Opener): Way[] {
  return [...ways, ...ways.map((way) => way.map(mirrored))];
}
