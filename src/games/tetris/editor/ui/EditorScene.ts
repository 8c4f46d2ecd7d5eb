import { INVERSE } from '../../../../terminal/style';
import type { Binding } from '../../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import { formatKey } from '../../../../ui/keyNames';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { AppContext } from '../../../../ui/View';
import type { Location, PieceType } from '../../engine/geometry';
import { drawCell, drawPreview, type Scale } from '../../ui/blocks';
import { BoardPane, boardSize } from '../../ui/BoardPane';
import type { BoardPicture, Looks } from '../../ui/picture';
import type { Ink } from '../Sketchpad';
import { BRUSHES, type EditorKey } from './keys';

const LEFT = 28;
const LEGEND = 15;
const SWATCH = 3;
const SHOWN_PIECES = 5;
export const EDITOR_WIDTH = 64;

/** The keys that the footer has no room for. */
const LEGEND_WORDS: readonly (readonly [EditorKey, string])[] = [
  ['row', 'fill a row'],
  ['wipe', 'wipe'],
  ['hold', 'hold'],
  ['deal', 'deal again'],
  ['undo', 'undo'],
  ['redo', 'redo'],
  ['fumen', 'fumen'],
];

export interface Easel {
  readonly title: string;
  readonly picture: BoardPicture;
  readonly held: PieceType | null;
  /** From the piece in play. */
  readonly queue: readonly PieceType[];
  readonly brush: Ink;
  /** A click on a part beside the board presses its key. */
  readonly bindings: readonly Binding[];
  words(width: number): Line[];
  /** On a cell, or on nothing. */
  click(at: Location | undefined): void;
}

/** The editor's picture: the board, with hold, brushes and words on its left, and the queue and keys on its right. */
export class EditorScene {
  readonly board: BoardPane;

  constructor(context: AppContext) {
    this.board = new BoardPane(context.screen);
  }

  draw(canvas: Canvas, easel: Easel): void {
    const { picture, held } = easel;
    const { scale, width, height } = boardSize(canvas.area, LEFT + 4, 2);
    const queueWidth = 8 * scale + 6;
    const [left, rest] = splitCols(centreRect(canvas.area, LEFT + width + queueWidth + LEGEND, height), LEFT);
    const [board, right] = splitCols(rest, width);
    this.board.draw(canvas, board, easel.title, picture, canvas.theme.accent);
    canvas.onClick(canvas.area, (x, y) => easel.click(this.board.cellAt(x, y)));

    const [hold, belowHold] = splitRows(left, 2 * scale + 2);
    const inHold = canvas.drawBox(hold, 'Hold');
    if (held) drawPreview(canvas, inHold, scale, picture.looks[held]);
    canvas.onClick(hold, () => press(easel, 'hold'));
    const [brushes, said] = splitRows(belowHold, 4);
    drawBrushes(canvas, canvas.drawBox(brushes, 'Brush'), easel);
    drawCut(canvas, insetRect(said, 1), easel.words(said.width - 2));

    const [upper, corner] = splitRows(right, SHOWN_PIECES * (2 * scale + 1) + 1);
    const [queue, legend] = splitCols(upper, queueWidth);
    drawQueue(canvas, canvas.drawBox(queue, 'Queue'), scale, easel.queue, picture.looks);
    canvas.onClick(queue, () => press(easel, 'queue'));
    if (legend.width >= LEGEND) drawLegend(canvas, insetRect(legend, 1, 1), easel);
    const later = easel.queue.slice(SHOWN_PIECES).join(' ');
    if (later)
      drawCut(
        canvas,
        insetRect(corner, 1),
        wrapParagraph(`then ${later}`, corner.width - 2, canvas.theme.dim),
      );
  }
}

function press({ bindings }: Easel, id: EditorKey, name: string = ''): void {
  bindings.find((one) => one.id === id)?.press({ name });
}

function drawCut(canvas: Canvas, area: Rect, lines: readonly Line[]): void {
  const more: Line = [['…', canvas.theme.dim]];
  canvas.writeLines(area, lines.length > area.height ? [...lines.slice(0, area.height - 1), more] : lines);
}

function drawBrushes(canvas: Canvas, area: Rect, easel: Easel): void {
  const { theme } = canvas;
  BRUSHES.forEach(([name, ink], index) => {
    const swatch = { ...area, x: area.x + index * SWATCH, width: SWATCH - 1 };
    const isPiece = ink !== undefined && ink !== 'garbage';
    const style = isPiece ? theme.hue(easel.picture.looks[ink].color) : theme.dim;
    drawCell(canvas, swatch.x, swatch.y, 1, isPiece ? 'block' : (ink ?? 'empty'), style);
    const label: Line =
      ink === easel.brush ? [[`▸${name}`, theme.heading | INVERSE]] : [[` ${name}`, theme.accent]];
    canvas.write(getRow(swatch, 1), label);
    canvas.onClick(swatch, () => press(easel, 'brush', name));
  });
}

function drawQueue(
  canvas: Canvas,
  area: Rect,
  scale: Scale,
  queue: readonly PieceType[],
  looks: Looks,
): void {
  const height = 2 * scale;
  for (const [index, kind] of queue.slice(0, SHOWN_PIECES).entries())
    drawPreview(canvas, { ...area, y: area.y + index * (height + 1), height }, scale, looks[kind]);
}

function drawLegend(canvas: Canvas, area: Rect, easel: Easel): void {
  const { theme } = canvas;
  const entries = LEGEND_WORDS.flatMap(([id, word]) =>
    easel.bindings.filter((one) => one.id === id).map(({ keys }) => ({ id, word, name: keys[0] })),
  );
  entries.forEach(({ id, word, name }, index) => {
    canvas.write(getRow(area, index), [
      [formatKey(name, theme.ascii), theme.accent],
      [` ${word}`, theme.dim],
    ]);
    canvas.onClick(getRow(area, index), () => press(easel, id));
  });
}
