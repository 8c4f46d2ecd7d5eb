import { BOLD, INVERSE, type Style } from '../../../terminal/style';
import { formatCount } from '../../../text/format';
import type { Canvas, Line } from '../../../ui/Canvas';
import { centreRect, containsPoint, getRow, type Rect, type Size } from '../../../ui/Rect';
import { Pane } from '../../../ui/widgets/Pane';
import { hasCell, type Location, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { drawCell, type Look, type Scale } from './blocks';
import { type BoardPicture, markAt, type PiecePicture } from './picture';

const DIGITS = ['.##. ..#. ..#. ..#. .###', '#### ...# #### #... ####', '#### ...# .### ...# ####'];

export interface BoardSize extends Size {
  readonly scale: Scale;
}

/** The largest board that fits, with `sides` more columns at scale 1 beside it, and up to `spill` rows above the field. */
export function boardSize(room: Size, sides: number, spill: number): BoardSize {
  const fitsDouble = room.height >= 2 * Grid.HEIGHT + 2 && room.width >= 2 * (2 * Grid.WIDTH + sides) - 2;
  const scale = fitsDouble ? 2 : 1;
  const rows = Math.min(Grid.HEIGHT + spill, Math.floor((room.height - 2) / scale));
  return { scale, width: 2 * scale * Grid.WIDTH + 2, height: scale * rows + 2 };
}

interface Drawn {
  readonly canvas: Canvas;
  readonly picture: BoardPicture;
  readonly area: Rect;
  readonly scale: Scale;
  readonly topRow: number;
}

/** A Tetris board. It writes its cells directly, and for a moving piece only the few that change. */
export class BoardPane extends Pane {
  private drawn: Drawn | undefined;
  /** The cells that the piece and its shadow last covered. */
  private covered: readonly Location[] = [];

  /** Without a picture it is an empty frame. */
  draw(canvas: Canvas, frame: Rect, label: Line, picture: BoardPicture | undefined, border?: Style): void {
    const area = this.drawFrame(canvas, frame, label, border);
    const scale = area.width > 2 * Grid.WIDTH ? 2 : 1;
    const rows = area.height / scale;
    const drawn = (this.drawn = picture && {
      canvas,
      picture,
      area,
      scale,
      topRow: Math.min(Grid.HEIGHT - rows, picture.highestRow ?? Infinity),
    });
    this.covered = [];
    if (!drawn) return;
    for (let row = drawn.topRow; row < drawn.topRow + rows; row++)
      for (let col = 0; col < Grid.WIDTH; col++) drawBackdrop(drawn, { row, col });
    this.movePiece(drawn.picture.piece);
    drawCount(drawn);
    drawCursor(drawn);
    this.drawMeter(drawn);
    const below = Grid.HEIGHT - drawn.topRow - rows;
    if (below > 0)
      canvas.drawLabel(
        getRow(frame, -1),
        [[`${formatCount(below, 'row')} below`, canvas.theme.dim]],
        'right',
      );
  }

  movePiece(piece: PiecePicture | undefined): void {
    const { drawn } = this;
    if (!drawn) return;
    for (const cell of this.covered) drawBackdrop(drawn, cell);
    this.covered = [];
    if (!piece) return;
    const { kind, cells, drop } = piece;
    const style = styleOf(drawn, kind);
    const shadow = drop === undefined ? [] : cells.map(({ row, col }) => ({ row: row + drop, col }));
    for (const cell of shadow) if (!isOutlined(drawn, cell)) drawShadow(drawn, cell, style);
    for (const cell of cells) paint(drawn, cell, 'block', style);
    this.covered = [...cells, ...shadow];
  }

  /** The cell of the field that is drawn at a place on the screen. */
  cellAt(x: number, y: number): Location | undefined {
    if (!this.drawn || !containsPoint(this.drawn.area, x, y)) return undefined;
    const { area, scale, topRow } = this.drawn;
    const row = topRow + Math.floor((y - area.y) / scale);
    return row < 0 ? undefined : { row, col: Math.floor((x - area.x) / (2 * scale)) };
  }

  /** Words across the middle, on a board that has stopped. */
  announce(canvas: Canvas, lines: readonly Line[]): void {
    const band = centreRect(this.inside, this.inside.width, lines.length + 2);
    canvas.clear(band);
    canvas.writeLines(centreRect(band, band.width, lines.length), lines, 'centre');
    this.drawn = undefined;
  }

  /** Incoming garbage climbs the left wall, and its number stands at the foot. */
  private drawMeter({ canvas, picture: { incoming = 0 }, area, scale }: Drawn): void {
    const { loss } = canvas.theme;
    for (let row = 0; row < Math.min(incoming * scale, area.height); row++)
      canvas.setCell(this.frame.x, area.y + area.height - 1 - row, '█', loss);
    if (incoming > 0) canvas.drawLabel(getRow(this.frame, -1), [[`${incoming} incoming`, loss | BOLD]]);
  }
}

function styleOf({ canvas, picture }: Drawn, kind: PieceType): Style {
  return canvas.theme.hue(picture.looks[kind].color);
}

function isOutlined({ picture: { outline } }: Drawn, at: Location): boolean {
  return outline !== undefined && hasCell(outline.cells, at);
}

function plannedAt({ picture }: Drawn, at: Location): PieceType | undefined {
  return picture.plan?.find(({ cells }) => hasCell(cells, at))?.kind;
}

/** A planned piece's letter shows through. */
function drawShadow(drawn: Drawn, at: Location, style: Style): void {
  const { canvas, area, scale, topRow } = drawn;
  const planned = plannedAt(drawn, at);
  paint(drawn, at, 'shadow', style);
  const [x, y] = [area.x + (2 * at.col + 1) * scale, area.y + (at.row - topRow + 1) * scale - 1];
  if (planned && at.row >= topRow) canvas.setCell(x, y, planned, styleOf(drawn, planned));
}

function drawBackdrop(drawn: Drawn, at: Location): void {
  const { theme } = drawn.canvas;
  const { outline, flashRows } = drawn.picture;
  const mark = markAt(drawn.picture, at);
  const planned = plannedAt(drawn, at);
  if (flashRows?.includes(at.row)) paint(drawn, at, 'flash', theme.plain);
  else if (mark === '#') paint(drawn, at, 'garbage', theme.dim);
  else if (mark !== '.' && drawn.picture.isFaded) paint(drawn, at, 'shadow', theme.dim);
  else if (mark !== '.') paint(drawn, at, 'block', styleOf(drawn, mark as PieceType));
  else if (outline && isOutlined(drawn, at)) paint(drawn, at, 'outline', styleOf(drawn, outline.kind) | BOLD);
  else if (planned) paint(drawn, at, planned, styleOf(drawn, planned));
  else paint(drawn, at, at.row < 0 ? 'air' : 'empty', theme.border);
}

function drawCursor(drawn: Drawn): void {
  const { canvas, picture } = drawn;
  if (!picture.cursor) return;
  const mark = markAt(picture, picture.cursor);
  const filled = mark === '.' || mark === '#' ? canvas.theme.dim : styleOf(drawn, mark as PieceType);
  paint(drawn, picture.cursor, 'outline', mark === '.' ? canvas.theme.strong : filled | INVERSE);
}

function drawCount(drawn: Drawn): void {
  const digit = DIGITS[(drawn.picture.count ?? 0) - 1] ?? '';
  digit.split(' ').forEach((line, row) => {
    for (let col = 0; col < line.length; col++)
      if (line[col] === '#') paint(drawn, { row: row + 4, col: col + 3 }, 'block', drawn.canvas.theme.accent);
  });
}

function paint(
  { canvas, area, scale, topRow }: Drawn,
  { row, col }: Location,
  look: Look,
  style: Style,
): void {
  if (row >= topRow && (row - topRow) * scale < area.height)
    drawCell(canvas, area.x + col * 2 * scale, area.y + (row - topRow) * scale, scale, look, style);
}
