import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import type { AppContext } from '../../../../ui/View';
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/Game';
import { getMode, getSoloTitle } from '../../modes';
import { Race, type SoloSetup } from '../../replays/Race';
import type { Scale } from '../../ui/blocks';
import { boardSize } from '../../ui/BoardPane';
import { type Reading, readingLine, readingsOf, splitLines } from '../../ui/figures';
import { nextHeight, PlayerPanel } from '../../ui/PlayerPanel';
import type { Moment, Scene } from '../../ui/Scene';
import { RivalPane } from './RivalPane';

const SIDE = 21;
const FEAT_ROWS = 5;

/** One board in the middle, with hold and figures on its left, and the next pieces and any rival on its right. */
export class SoloScene implements Scene<Game> {
  readonly panel: PlayerPanel;
  readonly race: Race | undefined;
  readonly minimumWidth: number;
  /** Sprint: the splits to compare with. */
  bestSplits: readonly number[] = [];
  /** Lines for the corner under the previews. */
  notes: (theme: Theme) => Line[] = () => [];
  /** While there is any, it is all that is said under the figures. */
  advice: (width: number) => Line[] = () => [];
  private readonly rival: RivalPane | undefined;
  private figuresArea: Rect | undefined;
  /** As they are on screen. */
  private figures: readonly Reading[] = [];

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

  hear(event: GameEvent): void {
    this.panel.commentary.hear(event);
  }

  clear(): void {
    this.panel.commentary.clear();
  }

  draw(canvas: Canvas, area: Rect, moment: Moment): void {
    const { game, panel, rival } = this;
    const { scale, width, height } = boardSize(
      area,
      rival ? 2 * SIDE + 2 : SIDE + 2,
      game.rules.fallsOnSpawn ? 2 : 0,
    );
    const nextWidth = Math.min(SIDE, 8 * scale + 6);
    const rightWidth = rival ? nextWidth + 1 + width : SIDE;
    const [left, rest] = splitCols(centreRect(area, SIDE + width + rightWidth, height), SIDE);
    const [board, beside] = splitCols(rest, width);
    const [right, rivals] = splitCols(beside, rival ? -width : beside.width);
    panel.drawBoard(canvas, board, getSoloTitle(game.setup), game, moment);
    rival?.draw(canvas, rivals, board, moment);
    this.drawLeft(canvas, left, scale);

    const [next, corner] = splitRows(right, nextHeight(game, scale) + 2);
    panel.drawNext(canvas, canvas.drawBox(splitCols(next, nextWidth)[0], 'Next'), scale, game);
    const splits = splitLines(game, rival ? [] : this.bestSplits, canvas.theme).slice(-corner.height);
    canvas.writeLines(splitCols(corner, 1)[1], [
      ...splits,
      ...(moment.isHidden ? [] : this.notes(canvas.theme)),
    ]);
  }

  updatePieces(): void {
    this.panel.updatePiece(this.game);
  }

  updateFigures(canvas: Canvas): void {
    const { figuresArea: area, figures: shown, game } = this;
    this.figures = readingsOf(getMode(game.setup).figures, game);
    this.figures.forEach((figure, row) => {
      if (area && figure[1] !== shown.at(row)?.[1])
        canvas.write(getRow(area, row), readingLine(figure, area.width, canvas.theme));
    });
  }

  private drawLeft(canvas: Canvas, left: Rect, scale: Scale): void {
    const { game, panel } = this;
    const { commentary } = panel;
    const hasHold = game.rules.actions.includes('hold');
    const [hold, belowHold] = splitRows(left, hasHold ? 2 * scale + 2 : 0);
    if (hasHold) panel.drawHold(canvas, canvas.drawBox(hold, 'Hold'), scale, game);
    const [figures, belowFigures] = splitRows(belowHold, getMode(game.setup).figures.length + 2);
    this.figuresArea = insetRect(canvas.drawBox(figures), 1);
    this.figures = [];
    this.updateFigures(canvas);

    const said = insetRect(belowFigures, 1);
    const advice = this.advice(said.width);
    if (advice.length > 0) return canvas.writeLines(said, advice);
    const [feat, coach] = splitRows(said, FEAT_ROWS);
    canvas.writeLines(feat, commentary.featLines(game, feat.width), 'centre');
    canvas.writeLines(coach, commentary.coachLines(coach.width), 'centre');
    const words = commentary.introduction.flatMap((note) =>
      wrapParagraph(note, said.width, canvas.theme.accent),
    );
    const more: Line = [['… ? shows the rest', canvas.theme.dim]];
    canvas.writeLines(said, words.length > said.height ? [...words.slice(0, said.height - 1), more] : words);
  }
}
