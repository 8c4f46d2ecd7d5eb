import { clamp } from '../../../core/numbers';
import { BOLD, INVERSE, type Style } from '../../../terminal/style';
import { formatCount } from '../../../text/format';
import type { Canvas, Line } from '../../../ui/Canvas';
import { centreRect, containsPoint, getRow, type Rect, type Size } from '../../../ui/Rect';
import { Pane } from '../../../ui/widgets/Pane';
import { hasCell, type Location, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { type BoardPicture, getMarkAt, type PiecePicture } from './BoardPicture';
import { type CellType, drawCell, type Scale } from './cells';

/** The digits 1, 2 and 3 as pixel art, with a space between rows. */
const COUNTDOWN_DIGITS = ['.##. ..#. ..#. ..#. .###', '#### ...# #### #... ####', '#### ...# .### ...# ####'];

export const BLOCKER_MARK = '×';

/** The size of a board on screen, including its frame. */
export interface BoardSize extends Size {
  readonly scale: Scale;
}

/**
 * Returns the size of the largest board that fits in the available space.
 * `sideWidth` is the width needed beside the board at scale 1. Up to `maxRowsAbove` rows are shown above the field.
 */
export function getBoardSize(available: Size, sideWidth: number, maxRowsAbove: number): BoardSize {
  const fitsDouble =
    available.height >= 2 * Grid.HEIGHT + 2 && available.width >= 2 * (2 * Grid.WIDTH + sideWidth) - 2;
  const scale = fitsDouble ? 2 : 1;
  const rows = Math.min(Grid.HEIGHT + maxRowsAbove, Math.floor((available.height - 2) / scale));
  return { scale, width: 2 * scale * Grid.WIDTH + 2, height: scale * rows + 2 };
}

/** What was last drawn and where, so that single cells can be redrawn. */
interface DrawState {
  readonly canvas: Canvas;
  readonly picture: BoardPicture;
  readonly area: Rect;
  readonly scale: Scale;
  readonly topRow: number;
}

/** Draws a Tetris board directly on the canvas. When a piece moves, only the cells that change are redrawn. */
export class BoardPane extends Pane {
  private state: DrawState | undefined;
  /** The cells covered by the piece and its shadow when they were last drawn. */
  private coveredCells: readonly Location[] = [];

  /** Draws the whole board. Without a picture, only the frame is drawn. */
  draw(canvas: Canvas, frame: Rect, label: Line, picture: BoardPicture | undefined, border?: Style): void {
    const area = this.drawFrame(canvas, frame, label, border);
    const scale = area.width > 2 * Grid.WIDTH ? 2 : 1;
    const rows = area.height / scale;
    const state = (this.state = picture && {
      canvas,
      picture,
      area,
      scale,
      topRow: Math.min(Grid.HEIGHT - rows, picture.highestRow ?? Infinity),
    });
    this.coveredCells = [];
    if (!state) return;
    for (let row = state.topRow; row < state.topRow + rows; row++)
      for (let col = 0; col < Grid.WIDTH; col++) drawBackgroundCell(state, { row, col });
    this.movePiece(state.picture.piece);
    for (const cell of state.picture.blockers ?? []) this.drawBlocker(state, cell);
    drawCountdown(state);
    drawCursor(state);
    this.drawGarbageMeter(state);
    const rowsBelow = Grid.HEIGHT - state.topRow - rows;
    if (rowsBelow > 0)
      canvas.drawLabel(
        getRow(frame, -1),
        [[`${formatCount(rowsBelow, 'row')} below`, canvas.theme.dim]],
        'right',
      );
  }

  /** Erases the falling piece and its shadow, and draws them at their new position. */
  movePiece(piece: PiecePicture | undefined): void {
    const { state } = this;
    if (!state) return;
    for (const cell of this.coveredCells) drawBackgroundCell(state, cell);
    this.coveredCells = [];
    if (!piece) return;
    const { kind, cells, dropDistance } = piece;
    const style = getPieceStyle(state, kind);
    const shadow =
      dropDistance === undefined ? [] : cells.map(({ row, col }) => ({ row: row + dropDistance, col }));
    for (const cell of shadow) if (!isOutlined(state, cell)) drawShadow(state, cell, style);
    for (const cell of cells) drawFieldCell(state, cell, 'block', style);
    this.coveredCells = [...cells, ...shadow];
  }

  /** Returns the field cell that is drawn at a screen position, if there is one. */
  findCellAt(x: number, y: number): Location | undefined {
    if (!this.state || !containsPoint(this.state.area, x, y)) return undefined;
    const { area, scale, topRow } = this.state;
    const row = topRow + Math.floor((y - area.y) / scale);
    return row < 0 ? undefined : { row, col: Math.floor((x - area.x) / (2 * scale)) };
  }

  /** Returns where a field cell was last drawn. For a cell outside the grid, that is outside `inside`. */
  getCellArea({ row, col }: Location): Rect {
    const { x, y } = this.inside;
    const { scale = 1, topRow = 0 } = this.state ?? {};
    return { x: x + 2 * scale * col, y: y + scale * (row - topRow), width: 2 * scale, height: scale };
  }

  /** Draws text across the middle of a board that has stopped. Pieces are not redrawn until the next `draw`. */
  drawBanner(canvas: Canvas, lines: readonly Line[]): void {
    const band = centreRect(this.inside, this.inside.width, lines.length + 2);
    canvas.clear(band);
    canvas.writeLines(centreRect(band, band.width, lines.length), lines, 'centre');
    this.state = undefined;
  }

  /** Crosses out a cell that blocks a turn, or else the part of the frame that is nearest to it. */
  private drawBlocker({ canvas }: DrawState, cell: Location): void {
    const { frame } = this;
    const { x, y, width, height } = this.getCellArea(cell);
    const [right, bottom] = [frame.x + frame.width - 1, frame.y + frame.height - 1];
    const style = canvas.theme.loss | INVERSE;
    for (let row = y; row < y + height; row++)
      for (let col = x; col < x + width; col++)
        canvas.setCell(clamp(col, frame.x, right), clamp(row, frame.y, bottom), BLOCKER_MARK, style);
  }

  /** Draws incoming garbage as a bar up the left wall, with the number of rows at the bottom. */
  private drawGarbageMeter({ canvas, picture: { incoming = 0 }, area, scale }: DrawState): void {
    const { loss } = canvas.theme;
    for (let row = 0; row < Math.min(incoming * scale, area.height); row++)
      canvas.setCell(this.frame.x, area.y + area.height - 1 - row, '█', loss);
    if (incoming > 0) canvas.drawLabel(getRow(this.frame, -1), [[`${incoming} incoming`, loss | BOLD]]);
  }
}

function getPieceStyle({ canvas, picture }: DrawState, kind: PieceType): Style {
  return canvas.theme.getHueStyle(picture.appearances[kind].color);
}

function isOutlined({ picture: { outline } }: DrawState, location: Location): boolean {
  return outline !== undefined && hasCell(outline.cells, location);
}

function findPlannedPiece({ picture }: DrawState, location: Location): PieceType | undefined {
  return picture.plan?.find(({ cells }) => hasCell(cells, location))?.kind;
}

/** Draws one cell of the piece's shadow. The letter of a piece planned for that cell stays visible. */
function drawShadow(state: DrawState, location: Location, style: Style): void {
  const { canvas, area, scale, topRow } = state;
  const planned = findPlannedPiece(state, location);
  drawFieldCell(state, location, 'shadow', style);
  const [x, y] = [area.x + (2 * location.col + 1) * scale, area.y + (location.row - topRow + 1) * scale - 1];
  if (planned && location.row >= topRow) canvas.setCell(x, y, planned, getPieceStyle(state, planned));
}

/** Draws a cell as it looks without the falling piece. */
function drawBackgroundCell(state: DrawState, location: Location): void {
  const { theme } = state.canvas;
  const { outline, flashRows } = state.picture;
  const mark = getMarkAt(state.picture, location);
  const planned = findPlannedPiece(state, location);
  if (flashRows?.includes(location.row)) drawFieldCell(state, location, 'flash', theme.plain);
  else if (mark === '#') drawFieldCell(state, location, 'garbage', theme.dim);
  else if (mark !== '.' && state.picture.isFaded) drawFieldCell(state, location, 'shadow', theme.dim);
  else if (mark !== '.') drawFieldCell(state, location, 'block', getPieceStyle(state, mark as PieceType));
  else if (outline && isOutlined(state, location))
    drawFieldCell(state, location, 'outline', getPieceStyle(state, outline.kind) | BOLD);
  else if (planned) drawFieldCell(state, location, planned, getPieceStyle(state, planned));
  else drawFieldCell(state, location, location.row < 0 ? 'air' : 'empty', theme.border);
}

function drawCursor(state: DrawState): void {
  const { canvas, picture } = state;
  if (!picture.cursor) return;
  const mark = getMarkAt(picture, picture.cursor);
  const filledStyle =
    mark === '.' || mark === '#' ? canvas.theme.dim : getPieceStyle(state, mark as PieceType);
  drawFieldCell(state, picture.cursor, 'outline', mark === '.' ? canvas.theme.strong : filledStyle | INVERSE);
}

function drawCountdown(state: DrawState): void {
  const digit = COUNTDOWN_DIGITS[(state.picture.countdown ?? 0) - 1] ?? '';
  digit.split(' ').forEach((line, row) => {
    for (let col = 0; col < line.length; col++)
      if (line[col] === '#')
        drawFieldCell(state, { row: row + 4, col: col + 3 }, 'block', state.canvas.theme.accent);
  });
}

function drawFieldCell(
  { canvas, area, scale, topRow }: DrawState,
  { row, col }: Location,
  cellType: CellType,
  style: Style,
): void {
  if (row >= topRow && (row - topRow) * scale < area.height)
    drawCell(canvas, area.x + col * 2 * scale, area.y + (row - topRow) * scale, scale, cellType, style);
}
