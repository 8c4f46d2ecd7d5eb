import type Screen from 'blessed/lib/widgets/screen';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { centreRect, type Rect, type Size } from '../../../../ui/Rect';
import { Pane } from '../../../../ui/widgets/Pane';
import type { Game } from '../../engine/Game';
import { hasCell, type PieceType } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import { BoardPane } from '../../ui/BoardPane';
import { type BoardPicture, getBoardPicture, getMarkAt } from '../../ui/BoardPicture';

const MINI_BOARD_SIZE: Size = { width: Grid.WIDTH + 2, height: Grid.HEIGHT / 2 + 2 };

/** Draws a board at two rows per line, for matches with too many boards to show at full size. */
class MiniBoardPane extends Pane {
  draw(canvas: Canvas, frame: Rect, label: Line, picture: BoardPicture | undefined): void {
    const { theme } = canvas;
    const { x, y, height } = this.drawFrame(canvas, frame, label);
    if (!picture) return;
    const { piece, appearances, incoming = 0 } = picture;
    const getVisibleMark = (row: number, col: number): string =>
      piece && hasCell(piece.cells, { row, col }) ? piece.kind : getMarkAt(picture, { row, col });
    const glyphs = theme.ascii ? " '.:" : ' ▀▄█';
    for (let line = 0; line < height; line++) {
      for (let col = 0; col < Grid.WIDTH; col++) {
        const [upper, lower] = [getVisibleMark(2 * line, col), getVisibleMark(2 * line + 1, col)];
        const mark = upper === '.' ? lower : upper;
        const style =
          mark === '.' || mark === '#' ? theme.dim : theme.getHueStyle(appearances[mark as PieceType].color);
        canvas.setCell(x + col, y + line, glyphs[Number(upper !== '.') + 2 * Number(lower !== '.')], style);
      }
      if (2 * (height - line) <= incoming + 1) canvas.setCell(frame.x, y + line, '█', theme.loss);
    }
  }
}

const FULL_BOARD_SIZE: Size = { width: 2 * Grid.WIDTH + 2, height: Grid.HEIGHT + 2 };
const MINI_BOARDS_PER_ROW = 3;

/** One opponent's game and the title over its board. */
export interface Opponent {
  readonly game: Game;
  /** Returns the title, shortened to at most `maxWidth` columns. */
  getTitle(maxWidth: number): Line;
}

/** Draws the opponents in a match of three or more: at full size if they all fit, and otherwise as mini boards. */
export class OpponentBoards {
  private readonly panes: readonly { readonly full: BoardPane; readonly mini: MiniBoardPane }[];
  private boardSize: Size = MINI_BOARD_SIZE;
  private columns: number = MINI_BOARDS_PER_ROW;

  constructor(screen: Screen, count: number) {
    this.panes = Array.from({ length: count }, () => ({
      full: new BoardPane(screen),
      mini: new MiniBoardPane(screen),
    }));
  }

  /** Chooses the size and arrangement of the boards for the available space, and returns their total size. */
  fitTo(available: Size): Size {
    const count = this.panes.length;
    this.boardSize = FULL_BOARD_SIZE;
    const rows = Math.ceil(
      count / Math.max(1, Math.floor((available.width + 1) / (FULL_BOARD_SIZE.width + 1))),
    );
    this.columns = Math.ceil(count / rows);
    if (this.size.width > available.width || this.size.height > available.height)
      [this.boardSize, this.columns] = [MINI_BOARD_SIZE, Math.min(count, MINI_BOARDS_PER_ROW)];
    return this.size;
  }

  draw(canvas: Canvas, area: Rect, opponents: readonly Opponent[], isHidden: boolean | undefined): void {
    const { boardSize, columns, size } = this;
    const { x, y } = centreRect(area, size.width, size.height);
    opponents.forEach((opponent, index) => {
      const { game } = opponent;
      const [row, col] = [Math.floor(index / columns), index % columns];
      const frame = { ...boardSize, x: x + col * (boardSize.width + 1), y: y + row * (boardSize.height - 1) };
      const pane = this.panes[index][boardSize === MINI_BOARD_SIZE ? 'mini' : 'full'];
      pane.draw(
        canvas,
        frame,
        opponent.getTitle(boardSize.width - 4),
        isHidden ? undefined : getBoardPicture(game, false),
      );
      if (game.isOver) canvas.write(centreRect(frame, 5, 1), [[' out ', canvas.theme.loss]]);
    });
  }

  /** The total size. A row's titles overlap the border of the row above, so that two rows fit in 23 lines. */
  private get size(): Size {
    const { boardSize, columns, panes } = this;
    const rows = Math.ceil(panes.length / columns);
    return { width: columns * (boardSize.width + 1) - 1, height: rows * (boardSize.height - 1) + 1 };
  }
}
