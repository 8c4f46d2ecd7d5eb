import { Random } from '../../../../core/Random';
import { formatCount } from '../../../../text/format';
import type { LockEvent } from '../../engine/events';
import { getRuleSet } from '../../engine/rules';
import type { Placement } from '../../movegen/placement';
import { OPENERS } from '../../openers/book';
import type { Opener } from '../../openers/Opener';
import { followLock, isSamePieceAndCells, type RouteNode } from '../../openers/routes';
import { getWeakness } from '../progress';
import type { ExerciseRequest, Trainer } from '../Trainer';
import { customOpenerTopics, openOpenersFile } from './customOpeners';
import { generateOpenerExercise, getSideName, type OpenerExercise, type OpenerSide } from './OpenerExercise';

/** The extra weight of a side that is always missed. A side that is never missed has a weight of 1. */
const MAX_EXTRA_WEIGHT = 3;

function pickSide(
  { topic, scores, previous, data: customOpeners = [] }: ExerciseRequest<OpenerExercise, readonly Opener[]>,
  random: Random,
): OpenerSide {
  const all = [...OPENERS, ...customOpeners];
  const chosen = all.filter(({ name }) => name === topic);
  const sides = (chosen.length > 0 ? chosen : all)
    .flatMap((opener) => [false, true].map((isMirrored) => ({ opener, isMirrored })))
    .filter((side) => chosen.length > 0 || getSideName(side) !== previous?.kind);
  const weightedSides = sides.flatMap((side) => {
    const score = scores.find(({ name }) => name === getSideName(side));
    return Array<OpenerSide>(1 + Math.round(MAX_EXTRA_WEIGHT * (score ? getWeakness(score) : 0))).fill(side);
  });
  return random.pick(weightedSides);
}

function getNodesAfter({ routes }: OpenerExercise, locks: readonly LockEvent[]): readonly RouteNode[] {
  return locks.reduce<readonly RouteNode[]>(followLock, routes);
}

/** Returns the reason why `lock` does not continue any route from `nodes`. */
function explainMiss(nodes: readonly RouteNode[], lock: LockEvent): string {
  const matchesLock = (placement: Placement): boolean => isSamePieceAndCells(placement, lock);
  if (nodes.some(({ moves }) => moves.some(matchesLock))) return 'That T had to come by a spin.';
  if (nodes.some(({ target }) => target.some(matchesLock)))
    return `The ${lock.kind} goes there, but not yet.`;
  return `With the ${lock.kind} there, these pieces cannot finish it.`;
}

function describeSuccess(locks: readonly LockEvent[]): string {
  const seconds = (locks[locks.length - 1].elapsed / 1000).toFixed(1);
  const faults = locks.filter(({ fault }) => fault).length;
  return `Built in ${seconds} s, with ${faults > 0 ? formatCount(faults, 'finesse fault') : 'clean finesse'}.`;
}

/** Trains building an opener and playing it through to its clears. */
export const openerTrainer: Trainer<OpenerExercise, readonly Opener[]> = {
  help: 'Build the opener, and play it through to its clears. The bags always allow it, with hold. Letters show where the pieces go, and brackets the place for the one in play. Any variation counts, on either side. Its cover is the share of all first bags that can start one of them. To add an opener of your own, paste its fumen.',
  getTopics: (customOpeners = []) => [...OPENERS, ...customOpeners].map(({ name }) => name),
  generatesInWorker: true,
  isOutlineOptional: true,
  customTopics: customOpenerTopics,
  loadData: ({ folder }) => openOpenersFile(folder).read().openers,

  generate(request) {
    const random = Random.fromSeed(request.seed, 'opener');
    const isFirst = request.topic !== undefined && request.previous?.title !== request.topic;
    return generateOpenerExercise(pickSide(request, random), random, isFirst, getRuleSet(request.rules));
  },

  getOutline(exercise, { locks }) {
    const [{ target, moves }] = getNodesAfter(exercise, locks);
    const simplestMoves = moves.filter(({ tucks }) => tucks === moves[0].tucks);
    const targets = target.map((placement) => ({
      ...placement,
      isEarly: !simplestMoves.some((move) => isSamePieceAndCells(move, placement)),
    }));
    // While the T waits in hold, the player has to start on the next bag.
    return targets.some(({ isEarly }) => !isEarly) ? targets : [...targets, moves[0]];
  },

  judge(exercise, { locks }) {
    const lock = locks[locks.length - 1];
    const before = getNodesAfter(exercise, locks.slice(0, -1));
    const nodes = followLock(before, lock);
    if (nodes.length === 0) return { isSolved: false, text: explainMiss(before, lock) };
    // Only the variation that is being taught can end the exercise, even if a shorter one is already complete.
    return nodes[0].moves.length === 0 ? { isSolved: true, text: describeSuccess(locks) } : undefined;
  },
};
