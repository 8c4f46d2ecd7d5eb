import Box from 'blessed/lib/widgets/box';
import type Screen from 'blessed/lib/widgets/screen';
import type { Style } from '../../terminal/style';
import type { Canvas, Line } from '../Canvas';
import { insetRect, type Rect } from '../Rect';

/** A bordered blessed box that is reused between frames. Subclasses draw the content inside it. */
export abstract class Pane extends Box {
  protected frame: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(screen: Screen) {
    super({ screen, border: 'line' });
  }

  get inside(): Rect {
    return insetRect(this.frame, 1, 1);
  }

  /** Draws the empty box with its label, and returns the area inside it. */
  protected drawFrame(canvas: Canvas, frame: Rect, label: Line, border?: Style): Rect {
    this.frame = frame;
    canvas.showElement(this, frame, { label, border });
    return this.inside;
  }
}
