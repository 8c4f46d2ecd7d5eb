import type { Goal } from '../../modes/Mode';

/** The weights for playing for attack, in lines of attack. `scripts/tune.ts` prints this table and the next. */
const ATTACK_WEIGHTS = {
  maxHeight: -0.056,
  holes: -0.672,
  holeRows: -0.753,
  overhangs: 0.256,
  firstCover: -0.057,
  secondCover: -0.058,
  cover: -0.061,
  wellRows: 0.554,
  wellAtWall: 0.03,
  wellByWall: -0.112,
  bumpiness: -0.081,
  squaredBumpiness: -0.013,
  pits: -0.095,
  transitions: -0.38,
  emptySlot: 0.276,
  singleSlot: 2.242,
  doubleSlot: 3.25,
  tripleSlot: 4.184,
  backToBack: 1.461,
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

/** The value of one unit of each board feature, and of each kind of reward. */
export type Weights = Readonly<typeof ATTACK_WEIGHTS>;

const DIG_WEIGHTS: Weights = {
  maxHeight: -0.077,
  holes: -0.647,
  holeRows: -1.995,
  overhangs: 0.105,
  firstCover: -0.553,
  secondCover: -0.149,
  cover: -0.022,
  wellRows: 0.094,
  wellAtWall: -0.04,
  wellByWall: 0.008,
  bumpiness: -0.073,
  squaredBumpiness: -0.013,
  pits: -0.083,
  transitions: -0.506,
  emptySlot: -0.008,
  singleSlot: -0.028,
  doubleSlot: -1.824,
  tripleSlot: -2.317,
  backToBack: 0,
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

/**
 * The weights for each goal. A Sprint in few pieces needs the same as digging: a low, clean stack and every line that
 * it can get.
 */
export const WEIGHTS_BY_GOAL: Readonly<Record<Goal, Weights>> = {
  attack: ATTACK_WEIGHTS,
  lines: DIG_WEIGHTS,
  garbage: DIG_WEIGHTS,
};
