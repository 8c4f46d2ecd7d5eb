// The definition and messages of Tetris in a room, shared by the server and the client.

import * as v from 'valibot';
import type { Finish, Replay } from '../../../core/GameType';
import type { LogEntry } from '../../../core/Model';
import { integerSchema, timestampSchema } from '../../../core/schemas';
import { createIntegerSetting } from '../../../core/Setting';
import { readGameOption, type RoomFeature, type RoomGame } from '../../../rooms/RoomGame';
import { formatCount } from '../../../text/format';
import { isEdit } from '../engine/commands';
import type { Match, MatchCommand } from '../engine/match/Match';
import { type MatchSetup, SEAT_RANGE } from '../engine/match/matchSetup';
import { DEFAULT_RULES, RULE_SET_IDS } from '../engine/rules';
import { TETRIS_RULES_VERSION } from '../engine/RulesVersion';
import { OPPONENT_LEVELS, OPPONENT_RANGE } from '../modes/opponents';
import { LEVEL_OPTION, ROUNDS_OPTION, RULES_SETTING } from '../modes/options';
import { matchGameType } from '../replays/gameTypes';
import {
  createEntrySchema,
  matchCommandSchema,
  matchSetupSchema,
  tetrisCommandSchema,
} from '../replays/schemas';
import { PRECISE_HANDLING } from './preciseHandling';

export const MAX_ENTRIES_PER_MOVE = 64;

const initialStateSchema = v.object({
  setup: v.pipe(
    matchSetupSchema,
    v.check(({ remote }) => remote === true),
  ),
  startedAt: timestampSchema,
  /** The server's clock at the start of the match. */
  origin: v.pipe(v.number(), v.finite()),
  /** Whether players may use decimals and a DCD. A host of an earlier release does not send it. */
  hasPreciseHandling: v.optional(v.boolean()),
});

/** An entry of the match's log or, last of all, the time at which it ended. Each client computes the result itself. */
const updateSchema = v.union([
  createEntrySchema(matchCommandSchema),
  v.object({ finishedAt: timestampSchema }),
]);

/** The commands that a player may use in a match, which exclude edits, hints, undo and redo. */
const playerCommandSchema = v.pipe(
  tetrisCommandSchema,
  v.check((command) => !isEdit(command) && command !== 'hint' && command !== 'undo' && command !== 'redo'),
);

/** The next entries of one board's log. */
const moveSchema = v.object({
  round: integerSchema(),
  log: v.pipe(v.array(createEntrySchema(playerCommandSchema)), v.maxLength(MAX_ENTRIES_PER_MOVE)),
});

export type TetrisInitialState = v.InferOutput<typeof initialStateSchema>;
export type TetrisUpdate = v.InferOutput<typeof updateSchema>;
export type TetrisMove = v.InferOutput<typeof moveSchema>;

export const ROOM_ROUNDS_OPTION = {
  ...ROUNDS_OPTION,
  fallback: 1,
  help: 'The last board standing wins a round.',
};
export const ROOM_LEVEL_OPTION = {
  ...LEVEL_OPTION,
  label: 'Level',
  help: 'How fast pieces fall, on every board.',
};
export const ROOM_BOT_SKILL_OPTION = createIntegerSetting(
  { key: 'opponent', label: 'Bots', help: 'The skill of any bots that have a seat.' },
  2,
  OPPONENT_RANGE,
  (skill) => `${skill} ${OPPONENT_LEVELS[skill - 1].name}`,
);

/** Returns the room feature of a rule set. The default needs none, because every release knows it. */
function getRulesFeature(id: string): RoomFeature | undefined {
  return id === DEFAULT_RULES.id ? undefined : { name: `rules:${id}`, title: `the ${id} rules` };
}

/** What both the server and the client of a room know about Tetris. */
export const tetrisRoomGame: RoomGame<TetrisInitialState, TetrisUpdate, TetrisMove> = {
  id: 'tetris',
  title: 'Tetris',
  rulesVersion: TETRIS_RULES_VERSION,
  features: [PRECISE_HANDLING, ...RULE_SET_IDS.flatMap((id) => getRulesFeature(id)?.name ?? [])],
  seats: SEAT_RANGE,
  allowsLocalPlayers: false,
  isRealTime: true,
  isResumable: false,
  options: [ROOM_ROUNDS_OPTION, ROOM_LEVEL_OPTION, ROOM_BOT_SKILL_OPTION, RULES_SETTING],
  getRequiredFeature: (options) => getRulesFeature(readGameOption(options, RULES_SETTING)),
  schemas: { initialState: initialStateSchema, update: updateSchema, move: moveSchema },
  describeOptions: (options) =>
    [
      `First to ${formatCount(readGameOption(options, ROOM_ROUNDS_OPTION), 'round')}`,
      `level ${readGameOption(options, ROOM_LEVEL_OPTION)}`,
      `${OPPONENT_LEVELS[readGameOption(options, ROOM_BOT_SKILL_OPTION) - 1].name} bots`,
      `${readGameOption(options, RULES_SETTING)} rules`,
    ].join(', '),
};

/**
 * Returns the replay of a finished match. The server and clients all build it from the same updates, so their files
 * are identical.
 */
export function createRoomMatchReplay(
  { setup, startedAt }: TetrisInitialState,
  match: Match,
  log: readonly LogEntry<MatchCommand>[],
  finishedAt: string,
): Replay<MatchSetup, Match> & { readonly finish: Finish } {
  const gameType = matchGameType;
  const finish = { finishedAt, result: gameType.getResult(match, setup) };
  return { gameType, rulesVersion: gameType.version, setup, startedAt, practice: false, log, finish };
}
