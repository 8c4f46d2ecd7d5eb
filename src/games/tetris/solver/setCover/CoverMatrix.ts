// A set cover problem is a list of rows, each of which lists the columns that cover it. This file makes a problem
// smaller without changing the size of its smallest cover.

/** The work that a pass spends on each column, even on one that covers no row. */
const STEPS_PER_COLUMN = 4;

/** One thing to be covered. */
export interface CoverRow {
  /** The columns that cover the row, in rising order. */
  readonly columns: readonly number[];
  /** The row's price in the last lower bound, from which the next one starts. */
  readonly price: number;
}

/** Counts the steps of a search, so that its limit does not depend on the speed of the machine. */
export interface WorkMeter {
  steps: number;
}

/** Returns, for each column, the positions of the rows that it covers. */
export function getRowsByColumn(rows: readonly CoverRow[]): number[][] {
  const rowsByColumn: number[][] = [];
  rows.forEach(({ columns }, position) => {
    for (const column of columns) {
      while (rowsByColumn.length <= column) rowsByColumn.push([]);
      rowsByColumn[column].push(position);
    }
  });
  return rowsByColumn;
}

export function countEntries(rows: readonly CoverRow[]): number {
  return rows.reduce((sum, { columns }) => sum + columns.length, 0);
}

/** Returns the rows with only the columns that pass a test. */
export function keepColumns(rows: readonly CoverRow[], isKept: (column: number) => boolean): CoverRow[] {
  return rows.map(({ columns, price }) => ({ columns: columns.filter(isKept), price }));
}

/**
 * Takes every column that is a row's only choice, and drops dominated rows and columns, until nothing changes.
 * Every row must have a column. The rows that remain are sorted, with the fewest choices first.
 */
export function reduceRows(
  given: readonly CoverRow[],
  work: WorkMeter,
): { rows: CoverRow[]; taken: number[] } {
  const taken = new Set<number>();
  for (let rows = given; ;) {
    const entries = countEntries(rows);
    for (const { columns } of rows) if (columns.length === 1) taken.add(columns[0]);
    const uncovered = rows.filter(({ columns }) => !columns.some((column) => taken.has(column)));
    const reduced = dropDominatedColumns(dropDominatedRows(uncovered, work), work);
    work.steps += entries;
    if (countEntries(reduced) === entries) return { rows: reduced, taken: [...taken] };
    rows = reduced;
  }
}

/** Splits the rows into parts that share no column. Each part can be covered on its own. */
export function splitRowsIntoParts(rows: readonly CoverRow[]): CoverRow[][] {
  const rowsByColumn = getRowsByColumn(rows);
  const unassigned = new Set(rows.keys());
  const parts: CoverRow[][] = [];
  for (const first of unassigned) {
    const columns = new Set(rows[first].columns);
    const part: CoverRow[] = [];
    for (const column of columns) {
      for (const row of rowsByColumn[column].filter((other) => unassigned.delete(other))) {
        part.push(rows[row]);
        for (const other of rows[row].columns) columns.add(other);
      }
    }
    parts.push(part);
  }
  return parts;
}

/** Drops each row that has all the columns of another row, because whatever covers the other covers it too. */
function dropDominatedRows(rows: readonly CoverRow[], work: WorkMeter): CoverRow[] {
  const columnCount = rows.reduce(
    (count, { columns }) => Math.max(count, columns[columns.length - 1] + 1),
    0,
  );
  work.steps += STEPS_PER_COLUMN * columnCount;
  // Each kept row is filed under one of its columns, so a row is compared only with rows that share a column with it.
  const keptByColumn = Array.from({ length: columnCount }, (): (readonly number[])[] => []);
  const lastRowWithColumn = new Int32Array(columnCount).fill(-1);
  const isDominated = ({ columns }: CoverRow, position: number): boolean => {
    for (const column of columns) lastRowWithColumn[column] = position;
    const isInRow = (column: number): boolean => lastRowWithColumn[column] === position;
    for (const column of columns) {
      work.steps += 1 + keptByColumn[column].length;
      for (const kept of keptByColumn[column]) if (kept.every(isInRow)) return true;
    }
    keptByColumn[columns[columns.length - 1]].push(columns);
    return false;
  };
  return rows
    .toSorted((a, b) => a.columns.length - b.columns.length)
    .filter((row, position) => !isDominated(row, position));
}

/** Drops each column whose rows another column covers too. Of columns with the same rows, the lowest stays. */
function dropDominatedColumns(rows: readonly CoverRow[], work: WorkMeter): CoverRow[] {
  const rowsByColumn = getRowsByColumn(rows);
  const isDominated = rowsByColumn.map((own, column) => {
    const rivals = own.length > 0 ? rows[own[0]].columns : [];
    work.steps += rivals.length;
    return rivals.some((rival) => {
      const theirs = rowsByColumn[rival];
      return (theirs.length - own.length || column - rival) > 0 && isSubset(own, theirs, work);
    });
  });
  return keepColumns(rows, (column) => !isDominated[column]);
}

/** Returns whether one rising list is part of another. */
function isSubset(part: readonly number[], whole: readonly number[], work: WorkMeter): boolean {
  let [found, next] = [0, 0];
  for (; found < part.length && next < whole.length && whole[next] <= part[found]; next++)
    if (whole[next] === part[found]) found++;
  work.steps += next;
  return found === part.length;
}
