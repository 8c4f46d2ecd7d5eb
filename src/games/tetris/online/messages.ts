// What a match in a room is told, and what each board sends.

import * as v from 'valibot';
import { integerSchema, timestampSchema } from '../../../core/schemas';
import { isEdit } from '../engine/commands';
import {
  createEntrySchema,
  matchCommandSchema,
  matchSetupSchema,
  tetrisCommandSchema,
} from '../replays/schemas';

export const ENTRIES_A_MOVE = 64;

export const openingSchema = v.object({
  setup: v.pipe(
    matchSetupSchema,
    v.check(({ remote }) => remote === true),
  ),
  startedAt: timestampSchema,
  /** The room's clock when the match began. */
  origin: v.pipe(v.number(), v.finite()),
});

/** The match's log, line by line, and then when it ended. Everyone works out the result for themselves. */
export const postSchema = v.union([
  createEntrySchema(matchCommandSchema),
  v.object({ finishedAt: timestampSchema }),
]);

/** What hands can do to a board in a match: no edit, hint or undo. */
const playSchema = v.pipe(
  tetrisCommandSchema,
  v.check((command) => !isEdit(command) && command !== 'hint' && command !== 'undo' && command !== 'redo'),
);

/** The next lines of one board's own log. */
export const moveSchema = v.object({
  round: integerSchema(),
  log: v.pipe(v.array(createEntrySchema(playSchema)), v.maxLength(ENTRIES_A_MOVE)),
});

export type MatchOpening = v.InferOutput<typeof openingSchema>;
export type MatchPost = v.InferOutput<typeof postSchema>;
export type MatchMove = v.InferOutput<typeof moveSchema>;
