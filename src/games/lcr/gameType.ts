import * as v from 'valibot';
import type { GameType, Schema } from '../../core/GameType';
import { integerSchema } from '../../core/schemas';
import { formatCount } from '../../text/format';
import { truncate } from '../../text/text';
import type { Evening } from './ledger/Evening';
import { ledgerSchema, migrateMoney, stakeSchema } from './ledger/storedMoney';
import { commandSchema } from './model/commands';
import { LCRGame, RULES_VERSION } from './model/LCRGame';
import { PLAYERS, TABLE_ENTRIES } from './model/table';

const { players, chips, rules, first } = TABLE_ENTRIES;

const setup: Schema<Evening> = v.pipe(
  v.object({
    table: v.object(TABLE_ENTRIES),
    realDice: v.boolean(),
    stake: v.nullable(stakeSchema),
    group: v.optional(v.string()),
    room: v.optional(v.string()),
    ledger: ledgerSchema,
  }),
  v.transform((evening) => ({ ...evening, ...migrateMoney(evening.stake, evening.ledger) })),
);

export const resultSchema = v.looseObject({
  players: v.pipe(players, v.minLength(PLAYERS.min), v.maxLength(PLAYERS.max)),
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
export type LCRResult = v.InferOutput<typeof resultSchema>;

/** Returns a game's title in lists, such as `LCR game 2: Ann, Bo`. */
export function gameTitle(names: readonly string[], gamesBefore: number): string {
  return truncate(`LCR${gamesBefore > 0 ? ` game ${gamesBefore + 1}` : ''}: ${names.join(', ')}`, 40);
}

export function outcomeText({ winner, turns }: LCRResult): string {
  return `${winner ?? 'Nobody'} won${turns > 0 ? ` in ${formatCount(turns, 'turn')}` : ''}`;
}

export const lcrGameType: GameType<Evening, LCRGame, LCRResult> = {
  game: 'lcr',
  version: RULES_VERSION,
  schemas: { setup, command: commandSchema, result: resultSchema },
  continuesAfterFinish: true,
  create: ({ table }, rulesVersion, logLength) => new LCRGame(table, rulesVersion, logLength),
  getMode: ({ table }) => table.rules,
  getTitle: ({ table, ledger }) => gameTitle(table.players, ledger.games),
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
  assess: (_, result) => ({ outcome: outcomeText(result) }),
};
