import {
  type Color,
  type Facing,
  getFacingAfter,
  type Offset,
  type PieceType,
  QUARTER_TURNS,
  type RotationDirection,
} from './geometry';
import { classicRules } from './rules/classic';
import { modernRules } from './rules/modern';
import { cacheByRuleSet, getTurnName, getValueForPiece, type RotationRules } from './rules/RuleSet';
import type { SquareTurn } from './Square';

/** What a piece needs to know to turn. Every turn is about square[1], and may be followed by a shift. */
export interface RotationSystem {
  /** The highest row that a square may enter. */
  readonly ceiling: number;
  /** The facing of a new piece. Without it, a piece appears as its shape class draws it. */
  readonly spawnFacing?: Facing;
  /** Colours that replace those of the shape classes. */
  readonly colors?: Readonly<Partial<Record<PieceType, Color>>>;
  /** Whether the cells that the squares pass through must be free too. */
  readonly checksPath: boolean;
  /** Returns the shifts to try after a turn, in order. An empty list means that the turn does not exist. */
  shifts(kind: PieceType, from: Facing, turn: RotationDirection): readonly Offset[];
}

/** One way in which a piece may try to turn. `kick` counts the ways that are tried before it. */
export interface TurnAttempt extends SquareTurn {
  readonly kick: number;
}

/** Returns the ways in which a rotation system lets a piece try a turn, in order: in place, and then with each kick. */
export function getTurnAttempts(
  rotation: RotationSystem,
  kind: PieceType,
  from: Facing,
  direction: RotationDirection,
): TurnAttempt[] {
  const { checksPath } = rotation;
  const quarters = QUARTER_TURNS[direction];
  return rotation.shifts(kind, from, direction).map((shift, kick) => ({ quarters, shift, checksPath, kick }));
}

/** Where the I's square[1] lies in each facing, among the four middle cells of its box. */
const BAR_PIVOTS: readonly Offset[] = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
];

/** Matches one kick. The move generator's bit masks have no room for a kick of more than two cells. */
const KICK = /^(-?[0-2]),(-?[0-2])$/;

/** Converts the kicks of one turn to shifts of square[1]. */
function parseKicks(rules: RotationRules, kind: PieceType, from: Facing, to: Facing): Offset[] {
  const kicks = getValueForPiece(rules.kicks, kind)[getTurnName(from, to)]?.split(' ') ?? [];
  const getPivot = (facing: Facing): Offset =>
    BAR_PIVOTS[kind === 'I' && rules.turnsBarAboutCentre ? facing : 0];
  const [before, after] = [getPivot(from), getPivot(to)];
  return kicks.map((kick) => {
    const [, x, y] = KICK.exec(kick) ?? [];
    if (!x) throw new Error(`The kick "${kick}" must be x,y with both from -2 to 2.`);
    return [after[0] - before[0] - Number(y), after[1] - before[1] + Number(x)];
  });
}

/** Returns the rotation system that a rule set describes. */
export const getRotationSystem = cacheByRuleSet(({ rotation }): RotationRules & RotationSystem => {
  const parsed: Partial<Record<PieceType, Offset[][]>> = {};
  const shifts: RotationSystem['shifts'] = (kind, from, turn) => {
    const to = getFacingAfter(from, QUARTER_TURNS[turn]);
    return ((parsed[kind] ??= [])[4 * from + to] ??= parseKicks(rotation, kind, from, to));
  };
  return { ...rotation, shifts };
});

/** Classic's rotation: clockwise only, without kicks, and every cell on the path must be free. */
export const classicRotation: RotationSystem = getRotationSystem(classicRules);

/** The Super Rotation System, with TETR.IO's kicks for half turns. */
export const superRotation: RotationSystem = getRotationSystem(modernRules);
