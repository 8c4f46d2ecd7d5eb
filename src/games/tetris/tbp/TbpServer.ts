import type { Clock } from '../../../core/clock';
import { InputError } from '../../../core/errors';
import { clamp } from '../../../core/numbers';
import { bagWithout } from '../bot/bag';
import type { Mind } from '../bot/Thinker';
import type { Plan } from '../bot/types';
import { PIECE_TYPES } from '../engine/geometry';
import { type RuleSet, withoutActions } from '../engine/rules/RuleSet';
import { NO_STREAKS } from '../engine/rules/scoring';
import type { HostMessage } from './messages';
import { landingOfMove, moveOfLanding } from './moves';
import { afterPlay, sightIn, type Situation, situationAt } from './TbpPosition';

const EFFORTS = { min: 2000, max: 200_000 };
/** The part of the host's wait that is planned for, so that the answer is nearly always ready. */
const SHARE = 0.9;
/** How much of each average the newest measurement makes up. */
const FRESHNESS = 0.25;

/** A host says nothing of time. This learns how long it waits before it asks, and how much search fits into that. */
export class Budget {
  private wait: number = 20;
  private positionsAMillisecond: number = 300;

  get effort(): number {
    return Math.round(clamp(SHARE * this.wait * this.positionsAMillisecond, EFFORTS.min, EFFORTS.max));
  }

  waited(ms: number): void {
    // One long pause must not slow the next moves.
    this.wait += FRESHNESS * (Math.min(ms, 3 * this.wait + 10) - this.wait);
  }

  searched(positions: number, ms: number): void {
    if (positions < EFFORTS.min || ms <= 0) return;
    this.positionsAMillisecond += FRESHNESS * (positions / ms - this.positionsAMillisecond);
  }
}

const WARM_UP: Omit<Situation, 'rules'> = {
  board: ['#########.'],
  held: null,
  queue: PIECE_TYPES,
  ...NO_STREAKS,
};

interface Thought {
  readonly from: number;
  readonly plan: Promise<Plan | undefined>;
}

/** Our bot's side of the protocol. It thinks as soon as it knows a position, and then leaves the core alone. */
export class Guest {
  private readonly budget = new Budget();
  private readonly rules: RuleSet;
  private situation: Situation | undefined;
  private thought: Thought | undefined;

  constructor(
    rules: RuleSet,
    private readonly mind: Mind,
    private readonly clock: Clock,
    private readonly send: (message: object) => void,
  ) {
    // Half turns are not among the protocol's rules.
    this.rules = withoutActions(rules, 'half');
  }

  /** One message at a time. After a move that cannot be played it throws an `InputError`, and needs a new start. */
  async hear(message: HostMessage): Promise<void> {
    const { situation } = this;
    if (message.type === 'rules') return this.prepare();
    if (message.type === 'start') return this.see(situationAt(this.rules, message));
    if (message.type === 'stop' || message.type === 'quit') return this.see(undefined);
    if (!situation) throw new InputError(`There is no game for ${message.type}: send start first.`);
    if (message.type === 'suggest') return this.suggest();
    this.see(undefined);
    if (message.type === 'play') return this.see(afterPlay(situation, landingOfMove(message.move)));
    const { queue, bag } = situation;
    this.see({ ...situation, queue: [...queue, message.piece], bag: bag && bagWithout(bag, message.piece) });
  }

  /** For when the messages at hand are heard, since a move and its new pieces come together. */
  ponder(): Thought {
    const { situation, mind, clock, budget } = this;
    const from = clock.now();
    const search = (conclude: (plan: Plan | undefined) => void): void => {
      const sight = situation && sightIn(situation);
      if (!sight) return conclude(undefined);
      mind.think(sight, { goal: 'attack', effort: budget.effort, isLearned: true }, (plan) => {
        budget.searched(plan?.positions ?? 0, clock.now() - from);
        conclude(plan);
      });
    };
    return (this.thought ??= { from, plan: new Promise(search) });
  }

  /** A first search starts the thread and compiles its code, which would otherwise make the first move late. */
  private async prepare(): Promise<void> {
    const { situation } = this;
    this.see({ ...WARM_UP, rules: this.rules });
    await this.ponder().plan;
    this.see(situation);
    this.send({ type: 'ready' });
  }

  private see(situation: Situation | undefined): void {
    this.situation = situation;
    this.thought = undefined;
    this.mind.cancel();
  }

  private async suggest(): Promise<void> {
    const thought = this.ponder();
    this.budget.waited(this.clock.now() - thought.from);
    const plan = await thought.plan;
    const moves = plan ? [moveOfLanding(plan)] : [];
    this.send({ type: 'suggestion', moves, move_info: { nodes: plan?.positions ?? 0 } });
  }
}
