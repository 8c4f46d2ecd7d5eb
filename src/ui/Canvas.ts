import type Box from 'blessed/lib/widgets/box';
import type Screen from 'blessed/lib/widgets/screen';
import {
  encodeStyleChange,
  getStyleColour,
  INVERSE,
  PLAIN,
  type Style,
  WIDE_CHAR_TAIL,
} from '../terminal/style';
import { getCharWidth, getTextWidth, isNarrow, toDrawable, truncate, wrapText } from '../text/text';
import { centreRect, containsPoint, getRow, insetRect, type Rect } from './Rect';
import type { Theme } from './Theme';

/** A run of text in one style. A bare string has the plain style. */
export type Span = string | readonly [text: string, style: Style];
/** A line of text, in one style or several. */
export type Line = string | readonly Span[];
/** A rectangle of cells copied from the screen, row by row. */
export type ScreenCells = readonly (readonly (readonly [Style, string])[])[];
export type Align = 'left' | 'centre' | 'right';

/** Draws directly into the cells of the blessed screen. Tags and escape sequences in text are never interpreted. */
export class Canvas {
  private clickTargets: { area: Rect; action: (x: number, y: number) => void }[] = [];

  constructor(
    readonly screen: Screen,
    private readonly root: Box,
    public theme: Theme,
  ) {}

  /** The whole screen, including the footer. */
  get fullArea(): Rect {
    return { x: 0, y: 0, width: this.screen.cols, height: this.screen.rows };
  }

  /** The area that a view may draw on: the whole screen except the footer. */
  get area(): Rect {
    return { ...this.fullArea, height: this.screen.rows - 1 };
  }

  /** The centred area for a view's panes. It grows with the terminal, up to a size that is still easy to read. */
  get contentArea(): Rect {
    return centreRect(this.area, 132, 39);
  }

  setCell(x: number, y: number, char: string, style: Style): void {
    const line = this.screen.lines[y];
    const cell = line?.[x];
    if (!cell) return;
    // Overwriting half of a wide character blanks the other half.
    if (cell[1] === WIDE_CHAR_TAIL && char !== WIDE_CHAR_TAIL) line[x - 1][1] = ' ';
    if (x + 1 < line.length && line[x + 1][1] === WIDE_CHAR_TAIL) line[x + 1][1] = ' ';
    cell[0] = char === ' ' && !(style & INVERSE) ? PLAIN : style;
    cell[1] = char;
    line.dirty = true;
  }

  clear({ x, y, width, height }: Rect): void {
    for (let row = y; row < y + height; row++) {
      const line = this.screen.lines[row] ?? [];
      for (let col = x; col < x + width && col < line.length; col++) {
        if (line[col][1] !== ' ' || line[col][0] !== PLAIN) this.setCell(col, row, ' ', PLAIN);
      }
    }
  }

  copy({ x, y, width, height }: Rect): ScreenCells {
    const rows = this.screen.lines.slice(y, y + height);
    return rows.map((line) => line.slice(x, x + width).map(([style, char]) => [style, char] as const));
  }

  paste({ x, y }: Rect, cells: ScreenCells): void {
    cells.forEach((line, row) =>
      line.forEach(([style, char], col) => this.setCell(x + col, y + row, char, style)),
    );
  }

  /** Writes a line in the top row of `area`, truncating it if it does not fit. */
  write(area: Rect, source: Line, align: Align = 'left'): void {
    if (area.height < 1) return;
    const line = this.theme.ascii ? expandEllipsis(source, area.width) : source;
    const freeWidth = Math.max(0, area.width - (align === 'left' ? 0 : getLineWidth(line)));
    let x = area.x + { left: 0, centre: freeWidth >> 1, right: freeWidth }[align];
    for (const [text, style] of toSpans(line))
      x = this.writeText(x, area.y, truncate(text, area.x + area.width - x), style);
  }

  /** Writes as many of the lines as fit in `area`. */
  writeLines(area: Rect, lines: readonly Line[], align: Align = 'left'): void {
    lines
      .slice(0, Math.max(0, area.height))
      .forEach((line, index) => this.write(getRow(area, index), line, align));
  }

  /** Writes dim text in the middle of an empty pane, to say why it is empty. */
  drawPlaceholder(area: Rect, text: string): void {
    this.write(centreRect(area, area.width, 1), [[text, this.theme.dim]], 'centre');
  }

  /** Draws a border around `area`, and returns the area inside it. */
  drawBox(area: Rect, title: Line = '', style: Style = this.theme.border): Rect {
    const { x, y, width, height } = area;
    const edge = '─'.repeat(Math.max(0, width - 2));
    this.writeText(x, y, `┌${edge}┐`, style);
    this.writeText(x, y + height - 1, `└${edge}┘`, style);
    for (let row = y + 1; row < y + height - 1; row++) {
      this.setCell(x, row, '│', style);
      this.setCell(x + width - 1, row, '│', style);
    }
    if (title.length > 0)
      this.drawLabel(getRow(area, 0), typeof title === 'string' ? [[title, this.theme.strong]] : title);
    return insetRect(area, 1, 1);
  }

  /** Writes a label over a row of a border. */
  drawLabel(border: Rect, spans: readonly Span[], align: Align = 'left'): void {
    this.write(insetRect(border, 1), [' ', ...spans, ' '], align);
  }

  /**
   * Positions and renders a blessed element that is reused between frames. The element stays attached to the screen
   * until a full frame is drawn without it. `setContent` is called once the element has its size.
   */
  showElement(
    element: Box,
    frame: Rect,
    decoration: { label?: Line; border?: Style } = {},
    setContent?: () => void,
  ): void {
    const { label, border = this.theme.border } = decoration;
    element.position = { left: frame.x, top: frame.y, width: frame.width, height: frame.height };
    element.style.border = { fg: getStyleColour(border) };
    element.hidden = false;
    if (!element.parent) this.root.append(element);
    if (label !== undefined) {
      const spans = typeof label === 'string' ? [[label, this.theme.strong] as const] : label;
      const text = toAnsiString([' ', ...spans, ' '], frame.width - 2);
      if (element._label?.content !== text) element.setLabel(text);
      // blessed positions a label only once, and does not move it when the padding changes.
      Object.assign(element._label?.position ?? {}, {
        left: -element.padding.left,
        top: -1 - element.padding.top,
      });
      // On these events a label renders the whole screen, but only the app may decide when to draw a frame.
      for (const event of ['scroll', 'resize']) element.removeAllListeners(event);
    }
    setContent?.();
    element.render();
  }

  /** Makes `area` clickable until the next full frame. Where areas overlap, the one added last gets the click. */
  onClick(area: Rect, action: (x: number, y: number) => void): void {
    this.clickTargets.push({ area, action });
  }

  handleClick(x: number, y: number): void {
    this.clickTargets.findLast(({ area }) => containsPoint(area, x, y))?.action(x, y);
  }

  clearClickTargets(): void {
    this.clickTargets = [];
  }

  /** Writes text from column `x`, allowing for wide and combining characters. Returns the column after the text. */
  private writeText(x: number, y: number, text: string, style: Style): number {
    const isAllNarrow = isNarrow(text);
    let [baseX, end] = [-1, x];
    for (const char of text) {
      const width = isAllNarrow ? 1 : getCharWidth(char);
      const baseCell = width === 0 ? this.screen.lines[y]?.[baseX] : undefined;
      if (baseCell) baseCell[1] += char;
      if (width === 0) continue;
      this.setCell(end, y, char, style);
      if (width === 2) this.setCell(end + 1, y, WIDE_CHAR_TAIL, style);
      baseX = end;
      end += width;
    }
    return end;
  }
}

/** Replaces a final ellipsis with three dots if there is room. In ASCII mode a one-cell ellipsis is drawn as `~`. */
function expandEllipsis(line: Line, width: number): Line {
  const spans = toSpans(line);
  const lastIndex = spans.findLastIndex(([text]) => text.trim() !== '');
  const [text, style] = spans[lastIndex] ?? ['', PLAIN];
  if (!text.endsWith('…') || getLineWidth(line) + 2 > width) return line;
  return spans.with(lastIndex, [`${text.slice(0, -1)}...`, style]);
}

/** Returns a line as pairs of text and style, with the text made safe to draw. */
export function toSpans(line: Line): (readonly [string, Style])[] {
  const spans = typeof line === 'string' ? [line] : line;
  return spans.map((span) =>
    typeof span === 'string' ? [toDrawable(span), PLAIN] : [toDrawable(span[0]), span[1]],
  );
}

/**
 * Formats a line for a blessed element, truncated to `width`. With tags off, blessed takes styles as escape
 * sequences.
 */
export function toAnsiString(line: Line, width: number): string {
  let widthLeft = width;
  const pieces = toSpans(line).map(([text, style]) => {
    const shown = truncate(text, widthLeft);
    widthLeft -= getTextWidth(shown);
    return encodeStyleChange(PLAIN, style) + shown + encodeStyleChange(style, PLAIN);
  });
  return pieces.join('');
}

/** Returns the number of columns that a line occupies. */
export function getLineWidth(line: Line): number {
  return toSpans(line).reduce((width, [text]) => width + getTextWidth(text), 0);
}

/** Wraps a paragraph into lines of one style. */
export function wrapParagraph(text: string, width: number, style: Style = PLAIN): Line[] {
  return wrapText(toDrawable(text), width).map((line) => [[line, style]]);
}
