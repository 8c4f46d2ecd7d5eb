// Works out which queues can build something, for 32 queues in each machine word.
//
// It rests on one fact about hold. A queue can be played in a given order exactly if, for every n, the first n pieces
// of that order are among the first n + 1 of the queue. So the queues that allow a move depend only on how many pieces
// of each kind have been played, and neither on their order nor on their places.

import { InputError } from '../../../../core/errors';
import { sum } from '../../../../core/numbers';
import { formatInteger } from '../../../../text/format';
import { PIECE_TYPES, type PieceType } from '../../engine/geometry';
import {
  addCommonMembers,
  addMember,
  type BitSet,
  createBitSet,
  haveCommonMember,
  intersectBitSets,
  uniteBitSets,
} from './bitSet';

/** The most partly built states in one search. Only a set-up with very many pieces of one kind has more. */
const MAX_STATES = 50_000;

/** Something that is built one piece at a time. A `State` is what has been built so far, and serves as a map key. */
export interface Buildable<State> {
  readonly start: State;
  readonly pieceCount: number;
  /** Returns each state that placing one piece of a kind can lead to. */
  getNextStates(state: State, kind: PieceType): readonly State[];
}

/** Some pieces, in no order. An index has one object for each group, so groups can be compared and used as keys. */
export interface PieceGroup {
  /** The number of pieces of each kind, in the order of `PIECE_TYPES`. */
  readonly counts: readonly number[];
  readonly size: number;
  /** Whether any queue has all these pieces. */
  readonly isDealt: boolean;
  /** The group with one more piece, for each kind. It is filled in on demand. */
  readonly larger: (PieceGroup | undefined)[];
  playableQueues?: BitSet;
}

/** The states that have the same number of pieces, each with those pieces and with the queues that can reach it. */
type Layer<State> = Map<State, { readonly group: PieceGroup; readonly queues: BitSet }>;

/** A list of queues of one length, arranged so that sets of them are quick to find. A set holds their positions. */
export class QueueIndex {
  readonly emptyGroup: PieceGroup;
  private readonly length: number;
  private readonly all: BitSet;
  /** For each place in a queue and each kind, the queues that have that kind there. */
  private readonly byPlace: BitSet[][];
  private readonly atLeastCache = new Map<string, BitSet>();
  private readonly groups = new Map<string, PieceGroup>();
  private readonly scratchSets: BitSet[] = [];
  private scratchSetsInUse: number = 0;

  constructor(
    readonly queues: readonly string[],
    private readonly hasHold: boolean,
  ) {
    this.length = queues[0].length;
    this.byPlace = [...queues[0]].map((_, place) => {
      const sets = PIECE_TYPES.map(() => createBitSet(queues.length));
      const letters = PIECE_TYPES.join('');
      queues.forEach((queue, position) => addMember(sets[letters.indexOf(queue[place])], position));
      return sets;
    });
    this.all = uniteBitSets(this.byPlace[0], queues.length);
    this.emptyGroup = this.getGroup(PIECE_TYPES.map(() => 0));
  }

  /** Returns the group with one more piece. `kind` is an index into `PIECE_TYPES`. */
  addToGroup(group: PieceGroup, kind: number): PieceGroup {
    return (group.larger[kind] ??= this.getGroup(group.counts.with(kind, group.counts[kind] + 1)));
  }

  /**
   * Returns the queues that can build a target, or undefined if none can. With `saves`, one of those kinds must also
   * be left over.
   */
  findBuildingQueues<State>(target: Buildable<State>, saves?: readonly PieceType[]): BitSet | undefined {
    this.scratchSetsInUse = 0;
    let layer: Layer<State> = new Map([[target.start, { group: this.emptyGroup, queues: this.all }]]);
    for (let placed = 0; placed < target.pieceCount; placed++) {
      layer = this.placeNextPiece(target, layer);
      if (layer.size === 0) return undefined;
    }
    const building = createBitSet(this.queues.length);
    for (const { group, queues } of layer.values())
      addCommonMembers(building, queues, saves ? this.findSavingQueues(group, saves) : this.all);
    return haveCommonMember(building, this.all) ? building : undefined;
  }

  private placeNextPiece<State>(target: Buildable<State>, layer: Layer<State>): Layer<State> {
    const nextLayer: Layer<State> = new Map();
    for (const [state, { group, queues }] of layer) {
      for (let kind = 0; kind < PIECE_TYPES.length; kind++) {
        const larger = this.addToGroup(group, kind);
        if (!larger.isDealt) continue;
        const playable = this.getPlayableQueues(larger);
        if (!haveCommonMember(queues, playable)) continue;
        for (const next of target.getNextStates(state, PIECE_TYPES[kind])) {
          const entry = nextLayer.get(next) ?? { group: larger, queues: this.takeScratchSet() };
          addCommonMembers(entry.queues, queues, playable);
          nextLayer.set(next, entry);
        }
      }
    }
    return nextLayer;
  }

  /** Returns an empty set that lasts until the next search. Reusing sets is much quicker than allocating them. */
  private takeScratchSet(): BitSet {
    if (this.scratchSetsInUse === MAX_STATES)
      throw new InputError(
        `Those pieces can be partly built in over ${formatInteger(MAX_STATES)} ways. Try fewer pieces, or name more of the queue.`,
      );
    return (this.scratchSets[this.scratchSetsInUse++] ??= createBitSet(this.queues.length)).fill(0);
  }

  /** Returns the queues whose first moves could be the pieces of a group. */
  private getPlayableQueues(group: PieceGroup): BitSet {
    return (group.playableQueues ??= this.findContaining(group.counts, group.size + Number(this.hasHold)));
  }

  private findSavingQueues(played: PieceGroup, saves: readonly PieceType[]): BitSet {
    const sets = saves.map((kind) => this.addToGroup(played, PIECE_TYPES.indexOf(kind)));
    return uniteBitSets(
      sets.map(({ counts, size }) => this.findContaining(counts, size)),
      this.queues.length,
    );
  }

  private getGroup(counts: readonly number[]): PieceGroup {
    const key = String(counts);
    const group = this.groups.get(key) ?? {
      counts,
      size: sum(counts),
      isDealt: haveCommonMember(this.findContaining(counts, this.length), this.all),
      larger: PIECE_TYPES.map(() => undefined),
    };
    this.groups.set(key, group);
    return group;
  }

  /** Returns the queues whose first `length` pieces include so many of each kind. */
  private findContaining(counts: readonly number[], length: number): BitSet {
    return counts
      .map((count, kind) => this.findAtLeast(count, kind, Math.min(length, this.length)))
      .reduce(intersectBitSets);
  }

  /** Returns the queues whose first `length` pieces include at least `count` of one kind. */
  private findAtLeast(count: number, kind: number, length: number): BitSet {
    if (count === 0) return this.all;
    if (count > length) return createBitSet(this.queues.length);
    const key = `${count} ${kind} ${length}`;
    const queues =
      this.atLeastCache.get(key) ??
      addCommonMembers(
        this.findAtLeast(count, kind, length - 1).slice(),
        this.findAtLeast(count - 1, kind, length - 1),
        this.byPlace[length - 1][kind],
      );
    this.atLeastCache.set(key, queues);
    return queues;
  }
}
