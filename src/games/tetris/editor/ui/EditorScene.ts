import { INVERSE } from '../../../../terminal/style';
import type { Binding } from '../../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import { formatKey } from '../../../../ui/keyNames';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { AppContext } from '../../../../ui/View';
import type { Location, PieceType } from '../../engine/geometry';
import { BoardPane, getBoardSize } from '../../ui/BoardPane';
import type { BoardPicture, PieceAppearances } from '../../ui/BoardPicture';
import { drawCell, drawPreview, type Scale } from '../../ui/cells';
import type { Brush } from '../BoardEditor';
import { BRUSHES, type EditorKey } from './keys';

const LEFT_WIDTH = 28;
const LEGEND_WIDTH = 15;
const SWATCH_WIDTH = 3;
const MAX_PREVIEWS = 5;
export const EDITOR_WIDTH = 64;

/** The labels of the keys that do not fit in the footer. */
const LEGEND_LABELS: readonly (readonly [EditorKey, string])[] = [
  ['row', 'fill a row'],
  ['wipe', 'wipe'],
  ['hold', 'hold'],
  ['deal', 'deal again'],
  ['undo', 'undo'],
  ['redo', 'redo'],
  ['fumen', 'fumen'],
  ['study', 'study'],
];

/** Everything that an `EditorScene` draws, and the handlers for its clicks. */
export interface EditorSceneContent {
  readonly title: string;
  readonly picture: BoardPicture;
  readonly held: PieceType | null;
  /** The queue, starting with the piece in play. */
  readonly queue: readonly PieceType[];
  readonly brush: Brush;
  /** The editor's key bindings. Clicking a panel beside the board presses the matching key. */
  readonly bindings: readonly Binding[];
  getMessageLines(width: number): Line[];
  /** Receives the clicked cell, or undefined for a click outside the board. */
  onClick(cell: Location | undefined): void;
}

/** Draws the editor: the board, with hold, brushes and messages on its left and the queue and keys on its right. */
export class EditorScene {
  readonly board: BoardPane;

  constructor(context: AppContext) {
    this.board = new BoardPane(context.screen);
  }

  draw(canvas: Canvas, content: EditorSceneContent): void {
    const { picture, held } = content;
    const { scale, width, height } = getBoardSize(canvas.area, LEFT_WIDTH + 4, 2);
    const queueWidth = 8 * scale + 6;
    const [left, rest] = splitCols(
      centreRect(canvas.area, LEFT_WIDTH + width + queueWidth + LEGEND_WIDTH, height),
      LEFT_WIDTH,
    );
    const [board, right] = splitCols(rest, width);
    this.board.draw(canvas, board, content.title, picture, { border: canvas.theme.accent });
    canvas.onClick(canvas.area, (x, y) => content.onClick(this.board.findCellAt(x, y)));

    const [hold, belowHold] = splitRows(left, 2 * scale + 2);
    const holdInterior = canvas.drawBox(hold, 'Hold');
    if (held) drawPreview(canvas, holdInterior, scale, picture.appearances[held]);
    canvas.onClick(hold, () => pressKey(content, 'hold'));
    const [brushes, messageArea] = splitRows(belowHold, 4);
    drawBrushes(canvas, canvas.drawBox(brushes, 'Brush'), content);
    drawTruncated(canvas, insetRect(messageArea, 1), content.getMessageLines(messageArea.width - 2));

    const [upper, corner] = splitRows(right, MAX_PREVIEWS * (2 * scale + 1) + 1);
    const [queue, legend] = splitCols(upper, queueWidth);
    drawQueue(canvas, canvas.drawBox(queue, 'Queue'), scale, content.queue, picture.appearances);
    canvas.onClick(queue, () => pressKey(content, 'queue'));
    if (legend.width >= LEGEND_WIDTH) drawLegend(canvas, insetRect(legend, 1, 1), content);
    const laterPieces = content.queue.slice(MAX_PREVIEWS).join(' ');
    if (laterPieces)
      drawTruncated(
        canvas,
        insetRect(corner, 1),
        wrapParagraph(`then ${laterPieces}`, corner.width - 2, canvas.theme.dim),
      );
  }
}

function pressKey({ bindings }: EditorSceneContent, id: EditorKey, name: string = ''): void {
  bindings.find((binding) => binding.id === id)?.press({ name });
}

function drawTruncated(canvas: Canvas, area: Rect, lines: readonly Line[]): void {
  const ellipsis: Line = [['…', canvas.theme.dim]];
  canvas.writeLines(
    area,
    lines.length > area.height ? [...lines.slice(0, area.height - 1), ellipsis] : lines,
  );
}

function drawBrushes(canvas: Canvas, area: Rect, content: EditorSceneContent): void {
  const { theme } = canvas;
  BRUSHES.forEach(([name, brush], index) => {
    const swatch = { ...area, x: area.x + index * SWATCH_WIDTH, width: SWATCH_WIDTH - 1 };
    const isPiece = brush !== undefined && brush !== 'garbage';
    const style = isPiece ? theme.getHueStyle(content.picture.appearances[brush].color) : theme.dim;
    drawCell(canvas, swatch.x, swatch.y, 1, isPiece ? 'block' : (brush ?? 'empty'), style);
    const label: Line =
      brush === content.brush ? [[`▸${name}`, theme.heading | INVERSE]] : [[` ${name}`, theme.accent]];
    canvas.write(getRow(swatch, 1), label);
    canvas.onClick(swatch, () => pressKey(content, 'brush', name));
  });
}

function drawQueue(
  canvas: Canvas,
  area: Rect,
  scale: Scale,
  queue: readonly PieceType[],
  appearances: PieceAppearances,
): void {
  const height = 2 * scale;
  for (const [index, kind] of queue.slice(0, MAX_PREVIEWS).entries())
    drawPreview(canvas, { ...area, y: area.y + index * (height + 1), height }, scale, appearances[kind]);
}

function drawLegend(canvas: Canvas, area: Rect, content: EditorSceneContent): void {
  const { theme } = canvas;
  const entries = LEGEND_LABELS.flatMap(([id, label]) =>
    content.bindings.filter((binding) => binding.id === id).map(({ keys }) => ({ id, label, name: keys[0] })),
  );
  entries.forEach(({ id, label, name }, index) => {
    canvas.write(getRow(area, index), [
      [formatKey(name, theme.ascii), theme.accent],
      [` ${label}`, theme.dim],
    ]);
    canvas.onClick(getRow(area, index), () => pressKey(content, id));
  });
}
