import type Screen from 'blessed/lib/widgets/screen';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { centreRect, type Rect, type Size } from '../../../../ui/Rect';
import type { Game } from '../../engine/Game';
import { Grid } from '../../engine/Grid';
import { BoardPane } from '../../ui/BoardPane';
import { MINI_SIZE, MiniBoardPane } from '../../ui/MiniBoardPane';
import { pictureOf } from '../../ui/picture';

const WHOLE_SIZE: Size = { width: 2 * Grid.WIDTH + 2, height: Grid.HEIGHT + 2 };
const MINIS_A_ROW = 3;

export interface Exhibit {
  readonly game: Game;
  /** In at most so many columns. */
  title(room: number): Line;
}

/** The opponents' boards in a match of three or more: whole where there is room for them all, and else small. */
export class Gallery {
  private readonly panes: readonly { readonly whole: BoardPane; readonly mini: MiniBoardPane }[];
  private board: Size = MINI_SIZE;
  private columns: number = MINIS_A_ROW;

  constructor(screen: Screen, count: number) {
    this.panes = Array.from({ length: count }, () => ({
      whole: new BoardPane(screen),
      mini: new MiniBoardPane(screen),
    }));
  }

  /** Chooses the size of the boards, and gives what they then take. */
  fitTo(room: Size): Size {
    const count = this.panes.length;
    this.board = WHOLE_SIZE;
    const rows = Math.ceil(count / Math.max(1, Math.floor((room.width + 1) / (WHOLE_SIZE.width + 1))));
    this.columns = Math.ceil(count / rows);
    if (this.size.width > room.width || this.size.height > room.height)
      [this.board, this.columns] = [MINI_SIZE, Math.min(count, MINIS_A_ROW)];
    return this.size;
  }

  draw(canvas: Canvas, area: Rect, exhibits: readonly Exhibit[], isHidden: boolean | undefined): void {
    const { board, columns, size } = this;
    const { x, y } = centreRect(area, size.width, size.height);
    exhibits.forEach((exhibit, index) => {
      const { game } = exhibit;
      const [row, col] = [Math.floor(index / columns), index % columns];
      const frame = { ...board, x: x + col * (board.width + 1), y: y + row * (board.height - 1) };
      const pane = this.panes[index][board === MINI_SIZE ? 'mini' : 'whole'];
      pane.draw(canvas, frame, exhibit.title(board.width - 4), isHidden ? undefined : pictureOf(game, false));
      if (game.isOver) canvas.write(centreRect(frame, 5, 1), [[' out ', canvas.theme.loss]]);
    });
  }

  /** A lower row's titles lie on the upper row's floor, which is what fits two rows in 23 lines. */
  private get size(): Size {
    const { board, columns, panes } = this;
    const rows = Math.ceil(panes.length / columns);
    return { width: columns * (board.width + 1) - 1, height: rows * (board.height - 1) + 1 };
  }
}
