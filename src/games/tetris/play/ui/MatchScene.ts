import type { Style } from '../../../../terminal/style';
import { shortenName, toDrawable } from '../../../../text/text';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { centreRect, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import type { ViewContext } from '../../../../ui/View';
import { isTopOut } from '../../engine/events';
import type { Match, MatchEvent } from '../../engine/match/Match';
import { getMode } from '../../modes';
import type { Scale } from '../../ui/blocks';
import { boardSize } from '../../ui/BoardPane';
import { readingsOf } from '../../ui/figures';
import { nextHeight, PlayerPanel } from '../../ui/PlayerPanel';
import type { Moment, Scene } from '../../ui/Scene';
import { Gallery } from './Gallery';

/** As much of a match as is drawn. */
export type MatchInView = Pick<Match, 'setup' | 'state' | 'games'>;

/** Two boards side by side, or one in front and the rest in a gallery. Previews have no frames, which is what fits 80 columns. */
export class MatchScene implements Scene<Match> {
  readonly minimumWidth: number = 80;
  /** Each seat's keys, shown on its board until its first piece. */
  legends: (theme: Theme) => readonly (readonly Line[])[] = () => [];
  private readonly panels: readonly PlayerPanel[];
  private readonly gallery: Gallery | undefined;
  private readonly figureAreas: Rect[] = [];
  private galleryArea: Rect | undefined;

  constructor(
    context: ViewContext,
    private readonly match: MatchInView,
    /** The seat that is drawn first, and always whole. */
    public front: number = 0,
  ) {
    const { seats } = match.setup;
    this.panels = seats.slice(0, seats.length > 2 ? 1 : 2).map(() => new PlayerPanel(context));
    this.gallery = seats.length > 2 ? new Gallery(context.screen, seats.length - 1) : undefined;
  }

  get boardArea(): Rect {
    return this.panels[0].board.inside;
  }

  /** Whether that board has its previews and figures beside it. */
  hasPanel(seat: number): boolean {
    return this.order.indexOf(seat) < this.panels.length;
  }

  hear(event: MatchEvent): void {
    if (event.type === 'roundStarted') this.clear();
    else if (event.type !== 'roundEnded')
      this.panels.at(this.order.indexOf(event.seat))?.commentary.hear(event);
  }

  clear(): void {
    for (const { commentary } of this.panels) commentary.clear();
  }

  draw(canvas: Canvas, area: Rect, moment: Moment): void {
    const { scale, width, height } = boardSize({ ...area, width: area.width >> 1 }, 19, 2);
    const place = width + 2 * (8 * scale + (area.width >= 4 + 2 * (width + 16 * scale + 2) ? 1 : 0));
    const others = this.gallery?.fitTo({ width: area.width - place - 4, height: area.height }).width ?? place;
    const gap = 4 + Math.min(8, Math.max(0, area.width - place - others - 6));
    const [own, rest] = splitCols(centreRect(area, place + gap + others, height), place);
    const [between, opposite] = splitCols(rest, -others);
    this.panels.forEach((_, side) =>
      this.drawSide(canvas, [own, opposite][side], width, scale, side, moment),
    );
    this.galleryArea = { ...opposite, y: area.y, height: area.height };
    this.drawGallery(canvas, moment);
    this.drawDivider(canvas, centreRect(between, 2, height));
    this.updateFigures(canvas);
  }

  updatePieces(canvas: Canvas): void {
    this.panels.forEach((panel, side) => panel.updatePiece(this.match.games[this.order[side]]));
    this.drawGallery(canvas, {});
  }

  /** Redraws the falling piece in front, and nothing else. */
  updateFront(): void {
    this.panels[0].updatePiece(this.match.games[this.front]);
  }

  updateFigures(canvas: Canvas): void {
    const { figures } = getMode(this.match.setup);
    this.figureAreas.forEach((area, side) => {
      const readings = readingsOf(figures, this.match.games[this.order[side]]);
      canvas.clear(area);
      canvas.writeLines(
        area,
        readings.flatMap(([label, value]): Line[] => [[[label, canvas.theme.dim]], value]),
        'centre',
      );
    });
  }

  private get order(): number[] {
    return [this.front, ...[...this.match.setup.seats.keys()].filter((seat) => seat !== this.front)];
  }

  private drawSide(
    canvas: Canvas,
    area: Rect,
    width: number,
    scale: Scale,
    side: number,
    moment: Moment,
  ): void {
    const { theme } = canvas;
    const seat = this.order[side];
    const [panel, game] = [this.panels[side], this.match.games[seat]];
    const [left, rest] = splitCols(area, (area.width - width) >> 1);
    const [board, right] = splitCols(rest, width);
    panel.drawBoard(canvas, board, this.titleOf(theme, seat, 18), game, moment, this.styleOf(theme, seat));
    const verdict = this.verdictOf(theme, seat);
    if (verdict && !moment.isHidden) panel.board.announce(canvas, [verdict]);
    const legend = game.elapsed < 0 && !moment.isHidden ? (this.legends(theme).at(seat) ?? []) : [];
    const foot = splitRows(panel.board.inside, panel.board.inside.height - legend.length)[1];
    canvas.clear(foot);
    canvas.writeLines(centreRect(foot, 18, foot.height), legend);

    const [hold, belowHold] = splitRows(left, 2 * scale + 2);
    canvas.write(hold, [['Hold', theme.dim]], 'centre');
    panel.drawHold(canvas, insetRect(hold, 0, 1), scale, game);
    const [figures, feat] = splitRows(belowHold, 2 * getMode(game.setup).figures.length + 2);
    this.figureAreas[side] = insetRect(figures, 0, 1);
    canvas.writeLines(feat, panel.commentary.featLines(game, feat.width).slice(0, -1), 'centre');

    const [heading, next] = splitRows(right, 1);
    canvas.write(heading, [['Next', theme.dim]], 'centre');
    panel.drawNext(canvas, { ...next, height: nextHeight(game, scale) }, scale, game);
  }

  private drawGallery(canvas: Canvas, { isHidden }: Moment): void {
    const { gallery, galleryArea, match } = this;
    if (!gallery || !galleryArea) return;
    const exhibits = this.order.slice(1).map((seat) => ({
      game: match.games[seat],
      title: (room: number) => this.titleOf(canvas.theme, seat, room),
    }));
    gallery.draw(canvas, galleryArea, exhibits, isHidden);
  }

  private drawDivider(canvas: Canvas, { x, y, height }: Rect): void {
    const { border, strong } = canvas.theme;
    for (let row = 0; row < height; row++) {
      const isMiddle = row === height >> 1;
      canvas.write({ x, y: y + row, width: 2, height: 1 }, [isMiddle ? ['vs', strong] : ['││', border]]);
    }
  }

  private titleOf(theme: Theme, seat: number, room: number): Line {
    const { setup, state } = this.match;
    // In a single round, many boards have more need of their names than of a score.
    const score = setup.rounds === 1 && setup.seats.length > 2 ? '' : ` ${state.wins[seat]}/${setup.rounds}`;
    const names = setup.seats.map(({ name }) => toDrawable(name));
    return [
      [shortenName(names[seat], names, room - score.length), theme.strong],
      [score, this.styleOf(theme, seat)],
    ];
  }

  private styleOf(theme: Theme, seat: number): Style {
    return seat === this.front ? theme.accent : theme.hue('orange');
  }

  private verdictOf(theme: Theme, seat: number): Line | undefined {
    const { state, games } = this.match;
    if (state.roundResult?.winner === null) return [['Drawn', theme.strong]];
    if (state.roundResult?.winner === seat) return [['Round won', theme.heading]];
    const { ending } = games[seat];
    return ending && [[isTopOut(ending) ? 'Topped out' : 'Forfeited', theme.loss]];
  }
}
