import { Random } from '../../../../core/Random';
import { type CoverRow, getRowsByColumn, type WorkMeter } from './CoverMatrix';

/**
 * Looks for a small cover, without proving anything. Whenever it has a cover it drops a column, and then swaps columns
 * until it has a cover again. Rows gain weight while they stay uncovered, which leads it out of dead ends.
 */
export class LocalSearch {
  /** The smallest cover so far. */
  best: readonly number[];
  private readonly rowsByColumn: readonly (readonly number[])[];
  private readonly chosen = new Set<number>();
  private readonly uncovered: Set<number>;
  /** For each row, the number of chosen columns that cover it. */
  private readonly coverCounts: Int32Array;
  private readonly weights: Int32Array;
  /** For each column, the weight that choosing it would cover, or, as a negative, that dropping it would uncover. */
  private readonly gains: Float64Array;
  /** For each column, the move at which it was last chosen or dropped. */
  private readonly changedAt: Int32Array;
  private readonly random = Random.fromSeed(0, 'set cover');
  private moves: number = 0;

  constructor(
    private readonly rows: readonly CoverRow[],
    private readonly work: WorkMeter,
  ) {
    this.rowsByColumn = getRowsByColumn(rows);
    this.uncovered = new Set(rows.keys());
    this.coverCounts = new Int32Array(rows.length);
    this.weights = new Int32Array(rows.length).fill(1);
    this.gains = Float64Array.from(this.rowsByColumn, ({ length }) => length);
    this.changedAt = new Int32Array(this.rowsByColumn.length);
    for (const row of this.uncovered) this.toggle(this.pickBest(rows[row].columns));
    this.best = [...this.chosen];
  }

  /** Searches until the work meter reaches `limit`. */
  run(limit: number): void {
    const { chosen, uncovered } = this;
    for (let added = -1; this.work.steps < limit && this.best.length > 1;) {
      if (uncovered.size === 0) {
        if (chosen.size < this.best.length) this.best = [...chosen];
        this.toggle(this.pickBest([...chosen]));
        continue;
      }
      const dropped = this.pickBest([...chosen], added);
      this.toggle(dropped);
      added = this.pickBest(this.rows[this.random.pick([...uncovered])].columns, dropped);
      this.toggle(added);
      for (const row of uncovered) {
        this.weights[row]++;
        this.addToGains(row, 1);
      }
    }
  }

  /** Returns the column with the highest gain, and of those the longest unchanged. `avoided` is the last resort. */
  private pickBest(columns: readonly number[], avoided?: number): number {
    const { gains, changedAt } = this;
    this.work.steps += columns.length;
    return columns.reduce((best, column) => {
      const isBetter = (gains[column] - gains[best] || changedAt[best] - changedAt[column]) > 0;
      return best === avoided || (isBetter && column !== avoided) ? column : best;
    });
  }

  /** Chooses a column, or drops it if it is chosen. */
  private toggle(column: number): void {
    const { chosen, coverCounts, gains, weights } = this;
    const gain = gains[column];
    const change = chosen.delete(column) ? -1 : 1;
    for (const row of this.rowsByColumn[column]) {
      const others = change > 0 ? coverCounts[row]++ : --coverCounts[row];
      if (others === 0) {
        this.addToGains(row, -change * weights[row]);
        if (change > 0) this.uncovered.delete(row);
        else this.uncovered.add(row);
      } else if (others === 1) {
        for (const other of this.rows[row].columns)
          if (chosen.has(other)) gains[other] += change * weights[row];
        this.work.steps += this.rows[row].columns.length;
      }
    }
    if (change > 0) chosen.add(column);
    gains[column] = -gain;
    this.changedAt[column] = ++this.moves;
    this.work.steps += this.rowsByColumn[column].length;
  }

  private addToGains(row: number, amount: number): void {
    const { columns } = this.rows[row];
    for (const column of columns) this.gains[column] += amount;
    this.work.steps += columns.length;
  }
}
