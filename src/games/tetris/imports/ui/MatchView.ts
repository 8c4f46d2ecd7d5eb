import { clamp, wrapIndex } from '../../../../core/numbers';
import { formatCount, formatDateTime, formatPercent, formatStopwatch } from '../../../../text/format';
import { getTextWidth, truncate } from '../../../../text/text';
import { type Binding, bindKeys, withoutTakenKeys } from '../../../../ui/bindings';
import { type Canvas, type Line, type Span, wrapParagraph } from '../../../../ui/Canvas';
import { formatHintLines } from '../../../../ui/footer';
import { getRow, insetRect, type Rect, type Size, splitRows } from '../../../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { ChoiceList } from '../../../../ui/widgets/ChoiceList';
import { formatCostSentence, formatLastChance, NO_MISTAKES_TEXT } from '../../review/reviewText';
import { getGameProblem, isViewable } from '../../review/tetrioInput';
import {
  formatTetrioRates,
  formatTetrioResult,
  formatTetrioScore,
  getTetrioModeTitle,
  TABLE_RATES,
} from '../../tetrio/matchText';
import { type SimulatedGame, simulateGame } from '../../tetrio/simulateGame';
import { getPlayerIndex, type TetrioMatch } from '../../tetrio/TetrioMatch';
import { findOwnName, TetrioProfile } from '../TetrioProfile';
import { offerHandling } from './handlingOffer';
import { type ChartMark, drawHeightChart } from './heightChart';
import { TETRIO_MATCH_KEYS } from './keys';
import { createMatchReview, createNameQuestion } from './matchReview';
import { createRoundReplay } from './RoundPane';
import { RoundReviews } from './RoundReviews';

const HELP = [
  "Each row is one round of the player named at the bottom of the table. Every figure comes from playing the replay's keys, and a round is unverified if that does not give the result that the file recorded.",
  'The chart shows how high each stack was. An arrow marks a costly piece, or the last from which the coach survives. A review looks deeper, lets you retry, and turns your own mistakes into puzzles.',
];
/** The widths of the columns for the result, the time and each rate. */
const COLUMN_WIDTHS = [8, 5, ...TABLE_RATES.map(() => 6)];
const ROUND_WIDTH = 4;
const MIN_CHART_HEIGHT = 13;
const NOTE_ROWS = 3;
const MAX_TITLE_NAME_WIDTH = 16;
/** The columns of the table's top border that its corners and the gaps around its two labels take. */
const TITLE_MARGINS = 7;

/** Shows a TETR.IO match round by round for one player, with the chart and the costliest mistake of each round. */
export class MatchView implements View {
  readonly minimumSize: Size = { width: 80, height: 23 };
  private readonly games: readonly SimulatedGame[];
  private readonly reviews: RoundReviews;
  private readonly profile: TetrioProfile;
  private ownNames: readonly string[];
  private name: string;
  private list: ChoiceList;

  /** `start` is the player and the round that are shown first. The default player is the user. */
  constructor(
    private readonly context: AppContext,
    private readonly match: TetrioMatch,
    start: { name?: string; round?: number } = {},
  ) {
    this.games = match.games.map(simulateGame);
    this.reviews = new RoundReviews(context, match);
    this.profile = new TetrioProfile(context.store.folder);
    this.ownNames = catchInputError(context, () => this.profile.readNames()) ?? [];
    this.name = start.name ?? this.ownName ?? match.players[0].name;
    this.list = this.createList(start.round);
  }

  onShow(): void {
    this.reviews.start(this.rounds, this.name === this.ownName);
  }

  onHide(): void {
    this.reviews.stop();
  }

  onClose(): void {
    this.reviews.stop();
  }

  getHelp(): { title: string; text: string[] } {
    return { title: 'A TETR.IO replay', text: HELP };
  }

  getBindings(): Binding[] {
    const { match, selected, rounds } = this;
    const actions = bindKeys(TETRIO_MATCH_KEYS, {
      review: isViewable(selected) && (() => this.review(selected.game.round)),
      reviewAll: rounds.length > 1 && rounds.some(isViewable) && (() => this.review(undefined)),
      player: match.players.length > 1 && (() => this.showNextPlayer()),
    });
    const listBindings = this.list
      .getBindings('watch')
      .filter(({ id }) => id !== 'open' || isViewable(selected))
      .map((binding) => (binding.hint === 'choose' ? { ...binding, hint: 'round' } : binding));
    const profileBindings = this.profileBindings.map((binding) => ({ ...binding, hint: undefined }));
    return [...withoutTakenKeys(actions, listBindings), ...actions, ...profileBindings];
  }

  draw(canvas: Canvas): void {
    const area = canvas.contentArea;
    const [table, chart] = splitRows(area, clamp(this.list.count + 3, 4, area.height - MIN_CHART_HEIGHT));
    this.drawTable(canvas, table);
    this.drawRound(canvas, chart);
    const [hints] = formatHintLines(this.profileBindings, chart.width, canvas.theme);
    canvas.drawLabel(getRow(chart, -1), hints, 'right');
  }

  /** The keys that take the shown player as the user. They are shown under the chart, because the footer is full. */
  private get profileBindings(): Binding[] {
    const { context, match, name } = this;
    return bindKeys(TETRIO_MATCH_KEYS, {
      handling: () => offerHandling(context, match, name),
      me: name !== this.ownName && (() => catchInputError(context, () => this.rememberPlayer())),
    });
  }

  private get ownName(): string | undefined {
    return findOwnName(this.ownNames, this.match);
  }

  /** The games of the player who is shown. */
  private get rounds(): SimulatedGame[] {
    return this.games.filter(({ game }) => game.player === this.name);
  }

  private get selected(): SimulatedGame {
    return this.rounds[this.list.index];
  }

  /** Returns the other games of a round, with the winner's first. */
  private getOpponents({ game }: SimulatedGame): SimulatedGame[] {
    return this.games
      .filter((other) => other.game.round === game.round && other.game !== game && isViewable(other))
      .sort((a, b) => Number(b.game.won) - Number(a.game.won));
  }

  private createList(round: number | undefined): ChoiceList {
    const { rounds } = this;
    const list = new ChoiceList(rounds.length, (index) => ({
      label: String(rounds[index].game.round).padEnd(ROUND_WIDTH),
      detail: [...this.formatFigures(rounds[index]), '  ', this.formatCostliest(rounds[index])],
      run: () => this.watch(rounds[index]),
    }));
    list.index = Math.max(
      0,
      rounds.findIndex(({ game }) => game.round === round),
    );
    return list;
  }

  private showNextPlayer(): void {
    const { match } = this;
    const { round } = this.selected.game;
    this.name = match.players[wrapIndex(getPlayerIndex(match, this.name) + 1, match.players.length)].name;
    this.list = this.createList(round);
    this.onShow();
  }

  private rememberPlayer(): void {
    this.profile.rememberName(this.name, [this.match]);
    this.ownNames = this.profile.readNames();
    this.context.notify(`You are remembered as ${this.name}.`);
    this.onShow();
  }

  private watch(game: SimulatedGame): void {
    if (!isViewable(game)) return;
    const review = (): void => this.review(game.game.round);
    this.context.open(createRoundReplay(this.context, [game, ...this.getOpponents(game)], review));
  }

  /** Opens the review of the player who is shown. A user who has no name yet is first asked for it. */
  private review(round: number | undefined): void {
    const { context, match, games } = this;
    const open = (name: string): void =>
      context.open(createMatchReview(context, { match, games }, { name, round, ownName: this.ownName }));
    if (this.ownNames.length > 0) return open(this.name);
    const names = match.players.map(({ name }) => name);
    const onAnswer = (name: string | undefined): void => {
      if (name) [this.ownNames, this.name] = [[name], name];
      this.list = this.createList(round);
      open(this.name);
    };
    context.open(createNameQuestion(context, names, [match], onAnswer));
  }

  private formatFigures(simulated: SimulatedGame): Span[] {
    const { gain, loss } = this.context.theme;
    const [result, ...figures] = alignColumns([
      formatTetrioResult(this.match, simulated.game),
      formatStopwatch(simulated.totals.time, 0),
      ...formatTetrioRates(simulated),
    ]);
    return [[result, simulated.game.won ? gain : loss], ...figures];
  }

  private formatCostliest(game: SimulatedGame): Span {
    const { dim, loss } = this.context.theme;
    if (game.status !== 'verified') return ['unverified', loss];
    if (!isViewable(game)) return ['cannot be reviewed', dim];
    const [review, progress] = [this.reviews.get(game), this.reviews.getProgress(game)];
    if (!review) return [progress === undefined ? 'waiting' : `reviewing ${formatPercent(progress, 0)}`, dim];
    const worst = review.mistakes.at(0);
    return worst ? `piece ${worst.index + 1}: ${worst.reason.replace(/^It |\.$/g, '')}` : ['none', dim];
  }

  private drawTable(canvas: Canvas, frame: Rect): void {
    const { theme } = canvas;
    const { match, name } = this;
    const players = match.players.map((player) => ({
      ...player,
      name: truncate(player.name, MAX_TITLE_NAME_WIDTH),
    }));
    const date = match.playedAt ? `, ${formatDateTime(new Date(match.playedAt))}` : '';
    const modeAndDate = getTetrioModeTitle(match) + date;
    const scoreWidth = frame.width - getTextWidth(modeAndDate) - TITLE_MARGINS;
    const inside = canvas.drawBox(frame, truncate(formatTetrioScore({ players }), scoreWidth));
    canvas.drawLabel(getRow(frame, 0), [[modeAndDate, theme.dim]], 'right');
    canvas.drawLabel(
      getRow(frame, -1),
      [[name === this.ownName ? `${name} (you)` : name, theme.accent]],
      'right',
    );
    const headings = alignColumns(['Result', 'Time', ...TABLE_RATES.map(({ label }) => label)]).join('');
    canvas.write(inside, [[` ${'Round'.padEnd(ROUND_WIDTH + 2)}${headings}  Costliest mistake`, theme.dim]]);
    this.list.draw(canvas, splitRows(inside, 1)[1]);
  }

  private drawRound(canvas: Canvas, frame: Rect): void {
    const { theme } = canvas;
    const { selected, match } = this;
    const title = match.rounds > 1 ? `Round ${selected.game.round}: stack heights` : 'Stack height';
    const [chart, notes] = splitRows(insetRect(canvas.drawBox(frame, title), 1), -NOTE_ROWS);
    if (!isViewable(selected))
      return canvas.writeLines(
        insetRect(frame, 2, 2),
        wrapParagraph(getGameProblem(selected) ?? 'No piece was placed.', chart.width),
      );
    canvas.drawLabel(getRow(frame, 0), [[formatCount(selected.totals.pieces, 'piece'), theme.dim]], 'right');
    const opponents = this.getOpponents(selected).slice(0, 1);
    const stacks = [
      { game: selected, style: theme.accent },
      ...opponents.map((game) => ({ game, style: theme.getHueStyle('orange') })),
    ];
    drawHeightChart(canvas, chart, stacks, this.getMarks(selected));
    canvas.writeLines(notes, this.getNotes(selected, opponents, notes.width));
  }

  private getMarks(game: SimulatedGame): ChartMark[] {
    const { heading, loss } = this.context.theme;
    const { mistakes = [], lastChances = [] } = this.reviews.get(game) ?? {};
    const marks = mistakes.map(({ index }) => ({ piece: index + 1, style: loss }));
    const chances = lastChances.flatMap(({ rescue }) =>
      rescue ? { piece: rescue.piece, style: heading } : [],
    );
    return marks.toSpliced(1, 0, ...chances);
  }

  private getNotes(game: SimulatedGame, opponents: readonly SimulatedGame[], width: number): Line[] {
    const { theme } = this.context;
    const review = this.reviews.get(game);
    const worst = review?.mistakes.at(0);
    const cost = worst && formatCostSentence(worst, { pieces: game.placements, goal: game.goal });
    const sentences = [
      ...(review ? [worst ? `Piece ${worst.index + 1}: ${worst.reason} ${cost}` : NO_MISTAKES_TEXT] : []),
      ...(review?.lastChances ?? []).map((chance) => formatLastChance(chance, false)),
    ];
    const problems = [game, ...opponents].flatMap((other) =>
      other.problem ? `${other.game.player}: ${getGameProblem(other)}` : [],
    );
    return [
      ...problems.flatMap((text) => wrapParagraph(text, width, theme.loss)),
      ...sentences.flatMap((text) => wrapParagraph(text, width)),
    ];
  }
}

function alignColumns(cells: readonly string[]): string[] {
  return cells.map((cell, column) =>
    column === 0 ? cell.padEnd(COLUMN_WIDTHS[0]) : cell.padStart(COLUMN_WIDTHS[column]),
  );
}
