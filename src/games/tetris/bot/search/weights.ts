import type { Goal } from '../types';

/** What each feature is worth, in lines of attack. `scripts/tune.ts` prints these tables. */
const ATTACK = {
  peak: -0.05,
  holes: -0.3,
  holeRows: -0.9,
  overhangs: 0.3,
  firstCover: -0.1,
  secondCover: -0.05,
  cover: -0.06,
  wellRows: 0.3,
  wellAtWall: 0.1,
  wellByWall: -0.2,
  bumps: -0.1,
  cliffs: -0.025,
  pits: -0.12,
  transitions: -0.08,
  emptySlot: 0.7,
  singleSlot: 1.3,
  doubleSlot: 2.2,
  tripleSlot: 3.2,
  chained: 1,
  spareT: 0.4,
  spareI: 0.2,
  combo: 0.05,
  plainClear: -0.8,
  plainLines: -0.4,
  spinLines: 0,
  wastedT: -0.8,
  attack: 1,
  progress: 0,
};

export type Weights = Readonly<typeof ATTACK>;

const DIG: Weights = {
  peak: -0.1,
  holes: -0.4,
  holeRows: -1,
  overhangs: 0.1,
  firstCover: -0.4,
  secondCover: -0.2,
  cover: -0.05,
  wellRows: 0.1,
  wellAtWall: 0,
  wellByWall: 0,
  bumps: -0.08,
  cliffs: -0.01,
  pits: -0.1,
  transitions: -0.15,
  emptySlot: 0,
  singleSlot: 0,
  doubleSlot: -1.5,
  tripleSlot: -3,
  chained: 0,
  spareT: 0.05,
  spareI: 0.1,
  combo: 0,
  plainClear: 0,
  plainLines: 0,
  spinLines: 0,
  wastedT: 0,
  attack: 0,
  progress: 1,
};

/** A Sprint in few pieces needs what digging needs: a low, clean stack and every line it can get. */
export const WEIGHTS: Readonly<Record<Goal, Weights>> = { attack: ATTACK, sprint: DIG, dig: DIG };
