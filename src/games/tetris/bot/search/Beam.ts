import { Position } from './Position';

/** The same rewards added up in another order differ by less than this. */
const ROUNDING = 1e-9;

/** The best positions of one depth, up to a number. */
export class Beam {
  /** Where the next candidate is to be written. */
  draft: Position = new Position();
  /** A binary heap with the worst position on top. */
  private readonly heap: Position[] = [];
  /** The best value met for each hash, because two orders of the same pieces often build one stack. */
  private readonly seen = new Map<number, number>();
  private readonly unused: Position[] = [];
  private width: number = 1;

  /** Starts a new depth. */
  open(width: number): void {
    this.width = width;
    this.seen.clear();
  }

  /** Keeps the draft, if it is among the best. */
  offer(): void {
    const { draft, heap, seen } = this;
    const isFull = heap.length >= this.width;
    if (isFull && draft.value <= heap[0].value) return;
    const { hash } = draft;
    if (draft.value <= (seen.get(hash) ?? -Infinity) + ROUNDING) return;
    seen.set(hash, draft.value);
    this.draft = isFull ? heap[0] : (this.unused.pop() ?? new Position());
    if (isFull) this.sink(draft);
    else this.float(draft);
  }

  /** Hands over the positions, best first. */
  close(): Position[] {
    return this.heap.splice(0).sort((a, b) => b.value - a.value);
  }

  /** Takes back positions that are done with, to write over them. */
  recycle(positions: readonly Position[]): void {
    for (const position of positions) this.unused.push(position);
  }

  private float(position: Position): void {
    const { heap } = this;
    let at = heap.length;
    while (at > 0 && heap[(at - 1) >> 1].value > position.value) {
      heap[at] = heap[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    heap[at] = position;
  }

  private sink(position: Position): void {
    const { heap } = this;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1].value < heap[child].value) child++;
      if (heap[child].value >= position.value) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = position;
  }
}
