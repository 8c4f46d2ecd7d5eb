import type { Style } from '../../../../terminal/style';
import { shortenName, toDrawable } from '../../../../text/text';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import { centreRect, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import type { ViewContext } from '../../../../ui/View';
import { isTopOut } from '../../engine/events';
import type { Match, MatchEvent } from '../../engine/match/Match';
import { getMode } from '../../modes';
import { getPlayBoardSize, hasOpenTop } from '../../ui/BoardPane';
import type { Scale } from '../../ui/cells';
import { getFigureRows } from '../../ui/figures';
import { getPreviewsHeight, PlayerPanel } from '../../ui/PlayerPanel';
import { formatRulesName, getSurgeLines } from '../../ui/rulesLabels';
import type { Scene, SceneOverlay } from '../../ui/Scene';
import { OpponentBoards } from './OpponentBoards';

/** The parts of a match that are needed to draw it. */
export type DrawableMatch = Pick<Match, 'setup' | 'state' | 'games'>;

/**
 * Draws a match: two boards side by side, or one board in front with the opponents beside it.
 * The previews have no frames, so that the scene fits in 80 columns.
 */
export class MatchScene implements Scene<Match> {
  readonly minimumWidth: number = 80;
  /** Returns a key legend for each seat. It is shown on that seat's board until the first piece appears. */
  getLegends: (theme: Theme) => readonly (readonly Line[])[] = () => [];
  private readonly panels: readonly PlayerPanel[];
  private readonly opponentBoards: OpponentBoards | undefined;
  private readonly figureAreas: Rect[] = [];
  private readonly surgeAreas: Rect[] = [];
  private opponentsArea: Rect | undefined;

  constructor(
    context: ViewContext,
    private readonly match: DrawableMatch,
    /** The seat that is drawn on the left, always at full size. */
    public frontSeat: number = 0,
  ) {
    const { seats } = match.setup;
    this.panels = seats.slice(0, seats.length > 2 ? 1 : 2).map(() => new PlayerPanel(context));
    this.opponentBoards = seats.length > 2 ? new OpponentBoards(context.screen, seats.length - 1) : undefined;
  }

  get boardArea(): Rect {
    return this.panels[0].board.inside;
  }

  /** Returns whether a seat's board is drawn with its previews and figures. */
  hasPanel(seat: number): boolean {
    return this.seatOrder.indexOf(seat) < this.panels.length;
  }

  onEvent(event: MatchEvent): void {
    if (event.type === 'roundStarted') this.clear();
    else if (event.type !== 'roundEnded')
      this.panels.at(this.seatOrder.indexOf(event.seat))?.messages.onEvent(event);
  }

  clear(): void {
    for (const { messages } of this.panels) messages.clear();
  }

  draw(canvas: Canvas, area: Rect, overlay: SceneOverlay): void {
    const { rules } = this.match.games[0];
    const { scale, width, height } = getPlayBoardSize({ ...area, width: area.width >> 1 }, 19, rules);
    const panelWidth = width + 2 * (8 * scale + (area.width >= 4 + 2 * (width + 16 * scale + 2) ? 1 : 0));
    const othersWidth =
      this.opponentBoards?.fitTo({ width: area.width - panelWidth - 4, height: area.height }).width ??
      panelWidth;
    const gap = 4 + Math.min(8, Math.max(0, area.width - panelWidth - othersWidth - 6));
    const [frontArea, rest] = splitCols(centreRect(area, panelWidth + gap + othersWidth, height), panelWidth);
    const [between, opposite] = splitCols(rest, -othersWidth);
    this.panels.forEach((_, side) =>
      this.drawSide(
        canvas,
        { area: [frontArea, opposite][side], sceneArea: area },
        width,
        scale,
        side,
        overlay,
      ),
    );
    this.opponentsArea = { ...opposite, y: area.y, height: area.height };
    this.drawOpponents(canvas, overlay);
    this.drawDivider(canvas, centreRect(between, 2, height));
    this.updateFigures(canvas);
  }

  updatePieces(canvas: Canvas): void {
    this.panels.forEach((panel, side) => panel.updatePiece(this.match.games[this.seatOrder[side]]));
    this.drawOpponents(canvas, {});
  }

  /** Redraws only the falling piece of the front board. */
  updateFrontPiece(): void {
    this.panels[0].updatePiece(this.match.games[this.frontSeat]);
  }

  updateFigures(canvas: Canvas): void {
    const { figures } = getMode(this.match.setup);
    this.figureAreas.forEach((area, side) => {
      const rows = getFigureRows(figures, this.match.games[this.seatOrder[side]]);
      canvas.clear(area);
      canvas.writeLines(
        area,
        rows.flatMap(([label, value]): Line[] => [[[label, canvas.theme.dim]], value]),
        'centre',
      );
    });
    // Margin time raises a surge without any event, so it is redrawn with the figures.
    this.surgeAreas.forEach((area, side) => {
      canvas.clear(area);
      canvas.writeLines(area, getSurgeLines(this.match.games[this.seatOrder[side]], canvas.theme), 'centre');
    });
  }

  private get seatOrder(): number[] {
    return [this.frontSeat, ...[...this.match.setup.seats.keys()].filter((seat) => seat !== this.frontSeat)];
  }

  private drawSide(
    canvas: Canvas,
    { area, sceneArea }: { readonly area: Rect; readonly sceneArea: Rect },
    width: number,
    scale: Scale,
    side: number,
    overlay: SceneOverlay,
  ): void {
    const { theme } = canvas;
    const seat = this.seatOrder[side];
    const [panel, game] = [this.panels[side], this.match.games[seat]];
    const [left, rest] = splitCols(area, (area.width - width) >> 1);
    const [board, right] = splitCols(rest, width);
    // Under an open top, the title shares the bottom of the frame with the number of incoming rows.
    const titleWidth = hasOpenTop(game.rules) && scale === 1 ? 14 : 18;
    panel.drawBoard(
      canvas,
      { frame: board, area: sceneArea },
      this.getTitle(theme, seat, titleWidth),
      game,
      overlay,
      this.getSeatStyle(theme, seat),
    );
    const banner = this.getRoundBanner(theme, seat);
    if (banner && !overlay.isHidden) panel.board.drawBanner(canvas, [banner]);
    const legend = game.elapsed < 0 && !overlay.isHidden ? (this.getLegends(theme).at(seat) ?? []) : [];
    const legendArea = splitRows(panel.board.inside, panel.board.inside.height - legend.length)[1];
    canvas.clear(legendArea);
    canvas.writeLines(centreRect(legendArea, 18, legendArea.height), legend);

    const [hold, belowHold] = splitRows(left, 2 * scale + 2);
    canvas.write(hold, [['Hold', theme.dim]], 'centre');
    panel.drawHold(canvas, insetRect(hold, 0, 1), scale, game);
    const [figures, clearArea] = splitRows(belowHold, 2 * getMode(game.setup).figures.length + 2);
    this.figureAreas[side] = insetRect(figures, 0, 1);
    canvas.writeLines(clearArea, panel.messages.getClearLines(game, clearArea.width).slice(0, -1), 'centre');

    const [heading, next] = splitRows(right, 1);
    canvas.write(heading, [['Next', theme.dim]], 'centre');
    const [previews, corner] = splitRows(next, getPreviewsHeight(game, scale));
    panel.drawNext(canvas, previews, scale, game);
    const [surgeArea, rulesArea] = splitRows(splitRows(corner, 1)[1], -2);
    this.surgeAreas[side] = surgeArea;
    if (side === 0)
      canvas.writeLines(
        rulesArea,
        wrapParagraph(formatRulesName(game.rules), rulesArea.width, theme.dim),
        'centre',
      );
  }

  private drawOpponents(canvas: Canvas, { isHidden }: SceneOverlay): void {
    const { opponentBoards, opponentsArea, match } = this;
    if (!opponentBoards || !opponentsArea) return;
    const opponents = this.seatOrder.slice(1).map((seat) => ({
      game: match.games[seat],
      getTitle: (maxWidth: number) => this.getTitle(canvas.theme, seat, maxWidth),
    }));
    opponentBoards.draw(canvas, opponentsArea, opponents, isHidden);
  }

  private drawDivider(canvas: Canvas, { x, y, height }: Rect): void {
    const { border, strong } = canvas.theme;
    for (let row = 0; row < height; row++) {
      const isMiddle = row === height >> 1;
      canvas.write({ x, y: y + row, width: 2, height: 1 }, [isMiddle ? ['vs', strong] : ['││', border]]);
    }
  }

  private getTitle(theme: Theme, seat: number, maxWidth: number): Line {
    const { setup, state } = this.match;
    // In a single round with many boards, the score is left out to make room for the names.
    const score = setup.rounds === 1 && setup.seats.length > 2 ? '' : ` ${state.wins[seat]}/${setup.rounds}`;
    const names = setup.seats.map(({ name }) => toDrawable(name));
    return [
      [shortenName(names[seat], names, maxWidth - score.length), theme.strong],
      [score, this.getSeatStyle(theme, seat)],
    ];
  }

  private getSeatStyle(theme: Theme, seat: number): Style {
    return seat === this.frontSeat ? theme.accent : theme.getHueStyle('orange');
  }

  private getRoundBanner(theme: Theme, seat: number): Line | undefined {
    const { state, games } = this.match;
    if (state.roundResult?.winner === null) return [['Drawn', theme.strong]];
    if (state.roundResult?.winner === seat) return [['Round won', theme.heading]];
    const { ending } = games[seat];
    return ending && [[isTopOut(ending) ? 'Topped out' : 'Forfeited', theme.loss]];
  }
}
