import type { Position } from '../types';
import { Cup } from './Cup';
import { Playout } from './Playout';
import { countLength, type GameLength, summarised } from './statistics';

/** About a tenth of a second, in the units of `Playout.work`. */
const WORK = 5_000_000;

export type RollCount = GameLength | 'endless';

/** How many rolls a game takes, from as many games as can be played at once. */
export function sampleRolls(position: Position): RollCount {
  const playout = new Playout(position, new Cup(0, 'length'));
  const lengths: number[] = [];
  while (playout.work < WORK) {
    if (playout.play(0) === 'too long') return 'endless';
    countLength(lengths, playout.rolls);
  }
  return summarised(lengths);
}
