import type { PieceType } from '../engine/geometry';
import { hasHold, type RuleSet } from '../engine/rules/RuleSet';
import { QueuePatternList } from '../solver/QueuePatternList';
import { countMembers, uniteBitSets } from '../solver/solutions/bitSet';
import { type Buildable, QueueIndex } from '../solver/solutions/QueueIndex';
import type { OpenerPlan } from './OpenerPlan';

/** The covers that have been worked out, by rule set and pictures. Each takes longer than making an exercise. */
const knownCovers = new Map<string, number>();

/** Returns the share of first bags, from 0 to 1, that can build their part of any of the plans. */
export function getOpenerCover(plans: readonly OpenerPlan[], rules: RuleSet): number {
  const key = JSON.stringify([rules.id, plans.map(({ variation }) => variation)]);
  const cover = knownCovers.get(key) ?? computeCover(plans, rules);
  knownCovers.set(key, cover);
  return cover;
}

function computeCover(plans: readonly OpenerPlan[], rules: RuleSet): number {
  const bags = QueuePatternList.parse('*!').listQueues();
  const index = new QueueIndex(bags, hasHold(rules));
  const covers = plans.flatMap((plan) => index.findBuildingQueues(getFirstBag(plan)) ?? []);
  return countMembers(uniteBitSets(covers, bags.length)) / bags.length;
}

/** Returns the first bag's part of a plan, which is one piece of each kind that its first stage has. */
function getFirstBag(plan: OpenerPlan): Buildable<bigint> {
  const parts = plan.getCurrentStage(0n);
  return {
    start: 0n,
    pieceCount: new Set(parts.map(({ kind }) => kind)).size,
    getNextStates: (built: bigint, kind: PieceType) =>
      plan
        .getPlaceableParts(kind, built)
        .filter((part) => parts.includes(part))
        .map(({ bit }) => built | bit),
  };
}
