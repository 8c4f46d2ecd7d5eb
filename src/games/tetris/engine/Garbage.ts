import { sum } from '../../../core/numbers';
import { Random, type RandomState } from '../../../core/Random';
import { Grid } from './Grid';

const MOST_DIG_ROWS = 9;

export interface GarbageState {
  /** Attacks that wait to rise, oldest first. One that has partly risen keeps its hole. */
  readonly queued: readonly { readonly rows: number; readonly readyAt: number; readonly hole?: number }[];
  /** Dig: the rows not yet on the board, and the hole in the newest one. */
  readonly reserve: number;
  readonly lastHole: number | null;
  readonly random: RandomState;
}

/** The rows that rise from below: an opponent's attacks, or Dig's reserve. */
export class Garbage {
  state: GarbageState;

  constructor(
    private readonly grid: Grid,
    seed: number,
  ) {
    this.state = { queued: [], reserve: 0, lastHole: null, random: Random.seeded(seed, 'garbage').state };
  }

  get incoming(): number {
    return sum(this.state.queued.map(({ rows }) => rows));
  }

  get rowsToDig(): number {
    return this.state.reserve + this.grid.garbageRows;
  }

  receive(rows: number, readyAt: number): void {
    this.state = { ...this.state, queued: [...this.state.queued, { rows, readyAt }] };
  }

  /** Spends an attack on the queued rows, and says how much of it is left. */
  cancel(attack: number): number {
    let left = attack;
    const queued = this.state.queued.flatMap((queuedAttack) => {
      const { rows } = queuedAttack;
      const cancelled = Math.min(rows, left);
      left -= cancelled;
      return rows > cancelled ? [{ ...queuedAttack, rows: rows - cancelled }] : [];
    });
    this.state = { ...this.state, queued };
    return left;
  }

  /** Raises up to `most` rows of the attacks that have waited long enough. Says whether the stack still fits. */
  rise(now: number, most: number): boolean {
    let fits = true;
    for (let room = most; room > 0 && this.state.queued.length > 0 && this.state.queued[0].readyAt <= now;) {
      const [{ rows, readyAt, hole = this.drawHole(null) }, ...later] = this.state.queued;
      const rising = Math.min(rows, room);
      this.state = {
        ...this.state,
        queued: rising < rows ? [{ rows: rows - rising, readyAt, hole }, ...later] : later,
      };
      for (let i = 0; i < rising; i++) fits = this.grid.raise(hole) && fits;
      room -= rising;
    }
    return fits;
  }

  /** Dig: so many rows are to be cleared. */
  stock(reserve: number): void {
    this.state = { ...this.state, reserve };
    this.refill();
  }

  /** Dig: tops the board up from the reserve. */
  refill(): void {
    while (this.state.reserve > 0 && this.grid.garbageRows < MOST_DIG_ROWS) {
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
