import { Random, type RandomState } from '../../../core/Random';
import type { GameSetup } from './GameSetup';
import { PIECE_TYPES, type PieceType } from './geometry';
import type { RuleSet } from './rules/RuleSet';

export interface PieceQueueState {
  readonly queue: readonly PieceType[];
  /**
   * How many pieces at the start of the queue were preset instead of random. A snapshot from an earlier release lacks
   * it.
   */
  readonly set?: number;
  readonly held: PieceType | null;
  readonly holdUsed: boolean;
  readonly random: RandomState;
}

/** Returns the next pieces for the queue: a whole bag, or one piece. */
export function dealPieces({ randomizer }: RuleSet, random: Random): PieceType[] {
  return randomizer === 'bag' ? random.shuffled(PIECE_TYPES) : [random.pick(PIECE_TYPES)];
}

/** The queue of coming pieces, and the hold. */
export class PieceQueue {
  state: PieceQueueState;

  constructor(
    private readonly rules: RuleSet,
    { seed, queue, held }: GameSetup,
    private readonly isFinite: boolean = false,
  ) {
    const random = Random.fromSeed(seed, 'pieces').state;
    this.state = { queue, set: queue.length, held, holdUsed: false, random };
    this.refill();
  }

  get previews(): PieceType[] {
    return this.state.queue.slice(0, this.rules.previews);
  }

  /**
   * The piece types that remain in the bag after the previews, without their order. An empty bag counts as a full
   * one.
   */
  get bag(): readonly PieceType[] {
    const hidden = this.state.queue.slice(this.rules.previews);
    return hidden.length > 0 ? PIECE_TYPES.filter((kind) => hidden.includes(kind)) : PIECE_TYPES;
  }

  /** The pieces that the player may know: the previews, or the rest of a preset queue if that is longer. */
  get knownPieces(): readonly PieceType[] {
    return this.state.queue.slice(0, Math.max(this.presetCount, this.rules.previews));
  }

  /**
   * The indices of the previews that end a bag. Bags join the queue whole, so they are counted from the queue's end.
   */
  get bagEnds(): number[] {
    if (this.rules.randomizer !== 'bag' || this.isFinite) return [];
    const isEnd = (count: number): boolean =>
      count >= this.presetCount && (this.state.queue.length - count) % PIECE_TYPES.length === 0;
    return this.previews.flatMap((_, index) => (isEnd(index + 1) ? [index] : []));
  }

  /**
   * Returns the next `count` pieces. While a preset queue lasts, it returns the known pieces instead, however many
   * they are.
   */
  peek(count: number): readonly PieceType[] {
    if (this.presetCount > 0 || this.isFinite) return this.knownPieces;
    return this.getStateFilledTo(count).queue.slice(0, count);
  }

  /**
   * Removes and returns the next piece. At the end of a finite queue it returns the held piece, and after that
   * undefined.
   */
  takeNext(): PieceType | undefined {
    const { queue, held } = this.state;
    this.state = {
      ...this.state,
      queue: queue.slice(1),
      set: Math.max(0, this.presetCount - 1),
      held: queue.length > 0 ? held : null,
      holdUsed: false,
    };
    this.refill();
    return queue.at(0) ?? held ?? undefined;
  }

  get canHold(): boolean {
    const { holdUsed, held, queue } = this.state;
    return !holdUsed && (held !== null || queue.length > 0);
  }

  /** Puts `kind` in hold, and returns the piece to play in its place. */
  swapWithHold(kind: PieceType): PieceType | undefined {
    const incoming = this.state.held ?? this.takeNext();
    this.state = { ...this.state, held: kind, holdUsed: true };
    return incoming;
  }

  /** Sets the held piece, and every piece before the next bag. */
  replace(queue: readonly PieceType[], held: PieceType | null): void {
    this.state = { ...this.state, queue, set: queue.length, held };
    this.refill();
  }

  /** Sets the held piece, and makes `kind` the next piece. */
  putBack(kind: PieceType, held: PieceType | null): void {
    this.state = { ...this.state, queue: [kind, ...this.state.queue], set: this.presetCount + 1, held };
  }

  private get presetCount(): number {
    return this.state.set ?? 0;
  }

  private refill(): void {
    if (!this.isFinite) this.state = this.getStateFilledTo(this.rules.previews);
  }

  private getStateFilledTo(count: number): PieceQueueState {
    let { state } = this;
    while (state.queue.length < count) {
      const random = new Random(state.random);
      const queue = [...state.queue, ...dealPieces(this.rules, random)];
      state = { ...state, queue, random: random.state };
    }
    return state;
  }
}
