import { sum } from '../../../../core/numbers';
import type { Position } from '../types';
import { Cup } from './Cup';
import { Playout } from './Playout';
import { countLength } from './statistics';

export interface Job {
  readonly position: Position;
  readonly games: number;
  readonly seed: number;
}

/** How a number of games ended. */
export interface Tally {
  games: number;
  readonly wins: number[];
  noWinner: number;
  /** How many games took each number of turns. */
  readonly lengths: number[];
  /** The same for rolls. */
  readonly rollLengths: number[];
  /** Set when a game had to be given up, which ends the batch. */
  isTooLong: boolean;
}

/** A game's length goes with its chips and seats, so this makes a batch some milliseconds at any table. */
const CHIPS_AND_SEATS_PER_BATCH = 300_000;

export function emptyTally({ position }: Job): Tally {
  return {
    games: 0,
    wins: position.chips.map(() => 0),
    noWinner: 0,
    lengths: [],
    rollLengths: [],
    isTooLong: false,
  };
}

export function batchCount(job: Job): number {
  return Math.ceil(job.games / batchSize(job));
}

/** Each batch has its own stream of dice, so it does not matter which core plays it. */
export function playBatch({ job, batch }: { job: Job; batch: number }): Tally {
  const size = batchSize(job);
  const games = Math.min(size, job.games - batch * size);
  const playout = new Playout(job.position, new Cup(job.seed, `batch ${batch}`));
  const tally = emptyTally(job);
  for (; tally.games < games && !tally.isTooLong; tally.games++) {
    const ending = playout.play(0);
    if (ending === 'won') tally.wins[playout.seat]++;
    else if (ending === 'few chips') tally.noWinner++;
    else tally.isTooLong = true;
    countLength(tally.lengths, playout.turns);
    countLength(tally.rollLengths, playout.rolls);
  }
  return tally;
}

export function addTally(
  total: Tally,
  { games, wins, noWinner, lengths, rollLengths, isTooLong }: Tally,
): void {
  total.games += games;
  total.noWinner += noWinner;
  total.isTooLong ||= isTooLong;
  wins.forEach((count, seat) => (total.wins[seat] += count));
  lengths.forEach((count, turns) => countLength(total.lengths, turns, count));
  rollLengths.forEach((count, rolls) => countLength(total.rollLengths, rolls, count));
}

function batchSize({ position: { chips } }: Job): number {
  return Math.ceil(CHIPS_AND_SEATS_PER_BATCH / (sum(chips) + chips.length));
}
