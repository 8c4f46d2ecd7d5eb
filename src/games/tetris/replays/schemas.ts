import * as v from 'valibot';
import type { Schema } from '../../../core/GameType';
import type { LogEntry } from '../../../core/Model';
import { choiceSchema, integerSchema } from '../../../core/schemas';
import { parseSettingValue } from '../../../core/Setting';
import { type Command, editSchema, HANDLING_RANGES, STRING_COMMANDS } from '../engine/commands';
import { LEVEL_RANGE, SETUP_FIELD_SCHEMAS } from '../engine/GameSetup';
import type { MatchCommand } from '../engine/match/Match';
import { type MatchSetup, ROUND_RANGE, SEAT_RANGE } from '../engine/match/matchSetup';
import type { GameResult } from '../engine/result';
import { RULE_SETS } from '../engine/rules';
import type { RuleSet } from '../engine/rules/RuleSet';
import { TETRIS_RULES_VERSION } from '../engine/RulesVersion';
import { BOT_MATCH_MODE, findMode, matchSetupFor, MODES } from '../modes';
import type { Mode } from '../modes/Mode';
import { OPPONENTS, PACES } from '../modes/opponents';
import type { SoloSetup } from './Race';

const MOST_GARBAGE = 100;
const LONGEST_LOG = 7 * 24 * 60 * 60 * 1000;

function rulesSchema(allowed: readonly RuleSet[]): Schema<string | undefined> {
  return v.optional(choiceSchema(allowed.map(({ id }) => id)));
}

/** Returns the schemas of a mode's own options and of its choice of rule set. Each may be left out. */
export function optionEntries(mode: Mode): v.ObjectEntries {
  const own = mode.options.filter(({ key }) => !(key in SETUP_FIELD_SCHEMAS));
  const entries = own.map(
    (option) =>
      [
        option.key,
        v.optional(v.custom((value) => parseSettingValue(option, value) === value, option.expected)),
      ] as const,
  );
  return {
    ...Object.fromEntries(entries),
    rules: rulesSchema(mode.hasFixedRules ? [mode.rules] : RULE_SETS),
  };
}

export const commandSchema: Schema<Command> = v.union([
  v.picklist(STRING_COMMANDS),
  v.object({
    das: integerSchema(HANDLING_RANGES.das),
    arr: integerSchema(HANDLING_RANGES.arr),
    softDrop: integerSchema(HANDLING_RANGES.softDrop),
  }),
  v.object({ garbage: integerSchema({ min: 1, max: MOST_GARBAGE }) }),
  editSchema,
]);

/** The set-up of one board in any of `modes`, with that mode's options and with `more`. */
function boardSchema<More extends v.ObjectEntries>(modes: readonly Mode[], more: More): Schema<SoloSetup> {
  return v.lazy((setup) => {
    const mode = findMode(String((setup as { mode?: unknown } | null)?.mode));
    const names = MODES.filter((one) => modes.includes(one)).map(({ name }) => name);
    return v.object({
      ...SETUP_FIELD_SCHEMAS,
      mode: choiceSchema(names),
      ...(mode && optionEntries(mode)),
      ...more,
    }) as Schema<SoloSetup>;
  });
}

/** One line of a log, as JSON has it. */
export function entrySchema<C>(command: Schema<C>): Schema<LogEntry<C>> {
  return v.pipe(
    v.strictTuple([integerSchema({ min: 0, max: LONGEST_LOG }), v.nullish(command)]),
    v.transform(([time, given]): LogEntry<C> => (given ? [time, given] : [time])),
  );
}

const rivalSchema = v.object({
  name: v.string(),
  setup: boardSchema(MODES, {}),
  rulesVersion: integerSchema({ min: 1, max: TETRIS_RULES_VERSION }),
  log: v.pipe(
    v.array(entrySchema(commandSchema)),
    v.check((log) => log.every(([time], at) => time >= (log[at - 1]?.[0] ?? 0))),
  ),
});

export const setupSchema = boardSchema(
  MODES.filter(({ match }) => !match),
  { rival: v.optional(rivalSchema), seeded: v.optional(v.literal(true)) },
);

const totals = {
  pieces: integerSchema(),
  lines: integerSchema(),
  score: integerSchema(),
  attack: integerSchema(),
  toppedOut: v.boolean(),
  timeMs: integerSchema(),
};

export const resultSchema: Schema<GameResult> = v.looseObject({
  ...totals,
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
      skill: integerSchema(OPPONENTS),
      pace: v.optional(v.pipe(v.number(), v.minValue(PACES.min), v.maxValue(PACES.max))),
      isOutside: v.optional(v.boolean()),
    }),
  ),
});

const seatedMatch = v.object({
  mode: choiceSchema(MODES.filter(({ match }) => match).map(({ name }) => name)),
  rules: rulesSchema(RULE_SETS),
  seed: integerSchema(),
  rounds: integerSchema(ROUND_RANGE),
  pieces: v.optional(integerSchema()),
  seats: v.pipe(v.array(seatSchema), v.minLength(SEAT_RANGE.min), v.maxLength(SEAT_RANGE.max)),
  remote: v.optional(v.literal(true)),
  seeded: v.optional(v.literal(true)),
});

/** Format 1 knew only a person against the bot, and stored the options. */
const formatOneMatch = v.pipe(
  v.object({
    seed: integerSchema(),
    level: integerSchema(LEVEL_RANGE),
    opponent: integerSchema(OPPONENTS),
    rounds: integerSchema(ROUND_RANGE),
  }),
  v.transform((options) => matchSetupFor(BOT_MATCH_MODE, options.seed, options)),
);

export const matchSetupSchema: Schema<MatchSetup> = v.lazy((setup) =>
  'seats' in Object(setup) ? seatedMatch : formatOneMatch,
);

export const matchCommandSchema: Schema<MatchCommand> = v.object({
  seat: integerSchema({ min: 0, max: SEAT_RANGE.max - 1 }),
  command: v.optional(commandSchema),
  at: v.optional(integerSchema({ min: 0, max: LONGEST_LOG })),
});

export const matchResultSchema = v.looseObject({
  ...totals,
  roundsWon: integerSchema(),
  roundsLost: integerSchema(),
  roundsDrawn: v.optional(integerSchema()),
  wins: v.optional(v.array(integerSchema())),
});

export type MatchResult = v.InferOutput<typeof matchResultSchema>;
