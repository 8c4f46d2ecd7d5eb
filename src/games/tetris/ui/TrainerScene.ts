import type { Binding } from '../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../ui/Canvas';
import { formatHintLines } from '../../../ui/footer';
import { centreRect, insetRect, type Rect, splitCols, splitRows } from '../../../ui/Rect';
import type { AppContext } from '../../../ui/View';
import type { Game } from '../engine/Game';
import type { PieceType } from '../engine/geometry';
import type { RuleSet } from '../engine/rules/RuleSet';
import { getPlayBoardSize, hasOpenTop } from './BoardPane';
import { getPiecePicture, type TargetPlacement } from './BoardPicture';
import { type FigureRow, formatFigureRow } from './figures';
import { getPreviewsHeight, PlayerPanel } from './PlayerPanel';
import { drawBackToBack, getRulesLabel } from './rulesLabels';

const SIDE_WIDTH = 26;
export const TRAINER_SCENE_WIDTH = 2 * SIDE_WIDTH + 22;

/** Everything that a `TrainerScene` draws. */
export interface TrainerSceneContent {
  /** The game to draw, or undefined while an exercise is being generated. */
  readonly game: Game | undefined;
  /** The rule set of the game, or of the exercise that is being generated. */
  readonly rules: RuleSet;
  readonly title: string;
  readonly outline: readonly TargetPlacement[];
  /** The piece whose target placement is highlighted. */
  readonly focus?: PieceType;
  /** Whether the attempt has ended. The falling piece will not be played, so it is drawn without a shadow. */
  readonly isOver?: boolean;
  readonly figureRows: readonly FigureRow[];
  /** The keys that move the piece. They are listed beside the board, because the footer is full. */
  readonly moveBindings?: readonly Binding[];
  /** Returns the text to show beside the board. */
  getMessageLines(width: number): Line[];
}

/** Draws a trainer's board, with hold, score and messages on its left and all upcoming pieces on its right. */
export class TrainerScene {
  readonly panel: PlayerPanel;

  constructor(context: AppContext) {
    this.panel = new PlayerPanel(context);
  }

  draw(
    canvas: Canvas,
    { game, rules, title, outline, focus, isOver, figureRows, ...content }: TrainerSceneContent,
  ): void {
    const { panel } = this;
    const { area, theme } = canvas;
    const { scale, width, height } = getPlayBoardSize(area, SIDE_WIDTH, rules);
    const [left, rest] = splitCols(centreRect(area, 2 * SIDE_WIDTH + width, height), SIDE_WIDTH);
    const [board, right] = splitCols(rest, width);
    panel.plan = outline;
    panel.hint = outline.find(({ kind, isEarly }) => kind === focus && !isEarly);
    if (game) panel.drawBoard(canvas, { frame: board, area }, title, game, {});
    else
      panel.board.draw(canvas, board, title, undefined, { openUpTo: hasOpenTop(rules) ? area.y : undefined });
    if (game && isOver) panel.board.movePiece(getPiecePicture(game, false));

    const hasPieces = !game || game.setup.queue.length > 1 || game.setup.held !== null;
    const [hold, belowHold] = splitRows(left, hasPieces ? 2 * scale + 2 : 0);
    const holdInterior = hasPieces && canvas.drawBox(hold, 'Hold');
    if (game && holdInterior) panel.drawHold(canvas, holdInterior, scale, game);
    const [score, below] = splitRows(belowHold, figureRows.length + 2);
    const figuresArea = insetRect(canvas.drawBox(score, getRulesLabel(rules, theme)), 1);
    if (game) drawBackToBack(canvas, score, game);
    canvas.writeLines(
      figuresArea,
      figureRows.map((row) => formatFigureRow(row, figuresArea.width, theme)),
    );
    const messageArea = insetRect(below, 1);
    canvas.writeLines(messageArea, content.getMessageLines(messageArea.width));
    const moveBindings = (content.moveBindings ?? []).filter(({ id }) => hasPieces || id !== 'hold');
    const keys = formatHintLines(moveBindings, right.width - 2, theme);
    const [queue, keysArea] = splitRows(right, right.height - keys.length - 1);
    if (game && hasPieces) this.drawQueue(canvas, queue, scale, game);
    canvas.writeLines(insetRect(keysArea, 1), keys);
  }

  private drawQueue(canvas: Canvas, area: Rect, scale: 1 | 2, game: Game): void {
    const [next, corner] = splitRows(area, getPreviewsHeight(game, scale) + 2);
    this.panel.drawNext(canvas, canvas.drawBox(splitCols(next, 8 * scale + 6)[0], 'Next'), scale, game);
    const laterPieces = game.knownQueue.slice(game.next.length).join(' ');
    const cornerArea = insetRect(corner, 1);
    if (laterPieces)
      canvas.writeLines(cornerArea, wrapParagraph(`then ${laterPieces}`, cornerArea.width, canvas.theme.dim));
  }
}
