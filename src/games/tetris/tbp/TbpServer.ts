import type { Clock } from '../../../core/clock';
import { InputError } from '../../../core/errors';
import { clamp } from '../../../core/numbers';
import type { AsyncBot } from '../bot/AsyncBot';
import type { MovePlan } from '../bot/Bot';
import { removeFromBag } from '../bot/UpcomingPieces';
import { PIECE_TYPES } from '../engine/geometry';
import { type RuleSet, withoutActions } from '../engine/rules/RuleSet';
import { NO_STREAKS } from '../engine/rules/scoring';
import type { TbpHostMessage } from './messages';
import { fromTbpMove, toTbpMove } from './moves';
import { applyPlay, fromStartMessage, type TbpPosition, toGameState } from './TbpPosition';

const EFFORT_RANGE = { min: 2000, max: 200_000 };
/** The share of the host's wait that a search is planned to take, so that the answer is nearly always ready. */
const USABLE_SHARE = 0.9;
/** The weight of the newest measurement in each moving average. */
const SMOOTHING = 0.25;

/**
 * Estimates how much search fits into one move. The protocol has no time limit, so this learns how long the host
 * waits before it asks.
 */
export class SearchEffortEstimator {
  private waitMs: number = 20;
  private positionsPerMs: number = 300;

  get effort(): number {
    return Math.round(
      clamp(USABLE_SHARE * this.waitMs * this.positionsPerMs, EFFORT_RANGE.min, EFFORT_RANGE.max),
    );
  }

  recordWait(ms: number): void {
    // One long pause must not slow the next moves.
    this.waitMs += SMOOTHING * (Math.min(ms, 3 * this.waitMs + 10) - this.waitMs);
  }

  recordSearch(positions: number, ms: number): void {
    if (positions < EFFORT_RANGE.min || ms <= 0) return;
    this.positionsPerMs += SMOOTHING * (positions / ms - this.positionsPerMs);
  }
}

const WARM_UP_POSITION: Omit<TbpPosition, 'rules'> = {
  board: ['#########.'],
  held: null,
  queue: PIECE_TYPES,
  ...NO_STREAKS,
};

interface PendingSearch {
  readonly startedAt: number;
  readonly plan: Promise<MovePlan | undefined>;
}

/**
 * Serves this program's bot to a host over the Tetris Bot Protocol. It searches as soon as it knows a position, and
 * then leaves the core idle.
 */
export class TbpServer {
  private readonly effortEstimator = new SearchEffortEstimator();
  private readonly rules: RuleSet;
  private position: TbpPosition | undefined;
  private pendingSearch: PendingSearch | undefined;

  constructor(
    rules: RuleSet,
    private readonly bot: AsyncBot,
    private readonly clock: Clock,
    private readonly send: (message: object) => void,
  ) {
    // Half turns are not among the protocol's rules.
    this.rules = withoutActions(rules, 'half');
  }

  /**
   * Handles one message, and must finish before the next. After a move that cannot be played it throws an
   * `InputError`, and needs a new `start`.
   */
  async onMessage(message: TbpHostMessage): Promise<void> {
    const { position } = this;
    if (message.type === 'rules') return this.warmUp();
    if (message.type === 'start') return this.setPosition(fromStartMessage(this.rules, message));
    if (message.type === 'stop' || message.type === 'quit') return this.setPosition(undefined);
    if (!position) throw new InputError(`There is no game for ${message.type}: send start first.`);
    if (message.type === 'suggest') return this.suggest();
    this.setPosition(undefined);
    if (message.type === 'play') return this.setPosition(applyPlay(position, fromTbpMove(message.move)));
    const { queue, bag } = position;
    this.setPosition({
      ...position,
      queue: [...queue, message.piece],
      bag: bag && removeFromBag(bag, message.piece),
    });
  }

  /**
   * Starts the search for the current position, unless it has begun. Call it once the messages at hand are handled,
   * because a move and its new pieces arrive together.
   */
  startSearch(): PendingSearch {
    const { position, bot, clock, effortEstimator } = this;
    const startedAt = clock.now();
    const search = (resolve: (plan: MovePlan | undefined) => void): void => {
      const state = position && toGameState(position);
      if (!state) return resolve(undefined);
      bot.requestPlan(state, { goal: 'attack', effort: effortEstimator.effort, isLearned: true }, (plan) => {
        effortEstimator.recordSearch(plan?.nodeCount ?? 0, clock.now() - startedAt);
        resolve(plan);
      });
    };
    return (this.pendingSearch ??= { startedAt, plan: new Promise(search) });
  }

  /**
   * Runs a first search and then reports ready. It starts the thread and compiles its code, which would otherwise
   * make the first move late.
   */
  private async warmUp(): Promise<void> {
    const { position } = this;
    this.setPosition({ ...WARM_UP_POSITION, rules: this.rules });
    await this.startSearch().plan;
    this.setPosition(position);
    this.send({ type: 'ready' });
  }

  private setPosition(position: TbpPosition | undefined): void {
    this.position = position;
    this.pendingSearch = undefined;
    this.bot.cancel();
  }

  private async suggest(): Promise<void> {
    const pendingSearch = this.startSearch();
    this.effortEstimator.recordWait(this.clock.now() - pendingSearch.startedAt);
    const plan = await pendingSearch.plan;
    const moves = plan ? [toTbpMove(plan)] : [];
    this.send({ type: 'suggestion', moves, move_info: { nodes: plan?.nodeCount ?? 0 } });
  }
}
