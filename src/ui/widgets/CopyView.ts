import type { Binding } from '../bindings';
import { type Canvas, getLineWidth, wrapParagraph } from '../Canvas';
import { centreRect, insetRect, splitRows } from '../Rect';
import type { View } from '../View';
import { Scroller } from './Scroller';

/**
 * Shows text for the user to copy. It has no border that a selection could include, and it turns off mouse reporting.
 */
export class CopyView implements View {
  readonly isSelectable = true;
  private readonly scroller: Scroller = new Scroller();

  constructor(
    private readonly title: string,
    private readonly text: readonly string[],
  ) {}

  getBindings(): Binding[] {
    return this.scroller.getBindings();
  }

  draw(canvas: Canvas): void {
    const { area, theme } = canvas;
    // A line that fits is not wrapped, so that it keeps its indentation.
    const lines = this.text.flatMap((text) =>
      getLineWidth(text) > area.width ? wrapParagraph(text, area.width) : [text],
    );
    // Wrapped text starts at the left edge, so that a selection of it contains no padding.
    const width = lines.length > 1 ? area.width : Math.max(...[this.title, ...lines].map(getLineWidth));
    const [heading, body] = splitRows(centreRect(area, width, lines.length + 2), 2);
    canvas.write(heading, [[this.title, theme.heading]]);
    this.scroller.draw(canvas, insetRect(body, -1), lines);
  }
}
