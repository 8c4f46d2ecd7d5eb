import type Box from 'blessed/lib/widgets/box';
import type Screen from 'blessed/lib/widgets/screen';
import { colourOf, INVERSE, PLAIN, restyle, type Style, WIDE_TAIL } from '../terminal/style';
import { getCharWidth, getTextWidth, isNarrow, toDrawable, truncate, wrapText } from '../text/text';
import { centred, contains, inset, type Rect, rowOf } from './Rect';
import type { Theme } from './Theme';

export type Span = string | readonly [text: string, style: Style];
/** One line of text, in one style or several. */
export type Line = string | readonly Span[];
/** A piece of a screen, row by row. */
export type Cells = readonly (readonly (readonly [Style, string])[])[];
export type Align = 'left' | 'centre' | 'right';

/** Writes straight into the blessed screen's cells. Text is only ever text: it has no tags and no escapes. */
export class Canvas {
  private hotspots: { area: Rect; action: (x: number, y: number) => void }[] = [];

  constructor(
    readonly screen: Screen,
    private readonly stage: Box,
    public theme: Theme,
  ) {}

  get whole(): Rect {
    return { x: 0, y: 0, width: this.screen.cols, height: this.screen.rows };
  }

  /** What a view may draw on: all but the footer. */
  get area(): Rect {
    return { ...this.whole, height: this.screen.rows - 1 };
  }

  /** The usual place for panes: it grows with the terminal, up to a size that the eye can still take in. */
  get page(): Rect {
    return centred(this.area, 132, 39);
  }

  put(x: number, y: number, char: string, style: Style): void {
    const line = this.screen.lines[y];
    const cell = line?.[x];
    if (!cell) return;
    // Half of a wide character cannot stay.
    if (cell[1] === WIDE_TAIL && char !== WIDE_TAIL) line[x - 1][1] = ' ';
    if (x + 1 < line.length && line[x + 1][1] === WIDE_TAIL) line[x + 1][1] = ' ';
    cell[0] = char === ' ' && !(style & INVERSE) ? PLAIN : style;
    cell[1] = char;
    line.dirty = true;
  }

  clear({ x, y, width, height }: Rect): void {
    for (let row = y; row < y + height; row++) {
      const line = this.screen.lines[row] ?? [];
      for (let col = x; col < x + width && col < line.length; col++) {
        if (line[col][1] !== ' ' || line[col][0] !== PLAIN) this.put(col, row, ' ', PLAIN);
      }
    }
  }

  copy({ x, y, width, height }: Rect): Cells {
    const rows = this.screen.lines.slice(y, y + height);
    return rows.map((line) => line.slice(x, x + width).map(([style, char]) => [style, char] as const));
  }

  paste({ x, y }: Rect, cells: Cells): void {
    cells.forEach((line, row) =>
      line.forEach(([style, char], col) => this.put(x + col, y + row, char, style)),
    );
  }

  /** One line in the top row of `area`, cut short if it must be. */
  write(area: Rect, given: Line, align: Align = 'left'): void {
    if (area.height < 1) return;
    const line = this.theme.ascii ? withDots(given, area.width) : given;
    const spare = Math.max(0, area.width - (align === 'left' ? 0 : lineWidth(line)));
    let x = area.x + { left: 0, centre: spare >> 1, right: spare }[align];
    for (const [text, style] of spansOf(line))
      x = this.text(x, area.y, truncate(text, area.x + area.width - x), style);
  }

  /** As many of the lines as fit. */
  writeLines(area: Rect, lines: readonly Line[], align: Align = 'left'): void {
    lines
      .slice(0, Math.max(0, area.height))
      .forEach((line, index) => this.write(rowOf(area, index), line, align));
  }

  /** Says why a pane is empty, in its middle. */
  placeholder(area: Rect, text: string): void {
    this.write(centred(area, area.width, 1), [[text, this.theme.dim]], 'centre');
  }

  /** Draws a border, and gives what is inside it. */
  box(area: Rect, title: Line = '', style: Style = this.theme.border): Rect {
    const { x, y, width, height } = area;
    const rule = '─'.repeat(Math.max(0, width - 2));
    this.text(x, y, `┌${rule}┐`, style);
    this.text(x, y + height - 1, `└${rule}┘`, style);
    for (let row = y + 1; row < y + height - 1; row++) {
      this.put(x, row, '│', style);
      this.put(x + width - 1, row, '│', style);
    }
    if (title.length > 0)
      this.label(rowOf(area, 0), typeof title === 'string' ? [[title, this.theme.strong]] : title);
    return inset(area, 1, 1);
  }

  /** Words set into a border. */
  label(border: Rect, spans: readonly Span[], align: Align = 'left'): void {
    this.write(inset(border, 1), [' ', ...spans, ' '], align);
  }

  /**
   * Puts a lasting blessed element in its place, and has it draw itself. It stays on the stage until a frame goes
   * by without it. `fill` gives it its content, once it has its size.
   */
  show(element: Box, frame: Rect, look: { label?: Line; border?: Style } = {}, fill?: () => void): void {
    const { label, border = this.theme.border } = look;
    element.position = { left: frame.x, top: frame.y, width: frame.width, height: frame.height };
    element.style.border = { fg: colourOf(border) };
    element.hidden = false;
    if (!element.parent) this.stage.append(element);
    if (label !== undefined) {
      const spans = typeof label === 'string' ? [[label, this.theme.strong] as const] : label;
      const text = escaped([' ', ...spans, ' '], frame.width - 2);
      if (element._label?.content !== text) element.setLabel(text);
      // blessed places it once, and does not follow a change of padding.
      Object.assign(element._label?.position ?? {}, {
        left: -element.padding.left,
        top: -1 - element.padding.top,
      });
      // A label renders the whole screen on these, and frames are the app's to time.
      for (const event of ['scroll', 'resize']) element.removeAllListeners(event);
    }
    fill?.();
    element.render();
  }

  onClick(area: Rect, action: (x: number, y: number) => void): void {
    this.hotspots.push({ area, action });
  }

  clickAt(x: number, y: number): void {
    this.hotspots.findLast(({ area }) => contains(area, x, y))?.action(x, y);
  }

  forgetClicks(): void {
    this.hotspots = [];
  }

  private text(x: number, y: number, text: string, style: Style): number {
    const isSimple = isNarrow(text);
    let [base, end] = [-1, x];
    for (const char of text) {
      const width = isSimple ? 1 : getCharWidth(char);
      const accented = width === 0 ? this.screen.lines[y]?.[base] : undefined;
      if (accented) accented[1] += char;
      if (width === 0) continue;
      this.put(end, y, char, style);
      if (width === 2) this.put(end + 1, y, WIDE_TAIL, style);
      base = end;
      end += width;
    }
    return end;
  }
}

/** In ASCII an ellipsis has one cell, and becomes `~`. At the end of a line there may be room to spell it out. */
function withDots(line: Line, width: number): Line {
  const spans = spansOf(line);
  const last = spans.findLastIndex(([text]) => text.trim() !== '');
  const [text, style] = spans[last] ?? ['', PLAIN];
  if (!text.endsWith('…') || lineWidth(line) + 2 > width) return line;
  return spans.with(last, [`${text.slice(0, -1)}...`, style]);
}

export function spansOf(line: Line): (readonly [string, Style])[] {
  const spans = typeof line === 'string' ? [line] : line;
  return spans.map((span) =>
    typeof span === 'string' ? [toDrawable(span), PLAIN] : [toDrawable(span[0]), span[1]],
  );
}

/** A line for a blessed element, which takes styles as escapes while its tags are off. */
export function escaped(line: Line, width: number): string {
  let room = width;
  const pieces = spansOf(line).map(([text, style]) => {
    const shown = truncate(text, room);
    room -= getTextWidth(shown);
    return restyle(PLAIN, style) + shown + restyle(style, PLAIN);
  });
  return pieces.join('');
}

export function lineWidth(line: Line): number {
  return spansOf(line).reduce((width, [text]) => width + getTextWidth(text), 0);
}

/** A paragraph as lines of one style. */
export function paragraph(text: string, width: number, style: Style = PLAIN): Line[] {
  return wrapText(toDrawable(text), width).map((line) => [[line, style]]);
}
