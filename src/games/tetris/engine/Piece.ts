import type { Color, Direction, Facing, Location, PieceType, RotationDirection } from './geometry';
import type { RotationPath } from './Square';

/** The result of a turn. `kick` is the index of the kick that fitted, which is 0 for a turn in place. */
export type Rotation = { readonly turned: true; readonly kick: number } | { readonly turned: false };

/** Where a piece is: its type, its facing and the location of its square[1]. */
export interface Pose extends Location {
  readonly kind: PieceType;
  readonly facing: Facing;
}

/** A tetromino. The game knows its pieces only through this interface, and never by their shape classes. */
export interface Piece {
  /** The letter of the piece's shape. */
  readonly kind: PieceType;
  /** How far the piece is turned. */
  readonly facing: Facing;
  /** The piece's type, facing and location. */
  readonly pose: Pose;
  /** Returns the colour in which the piece is drawn. */
  getColor(): Color;
  /** Returns the locations of square[0] to square[3]. */
  getLocations(): Location[];
  /** Returns whether every square is on a free cell. */
  fits(): boolean;
  /** Returns whether the piece can move one cell in a direction. */
  canMove(direction: Direction): boolean;
  /** Moves the piece one cell if it can, and returns whether it moved. */
  move(direction: Direction): boolean;
  /** Turns the piece about square[1] if it can. The turn is clockwise by default. */
  rotate(direction?: RotationDirection): Rotation;
  /** Returns each cell that a Classic turn would sweep, and those of them that would refuse it. Nothing moves. */
  rotationPath(): RotationPath;
  /** Returns how many rows the piece can fall. */
  dropDistance(): number;
  /** Puts the piece anywhere, whether or not the cells are free. Use it to restore a game, and not to play one. */
  place(pose: Omit<Pose, 'kind'>): void;
}
