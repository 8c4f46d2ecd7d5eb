import type { EventOf, Model } from '../../../core/Model';
import type { Canvas } from '../../../ui/Canvas';
import type { Rect } from '../../../ui/Rect';

/** What live play adds to the picture. */
export interface Moment {
  /** The boards are empty frames, so that a pause gives no time to think. */
  readonly isHidden?: boolean;
  /** The countdown after a pause, which is no part of the game. */
  readonly count?: number;
}

/** The picture of a game, the same in play and in a replay. */
export interface Scene<M extends Model> {
  /** Inside the first board, as last drawn. */
  readonly boardArea: Rect;
  readonly minimumWidth: number;
  hear(event: EventOf<M>): void;
  /** Forgets what was said, and stops any flash. */
  clear(): void;
  draw(canvas: Canvas, area: Rect, moment: Moment): void;
  /** After a draw, these two redraw only the falling pieces and only the figures. */
  updatePieces(canvas: Canvas): void;
  updateFigures(canvas: Canvas): void;
}
