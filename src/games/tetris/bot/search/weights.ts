import type { Goal } from '../../modes/Mode';

/** What each feature is worth, in lines of attack. `scripts/tune.ts` prints these tables. */
const ATTACK = {
  peak: -0.056,
  holes: -0.672,
  holeRows: -0.753,
  overhangs: 0.256,
  firstCover: -0.057,
  secondCover: -0.058,
  cover: -0.061,
  wellRows: 0.554,
  wellAtWall: 0.03,
  wellByWall: -0.112,
  bumps: -0.081,
  cliffs: -0.013,
  pits: -0.095,
  transitions: -0.38,
  emptySlot: 0.276,
  singleSlot: 2.242,
  doubleSlot: 3.25,
  tripleSlot: 4.184,
  chained: 1.461,
  spareT: 0.194,
  spareI: 0.298,
  combo: 0.061,
  plainClear: -0.281,
  plainLines: -0.282,
  spinLines: 0.029,
  wastedT: -0.996,
  attack: 1,
  progress: 0,
};

export type Weights = Readonly<typeof ATTACK>;

const DIG: Weights = {
  peak: -0.077,
  holes: -0.647,
  holeRows: -1.995,
  overhangs: 0.105,
  firstCover: -0.553,
  secondCover: -0.149,
  cover: -0.022,
  wellRows: 0.094,
  wellAtWall: -0.04,
  wellByWall: 0.008,
  bumps: -0.073,
  cliffs: -0.013,
  pits: -0.083,
  transitions: -0.506,
  emptySlot: -0.008,
  singleSlot: -0.028,
  doubleSlot: -1.824,
  tripleSlot: -2.317,
  chained: 0,
  spareT: 0.045,
  spareI: 0.104,
  combo: -0.018,
  plainClear: 0,
  plainLines: -0.018,
  spinLines: 0,
  wastedT: 0,
  attack: 0,
  progress: 1,
};

/** A Sprint in few pieces needs what digging needs: a low, clean stack and every line it can get. */
export const WEIGHTS: Readonly<Record<Goal, Weights>> = { attack: ATTACK, lines: DIG, garbage: DIG };
