// Builds the rule set of a TETR.IO game from its options, as a variation of the league's.

import { InputError } from '../../../core/errors';
import { parseJson } from '../../../core/schemas';
import { PIECE_TYPES } from '../engine/geometry';
import { getRuleSet } from '../engine/rules';
import { modernRules } from '../engine/rules/modern';
import type {
  AttackRules,
  KickTable,
  LockDelay,
  RotationRules,
  RuleSet,
  SpinRules,
} from '../engine/rules/RuleSet';
import { LEAGUE_TURN_GRAVITY, tetrioRules } from '../engine/rules/tetrio';
import { FRAMES_PER_SECOND, MICROS_PER_MS } from '../engine/time';
import { parseOptions, TETRIO_VERSIONS, type TetrioOptions } from './options';
import { framesToMs } from './TetrioMatch';

/** The options that a rule set depends on, with the values that give `tetrioRules`. */
const LEAGUE_OPTIONS = {
  bagtype: '7-bag',
  nextcount: 5,
  display_next: true,
  display_hold: true,
  allow180: true,
  kickset: 'SRS+',
  clutch: true,
  nolockout: true,
  locktime: 30,
  lockresets: 15,
  spinbonuses: 'all-mini+',
  combotable: 'multiplier',
  b2bchaining: false,
  b2bcharging: true,
  b2bcharge_at: 4,
  b2bcharge_base: 3,
  allclears: true,
  allclear_garbage: 5,
  allclear_b2b: 1,
  garbagespecialbonus: true,
  garbagespeed: 20,
  garbagecap: 8,
  openerphase: 14,
  passthrough: 'zero',
  gmargin: 7200,
  gincrease: 0.0035,
  garbagemargin: 10_800,
  garbageincrease: 0.008,
} as const satisfies Partial<TetrioOptions>;

/** The options from which `createTetrioRuleSet` builds a rule set. */
export type RuleOptions = Pick<TetrioOptions, keyof typeof LEAGUE_OPTIONS>;

const { kicks: leagueKicks } = tetrioRules.rotation;
const HALF_TURNS_IN_PLACE: KickTable = { '0>2': '0,0', '2>0': '0,0', 'R>L': '0,0', 'L>R': '0,0' };

const KICK_SETS: Readonly<Record<RuleOptions['kickset'], RotationRules['kicks']>> = {
  'SRS+': leagueKicks,
  SRS: { ...leagueKicks, I: { ...modernRules.rotation.kicks.I, ...HALF_TURNS_IN_PLACE } },
  none: { default: Object.fromEntries(Object.keys(leagueKicks.default).map((turn) => [turn, '0,0'])) },
};

const ALL_BUT_T = PIECE_TYPES.filter((kind) => kind !== 'T');

/** How each choice of spins differs from the league's. `mini-only` differs only in its attack. */
const SPIN_CHANGES: Readonly<Record<RuleOptions['spinbonuses'], Partial<SpinRules>>> = {
  'all-mini+': {},
  'mini-only': {},
  'all-mini': { immobilePieces: ALL_BUT_T },
  'all+': { isImmobileSpinFull: true },
  all: { immobilePieces: ALL_BUT_T, isImmobileSpinFull: true },
  'T-spins+': { immobilePieces: ['T'] },
  'T-spins': { immobilePieces: [] },
  none: { hasThreeCornerRule: false, immobilePieces: [] },
};

const COMBO_CHANGES: Readonly<Record<RuleOptions['combotable'], Partial<AttackRules>>> = {
  multiplier: {},
  'classic guideline': { comboMultiplier: undefined, combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5] },
  'modern guideline': { comboMultiplier: undefined, combo: [0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4] },
  none: { comboMultiplier: undefined },
};

/** The growth of the bonus under `b2bchaining`, which was the rule of the league's first season. */
const CHAINING_GROWTH = 0.8;

/**
 * Returns the rule set that a game's options describe. For the league's options that is `tetrioRules` itself. Any other
 * has the id `tetrio` followed by the options that differ, as JSON.
 */
export function createTetrioRuleSet(options: RuleOptions): RuleSet {
  const names = Object.keys(LEAGUE_OPTIONS) as (keyof RuleOptions)[];
  const changed = names.filter((name) => options[name] !== LEAGUE_OPTIONS[name]);
  if (changed.length === 0) return tetrioRules;
  return {
    ...tetrioRules,
    id: `${tetrioRules.id} ${JSON.stringify(options, changed)}`,
    summary: "a TETR.IO game's own options",
    actions: tetrioRules.actions.filter(
      (action) => (action !== 'half' || options.allow180) && (action !== 'hold' || options.display_hold),
    ),
    randomizer: options.bagtype === '7-bag' ? 'bag' : 'random',
    previews: options.display_next ? options.nextcount : 0,
    hasClutch: options.clutch,
    allowsLockAboveField: options.nolockout,
    rotation: { ...tetrioRules.rotation, kicks: KICK_SETS[options.kickset] },
    lockDelay: createLockDelay(options),
    spins: { ...tetrioRules.spins, ...SPIN_CHANGES[options.spinbonuses] },
    backToBack: { ...tetrioRules.backToBack, perfectClears: options.allclears && options.allclear_b2b > 0 },
    attack: createAttackRules(options),
    garbage: {
      delayMicros: framesToMicros(options.garbagespeed),
      cap: Math.floor(options.garbagecap),
      openerPieces: options.openerphase,
      cancelsCrossing: options.passthrough === 'zero' || options.passthrough === 'consistent',
    },
    margin: {
      gravity: { afterSeconds: options.gmargin / FRAMES_PER_SECOND, perSecond: options.gincrease },
      attack: { afterSeconds: options.garbagemargin / FRAMES_PER_SECOND, perSecond: options.garbageincrease },
    },
  };
}

/**
 * Returns the rule set with an id, which may be a listed one or one that `createTetrioRuleSet` built. Throws an
 * `InputError` for any other id.
 */
export function resolveRuleSet(id: string | undefined): RuleSet {
  if (!id?.startsWith(`${tetrioRules.id} {`)) return getRuleSet(id);
  const changed = Object(parseJson(id.slice(tetrioRules.id.length))) as object;
  const given = { ...LEAGUE_OPTIONS, ...changed, version: TETRIO_VERSIONS.max, seed: 0 };
  const rules = createTetrioRuleSet(parseOptions(given, undefined).options);
  return rules.id === id ? rules : getRuleSet(id);
}

export function isKnownRuleSet(id: string | undefined): boolean {
  try {
    resolveRuleSet(id);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function createLockDelay({ locktime, lockresets }: RuleOptions): LockDelay {
  const afterTurns = LEAGUE_TURN_GRAVITY.afterTurns + lockresets - LEAGUE_OPTIONS.lockresets;
  return {
    ...tetrioRules.lockDelay,
    micros: framesToMicros(locktime),
    resets: Math.max(0, lockresets - 1),
    turnGravity: { ...LEAGUE_TURN_GRAVITY, afterTurns },
  };
}

function createAttackRules(options: RuleOptions): AttackRules {
  const { clears } = tetrioRules.attack;
  return {
    ...tetrioRules.attack,
    ...COMBO_CHANGES[options.combotable],
    // Only a room in which the I can make a full spin has a spin that clears four lines for 10.
    clears: { ...clears, full: options.spinbonuses === 'mini-only' ? clears.mini : [...clears.full, 10] },
    backToBackGrowth: options.b2bchaining ? CHAINING_GROWTH : undefined,
    perfectClear: options.allclears ? options.allclear_garbage : 0,
    garbageBonus: options.garbagespecialbonus ? tetrioRules.attack.garbageBonus : 0,
    surgeFrom: options.b2bcharging ? options.b2bcharge_at + 1 : undefined,
    smallestSurge: options.b2bcharge_base + 1,
  };
}

function framesToMicros(frames: number): number {
  return Math.round(framesToMs(frames) * MICROS_PER_MS);
}
