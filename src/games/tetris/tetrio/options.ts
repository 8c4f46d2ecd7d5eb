// The options of a TETR.IO game, under TETR.IO's own names. Every option is simulated, or unsupported, or without effect
// on the board, or unknown. Times are in frames.

import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import { integerSchema, looseBooleanSchema, numberSchema, validateArgument } from '../../../core/schemas';
import { formatInteger } from '../../../text/format';
import { quoteInput } from '../../../text/text';

export const TETRIO_VERSIONS = { min: 15, max: 19 } as const;

type Optional<T> = v.GenericSchema<unknown, T>;

const flag = (fallback: boolean): Optional<boolean> => v.nullish(looseBooleanSchema, fallback);
const amount = (fallback: number, max: number, min: number = 0): Optional<number> =>
  v.nullish(numberSchema({ min, max }), fallback);
const count = (fallback: number, max: number, min: number = 0): Optional<number> =>
  v.nullish(integerSchema({ min, max }), fallback);
/** Accepts one of the supported values. Any other gives the default, which is the first, and is named as unsupported. */
const choice = <const T extends readonly [string, ...string[]]>(...values: T): Optional<T[number]> =>
  v.fallback(v.picklist(values), values[0]);

/** Players switch a timer off by making it very long. */
const MAX_FRAMES = 1e12;

const optionsSchema = v.object({
  version: v.number(),
  seed: integerSchema(),
  bagtype: choice('7-bag', '14-bag', '7+1-bag', '7+2-bag', '7+x-bag', 'classic', 'pairs', 'total mayhem'),
  no_szo: flag(false),
  nextcount: count(5, 14),
  display_next: flag(true),
  display_hold: flag(true),
  infinite_hold: flag(false),

  boardwidth: count(10, 100, 4),
  boardheight: count(20, 100, 1),
  boardbuffer: count(20, 100, 4),
  nolockout: flag(false),
  clutch: flag(true),

  kickset: choice('SRS+', 'SRS', 'none'),
  allow180: flag(false),
  allow_harddrop: flag(true),
  locktime: amount(30, MAX_FRAMES),
  lockresets: count(15, MAX_FRAMES),
  infinite_movement: flag(false),
  are: count(0, 3600),
  lineclear_are: count(0, 3600),

  g: amount(0.02, 1e6),
  gincrease: amount(0, 1e6),
  gmargin: amount(0, MAX_FRAMES),
  gravitymay20g: flag(true),
  levels: flag(false),
  startinglevel: count(1, 1000, 1),
  levelspeed: amount(1, 1000, 0.001),
  levelstatic: flag(false),
  levelstaticspeed: count(10, 1e6, 1),
  levelgbase: amount(0.8, 1000),
  levelgspeed: amount(0.007, 1000),

  spinbonuses: choice('T-spins', 'T-spins+', 'all', 'all+', 'all-mini', 'all-mini+', 'mini-only', 'none'),
  combotable: choice('multiplier', 'classic guideline', 'modern guideline', 'none'),
  b2bchaining: flag(false),
  b2bcharging: flag(false),
  b2bcharge_at: count(4, 1000),
  b2bcharge_base: count(0, 1000),
  allclears: flag(true),
  allclear_garbage: count(10, 1000),
  allclear_b2b: count(0, 1000),
  allclear_b2b_sends: flag(false),
  allclear_b2b_dupes: flag(true),
  garbagespecialbonus: flag(false),
  garbagemultiplier: amount(1, 1000),
  garbageincrease: amount(0, 1000),
  garbagemargin: amount(0, MAX_FRAMES),
  roundmode: choice('down', 'rng'),

  hasgarbage: flag(false),
  garbageblocking: choice('combo blocking', 'limited blocking', 'none'),
  passthrough: choice('zero', 'consistent', 'limited', 'full'),
  openerphase: count(0, 1000),
  garbagespeed: amount(20, MAX_FRAMES),
  garbagecap: amount(8, 1e6),
  garbagecapincrease: amount(0, 1000),
  garbagecapmargin: amount(0, MAX_FRAMES),
  garbagecapmax: amount(40, 1e6),
  garbageabsolutecap: count(0, 1e6),
  garbageentry: choice('instant', 'continuous'),
  garbageare: amount(5, 3600),
  garbagearebump: amount(12, 3600),
  messiness_change: amount(1, 100),
  messiness_inner: amount(0, 100),
  messiness_nosame: flag(false),

  objective_type: choice('none', 'lines', 'timed', 'garbage'),
  objective_count: count(0, 1e9),
  survivalmode: choice('none', 'timer'),
  survival_timer_itv: count(1, MAX_FRAMES, 1),
  survival_messiness: amount(0, 100),
});

type StatedOptions = Readonly<v.InferOutput<typeof optionsSchema>>;

/** The options that the simulator obeys, with the defaults filled in. */
export interface TetrioOptions extends StatedOptions {
  /** Whether a packet that is wholly cancelled moves the next hole. No option says so: it depends on the date. */
  readonly cancellingMovesHole: boolean;
}

/** When TETR.IO changed a rule without changing its version. Before the first, the opener phase was a piece shorter. */
const FULL_OPENER_PHASE_FROM = Date.parse('2025-02-16T00:00:00Z');
const CANCELLING_MOVES_HOLE_FROM = Date.parse('2025-05-06T19:00:00Z');

/** The soft drop factor that stands for an instant drop. */
export const INSTANT_SDF = 41;

const initialActionSchema = v.nullish(v.picklist(['tap', 'hold', 'off', 'none'], 'tap, hold or off'), 'tap');

const handlingSchema = v.object({
  das: numberSchema({ min: 0, max: 1000 }),
  arr: numberSchema({ min: 0, max: 1000 }),
  dcd: amount(0, 1000),
  sdf: numberSchema({ min: 0, max: 1000 }),
  safelock: flag(false),
  cancel: flag(false),
  may20g: flag(false),
  irs: initialActionSchema,
  ihs: initialActionSchema,
});

/** A player's handling. DAS, ARR and DCD are in frames, and `sdf` is the soft drop factor. */
export type TetrioHandling = Readonly<v.InferOutput<typeof handlingSchema>>;

/** The options that the simulator lacks, each with the value at which it changes nothing. */
const NEUTRAL_VALUES: Readonly<Record<string, string | number | false>> = {
  allclear_charges: false,
  b2bextras: false,
  cancelmultiplier: 1,
  constants_overrides: false,
  garbageattackcap: false,
  garbagefavor: false,
  garbageholesize: 1,
  garbagephase: false,
  garbagequeue: false,
  garbagetargetbonus: 'none',
  infinite_stock: false,
  inverted: false,
  map: false,
  masterlevels: false,
  messiness_center: false,
  messiness_timeout: false,
  receivemultiplier: 1,
  shielded: false,
  stock: false,
  survival_cap: false,
  tutorial: false,
  usebombs: false,
  usezenconfig: false,
  void_holes: false,
  zenith: false,
  zenlevels: false,
};

/** The options for the display, the sound, the network and the lobby, and the details of options that are listed above. */
const WITHOUT_EFFECT = new RegExp(
  `^(${[
    '(display|slot|countdown|mission|pro|room_handling|objective|survival_layer|zenith|TEMP_zenith|latency|can|void_holes)[a-z0-9_]*',
    '[a-z]*skin|song|bgmnoreset|neverstopbgm|nosound|nosiren|no_mission_sound|zoominto|noextrawidth|absolute_lines',
    'precountdown|prestart|stride|fromretry|retryisclear|topoutisclear|anchorseed|seed_random|noreplay|x_resulttype',
    'username|gameid|handling|presets|physical|fulloffset|fullinterval|forfeit_time|manual_allowed|new_payback',
    'onfail|onfinish|oninteraction|score|zenlevel|zenprogress|invisible|master_invisible',
  ].join('|')})$`,
);

type RawOptions = Readonly<Record<string, unknown>>;

export interface ParsedOptions {
  readonly options: TetrioOptions;
  readonly unsupported: string[];
  readonly unknown: string[];
}

/** Reads the options of a game that was played at `playedAt`. Throws an `InputError` for a value that no game has. */
export function parseOptions(given: RawOptions, playedAt: string | undefined): ParsedOptions {
  checkVersion(given.version);
  const raw = withNewSpellings(given);
  const parsed = validateArgument(optionsSchema, raw, 'options');
  const names = Object.keys(raw).filter((name) => raw[name] !== undefined && raw[name] !== null);
  const isKnown = (name: string): boolean =>
    Object.hasOwn(parsed, name) || Object.hasOwn(NEUTRAL_VALUES, name) || WITHOUT_EFFECT.test(name);
  return {
    options: withRulesOfDate(parsed, playedAt === undefined ? Infinity : Date.parse(playedAt)),
    unsupported: names
      .filter((name) => !isSupported(name, raw[name], parsed))
      .map((name) => describeOption(name, raw[name])),
    unknown: names.filter((name) => !isKnown(name)).map((name) => `option ${quoteInput(name)}`),
  };
}

/** Reads a player's handling. A room may impose its own DAS, ARR and soft drop. */
export function parseHandling(handling: unknown, options: RawOptions): TetrioHandling {
  const own = validateArgument(handlingSchema, handling, 'handling');
  if (!options.room_handling) return own;
  const { room_handling_das: das = 10, room_handling_arr: arr = 2, room_handling_sdf: sdf = 6 } = options;
  return validateArgument(handlingSchema, { ...own, das, arr, sdf }, 'room_handling');
}

function withRulesOfDate(options: StatedOptions, date: number): TetrioOptions {
  // With a named property before the spread, V8 gives every game's options one shape, so optimised code stays valid.
  return {
    cancellingMovesHole: options.version === TETRIO_VERSIONS.max && date >= CANCELLING_MOVES_HOLE_FROM,
    ...options,
    openerphase: Math.max(0, options.openerphase - (date < FULL_OPENER_PHASE_FROM ? 1 : 0)),
  };
}

function checkVersion(value: unknown): void {
  const { min, max } = TETRIO_VERSIONS;
  const version = validateArgument(integerSchema(), value, 'options.version');
  if (version < min || version > max)
    throw new InputError(
      `it has game version ${formatInteger(version)}, and only ${min} to ${max} are known.`,
    );
}

/** Returns the options with those of the old generation spelt as the new one spells them. */
function withNewSpellings({
  gbase,
  gspeed,
  infinitemovement,
  objective,
  ...options
}: RawOptions): RawOptions {
  const { bagtype, passthrough, garbageabsolutecap } = options;
  const { type, count: objectiveCount } = Object(objective) as RawOptions;
  return {
    levelgbase: gbase,
    levelgspeed: gspeed,
    infinite_movement: infinitemovement,
    objective_type: type,
    objective_count: objectiveCount,
    ...options,
    ...(bagtype === '7bag' && { bagtype: '7-bag' }),
    ...(typeof passthrough === 'boolean' && { passthrough: passthrough ? 'full' : 'limited' }),
    ...(garbageabsolutecap === false && { garbageabsolutecap: 0 }),
  };
}

function isSupported(name: string, value: unknown, options: StatedOptions): boolean {
  // A rule set can only count a perfect clear as it counts a tetris, or not at all.
  if (name === 'allclear_b2b')
    return value === 0 || (value === 1 && options.allclear_b2b_sends && !options.allclear_b2b_dupes);
  if (name === 'survival_cap' && options.survivalmode === 'none') return true;
  if (Object.hasOwn(options, name)) return options[name as keyof StatedOptions] === value;
  return !Object.hasOwn(NEUTRAL_VALUES, name) || NEUTRAL_VALUES[name] === (isEmpty(value) ? false : value);
}

function isEmpty(value: unknown): boolean {
  return !value || (typeof value === 'object' && Object.keys(value).length === 0);
}

function describeOption(name: string, value: unknown): string {
  if (typeof value === 'string') return `${name} ${quoteInput(value)}`;
  return typeof value === 'number' ? `${name} ${value}` : name;
}
