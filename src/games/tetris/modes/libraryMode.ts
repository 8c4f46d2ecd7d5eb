// The library's `game.mode` has had these properties since it was released, so they must keep working. Nothing in the
// program reads them.

import type { Random } from '../../../core/Random';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import type { Grid } from '../engine/Grid';
import type { Piece } from '../engine/Piece';
import { dealPieces } from '../engine/PieceQueue';
import { getRotationSystem, type RotationSystem } from '../engine/RotationSystem';
import { getAttack } from '../engine/rules/attack';
import { getEntryOrLast, type RuleSet, type Spin } from '../engine/rules/RuleSet';
import { type Clear, getPoints, isDifficult } from '../engine/rules/scoring';
import { detectSpin, type LastTurn } from '../engine/rules/spins';
import { spawnPiece } from '../engine/shapes';
import type { Mode, NamedMode } from './Mode';

interface LibraryRuleSet extends RuleSet {
  readonly name: string;
  readonly rotation: RuleSet['rotation'] & RotationSystem;
  readonly dropPoints: RuleSet['points']['drop'];
  readonly hasFeats: boolean;
  readonly bag?: number;
  deal(random: Random): PieceType[];
  spawn(kind: PieceType, grid: Grid): Piece;
  rowTime(level: number): number;
  spinOf(piece: Piece, lastTurn: LastTurn | null, grid: Grid): Spin;
  reward(clear: Omit<Clear, 'kind' | 'backToBackChain'>, level: number): { points: number; attack: number };
}

interface ModeExtras {
  readonly lines?: number;
  readonly timeLimit?: number;
  readonly digs?: boolean;
  readonly isZen?: boolean;
}

/** A mode as the library's `Game` exposes it. */
export interface LibraryMode extends Mode, ModeExtras {
  readonly rules: LibraryRuleSet;
}

const MODE_EXTRAS: Readonly<Record<string, ModeExtras>> = {
  marathon: { lines: 150 },
  sprint: { lines: 40 },
  ultra: { timeLimit: 120_000 },
  dig: { digs: true },
  zen: { isZen: true },
  watch: { isZen: true },
};

export function toLibraryMode(mode: NamedMode, rules: RuleSet): LibraryMode {
  return { ...mode, ...MODE_EXTRAS[mode.name], rules: toLibraryRuleSet(rules) };
}

function toLibraryRuleSet(rules: RuleSet): LibraryRuleSet {
  return {
    ...rules,
    name: rules.id,
    rotation: getRotationSystem(rules),
    dropPoints: rules.points.drop,
    hasFeats: rules.hasSpinsAndCombos,
    bag: rules.randomizer === 'bag' ? PIECE_TYPES.length : undefined,
    deal: (random) => dealPieces(rules, random),
    spawn: (kind, grid) => spawnPiece(rules, kind, grid),
    rowTime: (level) => getEntryOrLast(rules.rowTimes, level - 1),
    spinOf: (piece, lastTurn, grid) => detectSpin(rules.spins, piece, lastTurn, grid),
    reward(released, level) {
      const backToBackChain = released.backToBack ? 2 : Number(isDifficult(rules, released));
      const clear: Clear = { kind: 'T', backToBackChain, ...released };
      return { points: getPoints(rules, clear) * level, attack: getAttack(rules, clear) };
    },
  };
}
