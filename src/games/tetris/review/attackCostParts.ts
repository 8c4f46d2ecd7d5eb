// The parts of a cost that concern attack, with their sentences.

import { sum } from '../../../core/numbers';
import { formatCount } from '../../../text/format';
import { getStoredAttack, getSurge } from '../engine/rules/attack';
import type { Streaks } from '../engine/rules/scoring';
import type { GameState } from '../movegen/GameState';
import type { LockResult } from '../replays/placements';
import { type CostPart, isTrueOnlyOfPlayed, type ReasonContext } from './CostPart';
import { HOLE_FEATURES, WELL_FEATURES } from './stackCostParts';
import {
  findUnmatchedClears,
  getBaseAttack,
  getClearLabel,
  isMajorClear,
  type Variation,
  type VariationStep,
} from './Variation';

// eslint-disable-next-line no-restricted-syntax -- This `combo` is one of the bot's weights, not the mode.
const STREAK_FEATURES = ['backToBack', 'combo', 'plainClear', 'plainLines', 'fullSurge'] as const;

export const LOST_ATTACK: CostPart = {
  kind: 'Missed attack',
  features: ['attack', 'storedAttack', 'spinLines', 'miniClear', 'clearedLines'],
  explainFollowUp: explainLostAttack,
};

/** A surge that was needed to cancel garbage. The loss is in the height that the garbage adds. */
export const UNUSED_SURGE: CostPart = {
  kind: 'Unused surge',
  features: ['maxHeight'],
  explainMove: explainUnusedSurge,
};

/** A spin by a piece other than the T. It earns little, but a slot that goes unused also stays as a hole. */
export const MISSED_MINI_SPIN: CostPart = {
  kind: 'Missed attack',
  features: [...LOST_ATTACK.features, ...HOLE_FEATURES],
  explainMove(context) {
    const { played, better } = context;
    const { kind, spin } = better.move.clear;
    if (kind === 'T' || spin === 'none' || played.move.clear.spin !== 'none') return false;
    return findLostClears(context).at(0) === better.move && describeLostClear(better.move, better);
  },
};

/** A chain that was storing a surge. Breaking it loses attack as well as back-to-back. */
const BROKEN_SURGE_CHAIN: CostPart = {
  kind: 'Back-to-back',
  features: [...STREAK_FEATURES, ...LOST_ATTACK.features],
  explainMove(context) {
    const { rules, backToBackChain } = context.state;
    if (getStoredAttack(rules, backToBackChain) === 0 || !brokeChain(context)) return false;
    return getSurge(rules, backToBackChain) > 0
      ? 'It broke back-to-back, which released the surge early.'
      : 'It broke back-to-back before the surge was charged.';
  },
};

const MINI_SLOTS: CostPart = {
  kind: 'Spin set-ups',
  features: ['miniSlot', 'miniSlotWait'],
  explainMove({ before, played, better }) {
    if (played.move.placement.spin !== 'none' || played.stack.miniSpins.length > 0) return false;
    const kept = better.stack.miniSpins.find((kind) => before.miniSpins.includes(kind));
    if (kept) return `It spoiled ${withArticle(`${kept}-spin slot`)}.`;
    const built = better.stack.miniSpins.at(0);
    return built !== undefined && `It passed up ${withArticle(`${built}-spin set-up`)}.`;
  },
};

/**
 * The parts that concern attack. A set-up turns into attack when it is used, so a loss in one of these parts is
 * offset by a gain in another.
 */
export const ATTACK_PARTS: readonly CostPart[] = [
  BROKEN_SURGE_CHAIN,
  LOST_ATTACK,
  {
    kind: 'Spin set-ups',
    features: ['emptySlot', 'singleSlot', 'doubleSlot', 'tripleSlot', 'tSlotWait', 'spareT', 'wastedT'],
    explainMove({ before, played, better }) {
      if (played.move.placement.spin !== 'none') return false;
      if (
        before.spinLines > 0 &&
        isTrueOnlyOfPlayed(played, better, ({ move }) => move.placement.kind === 'T')
      )
        return 'It spent the T that a T-spin slot was waiting for.';
      if (isTrueOnlyOfPlayed(played, better, ({ stack }) => stack.spinLines < before.spinLines))
        return 'It spoiled a T-spin slot.';
      const missedSlot = isTrueOnlyOfPlayed(
        played,
        better,
        ({ stack }) => stack.spinLines <= before.spinLines,
      );
      return missedSlot && 'It passed up a T-spin set-up.';
    },
    explainFollowUp: ({ played, better }) =>
      played.finalStack.spinLines < better.finalStack.spinLines &&
      'It passed up a T-spin set-up a few pieces later.',
  },
  MINI_SLOTS,
  {
    kind: 'The well',
    features: WELL_FEATURES,
    explainFollowUp: ({ played, better }) =>
      played.finalStack.wellRows < better.finalStack.wellRows && 'It leads to fewer rows ready for a tetris.',
  },
  {
    kind: 'Back-to-back',
    features: STREAK_FEATURES,
    explainMove: (context) => brokeChain(context) && 'It broke back-to-back.',
    explainFollowUp({ played, better }) {
      if (isTrueOnlyOfPlayed(played, better, ({ nodes }) => !nodes[nodes.length - 1].hasBackToBack))
        return 'It leaves you without back-to-back a few pieces later.';
      const countBurntLines = ({ steps }: Variation): number =>
        sum(steps.map(({ rules, clear }) => (isMajorClear(rules, clear) ? 0 : clear.lines)));
      return (
        countBurntLines(played) > countBurntLines(better) && 'It leads to more rows spent on small clears.'
      );
    },
  },
];

function brokeChain({ state, played, better }: ReasonContext): boolean {
  return (
    state.backToBackChain > 0 && isTrueOnlyOfPlayed(played, better, ({ nodes }) => !nodes[0].hasBackToBack)
  );
}

/** Explains a move after which the surge comes later than in the better variation, so that more garbage arrives. */
export function explainUnusedSurge({ state, played, better }: ReasonContext): string | false {
  const release = better.nodes.findIndex(({ hasBackToBack }) => !hasBackToBack);
  if (release < 0 || getSurge(state.rules, state.backToBackChain) === 0) return false;
  const countGarbage = ({ nodes }: Variation): number => {
    const { incoming, risenGarbage } = nodes[nodes.length - 1];
    return incoming + risenGarbage;
  };
  const keepsSurge = played.nodes.slice(0, release + 1).every(({ hasBackToBack }) => hasBackToBack);
  return (
    keepsSurge &&
    countGarbage(played) > countGarbage(better) &&
    'It kept a surge that would have cancelled garbage.'
  );
}

/**
 * Names the largest clear that only the better variation makes, or the lines of attack if most of them come from a
 * combo.
 */
function explainLostAttack(context: ReasonContext): string | false {
  const { state, played, better, actual } = context;
  const { rules } = state;
  const sumAttack = ({ nodes }: Variation): number => sum(nodes.map(({ earnedAttack }) => earnedAttack));
  const gap = sumAttack(better) - Math.max(sumAttack(played), sumEarnedAttack(state, actual));
  if (gap <= 0) return false;
  const lost = findLostClears(context);
  if (2 * sum(lost.map(({ clear }) => getBaseAttack(rules, clear))) < gap)
    return `It gave up ${formatCount(gap, 'line')} of attack within the pieces in sight.`;
  return describeLostClear(lost[0], better);
}

/** Returns the better variation's clears that neither the played variation nor the player made, largest first. */
function findLostClears({ state: { rules }, played, better, actual }: ReasonContext): VariationStep[] {
  const unmade = findUnmatchedClears(rules, better.steps, actual);
  return findUnmatchedClears(rules, better.steps, played.steps).filter((step) => unmade.includes(step));
}

function describeLostClear(step: VariationStep, better: Variation): string {
  const name = withArticle(getClearLabel(step.clear));
  return step === better.steps[0] ? `It missed ${name}.` : `It gave up ${name} that was in sight.`;
}

/** Returns the attack of the locks that followed a state, with a surge counted as it is stored. */
function sumEarnedAttack(state: GameState, locks: readonly LockResult[]): number {
  const getStored = ({ backToBackChain }: Streaks): number =>
    getStoredAttack(state.rules, backToBackChain, state.attackMultiplier);
  return sum(locks.map(({ attack }) => attack)) + getStored(locks.at(-1)?.clear ?? state) - getStored(state);
}

/** Puts `a` or `an` before the name of a clear or a slot. A piece's letter is read by its name, as in `an S-spin`. */
function withArticle(name: string): string {
  return `${/^[ILOS]-/.test(name) ? 'an' : 'a'} ${name}`;
}
