import { Random, type RandomState } from '../../../core/Random';
import { PIECE_TYPES, type PieceType } from './geometry';
import type { RuleSet } from './rules/RuleSet';
import type { Setup } from './setup';

export interface SupplyState {
  readonly queue: readonly PieceType[];
  /** How many pieces at its start were set, and not dealt by chance. An older snapshot does not say. */
  readonly set?: number;
  readonly held: PieceType | null;
  readonly holdUsed: boolean;
  readonly random: RandomState;
}

/** Returns the next pieces for the queue: a whole bag, or one piece. */
export function dealPieces({ randomizer }: RuleSet, random: Random): PieceType[] {
  return randomizer === 'bag' ? random.shuffled(PIECE_TYPES) : [random.pick(PIECE_TYPES)];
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

  get previews(): PieceType[] {
    return this.state.queue.slice(0, this.rules.previews);
  }

  /** The kinds that the bag holds after the previews, without their order. An empty bag is as good as a full one. */
  get bag(): readonly PieceType[] {
    const hidden = this.state.queue.slice(this.rules.previews);
    return hidden.length > 0 ? PIECE_TYPES.filter((kind) => hidden.includes(kind)) : PIECE_TYPES;
  }

  /** What the player may know: the previews, or the rest of a set queue if that is longer. */
  get known(): readonly PieceType[] {
    return this.state.queue.slice(0, Math.max(this.set, this.rules.previews));
  }

  /** The previews that a fresh bag follows, by index. Bags join the queue whole, so they are counted from its end. */
  get bagEnds(): number[] {
    if (this.rules.randomizer !== 'bag' || this.isFinite) return [];
    const isEnd = (count: number): boolean =>
      count >= this.set && (this.state.queue.length - count) % PIECE_TYPES.length === 0;
    return this.previews.flatMap((_, index) => (isEnd(index + 1) ? [index] : []));
  }

  foresee(count: number): readonly PieceType[] {
    if (this.set > 0 || this.isFinite) return this.known;
    return this.filledTo(count).queue.slice(0, count);
  }

  /** At the end of a finite queue the held piece is played, and after that there is none. */
  next(): PieceType | undefined {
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
  swap(kind: PieceType): PieceType | undefined {
    const incoming = this.state.held ?? this.next();
    this.state = { ...this.state, held: kind, holdUsed: true };
    return incoming;
  }

  /** Sets what is in hold, and every piece before the next bag. */
  replace(queue: readonly PieceType[], held: PieceType | null): void {
    this.state = { ...this.state, queue, set: queue.length, held };
    this.refill();
  }

  /** Sets what is in hold, and makes `kind` the next piece. */
  putBack(kind: PieceType, held: PieceType | null): void {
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
