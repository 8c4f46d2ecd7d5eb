import type { LcrPosition } from '../types';
import { FastDice } from './FastDice';
import { Playout } from './Playout';
import { type GameLength, recordLength, summariseLengths } from './statistics';

/** The work spent on an estimate, in the units of `Playout.work`. It takes about a tenth of a second. */
const SAMPLE_WORK = 5_000_000;

export type RollsEstimate = GameLength | 'endless';

/** Estimates how many rolls a game takes, from as many games as `SAMPLE_WORK` allows. */
export function estimateRolls(position: LcrPosition): RollsEstimate {
  const playout = new Playout(position, new FastDice(0, 'length'));
  const lengths: number[] = [];
  while (playout.work < SAMPLE_WORK) {
    if (playout.play(0) === 'too long') return 'endless';
    recordLength(lengths, playout.rolls);
  }
  return summariseLengths(lengths);
}
