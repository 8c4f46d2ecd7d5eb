import { clamp } from '../../../core/numbers';
import { BOLD, INVERSE, type Style } from '../../../terminal/style';
import { formatCount } from '../../../text/format';
import type { Canvas, Line } from '../../../ui/Canvas';
import { centreRect, containsPoint, getRow, insetRect, type Rect, type Size } from '../../../ui/Rect';
import { Pane } from '../../../ui/widgets/Pane';
import { hasCell, type Location, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { RuleSet } from '../engine/rules/RuleSet';
import { type BoardPicture, getMarkAt, type PiecePicture } from './BoardPicture';
import { type CellType, drawCell, type Scale } from './cells';

/** The digits 1, 2 and 3 as pixel art, with a space between rows. */
const COUNTDOWN_DIGITS = ['.##. ..#. ..#. ..#. .###', '#### ...# #### #... ####', '#### ...# .### ...# ####'];

export const BLOCKER_MARK = '×';

/** The rows above the field in which a new piece can lie, in any facing. */
export const SPAWN_ROWS = 2;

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

/** Returns whether play goes on above the field, so that a board needs an open top to show it. */
export function hasOpenTop({ allowsLockAboveField, hasClutch, spawnLocation }: RuleSet): boolean {
  return !!allowsLockAboveField || !!hasClutch || spawnLocation.default.row <= -SPAWN_ROWS;
}

/** Returns the size of a board that is in play. With an open top, its cells are doubled only if a new piece still fits. */
export function getPlayBoardSize(available: Size, sideWidth: number, rules: RuleSet): BoardSize {
  const size = getBoardSize(available, sideWidth, rules.fallsOnSpawn || hasOpenTop(rules) ? SPAWN_ROWS : 0);
  const hidesSpawn = hasOpenTop(rules) && size.height < size.scale * (Grid.HEIGHT + SPAWN_ROWS) + 1;
  return hidesSpawn ? getBoardSize({ ...available, width: 0 }, sideWidth, SPAWN_ROWS) : size;
}

/** How a board's frame is drawn. */
export interface FrameOptions {
  readonly border?: Style;
  /**
   * Opens the top of the frame, and shows the rows above the field up to this row of the screen. The label then moves
   * to the bottom of the frame, and the board scrolls to follow a piece that is higher still.
   */
  readonly openUpTo?: number;
}

/** What was last drawn and where, so that single cells can be redrawn. */
interface DrawState {
  readonly canvas: Canvas;
  readonly picture: BoardPicture;
  readonly area: Rect;
  readonly scale: Scale;
  readonly topRow: number;
  readonly label: Line;
  readonly options: FrameOptions;
}

/** Draws a Tetris board directly on the canvas. When a piece moves, only the cells that change are redrawn. */
export class BoardPane extends Pane {
  private state: DrawState | undefined;
  /** The cells covered by the piece and its shadow when they were last drawn. */
  private coveredCells: readonly Location[] = [];

  /** Draws the whole board. Without a picture, only the frame is drawn. */
  draw(
    canvas: Canvas,
    frame: Rect,
    label: Line,
    picture: BoardPicture | undefined,
    options: FrameOptions = {},
  ): void {
    const { border, openUpTo } = options;
    const inside = this.drawFrame(canvas, frame, openUpTo === undefined ? label : '', border);
    const scale = inside.width > 2 * Grid.WIDTH ? 2 : 1;
    const headroom = scale * Math.floor((inside.y - (openUpTo ?? inside.y)) / scale);
    const area = { ...inside, y: inside.y - headroom, height: inside.height + headroom };
    if (openUpTo !== undefined) this.drawOpenFrame(canvas, label, border);
    const state = (this.state = picture && {
      canvas,
      picture,
      area,
      scale,
      label,
      options,
      topRow: getTopRow(picture, area.height / scale, options),
    });
    this.coveredCells = [];
    if (!state) return;
    const bottomRow = state.topRow + area.height / scale;
    for (let row = state.topRow; row < bottomRow; row++)
      for (let col = 0; col < Grid.WIDTH; col++) drawBackgroundCell(state, { row, col });
    this.movePiece(state.picture.piece);
    for (const cell of state.picture.blockers ?? []) this.drawBlocker(state, cell);
    drawCountdown(state);
    drawCursor(state);
    if (bottomRow < Grid.HEIGHT) this.drawRowsBelow(state, Grid.HEIGHT - bottomRow);
    this.drawGarbageMeter(state);
  }

  /** Redraws the garbage meter if the number of travelling rows has changed, which happens without any event. */
  updateTravelling(travelling: number): void {
    const { state } = this;
    if (!state || state.picture.travelling === travelling) return;
    this.state = { ...state, picture: { ...state.picture, travelling } };
    this.drawGarbageMeter(this.state);
  }

  /** Erases the falling piece and its shadow, and draws them at their new position. */
  movePiece(piece: PiecePicture | undefined): void {
    const { state } = this;
    if (!state) return;
    const picture = { ...state.picture, piece };
    if (getTopRow(picture, state.area.height / state.scale, state.options) !== state.topRow)
      return this.draw(state.canvas, this.frame, state.label, picture, state.options);
    for (const cell of this.coveredCells) drawBackgroundCell(state, cell);
    this.coveredCells = [];
    if (!piece) return;
    const { kind, cells, dropDistance } = piece;
    const style = getPieceStyle(state, kind);
    const shadow =
      dropDistance === undefined ? [] : cells.map(({ row, col }) => ({ row: row + dropDistance, col }));
    for (const cell of shadow) if (!isOutlined(state, cell)) drawShadow(state, cell, style);
    for (const cell of cells) drawFieldCell(state, cell, 'block', style);
    this.coveredCells = [...cells, ...shadow, ...drawCutOffCells(state, piece, style)];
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
    const { x, y } = this.state?.area ?? this.inside;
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

  /** Removes the top of the frame, and writes the label on its bottom. */
  private drawOpenFrame(canvas: Canvas, label: Line, border: Style = canvas.theme.border): void {
    const { frame } = this;
    canvas.write(getRow(frame, 0), [[`│${' '.repeat(frame.width - 2)}│`, border]]);
    if (label.length > 0)
      canvas.drawLabel(
        getRow(frame, -1),
        typeof label === 'string' ? [[label, canvas.theme.strong]] : label,
        'right',
      );
  }

  /** Says how many rows have scrolled out of view, in place of any label on the bottom of the frame. */
  private drawRowsBelow({ canvas, options }: DrawState, rows: number): void {
    const bottom = getRow(this.frame, -1);
    canvas.write(insetRect(bottom, 1), [
      ['─'.repeat(bottom.width - 2), options.border ?? canvas.theme.border],
    ]);
    canvas.drawLabel(bottom, [[`${formatCount(rows, 'row')} below`, canvas.theme.dim]], 'right');
  }

  /**
   * Draws incoming garbage as a bar up the left wall, with the number of rows at the bottom. Rows that are still
   * travelling are shaded.
   */
  private drawGarbageMeter({ canvas, picture, scale, options }: DrawState): void {
    const { incoming = 0, travelling = 0 } = picture;
    const { loss, warning } = canvas.theme;
    const { frame, inside } = this;
    for (let row = 0; row < Math.min(incoming * scale, inside.height); row++) {
      const isReady = row < (incoming - travelling) * scale;
      canvas.setCell(
        frame.x,
        inside.y + inside.height - 1 - row,
        isReady ? '█' : '▒',
        isReady ? loss : warning,
      );
    }
    // A small frame with an open top has its label there too, which leaves room only for the number.
    const text = options.openUpTo !== undefined && scale === 1 ? String(incoming) : `${incoming} incoming`;
    if (incoming > 0) canvas.drawLabel(getRow(frame, -1), [[text, loss | BOLD]]);
  }
}

/**
 * Returns the first of the `rows` rows that are shown. A piece that is merely new never scrolls the board, because the
 * board would then jump at every piece.
 */
function getTopRow(
  { highestRow = Infinity, piece }: BoardPicture,
  rows: number,
  { openUpTo }: FrameOptions,
): number {
  const pieceRow = piece && openUpTo !== undefined ? Math.min(...piece.cells.map(({ row }) => row)) : 0;
  return Math.min(Grid.HEIGHT - rows, highestRow, pieceRow < -SPAWN_ROWS ? pieceRow : Infinity);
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

/**
 * Shows a piece that is cut off by the top of a short board, by drawing two of its rows at half height in the top row.
 * Returns the cells that it drew over.
 */
function drawCutOffCells(state: DrawState, { cells }: PiecePicture, style: Style): Location[] {
  const { topRow, picture } = state;
  if (topRow >= 0 || !cells.some(({ row }) => row === topRow - 1)) return [];
  const drawnCells = cells
    .filter(({ row }) => row === topRow || row === topRow - 1)
    .map(({ col }) => ({ row: topRow, col }))
    .filter((cell) => getMarkAt(picture, cell) === '.');
  for (const cell of drawnCells) {
    const hasUpper = hasCell(cells, { ...cell, row: topRow - 1 });
    drawFieldCell(state, cell, !hasUpper ? 'lowerHalf' : hasCell(cells, cell) ? 'block' : 'upperHalf', style);
  }
  return drawnCells;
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
