import * as v from 'valibot';
import type { GameType, Schema } from '../../core/GameType';
import { integerSchema } from '../../core/schemas';
import { formatCount } from '../../text/format';
import { truncate } from '../../text/text';
import type { Evening } from './ledger/Evening';
import { ledgerSchema, migrateMoney, stakeSchema } from './ledger/moneySchemas';
import { lcrCommandSchema } from './model/commands';
import { LCR_RULES_VERSION, LcrModel } from './model/LcrModel';
import { LCR_SETUP_SCHEMAS, PLAYER_COUNT_RANGE } from './model/LcrSetup';

const { players, chips, rules, first } = LCR_SETUP_SCHEMAS;

const eveningSchema: Schema<Evening> = v.pipe(
  v.object({
    table: v.object(LCR_SETUP_SCHEMAS),
    realDice: v.boolean(),
    stake: v.nullable(stakeSchema),
    group: v.optional(v.string()),
    room: v.optional(v.string()),
    ledger: ledgerSchema,
  }),
  v.transform((evening) => ({ ...evening, ...migrateMoney(evening.stake, evening.ledger) })),
);

export const lcrResultSchema = v.looseObject({
  players: v.pipe(players, v.minLength(PLAYER_COUNT_RANGE.min), v.maxLength(PLAYER_COUNT_RANGE.max)),
  chips,
  rules,
  first,
  winner: v.nullable(v.string()),
  turns: integerSchema(),
  pot: integerSchema(),
  fixedDice: v.boolean(),
  corrected: v.optional(v.boolean()),
  withdrawn: v.optional(players),
});
/** The result of a finished game, as its record stores it. */
export type LCRResult = v.InferOutput<typeof lcrResultSchema>;

/** Returns a game's title in lists, such as `LCR game 2: Ann, Bo`. */
export function formatLcrTitle(names: readonly string[], gamesBefore: number): string {
  return truncate(`LCR${gamesBefore > 0 ? ` game ${gamesBefore + 1}` : ''}: ${names.join(', ')}`, 40);
}

/** Returns a summary such as `Ann won in 12 turns`. */
export function formatLcrOutcome({ winner, turns }: LCRResult): string {
  return `${winner ?? 'Nobody'} won${turns > 0 ? ` in ${formatCount(turns, 'turn')}` : ''}`;
}

/** Tells the store how to save, replay and summarise games of LCR. */
export const lcrGameType: GameType<Evening, LcrModel, LCRResult> = {
  game: 'lcr',
  version: LCR_RULES_VERSION,
  schemas: { setup: eveningSchema, command: lcrCommandSchema, result: lcrResultSchema },
  continuesAfterFinish: true,
  create: ({ table }, rulesVersion, logLength) => new LcrModel(table, rulesVersion, logLength),
  getMode: ({ table }) => table.rules,
  getTitle: ({ table, ledger }) => formatLcrTitle(table.players, ledger.games),
  getRoomId: ({ room }) => room,
  isMilestone: () => true,
  isBlank: ({ canUndo, canRedo }, { ledger }) => !canUndo && !canRedo && ledger.games === 0,
  describeProgress: ({ isOver, standing }) =>
    isOver ? 'between games' : formatCount(standing.turn?.number ?? 0, 'turn'),
  getResult: ({
    winner,
    standing,
    isCorrected,
    withdrawn,
    table: { players, chips, rules, first, dice },
  }) => ({
    winner: winner?.name ?? null,
    turns: standing.turn?.number ?? 0,
    pot: standing.pot,
    players: [...players],
    chips,
    rules,
    first,
    fixedDice: dice.length > 0,
    ...(isCorrected && { corrected: true }),
    ...(withdrawn.length > 0 && { withdrawn }),
  }),
  assess: (_, result) => ({ outcome: formatLcrOutcome(result) }),
};
