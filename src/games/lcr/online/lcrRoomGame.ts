// The definition and messages of LCR in a room, shared by the server and the client.

import * as v from 'valibot';
import type { Schema } from '../../../core/GameType';
import { integerSchema } from '../../../core/schemas';
import { readGameOption, type RoomGame } from '../../../rooms/RoomGame';
import { formatCount } from '../../../text/format';
import { lcrGameType } from '../gameType';
import type { Evening } from '../ledger/Evening';
import { toLegacyMoney, toLegacyStakeText } from '../ledger/moneySchemas';
import { formatChipValue, parseStake } from '../ledger/Stake';
import { lcrCommandSchema } from '../model/commands';
import { describeHouseRules } from '../model/houseRules';
import { PLAYER_COUNT_RANGE } from '../model/LcrSetup';
import type { LcrPosition } from '../odds/types';
import { FIRST_ROLLER_SETTING, HOUSE_RULE_SETTING, STARTING_CHIPS_SETTING } from '../settings';
import {
  BUY_INS_SETTING,
  CASH_SETTING,
  PASS_DIRECTION_SETTING,
  REAL_DICE_SETTING,
  STAKE_SETTING,
  WINNERS_ONLY_SETTING,
} from '../tableOptions';

/** The room feature of cash on the table, winners-only games, buy-ins, cash-outs and changes to the ledger. */
export const GAME_NIGHT = 'gameNight';

const probabilitySchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** The setup of a game, which every client receives first. */
export interface LcrInitialState extends Evening {
  readonly rulesVersion: number;
}

/**
 * Returns the initial state as it is sent. Clients of earlier releases read `stake` and `ledger` in the older format
 * and ignore unknown keys, so the current format travels beside them in `money`.
 */
export function serialiseInitialState(initialState: LcrInitialState): unknown {
  const { stake, ledger } = initialState;
  return { ...initialState, ...toLegacyMoney(initialState), money: { stake, ledger } };
}

/** Parses an initial state. A host of an earlier release sends neither `money` nor `rulesVersion`. */
export const lcrInitialStateSchema: Schema<LcrInitialState> = v.pipe(
  v.looseObject({ money: v.optional(v.looseObject({})) }),
  v.transform((message): unknown => ({ ...message, ...message.money })),
  v.intersect([
    lcrGameType.schemas.setup,
    v.object({ rulesVersion: v.optional(integerSchema({ min: 1, max: lcrGameType.version }), 1) }),
  ]),
);

const updateSchema = v.union([
  /** A roll is sent as its faces, so that no client needs the seed. `isRolled` means that the room rolled them. */
  v.object({ command: lcrCommandSchema, isRolled: v.optional(v.boolean()) }),
  v.object({
    position: v.pipe(v.string(), v.maxLength(500)),
    odds: v.object({
      method: v.picklist(['exact', 'estimate']),
      margin: probabilitySchema,
      win: v.pipe(v.array(probabilitySchema), v.maxLength(PLAYER_COUNT_RANGE.max)),
      noWinner: probabilitySchema,
      expectedTurns: v.pipe(v.number(), v.finite(), v.minValue(0)),
      neverEnds: v.optional(v.boolean()),
    }),
  }),
]);

const endingSchema = v.picklist(['paid', 'owing']);

const moveSchema = v.union([
  /** `seen` is the number of commands that the sender had received, so that the server can ignore a stale move. */
  v.object({ play: lcrCommandSchema, seen: integerSchema() }),
  v.object({ end: endingSchema }),
]);

/** Whether an evening ended with its debts paid, or still owing. */
export type EveningEnding = v.InferOutput<typeof endingSchema>;
/** A command that the server has applied, or the odds of a position. */
export type LcrUpdate = v.InferOutput<typeof updateSchema>;
/** A command that a client wants to play, or a request to end the evening. */
export type LcrMove = v.InferOutput<typeof moveSchema>;

/** Returns the string that identifies a position in an odds update. */
export function toPositionKey({ chips, turn, pot }: LcrPosition): string {
  return `${chips.join()} ${turn} ${pot}`;
}

/** What both the server and the client of a room know about LCR. */
export const lcrRoomGame: RoomGame<LcrInitialState, LcrUpdate, LcrMove> = {
  id: 'lcr',
  title: 'LCR',
  // This stays at 1, because clients of earlier releases must match it to join. Each initial state has its own game's
  // rules version.
  rulesVersion: 1,
  features: [GAME_NIGHT],
  seats: PLAYER_COUNT_RANGE,
  allowsLocalPlayers: true,
  isRealTime: false,
  isResumable: true,
  options: [
    STAKE_SETTING,
    STARTING_CHIPS_SETTING,
    HOUSE_RULE_SETTING,
    REAL_DICE_SETTING,
    PASS_DIRECTION_SETTING,
    FIRST_ROLLER_SETTING,
    WINNERS_ONLY_SETTING,
    CASH_SETTING,
    BUY_INS_SETTING,
  ],
  schemas: { initialState: lcrInitialStateSchema, update: updateSchema, move: moveSchema },
  getLegacyValue: ({ key, value }) =>
    key === STAKE_SETTING.key ? toLegacyStakeText(String(value)) : undefined,
  describeOptions(options) {
    const stake = parseStake(readGameOption(options, STAKE_SETTING));
    const dice = [
      ...(readGameOption(options, REAL_DICE_SETTING) ? ['real dice'] : []),
      `passing ${readGameOption(options, PASS_DIRECTION_SETTING)}`,
    ];
    return [
      describeHouseRules(readGameOption(options, HOUSE_RULE_SETTING)).title,
      `${formatCount(readGameOption(options, STARTING_CHIPS_SETTING), 'chip')} each`,
      stake ? `${formatChipValue(1, stake)} a chip` : 'no stake',
      ...(readGameOption(options, CASH_SETTING) ? ['cash'] : []),
      ...(readGameOption(options, WINNERS_ONLY_SETTING) ? ['winners only'] : dice),
    ].join(', ');
  },
};
