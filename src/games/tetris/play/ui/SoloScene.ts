import { BOLD } from '../../../../terminal/style';
import { formatCount, formatInteger, formatStopwatch } from '../../../../text/format';
import { type Canvas, type Line, type Span, wrapParagraph } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import type { AppContext } from '../../../../ui/View';
import { type GameEvent, isTopOut } from '../../engine/events';
import type { Game } from '../../engine/Game';
import { getMode, getSoloTitle } from '../../modes';
import { Race, type SoloSetup } from '../../replays/Race';
import { BoardPane, getPlayBoardSize, hasOpenTop } from '../../ui/BoardPane';
import { getBoardPicture } from '../../ui/BoardPicture';
import type { Scale } from '../../ui/cells';
import { type FigureRow, formatFigureRow, formatSplits, getFigureRows } from '../../ui/figures';
import { getPreviewsHeight, PlayerPanel } from '../../ui/PlayerPanel';
import { drawBackToBack, getRulesLabel } from '../../ui/rulesLabels';
import type { Scene, SceneOverlay } from '../../ui/Scene';

const SIDE_WIDTH = 21;
const CLEAR_MESSAGE_ROWS = 5;

/** Draws a solo game: the board, with hold and figures on its left and the previews and any rival on its right. */
export class SoloScene implements Scene<Game> {
  readonly panel: PlayerPanel;
  readonly race: Race | undefined;
  readonly minimumWidth: number;
  /** The splits of the best Sprint, for comparison. */
  bestSplits: readonly number[] = [];
  /** Returns the lines for the corner under the previews. */
  getCornerLines: (theme: Theme) => Line[] = () => [];
  /** Returns lines to show under the figures. If there are any, they replace all other messages. */
  getAdviceLines: (width: number) => Line[] = () => [];
  private readonly rival: RivalPane | undefined;
  private figuresArea: Rect | undefined;
  /** The figures that are currently on screen. */
  private figures: readonly FigureRow[] = [];

  constructor(
    context: AppContext,
    private readonly game: Game,
    { rival }: SoloSetup,
  ) {
    this.panel = new PlayerPanel(context);
    this.race = rival && new Race(game, rival);
    this.rival = this.race && new RivalPane(context, this.race);
    this.minimumWidth = rival ? 80 : 64;
  }

  get boardArea(): Rect {
    return this.panel.board.inside;
  }

  onEvent(event: GameEvent): void {
    this.panel.messages.onEvent(event);
  }

  clear(): void {
    this.panel.messages.clear();
  }

  draw(canvas: Canvas, area: Rect, overlay: SceneOverlay): void {
    const { game, panel, rival } = this;
    const { scale, width, height } = getPlayBoardSize(
      area,
      rival ? 2 * SIDE_WIDTH + 2 : SIDE_WIDTH + 2,
      game.rules,
    );
    const nextWidth = Math.min(SIDE_WIDTH, 8 * scale + 6);
    const rightWidth = rival ? nextWidth + 1 + width : SIDE_WIDTH;
    const [left, rest] = splitCols(centreRect(area, SIDE_WIDTH + width + rightWidth, height), SIDE_WIDTH);
    const [board, beside] = splitCols(rest, width);
    const [right, rivalArea] = splitCols(beside, rival ? -width : beside.width);
    // The figures name the rule set. Under an open top, a race's lead takes the place of the title.
    const title = rival && hasOpenTop(game.rules) ? '' : getSoloTitle({ ...game.setup, rules: undefined });
    panel.drawBoard(canvas, { frame: board, area }, title, game, overlay);
    rival?.draw(canvas, rivalArea, board, overlay);
    this.drawLeft(canvas, left, scale);

    const [next, corner] = splitRows(right, getPreviewsHeight(game, scale) + 2);
    panel.drawNext(canvas, canvas.drawBox(splitCols(next, nextWidth)[0], 'Next'), scale, game);
    const splits = formatSplits(game, rival ? [] : this.bestSplits, canvas.theme).slice(-corner.height);
    canvas.writeLines(splitCols(corner, 1)[1], [
      ...splits,
      ...(overlay.isHidden ? [] : this.getCornerLines(canvas.theme)),
    ]);
  }

  updatePieces(): void {
    this.panel.updatePiece(this.game);
  }

  updateFigures(canvas: Canvas): void {
    const { figuresArea: area, figures: shown, game } = this;
    this.figures = getFigureRows(getMode(game.setup).figures, game);
    this.figures.forEach((figure, row) => {
      if (area && figure[1] !== shown.at(row)?.[1])
        canvas.write(getRow(area, row), formatFigureRow(figure, area.width, canvas.theme));
    });
  }

  private drawLeft(canvas: Canvas, left: Rect, scale: Scale): void {
    const { game, panel } = this;
    const { messages } = panel;
    const hasHold = game.rules.actions.includes('hold');
    const [hold, belowHold] = splitRows(left, hasHold ? 2 * scale + 2 : 0);
    if (hasHold) panel.drawHold(canvas, canvas.drawBox(hold, 'Hold'), scale, game);
    const [figures, belowFigures] = splitRows(belowHold, getMode(game.setup).figures.length + 2);
    const rulesLabel = getMode(game.setup).hasFixedRules ? '' : getRulesLabel(game.rules, canvas.theme);
    this.figuresArea = insetRect(canvas.drawBox(figures, rulesLabel), 1);
    drawBackToBack(canvas, figures, game);
    this.figures = [];
    this.updateFigures(canvas);

    const messageArea = insetRect(belowFigures, 1);
    const adviceLines = this.getAdviceLines(messageArea.width);
    if (adviceLines.length > 0) return canvas.writeLines(messageArea, adviceLines);
    const [clearArea, finesseArea] = splitRows(messageArea, CLEAR_MESSAGE_ROWS);
    canvas.writeLines(clearArea, messages.getClearLines(game, clearArea.width), 'centre');
    canvas.writeLines(finesseArea, messages.getFinesseLines(finesseArea.width), 'centre');
    const introduction = messages.introduction.flatMap((note) =>
      wrapParagraph(note, messageArea.width, canvas.theme.accent),
    );
    const moreHint: Line = [['… ? shows the rest', canvas.theme.dim]];
    canvas.writeLines(
      messageArea,
      introduction.length > messageArea.height
        ? [...introduction.slice(0, messageArea.height - 1), moreHint]
        : introduction,
    );
  }
}

/** Draws the rival's board and progress in a race, and the player's lead under the player's board. */
class RivalPane {
  private readonly board: BoardPane;

  constructor(
    context: AppContext,
    private readonly race: Race,
  ) {
    this.board = new BoardPane(context.screen);
  }

  draw(canvas: Canvas, frame: Rect, playerFrame: Rect, { isHidden }: SceneOverlay): void {
    const { theme } = canvas;
    const { race, board } = this;
    const { rival, lead, unit } = race;
    board.draw(
      canvas,
      frame,
      [[race.name, theme.dim]],
      isHidden ? undefined : { ...getBoardPicture(rival), incoming: 0 },
    );
    canvas.drawLabel(getRow(frame, -1), [[formatCount(race.getProgress(rival), unit), theme.dim]], 'right');
    if (race.hasRivalStopped && !isHidden)
      board.drawBanner(canvas, [
        isTopOut(rival.ending) ? 'Topped out' : 'Finished',
        [[formatStopwatch(rival.elapsed), theme.strong]],
      ]);

    const gap = Math.abs(lead) < 1000 ? formatCount(Math.abs(lead), unit) : formatInteger(Math.abs(lead));
    const standing: Span =
      lead === 0
        ? ['level', theme.strong]
        : lead > 0
          ? [`${gap} ahead`, theme.gain | BOLD]
          : [`${gap} behind`, theme.loss | BOLD];
    canvas.drawLabel(getRow(playerFrame, -1), [standing], 'right');
  }
}
