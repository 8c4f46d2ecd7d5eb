import { sum } from '../../../../core/numbers';
import type { LcrPosition } from '../types';
import { FastDice } from './FastDice';
import { Playout } from './Playout';
import { recordLength } from './statistics';

/** A simulation to run. It is split into batches, which can be played on different threads. */
export interface SimulationJob {
  readonly position: LcrPosition;
  readonly games: number;
  readonly seed: number;
}

/** The winners and lengths of a number of games. */
export interface OutcomeCounts {
  games: number;
  readonly wins: number[];
  noWinner: number;
  /** The number of games that took each number of turns. */
  readonly lengths: number[];
  /** The number of games that took each number of rolls. */
  readonly rollLengths: number[];
  /** Whether a game was abandoned as too long, which ends the batch. */
  isTooLong: boolean;
}

/**
 * A game's length grows with its chips and seats, so dividing by them makes a batch take a few milliseconds at any
 * table.
 */
const CHIPS_AND_SEATS_PER_BATCH = 300_000;

export function createEmptyCounts({ position }: SimulationJob): OutcomeCounts {
  return {
    games: 0,
    wins: position.chips.map(() => 0),
    noWinner: 0,
    lengths: [],
    rollLengths: [],
    isTooLong: false,
  };
}

export function countBatches(job: SimulationJob): number {
  return Math.ceil(job.games / getBatchSize(job));
}

/**
 * Plays one batch of a job. Each batch has its own stream of dice, so the result does not depend on which thread
 * plays it.
 */
export function playBatch({ job, batch }: { job: SimulationJob; batch: number }): OutcomeCounts {
  const size = getBatchSize(job);
  const games = Math.min(size, job.games - batch * size);
  const playout = new Playout(job.position, new FastDice(job.seed, `batch ${batch}`));
  const counts = createEmptyCounts(job);
  for (; counts.games < games && !counts.isTooLong; counts.games++) {
    const ending = playout.play(0);
    if (ending === 'won') counts.wins[playout.seat]++;
    else if (ending === 'few chips') counts.noWinner++;
    else counts.isTooLong = true;
    recordLength(counts.lengths, playout.turns);
    recordLength(counts.rollLengths, playout.rolls);
  }
  return counts;
}

/** Adds the counts of a batch to `total`. */
export function addCounts(
  total: OutcomeCounts,
  { games, wins, noWinner, lengths, rollLengths, isTooLong }: OutcomeCounts,
): void {
  total.games += games;
  total.noWinner += noWinner;
  total.isTooLong ||= isTooLong;
  wins.forEach((count, seat) => (total.wins[seat] += count));
  lengths.forEach((count, turns) => recordLength(total.lengths, turns, count));
  rollLengths.forEach((count, rolls) => recordLength(total.rollLengths, rolls, count));
}

function getBatchSize({ position: { chips } }: SimulationJob): number {
  return Math.ceil(CHIPS_AND_SEATS_PER_BATCH / (sum(chips) + chips.length));
}
