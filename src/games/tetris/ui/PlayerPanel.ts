import type { Style } from '../../../terminal/style';
import type { Canvas, Line } from '../../../ui/Canvas';
import { getRow, insetRect, type Rect } from '../../../ui/Rect';
import type { ViewContext } from '../../../ui/View';
import type { Game } from '../engine/Game';
import { COUNTDOWN_STEP_MS } from '../engine/GameSetup';
import type { Placement } from '../movegen/placement';
import { BAG_MARKS_SETTING, SHADOW_SETTING } from '../settings';
import { drawPreview, type Scale } from './blocks';
import { BoardPane } from './BoardPane';
import { Commentary } from './Commentary';
import { looksOf, pictureOf, pieceOf } from './picture';
import type { Moment } from './Scene';

/** One player's place at the game: a board, its previews and what is said about it. The layout is the caller's. */
export class PlayerPanel {
  readonly commentary: Commentary;
  readonly board: BoardPane;
  hint: Placement | undefined;
  plan: readonly Placement[] = [];
  private isHidden: boolean = false;

  constructor(private readonly context: ViewContext) {
    this.commentary = new Commentary(context);
    this.board = new BoardPane(context.screen);
  }

  drawBoard(canvas: Canvas, frame: Rect, title: Line, game: Game, moment: Moment, border?: Style): void {
    const { isHidden = false } = moment;
    const count =
      game.elapsed < 0 && !game.isOver ? Math.ceil(-game.elapsed / COUNTDOWN_STEP_MS) : moment.count;
    const marks = { outline: this.hint, plan: this.plan, flashRows: this.commentary.flashRows, count };
    this.isHidden = isHidden;
    this.board.draw(
      canvas,
      frame,
      title,
      isHidden ? undefined : { ...pictureOf(game, this.hasShadow), ...marks },
      border,
    );
  }

  updatePiece(game: Game): void {
    this.board.movePiece(pieceOf(game, this.hasShadow));
  }

  drawHold(canvas: Canvas, area: Rect, scale: Scale, { held, rules, canHold }: Game): void {
    if (held && !this.isHidden) drawPreview(canvas, area, scale, looksOf(rules)[held], !canHold);
  }

  drawNext(canvas: Canvas, area: Rect, scale: Scale, { next, rules, bagEnds }: Game): void {
    if (this.isHidden) return;
    const height = rules.previews > 1 ? 2 * scale : area.height;
    next.forEach((kind, index) =>
      drawPreview(canvas, { ...area, y: area.y + index * (height + 1), height }, scale, looksOf(rules)[kind]),
    );
    const rule = insetRect(area, 1);
    for (const index of this.context.settings.get(BAG_MARKS_SETTING) ? bagEnds : [])
      canvas.write(getRow(rule, (index + 1) * (height + 1) - 1), [
        ['─'.repeat(rule.width), canvas.theme.accent],
      ]);
  }

  private get hasShadow(): boolean {
    return this.context.settings.get(SHADOW_SETTING);
  }
}

/** The rows that a game's previews take. A Classic piece may stand three cells tall. */
export function nextHeight({ rules }: Game, scale: Scale): number {
  const { previews } = rules;
  return previews > 1 ? previews * (2 * scale + 1) - 1 : 3 * scale;
}
