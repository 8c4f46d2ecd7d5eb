import { Random } from '../../../core/Random';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { findClear } from '../solver/findClear';
import type { Blueprint } from './Blueprint';
import { OPENER_RULES } from './pictures';

/** Positions to give up on. The book's openers meet a few hundred at worst. */
const MOST_DEAD_ENDS = 4000;
/** How many orders of bags may fail to give a perfect clear, before it is taken to be too rare to practise. */
const PERFECT_CLEAR_TRIES = 16;

/** A queue that finishes a blueprint, with its perfect clear. It is always the same one, so it proves that one exists. */
export function provenQueue(blueprint: Blueprint): PieceType[] | undefined {
  const random = Random.fromSeed(0, 'proof');
  for (let tries = 0; tries < PERFECT_CLEAR_TRIES; tries++) {
    const queue = queueFor(blueprint, random);
    if (!queue || canClear(blueprint, queue)) return queue;
  }
  return undefined;
}

/** At least two bags that build a blueprint, with enough pieces to try for its perfect clear. */
export function queueFor(blueprint: Blueprint, random: Random): PieceType[] | undefined {
  const { parts, perfectClear } = blueprint;
  const queue = bagsFor(blueprint, random);
  const pieces = Math.max(PIECE_TYPES.length, perfectClear ? parts.length + perfectClear.pieces : 0);
  while (queue && queue.length <= pieces) queue.push(...random.shuffled(PIECE_TYPES));
  return queue;
}

/** Whether the pieces that are left after the parts can make the blueprint's perfect clear, if it has one. */
function canClear(blueprint: Blueprint, queue: readonly PieceType[]): boolean {
  const { parts, perfectClear } = blueprint;
  if (!perfectClear) return true;
  const left = parts.reduce((rest, { kind }) => rest.toSpliced(rest.indexOf(kind), 1), queue);
  const board = blueprint.boardAt(parts.reduce((built, { bit }) => built | bit, 0n));
  return findClear({ rules: OPENER_RULES, board, queue: left, lines: perfectClear.lines }).status === 'found';
}

/** Whole bags that build a blueprint, with hold. Each piece comes by chance, unless that would leave no way on. */
export function bagsFor(blueprint: Blueprint, random: Random): PieceType[] | undefined {
  return searchBags(blueprint, random, 1) ?? searchBags(blueprint, random, Infinity);
}

/**
 * Places no part more than `lead` stages after the earliest that is left. With a long lead, a part that has been
 * shut out is found only after every order of the later stages has been tried.
 */
function searchBags(blueprint: Blueprint, random: Random, lead: number): PieceType[] | undefined {
  // What has been drawn follows from what is built and what is spare.
  const deadEnds = new Set<string>();
  const draw = (built: bigint, drawn: readonly PieceType[], spare?: PieceType): PieceType[] | undefined => {
    const bag = random.shuffled(leftInBag(drawn));
    if (blueprint.isFinished(built))
      return drawn.length % PIECE_TYPES.length ? [...drawn, ...bag] : [...drawn];
    const name = `${built} ${spare}`;
    if (deadEnds.has(name) || deadEnds.size > MOST_DEAD_ENDS) return undefined;
    for (const kind of bag) {
      const after = [...drawn, kind];
      const found = spare
        ? (play(built, after, kind, spare) ?? play(built, after, spare, kind))
        : draw(built, after, kind);
      if (found) return found;
    }
    deadEnds.add(name);
    return undefined;
  };
  const play = (
    built: bigint,
    drawn: readonly PieceType[],
    kind: PieceType,
    spare: PieceType,
  ): PieceType[] | undefined => {
    const lastStage = blueprint.left(built)[0].stage + lead;
    for (const { bit, stage } of blueprint.placeable(kind, built)) {
      const found = stage <= lastStage && draw(built | bit, drawn, spare);
      if (found) return found;
    }
    return undefined;
  };
  return draw(0n, []);
}

function leftInBag(drawn: readonly PieceType[]): PieceType[] {
  const open = drawn.slice(drawn.length - (drawn.length % PIECE_TYPES.length));
  return PIECE_TYPES.filter((kind) => !open.includes(kind));
}
