// Bounds the size of a cover from below, by Lagrangian relaxation.
//
// Give each row a price. A column's surcharge is 1 less the prices of its rows. No cover has fewer columns than the sum
// of the prices and of the negative surcharges, whatever the prices are, so they are adjusted to raise that sum.

import { type CoverRow, getRowsByColumn, type WorkMeter } from './CoverMatrix';

const MAX_ROUNDS = 30;
/** The step size is halved after this many rounds without a better bound. */
const PATIENCE = 5;
const MOMENTUM = 0.9;

export interface LowerBound {
  /** No cover has fewer columns than this. */
  readonly size: number;
  /** For each column, how much the bound rises if that column must be in the cover. It may be negative. */
  readonly surcharges: Float64Array;
  /** The rows, with the prices that give the bound. */
  readonly rows: readonly CoverRow[];
}

/** Returns a lower bound. It stops improving the bound once that exceeds `wanted`. */
export function findLowerBound(rows: readonly CoverRow[], wanted: number, work: WorkMeter): LowerBound {
  const rowsByColumn = getRowsByColumn(rows);
  const prices = new Float64Array(rows.map(({ price }) => price));
  const slopes = new Float64Array(rows.length);
  const surcharges = new Float64Array(rowsByColumn.length);
  const best = { size: -Infinity, prices: prices.slice(), surcharges: surcharges.slice() };
  let [stepSize, failures] = [1, 0];
  for (let round = 0; round < MAX_ROUNDS && best.size <= wanted; round++) {
    const size = evaluatePrices(rows, prices, surcharges, work);
    if (size > best.size) {
      best.size = size;
      best.prices.set(prices);
      best.surcharges.set(surcharges);
      failures = 0;
    } else if (++failures % PATIENCE === 0) stepSize /= 2;
    const steepness = updateSlopes(rowsByColumn, prices, surcharges, slopes);
    if (steepness === 0) break;
    const step = (stepSize * (wanted + 1 - size)) / steepness;
    for (let row = 0; row < rows.length; row++) prices[row] = Math.max(0, prices[row] + step * slopes[row]);
    work.steps += rows.length + surcharges.length;
  }
  return { ...best, rows: rows.map(({ columns }, row) => ({ columns, price: best.prices[row] })) };
}

/** Writes each column's surcharge, and returns the bound that the prices give. */
function evaluatePrices(
  rows: readonly CoverRow[],
  prices: Float64Array,
  surcharges: Float64Array,
  work: WorkMeter,
): number {
  let size = 0;
  surcharges.fill(1);
  for (let row = 0; row < rows.length; row++) {
    const price = prices[row];
    if (price === 0) continue;
    const { columns } = rows[row];
    for (let i = 0; i < columns.length; i++) surcharges[columns[i]] -= price;
    size += price;
    work.steps += columns.length >> 2;
  }
  for (let column = 0; column < surcharges.length; column++) size += Math.min(0, surcharges[column]);
  return size;
}

/**
 * Updates how the bound changes with each row's price, and returns the sum of the squares. A part of the old slope is
 * kept, which stops the prices from swinging to and fro.
 */
function updateSlopes(
  rowsByColumn: readonly (readonly number[])[],
  prices: Float64Array,
  surcharges: Float64Array,
  slopes: Float64Array,
): number {
  for (let row = 0; row < slopes.length; row++) slopes[row] = 1 + MOMENTUM * slopes[row];
  for (let column = 0; column < surcharges.length; column++)
    if (surcharges[column] < 0) for (const row of rowsByColumn[column]) slopes[row]--;
  let steepness = 0;
  for (let row = 0; row < slopes.length; row++) {
    if (slopes[row] < 0 && prices[row] === 0) slopes[row] = 0;
    steepness += slopes[row] * slopes[row];
  }
  return steepness;
}
