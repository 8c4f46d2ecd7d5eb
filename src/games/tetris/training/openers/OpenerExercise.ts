import { InputError } from '../../../../core/errors';
import type { Random } from '../../../../core/Random';
import { formatPercent } from '../../../../text/format';
import { quoteInput, truncate } from '../../../../text/text';
import type { PieceType } from '../../engine/geometry';
import { DEFAULT_RULES } from '../../engine/rules';
import type { RuleSet } from '../../engine/rules/RuleSet';
import { findOpenerQueue, findReferenceQueue } from '../../openers/bags';
import { getAllVariations, type Opener } from '../../openers/Opener';
import { getOpenerCover } from '../../openers/openerCover';
import { OpenerPlan } from '../../openers/OpenerPlan';
import { countTucks, findOpenerRoute, getSimplestLine, type RouteNode } from '../../openers/routes';
import type { Exercise } from '../Trainer';

const SPIN_NAMES = ['single', 'double', 'triple'];
/**
 * The limit on the queues tried for one exercise. It is ample: more than half of the bags that build PCO also finish
 * the clear.
 */
const MAX_TRIES = 50;
const CANDIDATE_COUNT = 3;

export interface OpenerExercise extends Exercise {
  /** A route for each variation that the queue can finish, mirrored or not. The first route is taught. */
  readonly routes: readonly RouteNode[];
}

/** An opener, either as it is drawn or mirrored. */
export interface OpenerSide {
  readonly opener: Opener;
  readonly isMirrored: boolean;
}

export function getSideName({ opener, isMirrored }: OpenerSide): string {
  return isMirrored ? `${opener.name} mirrored` : opener.name;
}

/** A queue, with the first variation that it builds. */
interface Candidate {
  readonly queue: readonly PieceType[];
  readonly taughtPlan: OpenerPlan;
  readonly route: RouteNode;
}

/**
 * Generates an exercise for one side of an opener. `isFirst` selects its longest ending, for the first exercise on a
 * topic.
 */
export function generateOpenerExercise(
  side: OpenerSide,
  random: Random,
  isFirst: boolean = false,
  rules: RuleSet = DEFAULT_RULES,
): OpenerExercise {
  const { opener, isMirrored } = side;
  const plans = getAllVariations(opener).map((variation) => new OpenerPlan(variation, rules));
  const sidePlans = plans.filter((_, index) => index >= opener.ways.length === isMirrored);
  const endingPlans = pickEnding(opener, sidePlans, random, isFirst);
  const candidate =
    findSimplestCandidate(opener, endingPlans, random) ??
    findFallbackCandidate(opener, [...endingPlans, ...sidePlans]);
  // The kicks of the I piece and of half turns are not symmetrical, so the mirrored opener may be impossible.
  if (!candidate && isMirrored)
    return generateOpenerExercise({ opener, isMirrored: false }, random, isFirst, rules);
  if (!candidate) throw new InputError(`no bags were found that build ${quoteInput(opener.name)}`);
  const { queue, taughtPlan, route } = candidate;
  const otherPlans = [...new Set([...sidePlans, ...plans])].filter((plan) => plan !== taughtPlan);
  return {
    kind: getSideName(side),
    title: truncate(opener.name, 18),
    task: `Build ${isMirrored ? 'its mirror' : 'it'}${describeEnding(opener, taughtPlan)}.`,
    rules: rules.id,
    figure: ['Cover', `${formatPercent(getOpenerCover(plans, rules))} of bags`],
    board: [],
    queue,
    held: null,
    answer: getSimplestLine(route),
    routes: [route, ...otherPlans.flatMap((plan) => findCompleteRoute(opener, plan, queue) ?? [])],
  };
}

/**
 * Picks an ending, and returns the variations that have it. Without this step, an early or short variation would be
 * taught every time.
 */
function pickEnding(
  opener: Opener,
  plans: readonly OpenerPlan[],
  random: Random,
  wantsLongest: boolean,
): readonly OpenerPlan[] {
  const getEnding = (plan: OpenerPlan): string => describeEnding(opener, plan);
  if (new Set(plans.map(getEnding)).size === 1) return plans;
  const countPieces = ({ parts, perfectClear }: OpenerPlan): number =>
    parts.length + (perfectClear?.pieces ?? 0);
  const [longest] = plans.toSorted((a, b) => countPieces(b) - countPieces(a));
  const ending = getEnding(wantsLongest ? longest : random.pick(plans));
  return plans.filter((plan) => getEnding(plan) === ending);
}

/**
 * Generates a few candidates and returns the one with the fewest tucks.
 * Some bags build an opener only with awkward moves, and nobody would choose the opener for those bags.
 */
function findSimplestCandidate(
  opener: Opener,
  plans: readonly OpenerPlan[],
  random: Random,
): Candidate | undefined {
  const candidates: Candidate[] = [];
  const wanted = endsInPerfectClear(opener, plans[0]) ? 1 : CANDIDATE_COUNT;
  for (let [tries, failures] = [0, 0]; tries < MAX_TRIES && candidates.length < wanted; tries++) {
    const queue = findOpenerQueue(random.pick(plans), random);
    if (!queue && ++failures > CANDIDATE_COUNT) break;
    const taughtPlan = queue && plans.find((plan) => findOpenerRoute(plan, queue));
    const route = taughtPlan && findCompleteRoute(opener, taughtPlan, queue);
    if (route) candidates.push({ queue, taughtPlan, route });
  }
  return candidates.sort((a, b) => countTucks(a.route) - countTucks(b.route)).at(0);
}

/** Returns a candidate with the queue that was used to check a variation when it was added. */
function findFallbackCandidate(opener: Opener, plans: readonly OpenerPlan[]): Candidate | undefined {
  for (const taughtPlan of new Set(plans)) {
    const queue = findReferenceQueue(taughtPlan);
    const route = queue && findCompleteRoute(opener, taughtPlan, queue);
    if (route) return { queue, taughtPlan, route };
  }
  return undefined;
}

function findCompleteRoute(
  opener: Opener,
  plan: OpenerPlan,
  queue: readonly PieceType[],
): RouteNode | undefined {
  return findOpenerRoute(plan, queue, endsInPerfectClear(opener, plan));
}

function endsInPerfectClear(opener: Opener, { perfectClear }: OpenerPlan): boolean {
  return opener.endsInPerfectClear === true || perfectClear !== undefined;
}

function describeEnding(opener: Opener, plan: OpenerPlan): string {
  const sizes = plan.spins.map(({ lines = 1 }) => SPIN_NAMES[lines - 1]);
  const goals = [
    ...(sizes.length > 0 ? [`make the T-spin ${sizes.join(', then ')}`] : []),
    ...(endsInPerfectClear(opener, plan) ? ['finish the perfect clear'] : []),
  ];
  return goals.map((goal, index) => `, ${index === goals.length - 1 ? 'and ' : ''}${goal}`).join('');
}
