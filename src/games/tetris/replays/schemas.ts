import * as v from 'valibot';
import type { Schema } from '../../../core/GameType';
import type { LogEntry } from '../../../core/Model';
import type { Range } from '../../../core/numbers';
import { choiceSchema, integerSchema } from '../../../core/schemas';
import { parseSettingValue } from '../../../core/Setting';
import { type Command, editSchema, HANDLING_RANGES, STRING_COMMANDS } from '../engine/commands';
import { LEVEL_RANGE, SETUP_FIELD_SCHEMAS } from '../engine/GameSetup';
import { MAX_PACKET_ROWS } from '../engine/match/GarbageRouter';
import type { MatchCommand } from '../engine/match/Match';
import { type MatchSetup, ROUND_RANGE, SEAT_RANGE } from '../engine/match/matchSetup';
import type { GameResult } from '../engine/result';
import { RULE_SETS } from '../engine/rules';
import type { RuleSet } from '../engine/rules/RuleSet';
import { TETRIS_RULES_VERSION } from '../engine/RulesVersion';
import { BOT_MATCH_MODE, createMatchSetup, findMode, MODES } from '../modes';
import type { Mode } from '../modes/Mode';
import { OPPONENT_RANGE, PACE_RANGE } from '../modes/opponents';
import type { SoloSetup } from './Race';

const MAX_LOG_TIME_MS = 7 * 24 * 60 * 60 * 1000;

function createRulesSchema(allowed: readonly RuleSet[]): Schema<string | undefined> {
  return v.optional(choiceSchema(allowed.map(({ id }) => id)));
}

/** Returns the schemas of a mode's own options and of its choice of rule set. Each may be left out. */
export function getOptionSchemas(mode: Mode): v.ObjectEntries {
  const modeOptions = mode.options.filter(({ key }) => !(key in SETUP_FIELD_SCHEMAS));
  const entries = modeOptions.map(
    (option) =>
      [
        option.key,
        v.optional(v.custom((value) => parseSettingValue(option, value) === value, option.expected)),
      ] as const,
  );
  return {
    ...Object.fromEntries(entries),
    rules: createRulesSchema(mode.hasFixedRules ? [mode.rules] : RULE_SETS),
  };
}

/** Returns the schema of a handling time in milliseconds, which has decimals if it was given in frames. */
function createTimeSchema({ min, max }: Range): Schema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export const tetrisCommandSchema: Schema<Command> = v.union([
  v.picklist(STRING_COMMANDS),
  v.object({
    das: createTimeSchema(HANDLING_RANGES.das),
    arr: createTimeSchema(HANDLING_RANGES.arr),
    dcd: v.optional(createTimeSchema(HANDLING_RANGES.dcd)),
    softDrop: integerSchema(HANDLING_RANGES.softDrop),
  }),
  v.object({
    garbage: integerSchema({ min: 1, max: MAX_PACKET_ROWS }),
    acknowledged: v.optional(integerSchema()),
  }),
  editSchema,
]);

/** Returns the schema of one board's set-up in any of `modes`, with that mode's options and the extra fields. */
function createSetupSchema<ExtraFields extends v.ObjectEntries>(
  modes: readonly Mode[],
  extraFields: ExtraFields,
): Schema<SoloSetup> {
  return v.lazy((setup) => {
    const mode = findMode(String((setup as { mode?: unknown } | null)?.mode));
    const names = MODES.filter((listed) => modes.includes(listed)).map(({ name }) => name);
    return v.object({
      ...SETUP_FIELD_SCHEMAS,
      mode: choiceSchema(names),
      ...(mode && getOptionSchemas(mode)),
      ...extraFields,
    }) as Schema<SoloSetup>;
  });
}

/** Returns the schema of one line of a log. */
export function createEntrySchema<C>(command: Schema<C>): Schema<LogEntry<C>> {
  return v.pipe(
    v.strictTuple([integerSchema({ min: 0, max: MAX_LOG_TIME_MS }), v.nullish(command)]),
    v.transform(([time, value]): LogEntry<C> => (value ? [time, value] : [time])),
  );
}

const rivalSchema = v.object({
  name: v.string(),
  setup: createSetupSchema(MODES, {}),
  rulesVersion: integerSchema({ min: 1, max: TETRIS_RULES_VERSION }),
  log: v.pipe(
    v.array(createEntrySchema(tetrisCommandSchema)),
    v.check((log) => log.every(([time], at) => time >= (log[at - 1]?.[0] ?? 0))),
  ),
});

export const soloSetupSchema = createSetupSchema(
  MODES.filter(({ match }) => !match),
  { rival: v.optional(rivalSchema), seeded: v.optional(v.literal(true)) },
);

const totalsFields = {
  pieces: integerSchema(),
  lines: integerSchema(),
  score: integerSchema(),
  attack: integerSchema(),
  toppedOut: v.boolean(),
  timeMs: integerSchema(),
};

export const soloResultSchema: Schema<GameResult> = v.looseObject({
  ...totalsFields,
  ending: v.string(),
  level: integerSchema(),
  keys: integerSchema(),
  finesseFaults: integerSchema(),
  helped: v.boolean(),
  splitsMs: v.array(integerSchema()),
  combo: v.optional(integerSchema()),
});

const seatSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(80)),
  level: integerSchema(LEVEL_RANGE),
  bot: v.optional(
    v.object({
      skill: integerSchema(OPPONENT_RANGE),
      pace: v.optional(v.pipe(v.number(), v.minValue(PACE_RANGE.min), v.maxValue(PACE_RANGE.max))),
      isOutside: v.optional(v.boolean()),
    }),
  ),
});

const currentMatchSchema = v.object({
  mode: choiceSchema(MODES.filter(({ match }) => match).map(({ name }) => name)),
  rules: createRulesSchema(RULE_SETS),
  seed: integerSchema(),
  rounds: integerSchema(ROUND_RANGE),
  pieces: v.optional(integerSchema()),
  seats: v.pipe(v.array(seatSchema), v.minLength(SEAT_RANGE.min), v.maxLength(SEAT_RANGE.max)),
  remote: v.optional(v.literal(true)),
  seeded: v.optional(v.literal(true)),
});

/**
 * Converts a match of file format 1, which knew only a person against the bot and stored the options instead of
 * seats.
 */
const formatOneMatchSchema = v.pipe(
  v.object({
    seed: integerSchema(),
    level: integerSchema(LEVEL_RANGE),
    opponent: integerSchema(OPPONENT_RANGE),
    rounds: integerSchema(ROUND_RANGE),
  }),
  v.transform((options) => createMatchSetup(BOT_MATCH_MODE, options.seed, options)),
);

export const matchSetupSchema: Schema<MatchSetup> = v.lazy((setup) =>
  'seats' in Object(setup) ? currentMatchSchema : formatOneMatchSchema,
);

export const matchCommandSchema: Schema<MatchCommand> = v.object({
  seat: integerSchema({ min: 0, max: SEAT_RANGE.max - 1 }),
  command: v.optional(tetrisCommandSchema),
  at: v.optional(integerSchema({ min: 0, max: MAX_LOG_TIME_MS })),
});

const seatResultSchema = v.looseObject({
  name: v.string(),
  isBot: v.boolean(),
  pieces: integerSchema(),
  attack: integerSchema(),
  sent: integerSchema(),
  garbageCleared: integerSchema(),
  timeMs: integerSchema(),
});

export const matchResultSchema = v.looseObject({
  ...totalsFields,
  roundsWon: integerSchema(),
  roundsLost: integerSchema(),
  roundsDrawn: v.optional(integerSchema()),
  wins: v.optional(v.array(integerSchema())),
  sent: v.optional(integerSchema()),
  garbageCleared: v.optional(integerSchema()),
  seats: v.optional(v.array(seatResultSchema)),
});

export type SeatResult = v.InferOutput<typeof seatResultSchema>;
export type MatchResult = v.InferOutput<typeof matchResultSchema>;
