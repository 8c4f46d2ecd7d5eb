import type { Style } from '../../../terminal/style';
import type { Canvas, Line } from '../../../ui/Canvas';
import { getRow, insetRect, type Rect } from '../../../ui/Rect';
import type { ViewContext } from '../../../ui/View';
import type { Game } from '../engine/Game';
import { COUNTDOWN_STEP_MS } from '../engine/GameSetup';
import type { Placement } from '../movegen/placement';
import { BAG_MARKS_SETTING, SHADOW_SETTING } from '../settings';
import { BoardMessages } from './BoardMessages';
import { BoardPane, hasOpenTop } from './BoardPane';
import { getBoardPicture, getPieceAppearances, getPiecePicture } from './BoardPicture';
import { drawPreview, type Scale } from './cells';
import type { SceneOverlay } from './Scene';

/** Draws one player's board, hold and previews, and holds their messages. The caller decides the layout. */
export class PlayerPanel {
  readonly messages: BoardMessages;
  readonly board: BoardPane;
  /** The placement that is outlined on the board. */
  hint: Placement | undefined;
  /** The placements that are marked on the board with their pieces' letters. */
  plan: readonly Placement[] = [];
  private isHidden: boolean = false;

  constructor(private readonly context: ViewContext) {
    this.messages = new BoardMessages(context);
    this.board = new BoardPane(context.screen);
  }

  /** Draws the board in `frame`. Under rules with an open top, it also uses the part of `area` above the frame. */
  drawBoard(
    canvas: Canvas,
    { frame, area }: { readonly frame: Rect; readonly area: Rect },
    title: Line,
    game: Game,
    overlay: SceneOverlay,
    border?: Style,
  ): void {
    const { isHidden = false } = overlay;
    const countdown =
      game.elapsed < 0 && !game.isOver ? Math.ceil(-game.elapsed / COUNTDOWN_STEP_MS) : overlay.countdown;
    const decorations = {
      outline: this.hint,
      plan: this.plan,
      flashRows: this.messages.flashRows,
      blockers: this.messages.blockers,
      countdown,
    };
    this.isHidden = isHidden;
    this.board.draw(
      canvas,
      frame,
      title,
      isHidden ? undefined : { ...getBoardPicture(game, this.hasShadow), ...decorations },
      { border, openUpTo: hasOpenTop(game.rules) ? area.y : undefined },
    );
  }

  updatePiece(game: Game): void {
    this.board.movePiece(getPiecePicture(game, this.hasShadow));
    this.board.updateTravelling(game.travelling);
  }

  drawHold(canvas: Canvas, area: Rect, scale: Scale, { held, rules, canHold }: Game): void {
    if (held && !this.isHidden) drawPreview(canvas, area, scale, getPieceAppearances(rules)[held], !canHold);
  }

  drawNext(canvas: Canvas, area: Rect, scale: Scale, { next, rules, bagEnds }: Game): void {
    if (this.isHidden) return;
    const height = rules.previews > 1 ? 2 * scale : area.height;
    next.forEach((kind, index) =>
      drawPreview(
        canvas,
        { ...area, y: area.y + index * (height + 1), height },
        scale,
        getPieceAppearances(rules)[kind],
      ),
    );
    const dividerArea = insetRect(area, 1);
    for (const index of this.context.settings.get(BAG_MARKS_SETTING) ? bagEnds : [])
      canvas.write(getRow(dividerArea, (index + 1) * (height + 1) - 1), [
        ['─'.repeat(dividerArea.width), canvas.theme.accent],
      ]);
  }

  private get hasShadow(): boolean {
    return this.context.settings.get(SHADOW_SETTING);
  }
}

/** Returns the number of screen rows that a game's previews need. A Classic piece can be three cells tall. */
export function getPreviewsHeight({ rules }: Game, scale: Scale): number {
  const { previews } = rules;
  return previews > 1 ? previews * (2 * scale + 1) - 1 : 3 * scale;
}
