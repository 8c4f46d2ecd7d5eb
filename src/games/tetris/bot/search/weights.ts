// `scripts/tune.ts` prints the tables in this file.

/** The weights for playing for attack under the modern rules, in lines of attack. */
export const MODERN_WEIGHTS = {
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
  // The rest matter only where a back-to-back chain stores a surge, and every piece can spin.
  fullSurge: 0,
  miniSlot: 0,
  miniSlotWait: 0,
  tSlotWait: 0,
  miniClear: 0,
  clearedLines: 0,
};

/** The value of one unit of each board feature, and of each kind of reward. */
export type Weights = Readonly<typeof MODERN_WEIGHTS>;

/** The weights for playing for attack under TETR.IO's rules. */
export const TETRIO_WEIGHTS: Weights = {
  ...MODERN_WEIGHTS,
  doubleSlot: 3.6,
  tripleSlot: 4.2,
  singleSlot: 1.8,
  wellRows: 0.3,
  backToBack: 2,
  plainClear: -0.8,
  wastedT: -1.5,
  spareT: 0.5,
  fullSurge: 4,
  miniSlot: 0.7,
  miniSlotWait: -0.15,
  tSlotWait: -0.1,
  miniClear: 0.4,
  clearedLines: -0.8,
};

/**
 * The weights for Dig and Sprint, under any rules. A Sprint in few pieces needs the same as digging: a low, clean stack
 * and every line that it can get.
 */
export const DIG_WEIGHTS: Weights = {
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
  fullSurge: 0,
  miniSlot: 0,
  miniSlotWait: 0,
  tSlotWait: 0,
  miniClear: 0,
  clearedLines: 0,
};
