// The parts of a cost that concern the shape of the stack, with their sentences.

import { sum } from '../../../core/numbers';
import { type CostPart, isTrueOnlyOfPlayed, type MeasuredVariation } from './CostPart';
import { DANGER_HEIGHT, MIN_WELL_ROWS } from './stackMeasures';
import type { Variation } from './Variation';

export const HOLE_FEATURES = [
  'holes',
  'holeRows',
  'overhangs',
  'firstCover',
  'secondCover',
  'cover',
] as const;
export const WELL_FEATURES = ['wellRows', 'wellAtWall', 'wellByWall', 'spareI'] as const;

export const BLOCKED_WELL: CostPart = {
  kind: 'The well',
  features: [...HOLE_FEATURES, ...WELL_FEATURES],
  explainMove({ before, played, better }) {
    const blocksWell = ({ covered }: MeasuredVariation): boolean =>
      covered.some(({ col }) => col === before.well);
    return (
      before.wellRows >= MIN_WELL_ROWS && blocksWell(played) && !blocksWell(better) && 'It blocked the well.'
    );
  },
};

export const HOLES: CostPart = {
  kind: 'Holes',
  features: [...HOLE_FEATURES, 'progress'],
  explainMove({ goal, before, played, better }) {
    if (played.covered.length > better.covered.length && played.stack.holes > before.holes) {
      if (better.covered.length === 0) return 'It covered a hole.';
      if (played.stack.holes > better.stack.holes) return 'It covered more cells than it had to.';
    }
    if (isTrueOnlyOfPlayed(played, better, ({ stack }) => stack.sealed > before.sealed))
      return 'It walled in a gap that was still open.';
    if (goal === 'garbage' && isTrueOnlyOfPlayed(played, better, ({ move }) => move.clear.lines === 0))
      return 'It missed a line clear.';
    if (isTrueOnlyOfPlayed(played, better, ({ buriesHole }) => buriesHole)) return 'It buried a hole deeper.';
    if (isTrueOnlyOfPlayed(played, better, ({ buriesTopHole }) => buriesTopHole))
      return 'It buried the highest hole deeper.';
    const keptHoles = isTrueOnlyOfPlayed(played, better, ({ stack }) => stack.holes >= before.holes);
    return keptHoles && 'It missed a chance to get rid of a hole.';
  },
  explainFollowUp({ goal, played, better }) {
    const countRowsDug = ({ nodes }: Variation): number => sum(nodes.map(({ progress }) => progress));
    if (goal === 'garbage' && countRowsDug(played) < countRowsDug(better)) return 'It leads to a slower dig.';
    if (played.finalStack.holes > better.finalStack.holes)
      return 'It leads to more holes a few pieces later.';
    return played.finalStack.cover > better.finalStack.cover && 'It leads to more blocks on top of holes.';
  },
};

export const SURFACE: CostPart = {
  kind: 'Rough surface',
  features: ['bumpiness', 'squaredBumpiness', 'pits'],
  explainMove({ before, played, better }) {
    if (isTrueOnlyOfPlayed(played, better, ({ stack }) => stack.pits > before.pits))
      return 'It left a narrow gap that few pieces fit.';
    if (played.stack.bumpiness < Math.max(before.bumpiness + 1, better.stack.bumpiness + 3)) return false;
    return better.stack.bumpiness > before.bumpiness
      ? 'It left a rougher surface than it had to.'
      : 'It made the surface uneven.';
  },
  explainFollowUp: ({ played, better }) =>
    played.finalStack.bumpiness > better.finalStack.bumpiness &&
    'It leads to a rougher surface a few pieces later.',
};

export const HEIGHT: CostPart = {
  kind: 'Stack too high',
  features: ['maxHeight'],
  explainMove({ before, played, better }) {
    if (played.stack.height < Math.max(DANGER_HEIGHT, better.stack.height + 1)) return false;
    return played.stack.height > before.height && better.stack.height < DANGER_HEIGHT
      ? 'It stacked too near the top.'
      : 'It left the stack nearer the top than it had to.';
  },
  explainFollowUp: ({ played, better }) =>
    played.finalStack.height > better.finalStack.height && 'It leads to a higher stack a few pieces later.',
};
