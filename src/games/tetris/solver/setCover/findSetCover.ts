import {
  countEntries,
  type CoverRow,
  getRowsByColumn,
  keepColumns,
  reduceRows,
  splitRowsIntoParts,
  type WorkMeter,
} from './CoverMatrix';
import { LocalSearch } from './LocalSearch';
import { findLowerBound } from './lowerBound';

/** The steps after which the search stops. They take a few seconds. */
const DEFAULT_WORK_LIMIT = 150_000_000;
/** The local search gets this many steps for each entry of the problem, but at most a quarter of all the work. */
const LOCAL_STEPS_PER_ENTRY = 1000;
/** Allows for rounding when a bound is compared with a whole number. */
const TOLERANCE = 1e-6;

export interface SetCover {
  /** The chosen columns, in rising order. */
  readonly columns: readonly number[];
  /** Whether no cover is smaller. It is false if the search reached its limit of work. */
  readonly isProved: boolean;
}

export interface SetCoverOptions {
  /** The limit is a number of steps and never a time, so that a problem always gets the same answer. */
  readonly workLimit?: number;
  /** The steps to give to the local search. The default depends on the size of the problem. */
  readonly localSteps?: number;
  /** Receives the share of the limit that has been used. */
  readonly onProgress?: (done: number) => void;
}

/**
 * Finds the fewest columns that cover every row. Each row lists its columns in rising order, and has at least one.
 * A local search finds a good cover, and branch and bound then finds a smaller one or proves that there is none.
 */
export function findSetCover(
  choices: readonly (readonly number[])[],
  { workLimit = DEFAULT_WORK_LIMIT, localSteps, onProgress }: SetCoverOptions = {},
): SetCover {
  const { rows, taken } = reduceRows(
    choices.map((columns) => ({ columns, price: 0 })),
    { steps: 0 },
  );
  const parts = splitRowsIntoParts(rows).sort((a, b) => a.length - b.length);
  const work = { steps: 0 };
  const report = (): void => onProgress?.(work.steps / workLimit);
  // The small parts come first, so that the work that they do not need is left for the large ones.
  const covers = parts.map((part, index) =>
    coverPart(part, work, { budget: (workLimit - work.steps) / (parts.length - index), localSteps, report }),
  );
  return {
    columns: [...taken, ...covers.flatMap(({ columns }) => columns)].sort((a, b) => a - b),
    isProved: covers.every(({ isProved }) => isProved),
  };
}

function coverPart(
  part: readonly CoverRow[],
  work: WorkMeter,
  { budget, localSteps, report }: { budget: number; localSteps?: number; report: () => void },
): SetCover {
  // Numbering the part's columns from 0 keeps the search's arrays short.
  const names = [...new Set(part.flatMap(({ columns }) => columns))].sort((a, b) => a - b);
  const numbers = new Map(names.map((name, number) => [name, number]));
  const rows = part.map(({ columns, price }) => ({
    columns: columns.map((name) => numbers.get(name) ?? 0),
    price,
  }));

  const start = work.steps;
  const localSearch = new LocalSearch(rows, work);
  localSearch.run(start + (localSteps ?? Math.min(LOCAL_STEPS_PER_ENTRY * countEntries(rows), budget / 4)));
  const search = new BranchAndBound(localSearch.best, work, start + budget, report);
  const isProved = search.explore(rows, []);
  return { columns: search.best.map((number) => names[number]), isProved };
}

/** Searches every cover that could be smaller than the best so far. */
class BranchAndBound {
  constructor(
    public best: readonly number[],
    private readonly work: WorkMeter,
    private readonly workLimit: number,
    private readonly onNode: () => void,
  ) {}

  /** Tries every way to cover the rows on top of the `chosen` columns. Returns false if the work ran out first. */
  explore(given: readonly CoverRow[], chosenBefore: readonly number[]): boolean {
    if (given.some(({ columns }) => columns.length === 0)) return true;
    const reduced = reduceRows(given, this.work);
    const chosen = [...chosenBefore, ...reduced.taken];
    const allowed = this.best.length - 1 - chosen.length + TOLERANCE;
    if (allowed < 0) return true;
    if (reduced.rows.length === 0) {
      this.best = chosen;
      return true;
    }
    if (this.work.steps > this.workLimit) return false;
    this.onNode();

    const { size, surcharges, rows } = findLowerBound(reduced.rows, allowed, this.work);
    if (size > allowed) return true;
    const useful = keepColumns(rows, (column) => size + surcharges[column] <= allowed);
    if (countEntries(useful) < countEntries(rows)) return this.explore(useful, chosen);

    const column = pickColumn(rows);
    const uncovered = rows.filter(({ columns }) => !columns.includes(column));
    return (
      this.explore(uncovered, [...chosen, column]) &&
      this.explore(
        keepColumns(rows, (other) => other !== column),
        chosen,
      )
    );
  }
}

/** Returns the column to branch on: the one that covers the most rows with few other choices. */
function pickColumn(rows: readonly CoverRow[]): number {
  const scores = getRowsByColumn(rows).map((own) =>
    own.reduce((sum, row) => sum + 1 / (rows[row].columns.length * rows[row].columns.length), 0),
  );
  return scores.reduce((best, score, column) => (score > scores[best] ? column : best), 0);
}
