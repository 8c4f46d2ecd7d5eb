// A rule set is plain data, so it can be sent to a worker, and a game file can name it by its id. The engine, the bot,
// the solver, the finesse coach and the review all read the same value. To add one, see `all.ts`.

import type { Action } from '../commands';
import type { Color, Facing, Location, PieceType } from '../geometry';

export const SPINS = ['none', 'mini', 'full'] as const;
export type Spin = (typeof SPINS)[number];

/** The names that players give to facings 0 to 3. */
export const FACING_NAMES = ['0', 'R', '2', 'L'] as const;
type FacingName = (typeof FACING_NAMES)[number];
/** A turn, named by the facings before and after it, such as `0>R`. */
export type TurnName = `${FacingName}>${FacingName}`;

/**
 * The kicks of each turn in the order in which they are tried, as players' references print them: `0,0 -1,0 -1,1`.
 * Each is `x,y`, with y growing upwards, and goes at most two cells each way. A turn that is missing is refused.
 */
export type KickTable = Readonly<Partial<Record<TurnName, string>>>;

/** A value for all pieces, with exceptions for some. */
export type PerPiece<T> = { readonly default: T } & Readonly<Partial<Record<PieceType, T>>>;

/** A value for each spin and each number of lines cleared, from 0. The last entry stands for more lines too. */
export type ClearTable = Readonly<Record<Spin, readonly number[]>>;

export interface RotationRules {
  readonly kicks: PerPiece<KickTable>;
  /** Whether the I turns about the centre of its 4×4 box, instead of about square[1]. */
  readonly turnsBarAboutCentre: boolean;
  /** Whether the cells that the squares pass through must be free too. */
  readonly checksPath: boolean;
  /** The highest row that a square may enter. */
  readonly ceiling: number;
  /** The facing of a new piece. Without it, a piece appears as its shape class draws it. */
  readonly spawnFacing?: Facing;
  /** Colours that replace those of the shape classes. */
  readonly colors?: Readonly<Partial<Record<PieceType, Color>>>;
}

/** Which locks count as spins. The last motion of the piece must always have been a turn. */
export interface SpinRules {
  /** Whether a T with three filled corners is a spin. It is a full spin if both corners beside its nub are filled. */
  readonly hasThreeCornerRule: boolean;
  /** For each turn, the index of the kick that makes any three-corner spin a full spin. */
  readonly fullSpinKicks: Readonly<Partial<Record<TurnName, number>>>;
  /** The pieces that make a mini spin when they cannot move in any direction. */
  readonly immobilePieces: readonly PieceType[];
  /** Whether such a spin is a full spin, for every piece that the three-corner rule does not judge. */
  readonly isImmobileSpinFull?: boolean;
}

/** Which clears extend a back-to-back chain. Any other clear ends the chain. */
export interface BackToBackRules {
  /** A clear of at least this many lines counts without a spin. */
  readonly minLines: number;
  readonly spins: readonly Spin[];
  /** Whether a perfect clear counts, however few lines it clears. */
  readonly perfectClears?: boolean;
}

/** The rows of garbage that a clear sends. The last entry of each list stands for higher indices too. */
export interface AttackRules {
  readonly clears: ClearTable;
  /** The bonus for each combo count, from 0 for the first clear. */
  readonly combo: readonly number[];
  /** The bonus for each length of the back-to-back chain, counting this clear. */
  readonly backToBack: readonly number[];
  /** With this, the bonus for the nth back-to-back grows with ln(1 + growth × n), and the list above is not used. */
  readonly backToBackGrowth?: number;
  readonly perfectClear: number;
  /** Whether the rows for a perfect clear are a packet of their own, with their own hole. */
  readonly sendsPerfectClearApart?: boolean;
  readonly comboMultiplier?: ComboMultiplier;
  /** The bonus for a tetris or a spin that clears garbage. */
  readonly garbageBonus?: number;
  /** The length from which a back-to-back chain is charged. The clear that ends such a chain releases it as a surge. */
  readonly surgeFrom?: number;
  /** The surge of a chain of that length, to which each later clear adds a row. By default it is `surgeFrom` − 1. */
  readonly smallestSurge?: number;
}

/** Multiplies an attack by its combo count c, so that a combo of large clears sends more than a combo of singles. */
export interface ComboMultiplier {
  /** The attack is multiplied by 1 + step × c. */
  readonly step: number;
  /** From this count on, the attack is at least ln(1 + minimumGrowth × c). */
  readonly minimumFrom: number;
  readonly minimumGrowth: number;
}

/** A steady increase that begins some way into a round. */
export interface Ramp {
  readonly afterSeconds: number;
  readonly perSecond: number;
}

/** What rises in a long round of a match, so that the round must end. Players call this margin time. */
export interface MarginRules {
  /** The gravity that is added, in rows a frame. */
  readonly gravity: Ramp;
  /** What is added to the multiplier of every attack, which starts at 1. */
  readonly attack: Ramp;
}

/** The points that a lock scores. All but the drops are multiplied by the level. */
export interface PointRules {
  readonly clears: ClearTable;
  readonly backToBackFactor: number;
  /** The bonus for each step of a combo. */
  readonly combo: number;
  /** The bonus for a perfect clear, by the lines cleared. */
  readonly perfectClear: readonly number[];
  readonly backToBackPerfectClear: readonly number[];
  /** The points for each row dropped. */
  readonly drop: { readonly soft: number; readonly hard: number };
}

export interface GarbageRules {
  /** The microseconds that an attack waits before it may rise. */
  readonly delayMicros: number;
  /** The most rows that rise on one lock. */
  readonly cap: number;
  /** For this many pieces an attack cancels double, while at least as many rows are waiting as the player has sent. */
  readonly openerPieces?: number;
  /** Whether two attacks that pass each other on the network cancel, in a room's match of two boards. */
  readonly cancelsCrossing?: boolean;
}

/** The gravity that pulls down a piece which keeps turning without reaching a lower row. */
export interface TurnGravity {
  readonly afterTurns: number;
  /** What each later turn adds, in rows a frame. */
  readonly perTurn: number;
}

export interface LockDelay {
  readonly micros: number;
  /** How often a shift or a turn may restart the delay. */
  readonly resets: number;
  /** Whether a turn of the O counts like any other turn, although its cells stay where they are. */
  readonly countsSquareTurns?: boolean;
  /** Without this, stalling is prevented by refusing upward kicks once the resets are used up. */
  readonly turnGravity?: TurnGravity;
}

/** The rules of one kind of Tetris, whatever the mode. */
export interface RuleSet {
  /** Must be unique, because game files store it, and tables built from the rule set are cached under it. */
  readonly id: string;
  /** A few words that follow the id in the help of a form, such as `the Tetris Guideline`. */
  readonly summary: string;
  /** The keys that work. Leave out `hold` for a game without hold, and `half` for one without half turns. */
  readonly actions: readonly Action[];
  /** `bag` deals all seven pieces in a shuffled order. `random` draws each piece independently. */
  readonly randomizer: 'bag' | 'random';
  readonly previews: number;
  /** Where square[1] of a new piece appears. */
  readonly spawnLocation: PerPiece<Location>;
  /** Whether a new piece falls one row at once, if it can. */
  readonly fallsOnSpawn: boolean;
  /** Whether a new piece that is blocked straight after a clear rises until it fits. Players call this a clutch clear. */
  readonly hasClutch?: boolean;
  /** Whether a piece may lock wholly above the field. Otherwise that is a top-out. */
  readonly allowsLockAboveField?: boolean;
  readonly rotation: RotationRules;
  /** The microseconds to fall one row at each level, from level 1. The last entry stands for higher levels too. */
  readonly rowTimes: readonly number[];
  /** The longest row time that soft drop multiplies, in microseconds, so that it stays quick under slow gravity. */
  readonly maxSoftDropRowTime?: number;
  /** Without a lock delay, a piece locks on the tick that finds it unable to fall. */
  readonly lockDelay?: LockDelay;
  readonly spins: SpinRules;
  readonly backToBack: BackToBackRules;
  readonly attack: AttackRules;
  readonly points: PointRules;
  readonly garbage: GarbageRules;
  readonly margin?: MarginRules;
  /** Whether the finesse coach judges placements. */
  readonly hasFinesse: boolean;
  /** Whether keys can be held, with DAS and ARR. */
  readonly hasHandling: boolean;
  /** Whether the screens name spins, combos and back-to-backs. */
  readonly hasSpinsAndCombos: boolean;
}

export function getValueForPiece<T>(values: PerPiece<T>, kind: PieceType): T {
  return values[kind] ?? values.default;
}

/** Returns the entry at an index, or the last entry for an index past the end. */
export function getEntryOrLast(list: readonly number[], index: number): number {
  return list[Math.min(index, list.length - 1)];
}

/** Returns how far a ramp has risen at a playing time in milliseconds. Without a ramp, that is 0. */
export function getRampValue(ramp: Ramp | undefined, elapsed: number): number {
  return ramp ? Math.max(0, elapsed / 1000 - ramp.afterSeconds) * ramp.perSecond : 0;
}

/** Returns how many of a piece's turns are past the number at which gravity starts to grow. */
export function getExcessTurns(lockDelay: LockDelay | undefined, turns: number): number {
  return Math.max(0, turns - (lockDelay?.turnGravity?.afterTurns ?? Infinity));
}

/** Returns the gravity that a piece's turns have added, in rows a frame. */
export function getTurnGravity(lockDelay: LockDelay | undefined, turns: number): number {
  return getExcessTurns(lockDelay, turns) * (lockDelay?.turnGravity?.perTurn ?? 0);
}

export function getTurnName(from: Facing, to: Facing): TurnName {
  return `${FACING_NAMES[from]}>${FACING_NAMES[to]}`;
}

export function hasHold(rules: RuleSet): boolean {
  return rules.actions.includes('hold');
}

/** Returns a copy of a rule set that lacks some keys, such as hold or half turns. The copy has its own id. */
export function withoutActions(rules: RuleSet, ...removed: readonly Action[]): RuleSet {
  const actions = rules.actions.filter((action) => !removed.includes(action));
  if (actions.length === rules.actions.length) return rules;
  return { ...rules, id: `${rules.id} without ${removed.join(', ')}`, actions };
}

/** Wraps a function so that it runs once for each rule set id. A worker gets a new copy of the rules each time. */
export function cacheByRuleSet<T>(build: (rules: RuleSet) => T): (rules: RuleSet) => T {
  const cache = new Map<string, T>();
  return (rules) => {
    let built = cache.get(rules.id);
    if (built === undefined) cache.set(rules.id, (built = build(rules)));
    return built;
  };
}
