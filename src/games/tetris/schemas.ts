import * as v from 'valibot';
import type { Schema } from '../../core/Rulebook';
import { whole } from '../../core/schemas';
import { ACTIONS, type Command, HANDLING_RANGES, HELD_ACTIONS, ORDERS } from './model/commands';
import { KINDS } from './model/geometry';
import { type MatchCommand, type MatchSetup, OPPONENTS, ROUNDS } from './model/Match';
import { DIG_ROWS, LEVELS, LONGEST_QUEUE, type Setup } from './model/setup';
import { type ModeName, MODES } from './rules/modes';

const kind = v.picklist(KINDS);

export const setupSchema: Schema<Setup> = v.object({
  mode: v.picklist((Object.keys(MODES) as ModeName[]).filter((mode) => mode !== 'versus')),
  seed: whole(),
  level: whole(LEVELS),
  queue: v.pipe(v.array(kind), v.maxLength(LONGEST_QUEUE)),
  board: v.array(v.string()),
  held: v.nullable(kind),
  rows: v.picklist(DIG_ROWS),
  endless: v.boolean(),
  drill: v.boolean(),
  countdown: whole({ min: 0, max: 10_000 }),
});

export const commandSchema: Schema<Command> = v.union([
  v.picklist([
    ...ACTIONS,
    ...HELD_ACTIONS.flatMap((action) => [`+${action}`, `-${action}`] as const),
    ...ORDERS,
  ]),
  v.object({
    das: whole(HANDLING_RANGES.das),
    arr: whole(HANDLING_RANGES.arr),
    softDrop: whole(HANDLING_RANGES.softDrop),
  }),
]);

const totals = {
  pieces: whole(),
  lines: whole(),
  score: whole(),
  attack: whole(),
  toppedOut: v.boolean(),
  timeMs: whole(),
};

export const resultSchema = v.looseObject({
  ...totals,
  ending: v.string(),
  level: whole(),
  keys: whole(),
  finesseFaults: whole(),
  helped: v.boolean(),
  splitsMs: v.array(whole()),
});

export const matchSetupSchema: Schema<MatchSetup> = v.object({
  seed: whole(),
  level: whole(LEVELS),
  opponent: whole(OPPONENTS),
  rounds: whole(ROUNDS),
});

export const matchCommandSchema: Schema<MatchCommand> = v.object({
  seat: v.picklist([0, 1]),
  command: commandSchema,
});

export const matchResultSchema = v.looseObject({ ...totals, roundsWon: whole(), roundsLost: whole() });

export type SoloResult = v.InferOutput<typeof resultSchema>;
export type MatchResult = v.InferOutput<typeof matchResultSchema>;
