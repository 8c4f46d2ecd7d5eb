import type { PieceType } from '../engine/geometry';

/**
 * A board, top row first. Letters are the pieces to place, and `#` marks cells left by earlier pictures.
 * Its full rows are cleared before the next picture.
 */
export type OpenerPicture = readonly string[];

/** Marks the cells that a perfect clear fills, by any solution. Only the last picture of a variation may use it. */
export const ANY_PIECE = '*';

/** One way to build an opener, as a sequence of pictures that starts from the empty board. */
export type OpenerVariation = readonly OpenerPicture[];

/** A named opening setup. Custom openers are stored in this form in openers.json. */
export interface Opener {
  readonly name: string;
  /** The variations. Any of them, or its mirror image, counts as the opener. */
  readonly ways: readonly OpenerVariation[];
  /** Whether the pictures are followed by a four-row perfect clear, with any solution. */
  readonly endsInPerfectClear?: boolean;
}

/** The mirror image of each piece that is not symmetrical. */
export const MIRROR_PIECES: Readonly<Partial<Record<string, PieceType>>> = { S: 'Z', Z: 'S', J: 'L', L: 'J' };

export function mirrorPicture(picture: OpenerPicture): OpenerPicture {
  return picture.map((row) => [...row].reduce((rest, mark) => (MIRROR_PIECES[mark] ?? mark) + rest, ''));
}

/** Returns an opener's variations, followed by their mirror images. */
export function getAllVariations({ ways }: Opener): OpenerVariation[] {
  return [...ways, ...ways.map((variation) => variation.map(mirrorPicture))];
}
