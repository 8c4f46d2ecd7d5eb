import { sum } from '../../../../core/numbers';
import { type AppContext, catchInputError } from '../../../../ui/View';
import { WorkerClient } from '../../../../workers/WorkerClient';
import type { Review, runCoach } from '../../review/Review';
import { type ReviewTarget, selectReviewTarget } from '../../review/ReviewTarget';
import { createTetrioReviewSource, isViewable } from '../../review/tetrioInput';
import { REVIEW_TASK } from '../../review/ui/ReviewView';
import type { SimulatedGame } from '../../tetrio/simulateGame';
import { getPlayerIndex, type TetrioMatch } from '../../tetrio/TetrioMatch';
import { createBotErrorHandler } from '../../ui/TetrisViews';
import { TetrioProfile } from '../TetrioProfile';

/** Reviews the rounds of a match one after another in a worker, and keeps the results. */
export class RoundReviews {
  private readonly reviews = new Map<SimulatedGame, Review>();
  private readonly recorded = new Set<SimulatedGame>();
  private readonly worker: WorkerClient<typeof runCoach>;
  private running: { readonly game: SimulatedGame; progress: number } | undefined;

  constructor(
    private readonly context: AppContext,
    private readonly match: TetrioMatch,
  ) {
    this.worker = new WorkerClient(REVIEW_TASK, createBotErrorHandler(context), (done) => {
      if (this.running) this.running.progress = done;
      context.redraw();
    });
  }

  get(game: SimulatedGame): Review | undefined {
    return this.reviews.get(game);
  }

  /** Returns how much of a game is reviewed, if it is the one under way. */
  getProgress(game: SimulatedGame): number | undefined {
    return this.running?.game === game ? this.running.progress : undefined;
  }

  /** Reviews one player's games that have no review yet. If they are the user's, the results count in Records. */
  start(games: readonly SimulatedGame[], isOwn: boolean): void {
    if (isOwn) for (const game of games) this.record(game);
    const next = games.find((game) => isViewable(game) && !this.reviews.has(game));
    this.running = next && { game: next, progress: 0 };
    if (!next) return this.worker.cancel();
    const share = next.placements.length / sum(games.map(({ placements }) => placements.length));
    this.worker.request({ ...this.getTarget(next), share }, (review) => {
      this.reviews.set(next, review);
      this.start(games, isOwn);
      this.context.redraw();
    });
  }

  stop(): void {
    this.running = undefined;
    this.worker.close();
  }

  private getTarget(simulated: SimulatedGame): ReviewTarget {
    const player = getPlayerIndex(this.match, simulated.game.player);
    return selectReviewTarget(createTetrioReviewSource(this.match, [simulated], undefined), { player });
  }

  /** Adds a game's review to the user's profile, if it has one that is not there yet. */
  private record(simulated: SimulatedGame): void {
    const { context, match, recorded } = this;
    const review = this.reviews.get(simulated);
    if (!review || recorded.has(simulated)) return;
    recorded.add(simulated);
    const profile = new TetrioProfile(context.store.folder);
    catchInputError(context, () =>
      profile.addReview(match.id, simulated.game.player, this.getTarget(simulated), review.mistakes),
    );
  }
}
