import { toDrawable, truncate } from '../../../../text/text';
import { type Binding, bindKeys } from '../../../../ui/bindings';
import type { Canvas } from '../../../../ui/Canvas';
import type { Size } from '../../../../ui/Rect';
import { type AppContext, catchInputError, type View } from '../../../../ui/View';
import { drawProgressBar } from '../../../../ui/widgets/bars';
import { WorkerClient } from '../../../../workers/WorkerClient';
import type { WorkerTask } from '../../../../workers/WorkerTask';
import { getStatePage, openFumenLink } from '../../ui/fumenView';
import { createBotErrorHandler } from '../../ui/TetrisViews';
import type { Mistake } from '../findMistakes';
import type { Review, runCoach } from '../Review';
import {
  type ReviewedPlayer,
  type ReviewScope,
  type ReviewSource,
  type ReviewTarget,
  selectReviewTarget,
} from '../ReviewTarget';
import { formatNewPuzzles, formatReviewScope } from '../reviewText';
import { saveAsPuzzles } from '../savedMistakes';
import { REVIEW_KEYS } from './keys';
import { MistakesPage } from './MistakesPage';
import { RetryView } from './RetryView';
import { TimePage } from './TimePage';

export const REVIEW_TASK: WorkerTask<typeof runCoach> = {
  module: 'games/tetris/review/Review',
  name: 'runCoach',
};

const HELP = [
  'The coach weighs each of your placements against its own, seeing only what you saw. A set-up that you went on to cash in is no mistake.',
  'A cost is an estimate: the lines of attack that a placement gave away or, where the goal is to clear lines or garbage, the pieces that it takes to make good.',
  'Each step shows what you played next beside what the coach would. A retry is the same game from that piece on, without gravity.',
  'A match is reviewed whole, one player at a time, and every round keeps its costliest mistake. Choose a round to see more of its mistakes.',
  'In a round lost on TETR.IO, the last chance is the last piece from which the coach, at your pace, outlasts the garbage that came.',
];
const MAX_CAPTION_NAME_LENGTH = 14;

/** Shows the review of a finished game: its mistakes, which a worker searches for, and how its time was spent. */
export class ReviewView implements View {
  readonly minimumSize: Size = { width: 80, height: 23 };
  private readonly target: ReviewTarget;
  private readonly player: ReviewedPlayer;
  private readonly worker: WorkerClient<typeof runCoach>;
  private readonly timePage: TimePage | undefined;
  private mistakesPage: MistakesPage | undefined;
  private progress: number = 0;
  private showsTime: boolean = false;

  constructor(
    private readonly context: AppContext,
    private readonly source: ReviewSource,
    private readonly scope: ReviewScope = {},
    /** Called with the mistakes that are found in a person's placements. */
    private readonly onMistakes?: (target: ReviewTarget, mistakes: readonly Mistake[]) => void,
  ) {
    const { pieces, timing } = (this.target = selectReviewTarget(source, scope));
    this.player = source.players[scope.player ?? 0];
    this.timePage = timing && new TimePage(context, pieces, timing, this.caption);
    this.worker = new WorkerClient(REVIEW_TASK, createBotErrorHandler(context), (done) => {
      this.progress = done;
      context.redraw();
    });
    this.worker.request(this.target, (review) => this.showReview(review));
  }

  onClose(): void {
    this.worker.close();
  }

  getHelp(): { title: string; text: string[] } {
    return { title: 'Review', text: HELP };
  }

  getBindings(): Binding[] {
    const { context, source, timePage, showsTime } = this;
    const { players, rounds } = source;
    const { player = 0, round } = this.scope;
    const open = (scope: ReviewScope) => (): void =>
      context.replace(new ReviewView(context, source, scope, this.onMistakes));
    const togglePage = (): void => void (this.showsTime = !showsTime);
    const shown = this.page?.shownPiece;
    return [
      ...(this.page?.getBindings() ?? []),
      ...bindKeys(REVIEW_KEYS, {
        player: players.length > 1 && open({ player: (player + 1) % players.length, round }),
        round: rounds > 1 && open({ player, round: round === rounds ? undefined : (round ?? 0) + 1 }),
        time: !!timePage && !showsTime && togglePage,
        mistakes: showsTime && togglePage,
        fumen: !!shown && (() => openFumenLink(context, getStatePage(shown.state))),
      }),
    ];
  }

  draw(canvas: Canvas): void {
    if (this.page) this.page.draw(canvas);
    else
      drawProgressBar(
        canvas,
        this.caption ? `Weighing: ${this.caption}` : 'Weighing your placements',
        this.progress,
      );
  }

  /** The player and the round under review. It is empty for a solo game. */
  private get caption(): string {
    const name = truncate(toDrawable(this.player.name), MAX_CAPTION_NAME_LENGTH);
    return this.source.players.length > 1
      ? formatReviewScope(name, this.scope.round, this.source.rounds)
      : '';
  }

  private get page(): MistakesPage | TimePage | undefined {
    return this.showsTime ? this.timePage : this.mistakesPage;
  }

  private showReview(review: Review): void {
    const { context, target } = this;
    const retry = (mistake: Mistake): void => context.open(new RetryView(context, target, mistake));
    this.mistakesPage = new MistakesPage(context, target, review, this.caption, retry);
    if (this.player.isPerson) catchInputError(context, () => this.save(review.mistakes));
    context.redraw();
  }

  private save(mistakes: readonly Mistake[]): void {
    const { context, target } = this;
    const added = saveAsPuzzles(context.store.folder, target, mistakes, context.clock.date());
    if (added > 0) context.notify(formatNewPuzzles(added));
    this.onMistakes?.(target, mistakes);
  }
}
