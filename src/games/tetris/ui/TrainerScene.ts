import type { Binding } from '../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../ui/Canvas';
import { formatHintLines } from '../../../ui/footer';
import { centreRect, insetRect, type Rect, splitCols, splitRows } from '../../../ui/Rect';
import type { AppContext } from '../../../ui/View';
import type { Game } from '../engine/Game';
import type { PieceType } from '../engine/geometry';
import { boardSize } from './BoardPane';
import { type Reading, readingLine } from './figures';
import { type Mark, pieceOf } from './picture';
import { nextHeight, PlayerPanel } from './PlayerPanel';

const SIDE = 26;
export const SCENE_WIDTH = 2 * SIDE + 22;

export interface Blackboard {
  /** None while an exercise is being dealt. */
  readonly game: Game | undefined;
  readonly title: string;
  readonly outline: readonly Mark[];
  /** The piece whose place stands out. */
  readonly focus?: PieceType;
  /** The piece in the air will not be played, so it casts no shadow. */
  readonly isOver?: boolean;
  readonly readings: readonly Reading[];
  /** The keys that move the piece now. They stand beside the board, as the footer is full of the trainer's own. */
  readonly steering?: readonly Binding[];
  /** What is said beside the board. */
  words(width: number): Line[];
}

/** A trainer's picture: the board, with hold, score and words on its left, and every piece to come on its right. */
export class TrainerScene {
  readonly panel: PlayerPanel;

  constructor(context: AppContext) {
    this.panel = new PlayerPanel(context);
  }

  draw(canvas: Canvas, { game, title, outline, focus, isOver, readings, ...blackboard }: Blackboard): void {
    const { panel } = this;
    const { area, theme } = canvas;
    const { scale, width, height } = boardSize(area, SIDE, 2);
    const [left, rest] = splitCols(centreRect(area, 2 * SIDE + width, height), SIDE);
    const [board, right] = splitCols(rest, width);
    panel.plan = outline;
    panel.hint = outline.find(({ kind, isEarly }) => kind === focus && !isEarly);
    if (game) panel.drawBoard(canvas, board, title, game, {});
    else panel.board.draw(canvas, board, title, undefined);
    if (game && isOver) panel.board.movePiece(pieceOf(game, false));

    const hasPieces = !game || game.setup.queue.length > 1 || game.setup.held !== null;
    const [hold, belowHold] = splitRows(left, hasPieces ? 2 * scale + 2 : 0);
    const inHold = hasPieces && canvas.drawBox(hold, 'Hold');
    if (game && inHold) panel.drawHold(canvas, inHold, scale, game);
    const [score, below] = splitRows(belowHold, readings.length + 2);
    const figures = insetRect(canvas.drawBox(score), 1);
    canvas.writeLines(
      figures,
      readings.map((reading) => readingLine(reading, figures.width, theme)),
    );
    const said = insetRect(below, 1);
    canvas.writeLines(said, blackboard.words(said.width));
    const steering = (blackboard.steering ?? []).filter(({ id }) => hasPieces || id !== 'hold');
    const keys = formatHintLines(steering, right.width - 2, theme);
    const [queue, foot] = splitRows(right, right.height - keys.length - 1);
    if (game && hasPieces) this.drawQueue(canvas, queue, scale, game);
    canvas.writeLines(insetRect(foot, 1), keys);
  }

  private drawQueue(canvas: Canvas, area: Rect, scale: 1 | 2, game: Game): void {
    const [next, corner] = splitRows(area, nextHeight(game, scale) + 2);
    this.panel.drawNext(canvas, canvas.drawBox(splitCols(next, 8 * scale + 6)[0], 'Next'), scale, game);
    const later = game.knownQueue.slice(game.next.length).join(' ');
    const room = insetRect(corner, 1);
    if (later) canvas.writeLines(room, wrapParagraph(`then ${later}`, room.width, canvas.theme.dim));
  }
}
