// Combos, back-to-back chains and points, as a rule set's tables define them.

import type { PieceType } from '../geometry';
import { getEntryOrLast, type RuleSet, type Spin } from './RuleSet';

/** What one lock did, without regard to the locks before it. */
export interface ClearType {
  /** The piece that locked. */
  readonly kind: PieceType;
  readonly lines: number;
  readonly spin: Spin;
  /** Whether the lock emptied the board. */
  readonly perfect: boolean;
  /** How many of the cleared lines had garbage in them. If it is absent, none did. */
  readonly garbageLines?: number;
}

/** The runs of clears that are in progress. */
export interface Streaks {
  /** 0 after the first of a run of locks that each clear a line, and -1 after a lock that clears nothing. */
  readonly combo: number;
  /** The number of difficult clears, such as tetrises and spins, since the last plain clear. */
  readonly backToBackChain: number;
}

/** What one lock did, with the streaks as they stand after it. */
export interface Clear extends ClearType, Streaks {
  /** Whether the lock extended a back-to-back chain that an earlier clear began. */
  readonly backToBack: boolean;
  /** The length of the back-to-back chain that the lock ended, if it ended one. */
  readonly endedChain?: number;
}

export const NO_STREAKS: Streaks = { combo: -1, backToBackChain: 0 };

const LINE_NAMES = ['', 'single', 'double', 'triple', 'tetris'];

/** Returns whether a clear begins or extends a back-to-back chain. */
export function isDifficult(
  { backToBack }: RuleSet,
  { lines, spin, perfect }: Pick<ClearType, 'lines' | 'spin'> & Partial<ClearType>,
): boolean {
  if (lines === 0) return false;
  return (
    lines >= backToBack.minLines ||
    backToBack.spins.includes(spin) ||
    (!!perfect && !!backToBack.perfectClears)
  );
}

/** Returns the streaks after a lock that clears nothing. It ends the combo and leaves the chain as it is. */
export function getStreaksWithoutClear({ backToBackChain }: Streaks): Streaks {
  return { combo: -1, backToBackChain };
}

/** Adds to a lock the streaks that follow from those before it. */
export function describeClear(rules: RuleSet, before: Streaks, type: ClearType): Clear {
  const { kind, lines, spin, perfect, garbageLines } = type;
  const { combo, backToBackChain } =
    lines === 0
      ? getStreaksWithoutClear(before)
      : {
          combo: before.combo + 1,
          backToBackChain: isDifficult(rules, type) ? before.backToBackChain + 1 : 0,
        };
  const backToBack = lines > 0 && backToBackChain > 1;
  const endedChain = backToBackChain < before.backToBackChain ? before.backToBackChain : undefined;
  return { kind, lines, spin, perfect, garbageLines, backToBack, combo, backToBackChain, endedChain };
}

/** Returns the points that a lock scores at level 1. */
export function getPoints({ points }: RuleSet, { lines, spin, backToBack, combo, perfect }: Clear): number {
  const base = getEntryOrLast(points.clears[spin], lines) * (backToBack ? points.backToBackFactor : 1);
  const perfectBonus = getEntryOrLast(
    backToBack ? points.backToBackPerfectClear : points.perfectClear,
    lines,
  );
  return base + points.combo * Math.max(0, combo) + (perfect ? perfectBonus : 0);
}

/** Returns a name such as `T-spin double`. It is empty for a lock that is neither a clear nor a spin. */
export function getClearName({ kind, lines, spin }: Omit<ClearType, 'perfect'>): string {
  const spinName = { none: '', mini: `${kind}-spin mini`, full: `${kind}-spin` }[spin];
  return `${spinName} ${LINE_NAMES[lines]}`.trim();
}

/** Returns the clear's name, followed by `back-to-back` and `perfect clear` where they apply. */
export function getClearLabels(clear: Clear): string[] {
  const labels = [
    getClearName(clear),
    clear.backToBack ? 'back-to-back' : '',
    clear.perfect ? 'perfect clear' : '',
  ];
  return labels.filter(Boolean);
}
