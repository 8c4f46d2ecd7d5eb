import { Random } from '../../../../core/Random';
import { formatCount } from '../../../../text/format';
import type { LockEvent } from '../../engine/events';
import type { Placement } from '../../movegen/placement';
import { OPENERS } from '../../openers/book';
import type { Opener } from '../../openers/Opener';
import { type Fork, forksAfter, isSamePlace } from '../../openers/routes';
import { weakness } from '../progress';
import type { Order, Trainer } from '../Trainer';
import { dealOpener, kindOf, type OpenerExercise, type Side } from './dealOpener';
import { openersFile, ownOpeners } from './ownOpeners';

/** A side that is always missed is dealt this many more times for each deal of one that never is. */
const MOST_EXTRA_DEALS = 3;

function pickSide(
  { topic, scores, previous, own = [] }: Order<OpenerExercise, readonly Opener[]>,
  random: Random,
): Side {
  const all = [...OPENERS, ...own];
  const chosen = all.filter(({ name }) => name === topic);
  const sides = (chosen.length > 0 ? chosen : all)
    .flatMap((opener) => [false, true].map((isMirrored) => ({ opener, isMirrored })))
    .filter((side) => chosen.length > 0 || kindOf(side) !== previous?.kind);
  const tickets = sides.flatMap((side) => {
    const score = scores.find(({ name }) => name === kindOf(side));
    return Array<Side>(1 + Math.round(MOST_EXTRA_DEALS * (score ? weakness(score) : 0))).fill(side);
  });
  return random.pick(tickets);
}

function forksAt({ routes }: OpenerExercise, locks: readonly LockEvent[]): readonly Fork[] {
  return locks.reduce<readonly Fork[]>(forksAfter, routes);
}

/** Why `lock` leads nowhere from `forks`. */
function objection(forks: readonly Fork[], lock: LockEvent): string {
  const isAt = (landing: Placement): boolean => isSamePlace(landing, lock);
  if (forks.some(({ moves }) => moves.some(isAt))) return 'That T had to come by a spin.';
  if (forks.some(({ target }) => target.some(isAt))) return `The ${lock.kind} goes there, but not yet.`;
  return `With the ${lock.kind} there, these pieces cannot finish it.`;
}

function praise(locks: readonly LockEvent[]): string {
  const seconds = (locks[locks.length - 1].elapsed / 1000).toFixed(1);
  const faults = locks.filter(({ fault }) => fault).length;
  return `Built in ${seconds} s, with ${faults > 0 ? formatCount(faults, 'finesse fault') : 'clean finesse'}.`;
}

export const trainer: Trainer<OpenerExercise, readonly Opener[]> = {
  help: 'Build the opener, and play it through to its clears. The bags always allow it, with hold. Letters show where the pieces go, and brackets the place for the one in play. Any variation counts, on either side. To add an opener of your own, paste its fumen.',
  topics: (own = []) => [...OPENERS, ...own].map(({ name }) => name),
  dealsSlowly: true,
  isOutlineOptional: true,
  collection: ownOpeners,
  recall: ({ folder }) => openersFile(folder).read().openers,

  deal(order) {
    const random = Random.fromSeed(order.seed, 'opener');
    const isFirst = order.topic !== undefined && order.previous?.title !== order.topic;
    return dealOpener(pickSide(order, random), random, isFirst);
  },

  outline(exercise, { locks }) {
    const [{ target, moves }] = forksAt(exercise, locks);
    const plainest = moves.filter(({ tucks }) => tucks === moves[0].tucks);
    const marks = target.map((landing) => ({
      ...landing,
      isEarly: !plainest.some((move) => isSamePlace(move, landing)),
    }));
    // While the T waits in hold, the next bag has to be started.
    return marks.some(({ isEarly }) => !isEarly) ? marks : [...marks, moves[0]];
  },

  judge(exercise, { locks }) {
    const lock = locks[locks.length - 1];
    const before = forksAt(exercise, locks.slice(0, -1));
    const forks = forksAfter(before, lock);
    if (forks.length === 0) return { isSolved: false, text: objection(before, lock) };
    // A variation that stops short does not end the one that is being taught.
    return forks[0].moves.length === 0 ? { isSolved: true, text: praise(locks) } : undefined;
  },
};
