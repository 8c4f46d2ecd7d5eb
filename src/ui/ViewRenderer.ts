import Box from 'blessed/lib/widgets/box';
import type Screen from 'blessed/lib/widgets/screen';
import { INVERSE } from '../terminal/style';
import type { Binding } from './bindings';
import { Canvas, getLineWidth, wrapParagraph } from './Canvas';
import { drawFooter } from './footer';
import { centreRect, getRow, type Size, splitRows } from './Rect';
import type { Theme } from './Theme';
import type { NoticeTone, View } from './View';

const DEFAULT_MIN_SIZE: Size = { width: 64, height: 20 };
const MAX_NOTICE_ROWS = 3;

/** A message shown above the footer. */
export interface Notice {
  readonly text: string;
  readonly tone: NoticeTone;
  /** The clock time before which input does not dismiss the notice. */
  readonly minVisibleUntil: number;
  /** The clock time before which a note does not replace the notice. */
  readonly outranksNotesUntil: number;
}

/** The state of the app that `ViewRenderer` draws. */
export interface ViewStack {
  readonly views: readonly View[];
  readonly notice: Notice | undefined;
  readonly isUnsaved: boolean;
  getBindings(): readonly Binding[];
}

/**
 * The root blessed element, and the parent of every visible pane. On each `screen.render()` it draws the visible
 * views, the notice and the footer.
 */
export class ViewRenderer extends Box {
  readonly canvas: Canvas;
  /** Whether the next frame must draw everything, rather than let the top view update what has changed. */
  needsFullRedraw: boolean = true;

  constructor(
    screen: Screen,
    theme: Theme,
    private readonly stack: ViewStack,
  ) {
    super({ screen, parent: screen });
    this.canvas = new Canvas(screen, this, theme);
  }

  /** The size that the visible view needs if the terminal is smaller than that, and otherwise undefined. */
  get unmetMinimumSize(): Size | undefined {
    const needed = this.stack.views.findLast((view) => !view.isOverlay)?.minimumSize ?? DEFAULT_MIN_SIZE;
    const { width, height } = this.canvas.fullArea;
    return width < needed.width || height < needed.height ? needed : undefined;
  }

  override render(): void {
    const { canvas, stack, unmetMinimumSize, needsFullRedraw } = this;
    const top = stack.views.at(-1);
    this.needsFullRedraw = false;
    if (top?.update && !needsFullRedraw && !unmetMinimumSize) {
      top.update(canvas);
      return this.drawNotice();
    }
    const panes = [...this.children] as Box[];
    for (const pane of panes) pane.hidden = true;
    this.drawEverything(unmetMinimumSize);
    for (const pane of panes) if (pane.hidden) pane.detach();
  }

  private drawEverything(unmetMinimumSize: Size | undefined): void {
    const { canvas, stack } = this;
    // Rendering this element as an empty box clears the screen.
    super.render();
    canvas.clearClickTargets();
    if (unmetMinimumSize) return this.drawTooSmall(unmetMinimumSize);
    for (const view of stack.views.slice(stack.views.findLastIndex(({ isOverlay }) => !isOverlay))) {
      canvas.clearClickTargets();
      view.draw(canvas);
    }
    this.drawNotice();
    drawFooter(canvas, stack.getBindings(), stack.isUnsaved ? ' Unsaved ' : '');
  }

  private drawTooSmall(needed: Size): void {
    const { canvas } = this;
    const { width, height } = canvas.fullArea;
    const lines = ['Too small', `Needs ${needed.width}x${needed.height}`, `Has ${width}x${height}`].slice(
      height < 3 ? 1 : 0,
    );
    canvas.writeLines(centreRect(canvas.fullArea, width, lines.length), lines, 'centre');
  }

  private drawNotice(): void {
    const { canvas, stack } = this;
    if (!stack.notice) return;
    const { area, theme } = canvas;
    const style = stack.notice.tone === 'note' ? theme.plain | INVERSE : theme.warning;
    const lines = wrapParagraph(stack.notice.text, area.width - 4, style).slice(0, MAX_NOTICE_ROWS);
    const width = Math.max(...lines.map(getLineWidth));
    const strip = centreRect(splitRows(area, -lines.length)[1], width + 2, lines.length);
    lines.forEach((line, index) => {
      canvas.write(getRow(strip, index), [
        [' ', style],
        ...line,
        [' '.repeat(width + 1 - getLineWidth(line)), style],
      ]);
    });
  }
}
