import { Random } from '../../../core/Random';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { findClear } from '../solver/findClear';
import type { OpenerPlan } from './OpenerPlan';

/** The search gives up after this many dead ends. The built-in openers meet a few hundred at worst. */
const MAX_DEAD_ENDS = 4000;
/** If this many queues all fail to give the perfect clear, it is considered too rare to practise. */
const MAX_PERFECT_CLEAR_TRIES = 16;

/**
 * Finds a queue that finishes a plan, including its perfect clear.
 * The seed is fixed, so a plan that passes this check once will always have a queue.
 */
export function findReferenceQueue(plan: OpenerPlan): PieceType[] | undefined {
  const random = Random.fromSeed(0, 'proof');
  for (let tries = 0; tries < MAX_PERFECT_CLEAR_TRIES; tries++) {
    const queue = findOpenerQueue(plan, random);
    if (!queue || canFinishPerfectClear(plan, queue)) return queue;
  }
  return undefined;
}

/** Finds a random queue of at least two bags that builds a plan, with enough pieces to attempt its perfect clear. */
export function findOpenerQueue(plan: OpenerPlan, random: Random): PieceType[] | undefined {
  const { parts, perfectClear } = plan;
  const queue = findOpenerBags(plan, random);
  const pieces = Math.max(PIECE_TYPES.length, perfectClear ? parts.length + perfectClear.pieces : 0);
  while (queue && queue.length <= pieces) queue.push(...random.shuffled(PIECE_TYPES));
  return queue;
}

/** Returns whether the pieces left after the plan's parts can make its perfect clear. True if the plan has none. */
function canFinishPerfectClear(plan: OpenerPlan, queue: readonly PieceType[]): boolean {
  const { parts, perfectClear } = plan;
  if (!perfectClear) return true;
  const remaining = parts.reduce((rest, { kind }) => rest.toSpliced(rest.indexOf(kind), 1), queue);
  const board = plan.getBoard(parts.reduce((built, { bit }) => built | bit, 0n));
  return (
    findClear({ rules: plan.rules, board, queue: remaining, lines: perfectClear.lines }).status === 'found'
  );
}

/** Finds whole bags that build a plan, using hold. Each piece is a random choice that still allows a finish. */
export function findOpenerBags(plan: OpenerPlan, random: Random): PieceType[] | undefined {
  return searchBags(plan, random, 1) ?? searchBags(plan, random, Infinity);
}

/**
 * Searches for bags, placing no part more than `maxStagesAhead` stages after the earliest remaining part.
 * With a large limit, a blocked part is noticed only after every order of the later stages has been tried.
 */
function searchBags(plan: OpenerPlan, random: Random, maxStagesAhead: number): PieceType[] | undefined {
  // The built parts and the spare piece determine which pieces have been drawn, so they identify a position.
  const deadEnds = new Set<string>();
  const drawPiece = (
    built: bigint,
    drawn: readonly PieceType[],
    spare?: PieceType,
  ): PieceType[] | undefined => {
    const bag = random.shuffled(getRemainingInBag(drawn));
    if (plan.isFinished(built)) return drawn.length % PIECE_TYPES.length ? [...drawn, ...bag] : [...drawn];
    const key = `${built} ${spare}`;
    if (deadEnds.has(key) || deadEnds.size > MAX_DEAD_ENDS) return undefined;
    for (const kind of bag) {
      const after = [...drawn, kind];
      const found = spare
        ? (playPiece(built, after, kind, spare) ?? playPiece(built, after, spare, kind))
        : drawPiece(built, after, kind);
      if (found) return found;
    }
    deadEnds.add(key);
    return undefined;
  };
  const playPiece = (
    built: bigint,
    drawn: readonly PieceType[],
    kind: PieceType,
    spare: PieceType,
  ): PieceType[] | undefined => {
    const lastStage = plan.getRemainingParts(built)[0].stage + maxStagesAhead;
    for (const { bit, stage } of plan.getPlaceableParts(kind, built)) {
      const found = stage <= lastStage && drawPiece(built | bit, drawn, spare);
      if (found) return found;
    }
    return undefined;
  };
  return drawPiece(0n, []);
}

function getRemainingInBag(drawn: readonly PieceType[]): PieceType[] {
  const currentBag = drawn.slice(drawn.length - (drawn.length % PIECE_TYPES.length));
  return PIECE_TYPES.filter((kind) => !currentBag.includes(kind));
}
