import type { EventOf, Model } from '../../../core/Model';
import type { Canvas } from '../../../ui/Canvas';
import type { Rect } from '../../../ui/Rect';

/** The state that live play adds to a scene, and that is not part of the game itself. */
export interface SceneOverlay {
  /** Whether the boards are drawn as empty frames, so that a pause gives no extra time to think. */
  readonly isHidden?: boolean;
  /** The current digit of the countdown after a pause. */
  readonly countdown?: number;
}

/** Draws a game or match. Live play and replays use the same scenes. */
export interface Scene<M extends Model> {
  /** The area inside the first board's frame, as last drawn. */
  readonly boardArea: Rect;
  readonly minimumWidth: number;
  onEvent(event: EventOf<M>): void;
  /** Clears the messages and stops any flash. */
  clear(): void;
  draw(canvas: Canvas, area: Rect, overlay: SceneOverlay): void;
  /** Redraws only the falling pieces. Requires an earlier `draw`. */
  updatePieces(canvas: Canvas): void;
  /** Redraws only the figures, such as the score and time. Requires an earlier `draw`. */
  updateFigures(canvas: Canvas): void;
}
