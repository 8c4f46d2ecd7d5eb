import type { ReplayPane } from '../../../../app/GameModule';
import { PlaybackView } from '../../../../app/records/ReplayView';
import { clamp } from '../../../../core/numbers';
import { Playback } from '../../../../core/Playback';
import type { Style } from '../../../../terminal/style';
import { truncate } from '../../../../text/text';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import { type Canvas, type Line, wrapParagraph } from '../../../../ui/Canvas';
import { centreRect, insetRect, type Rect, type Size, splitCols, splitRows } from '../../../../ui/Rect';
import type { AppContext, View } from '../../../../ui/View';
import { formatRate, RATES } from '../../engine/rates';
import { getSurge } from '../../engine/rules/attack';
import { getClearLabels, getClearName } from '../../engine/rules/scoring';
import { FRAMES_PER_SECOND } from '../../engine/time';
import { REVIEW_KEY } from '../../keys';
import { SHADOW_SETTING } from '../../settings';
import type { SimulatedGame } from '../../tetrio/simulateGame';
import { framesToMs } from '../../tetrio/TetrioMatch';
import { type TetrioPicture, TetrioPlayback } from '../../tetrio/TetrioPlayback';
import { BoardPane, type BoardSize, getPlayBoardSize, hasOpenTop, SPAWN_ROWS } from '../../ui/BoardPane';
import { getPieceAppearances } from '../../ui/BoardPicture';
import { drawPreview, type Scale } from '../../ui/cells';
import { FUMEN_LINK_KEY, openFumenLink } from '../../ui/fumenView';
import { RoundClock } from '../RoundClock';
import { OPPONENT_KEY } from './keys';

/** The width beside a board at scale 1, for its hold, its previews and its half of the gap. */
const SIDE_WIDTH = 19;
const MAX_PREVIEWS = 5;
const MAX_NAME_WIDTH = 14;
/** For how long the name of a clear stays on screen. */
const CLEAR_FRAMES = 2 * FRAMES_PER_SECOND;

/** Creates the replay of one round. The first game is on the left, and its pieces are the steps. */
export function createRoundReplay(
  context: AppContext,
  games: readonly SimulatedGame[],
  review: () => void,
): View {
  return new PlaybackView(context, new RoundPane(context, games, review));
}

/** Draws one player's board beside an opponent's. */
class RoundPane implements ReplayPane<RoundClock> {
  readonly playback: Playback<RoundClock>;
  readonly minimumSize: Size = { width: 80, height: 24 };
  readonly stepName: string = 'piece';
  private readonly boards: readonly RoundBoard[];
  private opponent: number = 1;

  constructor(
    private readonly context: AppContext,
    private readonly games: readonly SimulatedGame[],
    private readonly review: () => void,
  ) {
    this.boards = games.map((game) => new RoundBoard(context, game));
    const clock = new RoundClock(
      Math.max(...this.boards.map(({ playback }) => playback.lastFrame)),
      games[0].placements.map(({ frame }) => frame),
    );
    this.playback = new Playback(clock, [[clock.endTime]], () => true);
  }

  onPlaybackMoved(): void {}

  close(): void {}

  getBindings(): Binding[] {
    const opponents = this.boards.length - 1;
    return bindKeys([REVIEW_KEY, FUMEN_LINK_KEY, OPPONENT_KEY], {
      review: this.review,
      fumen: () => this.showFumen(),
      opponent: opponents > 1 && (() => void (this.opponent = (this.opponent % opponents) + 1)),
    });
  }

  draw(canvas: Canvas, area: Rect): void {
    const { theme } = canvas;
    const shown = this.boards.filter((_, index) => index === 0 || index === this.opponent);
    const share = { ...area, width: Math.floor(area.width / shown.length) };
    const size = getPlayBoardSize(share, SIDE_WIDTH, this.games[0].rules);
    const width = Math.min(share.width, size.width + 16 * size.scale + 8);
    const { x } = centreRect(area, width * shown.length, area.height);
    shown.forEach((board, side) => {
      const style = side === 0 ? theme.accent : theme.getHueStyle('orange');
      board.draw(canvas, { ...area, x: x + side * width, width }, size, this.playback.model.frame, style);
    });
  }

  private showFumen(): void {
    const { board, piece, held, next } = this.boards[0].playback.seek(this.playback.model.frame);
    openFumenLink(this.context, { board, pieces: piece && { held, queue: [piece.kind, ...next] } });
  }
}

/** Draws one game at any frame, with its hold, its previews and its figures so far. */
class RoundBoard {
  readonly playback: TetrioPlayback;
  private readonly pane: BoardPane;

  constructor(
    private readonly context: AppContext,
    private readonly simulated: SimulatedGame,
  ) {
    this.playback = new TetrioPlayback(simulated.game);
    this.pane = new BoardPane(context.screen);
  }

  draw(canvas: Canvas, area: Rect, { width, height, scale }: BoardSize, frame: number, style: Style): void {
    const { game, rules, status } = this.simulated;
    const picture = this.playback.seek(frame);
    const panel = insetRect(centreRect(area, area.width, height), 1);
    const [left, rest] = splitCols(panel, (panel.width - width) >> 1);
    const [board, right] = splitCols(rest, width);
    const hasShadow = this.context.settings.get(SHADOW_SETTING);
    const piece = picture.piece && {
      ...lowerIntoView(picture.piece),
      ...(!hasShadow && { dropDistance: undefined }),
    };
    this.pane.draw(
      canvas,
      board,
      truncate(game.player, MAX_NAME_WIDTH),
      { rows: picture.board, appearances: getPieceAppearances(rules), piece, incoming: picture.incoming },
      { border: style, openUpTo: hasOpenTop(rules) ? area.y : undefined },
    );
    this.drawLeft(canvas, left, scale, picture);
    this.drawRight(canvas, right, scale, picture);
    if (status !== 'verified')
      canvas.write(insetRect(board, 1), [['unverified', canvas.theme.warning]], 'centre');
    if (frame >= this.playback.lastFrame) this.drawEnding(canvas, picture);
  }

  private drawLeft(canvas: Canvas, area: Rect, scale: Scale, picture: TetrioPicture): void {
    const { dim } = canvas.theme;
    const { rules, game } = this.simulated;
    const [hold, below] = splitRows(area, 2 * scale + 2);
    canvas.write(hold, [['Hold', dim]], 'centre');
    if (picture.held)
      drawPreview(
        canvas,
        insetRect(hold, 0, 1),
        scale,
        getPieceAppearances(rules)[picture.held],
        !picture.canHold,
      );
    const totals = { ...picture.totals, time: framesToMs(picture.frame) };
    const rates = game.options.hasgarbage ? [RATES.pps, RATES.apm, RATES.vs] : [RATES.pps];
    const figures = [
      ['Piece', String(totals.pieces + (picture.piece ? 1 : 0))],
      ...(game.options.hasgarbage ? [] : [['Lines', String(totals.lines)]]),
      ...rates.map((rate) => [rate.label, formatRate(rate, totals)]),
    ];
    const lines = figures.flatMap(([label, value]): Line[] => [[[label, dim]], value]);
    canvas.writeLines(below, [...lines, '', ...this.getClearLines(picture.frame, area.width)], 'centre');
  }

  private drawRight(canvas: Canvas, area: Rect, scale: Scale, picture: TetrioPicture): void {
    const { theme } = canvas;
    const { rules } = this.simulated;
    const { next, backToBackChain, attackMultiplier } = picture;
    const step = 2 * scale + 1;
    canvas.write(area, [['Next', theme.dim]], 'centre');
    next.slice(0, MAX_PREVIEWS).forEach((kind, index) => {
      const slot = { ...area, y: area.y + 1 + index * step, height: 2 * scale };
      drawPreview(canvas, slot, scale, getPieceAppearances(rules)[kind]);
    });
    const surge = getSurge(rules, backToBackChain, attackMultiplier);
    const lines: Line[] = [
      [[backToBackChain > 1 ? `B2B ×${backToBackChain - 1}` : '', theme.accent]],
      [[surge > 0 ? `Surge ${surge}` : '', theme.getHueStyle('yellow')]],
    ];
    canvas.writeLines(splitRows(area, MAX_PREVIEWS * step + 1)[1], lines, 'centre');
  }

  private getClearLines(frame: number, width: number): Line[] {
    const last = this.playback.placements.findLast(({ clear }) => getClearName(clear));
    if (!last || frame - last.frame > CLEAR_FRAMES) return [];
    const { theme } = this.context;
    const { clear, attack } = last;
    return [
      ...wrapParagraph(getClearLabels(clear)[0].toUpperCase(), width, theme.heading),
      ...wrapParagraph(clear.combo > 0 ? `combo ${clear.combo}` : '', width, theme.accent),
      [[attack > 0 ? `+${attack}` : '', theme.dim]],
    ];
  }

  private drawEnding(canvas: Canvas, { ending }: TetrioPicture): void {
    const { heading, loss } = canvas.theme;
    if (ending === 'lost') this.pane.drawBanner(canvas, [[['Topped out', loss]]]);
    else if (this.simulated.game.won)
      this.pane.drawBanner(canvas, [[[ending === 'finished' ? 'Finished' : 'Round won', heading]]]);
  }
}

type TetrioPiecePicture = NonNullable<TetrioPicture['piece']>;

/**
 * Returns a piece lowered to the rows that a board shows without scrolling, if it can fall that far. On TETR.IO a piece
 * spends its first frames above those rows, so the board would otherwise jump at every piece and at every step.
 */
function lowerIntoView({ kind, cells, dropDistance }: TetrioPiecePicture): TetrioPiecePicture {
  const rows = clamp(-SPAWN_ROWS - Math.min(...cells.map(({ row }) => row)), 0, dropDistance);
  return {
    kind,
    cells: cells.map(({ row, col }) => ({ row: row + rows, col })),
    dropDistance: dropDistance - rows,
  };
}
