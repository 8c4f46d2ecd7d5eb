import { clamp, sum } from '../../../core/numbers';
import { Random, type RandomState } from '../../../core/Random';
import type { GarbageCommand } from './commands';
import { Grid } from './Grid';

const MAX_DIG_ROWS_ON_BOARD = 9;

export interface GarbageState {
  /** The attacks that are waiting to rise, oldest first. An attack that has partly risen keeps its hole. */
  readonly queued: readonly { readonly rows: number; readonly readyAt: number; readonly hole?: number }[];
  /** In Dig, the rows that are not on the board yet. `lastHole` is the hole of the newest row. */
  readonly reserve: number;
  readonly lastHole: number | null;
  readonly random: RandomState;
  /** How many of the rows that this board has sent can no longer cancel a crossing attack. */
  readonly settledRows?: number;
}

/** Holds the garbage that will rise from below: an opponent's attacks, or Dig's reserve of rows. */
export class GarbageQueue {
  state: GarbageState;

  constructor(
    private readonly grid: Grid,
    seed: number,
  ) {
    this.state = { queued: [], reserve: 0, lastHole: null, random: Random.fromSeed(seed, 'garbage').state };
  }

  get incoming(): number {
    return sum(this.state.queued.map(({ rows }) => rows));
  }

  get rowsToDig(): number {
    return this.state.reserve + this.grid.garbageRows;
  }

  /** Returns the queued rows that are still travelling, and so could not rise yet. */
  getTravellingRows(now: number): number {
    return sum(this.state.queued.map(({ rows, readyAt }) => (readyAt > now ? rows : 0)));
  }

  /** Returns the time at which the next travelling attack becomes ready to rise, if any is travelling. */
  getNextReadyTime(now: number): number | undefined {
    return this.state.queued.find(({ readyAt }) => readyAt > now)?.readyAt;
  }

  /**
   * Cancels an arriving attack with the sent rows that crossed it, and returns the rows that are left. Each sent row
   * cancels only once. The opponent's board does the same, so both attacks shrink by the same amount.
   */
  cancelCrossing({ garbage, acknowledged }: GarbageCommand, sentRows: number): number {
    if (acknowledged === undefined) return garbage;
    const settledRows = Math.max(acknowledged, this.state.settledRows ?? 0);
    const crossed = clamp(sentRows - settledRows, 0, garbage);
    this.state = { ...this.state, settledRows: settledRows + crossed };
    return garbage - crossed;
  }

  receive(rows: number, readyAt: number): void {
    this.state = { ...this.state, queued: [...this.state.queued, { rows, readyAt }] };
  }

  /** Removes some of the queued rows, oldest first. */
  cancel(count: number): void {
    let remaining = count;
    const queued = this.state.queued.flatMap((queuedAttack) => {
      const { rows } = queuedAttack;
      const cancelled = Math.min(rows, remaining);
      remaining -= cancelled;
      return rows > cancelled ? [{ ...queuedAttack, rows: rows - cancelled }] : [];
    });
    this.state = { ...this.state, queued };
  }

  /** Raises up to `maxRows` rows of the attacks that have waited long enough. Returns whether the stack still fits. */
  rise(now: number, maxRows: number): boolean {
    let fits = true;
    for (
      let rowsAllowed = maxRows;
      rowsAllowed > 0 && this.state.queued.length > 0 && this.state.queued[0].readyAt <= now;
    ) {
      const [{ rows, readyAt, hole = this.drawHole(null) }, ...later] = this.state.queued;
      const rising = Math.min(rows, rowsAllowed);
      this.state = {
        ...this.state,
        queued: rising < rows ? [{ rows: rows - rising, readyAt, hole }, ...later] : later,
      };
      for (let i = 0; i < rising; i++) fits = this.grid.raise(hole) && fits;
      rowsAllowed -= rising;
    }
    return fits;
  }

  /** Sets how many rows are to be cleared in Dig, and raises the first of them. */
  startDig(reserve: number): void {
    this.state = { ...this.state, reserve };
    this.refill();
  }

  /** Raises rows from Dig's reserve until the board has its full share. */
  refill(): void {
    while (this.state.reserve > 0 && this.grid.garbageRows < MAX_DIG_ROWS_ON_BOARD) {
      const lastHole = this.drawHole(this.state.lastHole);
      this.grid.raise(lastHole);
      this.state = { ...this.state, lastHole, reserve: this.state.reserve - 1 };
    }
  }

  private drawHole(except: number | null): number {
    const random = new Random(this.state.random);
    const hole =
      except === null ? random.below(Grid.WIDTH) : (except + 1 + random.below(Grid.WIDTH - 1)) % Grid.WIDTH;
    this.state = { ...this.state, random: random.state };
    return hole;
  }
}
