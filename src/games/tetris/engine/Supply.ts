import { Random, type RandomState } from '../../../core/Random';
import type { RuleSet } from './rules/RuleSet';
import { type Kind, KINDS } from './geometry';
import type { Setup } from './setup';

export interface SupplyState {
  readonly queue: readonly Kind[];
  /** How many pieces at its start were set, and not dealt by chance. An older snapshot does not say. */
  readonly set?: number;
  readonly held: Kind | null;
  readonly holdUsed: boolean;
  readonly random: RandomState;
}

/** Returns the next pieces for the queue: a whole bag, or one piece. */
export function dealPieces({ randomizer }: RuleSet, random: Random): Kind[] {
  return randomizer === 'bag' ? random.shuffled(KINDS) : [random.pick(KINDS)];
}

/** Where pieces come from: the queue and the hold. */
export class Supply {
  state: SupplyState;

  constructor(
    private readonly rules: RuleSet,
    { seed, queue, held }: Setup,
    private readonly isFinite: boolean = false,
  ) {
    const random = Random.seeded(seed, 'pieces').state;
    this.state = { queue, set: queue.length, held, holdUsed: false, random };
    this.refill();
  }

  get previews(): Kind[] {
    return this.state.queue.slice(0, this.rules.previews);
  }

  /** The kinds that the bag holds after the previews, without their order. An empty bag is as good as a full one. */
  get bag(): readonly Kind[] {
    const hidden = this.state.queue.slice(this.rules.previews);
    return hidden.length > 0 ? KINDS.filter((kind) => hidden.includes(kind)) : KINDS;
  }

  /** What the player may know: the previews, or the rest of a set queue if that is longer. */
  get known(): readonly Kind[] {
    return this.state.queue.slice(0, Math.max(this.set, this.rules.previews));
  }

  /** The previews that a fresh bag follows, by index. Bags join the queue whole, so they are counted from its end. */
  get bagEnds(): number[] {
    if (this.rules.randomizer !== 'bag' || this.isFinite) return [];
    const isEnd = (count: number): boolean =>
      count >= this.set && (this.state.queue.length - count) % KINDS.length === 0;
    return this.previews.flatMap((_, index) => (isEnd(index + 1) ? [index] : []));
  }

  foresee(count: number): readonly Kind[] {
    if (this.set > 0 || this.isFinite) return this.known;
    return this.filledTo(count).queue.slice(0, count);
  }

  /** At the end of a finite queue the held piece is played, and after that there is none. */
  next(): Kind | undefined {
    const { queue, held } = this.state;
    this.state = {
      ...this.state,
      queue: queue.slice(1),
      set: Math.max(0, this.set - 1),
      held: queue.length > 0 ? held : null,
      holdUsed: false,
    };
    this.refill();
    return queue.at(0) ?? held ?? undefined;
  }

  get canSwap(): boolean {
    const { holdUsed, held, queue } = this.state;
    return !holdUsed && (held !== null || queue.length > 0);
  }

  /** Puts `kind` in hold, and gives the piece to play in its place. */
  swap(kind: Kind): Kind | undefined {
    const incoming = this.state.held ?? this.next();
    this.state = { ...this.state, held: kind, holdUsed: true };
    return incoming;
  }

  /** Sets what is in hold, and every piece before the next bag. */
  replace(queue: readonly Kind[], held: Kind | null): void {
    this.state = { ...this.state, queue, set: queue.length, held };
    this.refill();
  }

  /** Sets what is in hold, and makes `kind` the next piece. */
  putBack(kind: Kind, held: Kind | null): void {
    this.state = { ...this.state, queue: [kind, ...this.state.queue], set: this.set + 1, held };
  }

  private get set(): number {
    return this.state.set ?? 0;
  }

  private refill(): void {
    if (!this.isFinite) this.state = this.filledTo(this.rules.previews);
  }

  private filledTo(count: number): SupplyState {
    let { state } = this;
    while (state.queue.length < count) {
      const random = new Random(state.random);
      const queue = [...state.queue, ...dealPieces(this.rules, random)];
      state = { ...state, queue, random: random.state };
    }
    return state;
  }
}
