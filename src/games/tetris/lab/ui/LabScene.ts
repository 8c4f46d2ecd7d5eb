import { BOLD, INVERSE } from '../../../../terminal/style';
import type { Binding } from '../../../../ui/bindings';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { formatKey } from '../../../../ui/keyNames';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import type { ViewContext } from '../../../../ui/View';
import { hasCell, type Location } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import { classicRules } from '../../engine/rules/classic';
import { BLOCKER_MARK, BoardPane, getBoardSize } from '../../ui/BoardPane';
import { type BoardPicture, getPieceAppearances } from '../../ui/BoardPicture';
import { drawCell, type Scale } from '../../ui/cells';
import { analyseTurn, type SquarePath } from '../analyseTurn';
import { SHAPE_NAMES } from '../LabPosition';
import type { RotationLab } from '../RotationLab';
import { formatLesson, formatTurn } from './turnText';

const ROW_NUMBER_WIDTH = 2;
const PANEL_WIDTH = 56;
const LESSON_HEIGHT = 4;
const MOUSE_HINT = 'Click to paint or erase a block.';

/** The labels of the keys that the panel lists, by their ids, because the footer has no room for them. */
const PANEL_KEY_LABELS: Readonly<Partial<Record<string, string>>> = {
  next: 'next example',
  previous: 'previous',
  force: 'force a turn',
  test: 'test',
  row: 'fill a row',
  wipe: 'wipe',
  undo: 'undo',
  redo: 'redo',
};

/** Draws the lab: the board with each square's path, and a panel that explains the turn. */
export class LabScene {
  readonly board: BoardPane;

  constructor(private readonly context: ViewContext) {
    this.board = new BoardPane(context.screen);
  }

  /** `cursor` is given while the blocks are being edited by key. */
  draw(canvas: Canvas, lab: RotationLab, bindings: readonly Binding[], cursor?: Location): void {
    const { theme } = canvas;
    const { kind } = lab.pose;
    const analysis = analyseTurn(lab);
    // The panel does not grow with the board, so it counts as half its width towards a board of double size.
    const { scale, width, height } = getBoardSize(canvas.area, PANEL_WIDTH / 2 + 3, 0);
    const area = centreRect(canvas.area, ROW_NUMBER_WIDTH + width + PANEL_WIDTH, height);
    const [, frames] = splitCols(area, ROW_NUMBER_WIDTH);
    const [boardFrame, panelFrame] = splitCols(frames, width);

    const picture: BoardPicture = {
      rows: lab.board,
      appearances: getPieceAppearances(classicRules),
      piece: { kind, cells: analysis.paths.map(({ start }) => start) },
      blockers: analysis.blockers,
      cursor,
    };
    const isCeilingMarked = analysis.blockers.some(({ row }) => row < 0);
    const title = cursor ? 'Editing blocks' : 'Rotation lab';
    this.board.draw(canvas, boardFrame, isCeilingMarked ? '' : title, picture);
    this.drawPaths(canvas, scale, picture, analysis.paths);
    this.drawCoordinates(canvas, scale, analysis.blockers);

    const panel = insetRect(canvas.drawBox(panelFrame, `${SHAPE_NAMES[kind]}.rotate()`), 1);
    const [lesson, turn] = splitRows(panel, LESSON_HEIGHT);
    canvas.writeLines(lesson, formatLesson(lab.example, panel.width, theme));
    canvas.writeLines(turn, formatTurn(analysis, panel.width, theme));
    canvas.write(getRow(panel, -3), formatLegend(theme));
    if (this.context.hasMouse) canvas.write(getRow(panel, -2), [[MOUSE_HINT, theme.dim]]);
    drawKeys(canvas, getRow(panel, -1), bindings);
  }

  /** Numbers the rows beside the left wall, and the columns along the floor except where it is crossed out. */
  private drawCoordinates(canvas: Canvas, scale: Scale, blockers: readonly Location[]): void {
    const { dim } = canvas.theme;
    for (let row = 0; row < Grid.HEIGHT; row++) {
      const { x, y } = this.board.getCellArea({ row, col: 0 });
      const area = { x: x - 1 - ROW_NUMBER_WIDTH, y: y + scale - 1, width: ROW_NUMBER_WIDTH, height: 1 };
      canvas.write(area, [[String(row), dim]], 'right');
    }
    for (let col = 0; col < Grid.WIDTH; col++) {
      if (blockers.some((cell) => cell.row >= Grid.HEIGHT && cell.col === col)) continue;
      const { x, y } = this.board.getCellArea({ row: Grid.HEIGHT, col });
      canvas.setCell(x + scale, y, String(col), dim);
    }
  }

  /** Shades each destination, puts an arrow in each cell that a square leaves, and numbers the squares. */
  private drawPaths(canvas: Canvas, scale: Scale, picture: BoardPicture, paths: readonly SquarePath[]): void {
    const { piece, appearances, blockers = [], cursor } = picture;
    if (!piece) return;
    const style = canvas.theme.getHueStyle(appearances[piece.kind].color);
    const isUnmarked = (cell: Location): boolean => !hasCell(cursor ? [...blockers, cursor] : blockers, cell);
    const writeMark = (cell: Location, mark: string, isBeforeIndex: boolean): void => {
      const { x, y } = this.board.getCellArea(cell);
      const markStyle = style | BOLD | (hasCell(piece.cells, cell) ? INVERSE : 0);
      if (isUnmarked(cell)) canvas.setCell(x + scale - Number(isBeforeIndex), y + scale - 1, mark, markStyle);
    };

    for (const destination of paths.flatMap(({ cells }) => cells.slice(-1))) {
      const { x, y } = this.board.getCellArea(destination);
      if (isUnmarked(destination) && !hasCell(piece.cells, destination))
        drawCell(canvas, x, y, scale, 'shadow', style);
    }
    paths.forEach(({ start, cells }, index) => {
      cells.forEach((to, step) => {
        const from = step === 0 ? start : cells[step - 1];
        writeMark(from, getArrow(from, to), hasCell(piece.cells, from));
      });
      writeMark(start, String(index), false);
    });
  }
}

function getArrow(from: Location, to: Location): string {
  if (from.row === to.row) return to.col > from.col ? '→' : '←';
  return to.row > from.row ? '↓' : '↑';
}

function formatLegend({ ascii, dim }: Theme): Line {
  const [destination, block] = ascii ? ['::', '##'] : ['░░', '▓▓'];
  return [[`→ path   ${destination} destination   ${block} block   ${BLOCKER_MARK.repeat(2)} blocked`, dim]];
}

/** Lists the keys that have a label in `PANEL_KEY_LABELS`. Clicking one presses it. */
function drawKeys(canvas: Canvas, row: Rect, bindings: readonly Binding[]): void {
  const { theme } = canvas;
  let { x } = row;
  for (const [id, label] of Object.entries(PANEL_KEY_LABELS)) {
    const binding = bindings.find((candidate) => candidate.id === id);
    if (!binding) continue;
    const key = formatKey(binding.keys[0], theme.ascii);
    const area = { ...row, x, width: `${key} ${label}`.length };
    canvas.write(area, [
      [key, theme.accent],
      [` ${label}`, theme.dim],
    ]);
    canvas.onClick(area, () => binding.press({ name: binding.keys[0] }));
    x += area.width + 2;
  }
}
