import { SearchNode } from './SearchNode';

/** The rounding error between two sums of the same rewards in different orders is less than this. */
const EPSILON = 1e-9;

/** Collects the best nodes of one depth of a beam search, up to the beam's width. */
export class Beam {
  /** The node into which the search writes its next candidate. */
  candidate: SearchNode = new SearchNode();
  /** A binary heap with the worst node on top. */
  private readonly heap: SearchNode[] = [];
  /** The best value seen for each hash. Different orders of the same pieces often build the same stack. */
  private readonly bestValueByHash = new Map<number, number>();
  private readonly freeNodes: SearchNode[] = [];
  private width: number = 1;

  /** Starts a new depth, which keeps at most `width` nodes. */
  startDepth(width: number): void {
    this.width = width;
    this.bestValueByHash.clear();
  }

  /** Adds the candidate to the beam if it is among the best and is not a duplicate. */
  offerCandidate(): void {
    const { candidate, heap, bestValueByHash } = this;
    const isFull = heap.length >= this.width;
    if (isFull && candidate.value <= heap[0].value) return;
    const { hash } = candidate;
    if (candidate.value <= (bestValueByHash.get(hash) ?? -Infinity) + EPSILON) return;
    bestValueByHash.set(hash, candidate.value);
    this.candidate = isFull ? heap[0] : (this.freeNodes.pop() ?? new SearchNode());
    if (isFull) this.siftDown(candidate);
    else this.siftUp(candidate);
  }

  /** Empties the beam and returns its nodes, best first. */
  takeNodes(): SearchNode[] {
    return this.heap.splice(0).sort((a, b) => b.value - a.value);
  }

  /** Takes back nodes that are no longer needed, so that later candidates can reuse them. */
  recycle(nodes: readonly SearchNode[]): void {
    for (const node of nodes) this.freeNodes.push(node);
  }

  private siftUp(node: SearchNode): void {
    const { heap } = this;
    let index = heap.length;
    while (index > 0 && heap[(index - 1) >> 1].value > node.value) {
      heap[index] = heap[(index - 1) >> 1];
      index = (index - 1) >> 1;
    }
    heap[index] = node;
  }

  private siftDown(node: SearchNode): void {
    const { heap } = this;
    let index = 0;
    for (let child = 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && heap[child + 1].value < heap[child].value) child++;
      if (heap[child].value >= node.value) break;
      heap[index] = heap[child];
      index = child;
    }
    heap[index] = node;
  }
}
