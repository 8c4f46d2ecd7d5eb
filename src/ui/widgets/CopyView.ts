import type { Binding } from '../bindings';
import { type Canvas, lineWidth, paragraph } from '../Canvas';
import { centred, inset, splitRows } from '../Rect';
import type { View } from '../View';
import { Scroller } from './Scroller';

/** Text to copy. It has no border for a selection to catch, and leaves the mouse to the terminal. */
export class CopyView implements View {
  readonly isSelectable = true;
  private readonly scroller: Scroller = new Scroller();

  constructor(
    private readonly title: string,
    private readonly text: readonly string[],
  ) {}

  bindings(): Binding[] {
    return this.scroller.bindings();
  }

  draw(canvas: Canvas): void {
    const { area, theme } = canvas;
    const lines = this.text.flatMap((text) => paragraph(text, area.width));
    // Text that is wrapped starts at the edge, so that a selection of it has no spaces inside.
    const width = lines.length > 1 ? area.width : Math.max(...[this.title, ...lines].map(lineWidth));
    const [heading, body] = splitRows(centred(area, width, lines.length + 2), 2);
    canvas.write(heading, [[this.title, theme.heading]]);
    this.scroller.draw(canvas, inset(body, -1), lines);
  }
}
