// The garbage that a clear sends and cancels, as a rule set's tables define it.

import { type AttackRules, getEntryOrLast, getRampValue, type RuleSet } from './RuleSet';
import type { Clear } from './scoring';

/** What decides how an attack meets the garbage that is waiting for its sender. */
export interface CancelContext {
  readonly waitingRows: number;
  /** The pieces that the player placed before this one. */
  readonly pieces: number;
  /** The rows that the player has sent so far, after cancelling. */
  readonly sentRows: number;
}

/** Turns an attack into whole rows. */
export type AttackRounding = (rows: number) => number;

/** Returns the multiplier of every attack at a playing time in milliseconds, in a round of a match. */
export function getAttackMultiplier({ margin }: RuleSet, elapsed: number): number {
  return 1 + getRampValue(margin?.attack, elapsed);
}

/** Returns the rows of garbage that a lock sends in all, before any are cancelled. */
export function getAttack(rules: RuleSet, clear: Clear, multiplier: number = 1): number {
  return (
    getSurge(rules, clear.endedChain ?? 0, multiplier) +
    getClearAttack(rules.attack, clear, multiplier) +
    getPerfectClearAttack(rules.attack, clear, multiplier)
  );
}

/** Returns the same rows as `getAttack`, as the packets in which they are sent. A surge goes first, in three packets. */
export function getAttackPackets(
  rules: RuleSet,
  clear: Clear,
  multiplier: number = 1,
  round: AttackRounding = Math.floor,
): number[] {
  const { attack } = rules;
  const surge = getSurge(rules, clear.endedChain ?? 0, multiplier);
  const third = Math.round(surge / 3);
  const forClear = getClearAttack(attack, clear, multiplier, round);
  const forPerfectClear = getPerfectClearAttack(attack, clear, multiplier, round);
  const packets = attack.sendsPerfectClearApart ? [forClear, forPerfectClear] : [forClear + forPerfectClear];
  return [third, third, surge - 2 * third, ...packets].filter((rows) => rows > 0);
}

/** Returns the rows that ending a back-to-back chain of this length releases. It is 0 until the chain is charged. */
export function getSurge(rules: RuleSet, chain: number, multiplier: number = 1): number {
  return chain >= (rules.attack.surgeFrom ?? Infinity) ? getStoredAttack(rules, chain, multiplier) : 0;
}

/** Returns the rows that a back-to-back chain has stored towards a surge. They are lost if it ends before it is charged. */
export function getStoredAttack({ attack }: RuleSet, chain: number, multiplier: number = 1): number {
  if (attack.surgeFrom === undefined || chain === 0) return 0;
  const { surgeFrom, smallestSurge = surgeFrom - 1 } = attack;
  return Math.floor(Math.max(0, smallestSurge + chain - surgeFrom) * multiplier);
}

/** Returns how many waiting rows one packet of attack cancels, and how many of its rows are left to send. */
export function cancelAttack(
  { garbage }: RuleSet,
  rows: number,
  { waitingRows, pieces, sentRows }: CancelContext,
): { cancelled: number; sent: number } {
  const cancelsDouble = pieces < (garbage.openerPieces ?? 0) && waitingRows >= sentRows;
  return {
    cancelled: Math.min(waitingRows, cancelsDouble ? 2 * rows : rows),
    sent: Math.max(0, rows - waitingRows),
  };
}

function getClearAttack(
  attack: AttackRules,
  clear: Clear,
  multiplier: number,
  round: AttackRounding = Math.floor,
): number {
  const { lines, spin, combo, backToBackChain, garbageLines } = clear;
  if (lines === 0) return 0;
  const base =
    getEntryOrLast(attack.clears[spin], lines) +
    getBackToBackBonus(attack, backToBackChain) +
    getEntryOrLast(attack.combo, combo);
  const bonus = garbageLines && (lines >= 4 || spin !== 'none') ? (attack.garbageBonus ?? 0) : 0;
  return round(applyComboMultiplier(attack, base, combo) * multiplier) + bonus;
}

function getBackToBackBonus({ backToBack, backToBackGrowth }: AttackRules, chain: number): number {
  if (backToBackGrowth === undefined || chain < 2) return getEntryOrLast(backToBack, chain);
  const level = 1 + Math.log1p(backToBackGrowth * (chain - 1));
  // The fraction is lost in rounding, unless a combo or margin time multiplies it.
  return Math.floor(level) + (chain === 2 ? 0 : (1 + (level % 1)) / 3);
}

function applyComboMultiplier({ comboMultiplier }: AttackRules, rows: number, combo: number): number {
  if (!comboMultiplier) return rows;
  const { step, minimumFrom, minimumGrowth } = comboMultiplier;
  const multiplied = rows * (1 + step * combo);
  return combo < minimumFrom ? multiplied : Math.max(multiplied, Math.log(1 + minimumGrowth * combo));
}

function getPerfectClearAttack(
  attack: AttackRules,
  { perfect }: Clear,
  multiplier: number,
  round: AttackRounding = Math.floor,
): number {
  return perfect ? round(attack.perfectClear * multiplier) : 0;
}
