import type { Color, Direction, Facing, Location, PieceType, RotationDirection } from './geometry';

/** `kick` is the place of the shift that fitted in the rotation system's list: 0 for a plain turn. */
export type Rotation = { readonly turned: true; readonly kick: number } | { readonly turned: false };

/** Where a piece is: its square[1] and its facing. */
export interface Pose extends Location {
  readonly kind: PieceType;
  readonly facing: Facing;
}

/** All that the game knows of a falling piece. */
export interface Piece {
  readonly kind: PieceType;
  readonly facing: Facing;
  readonly pose: Pose;
  getColor(): Color;
  /** Where square[0] to square[3] are. */
  getLocations(): Location[];
  /** Whether every square stands on a free cell. */
  fits(): boolean;
  canMove(direction: Direction): boolean;
  /** Says whether it moved. */
  move(direction: Direction): boolean;
  rotate(turn?: RotationDirection): Rotation;
  /** How many rows it can fall. */
  dropDistance(): number;
  /** Puts it anywhere, free or not. For restoring a game, not for playing one. */
  place(pose: Omit<Pose, 'kind'>): void;
}
