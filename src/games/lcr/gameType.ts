import * as v from 'valibot';
import type { GameType, Schema } from '../../core/GameType';
import { integerSchema } from '../../core/schemas';
import { formatCount } from '../../text/format';
import { truncate } from '../../text/text';
import type { Evening } from './ledger/Evening';
import { getGameTally } from './ledger/gameTally';
import { ledgerSchema, migrateMoney, stakeSchema } from './ledger/moneySchemas';
import { lcrCommandSchema, ledgerEventSchema } from './model/commands';
import { LCR_RULES_VERSION, LcrModel } from './model/LcrModel';
import { LCR_SETUP_SCHEMAS, PLAYER_COUNT_RANGE } from './model/LcrSetup';
import { isLedgerEvent } from './model/TableState';

const { players, chips, rules, first } = LCR_SETUP_SCHEMAS;

const eveningSchema: Schema<Evening> = v.pipe(
  v.object({
    table: v.object(LCR_SETUP_SCHEMAS),
    realDice: v.boolean(),
    stake: v.nullable(stakeSchema),
    cash: v.optional(v.boolean()),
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
  latecomers: v.optional(players),
  boughtIn: v.optional(players),
  cashedOut: v.optional(v.array(v.object({ name: v.string(), chips: integerSchema() }))),
  ledgerEvents: v.optional(v.array(ledgerEventSchema)),
  unfinished: v.optional(v.boolean()),
});
/** The result of a finished game, as its record stores it. */
export type LCRResult = v.InferOutput<typeof lcrResultSchema>;

/** Returns a game's title in lists, such as `LCR game 2: Ann, Bo`. */
export function formatLcrTitle(names: readonly string[], gamesBefore: number): string {
  return truncate(`LCR${gamesBefore > 0 ? ` game ${gamesBefore + 1}` : ''}: ${names.join(', ')}`, 40);
}

/** Returns a summary such as `Ann won in 12 turns`. */
export function formatLcrOutcome({ winner, turns, unfinished }: LCRResult): string {
  if (unfinished) return 'Not finished';
  return `${winner ?? 'Nobody'} won${turns > 0 ? ` in ${formatCount(turns, 'turn')}` : ''}`;
}

function getLcrResult(game: LcrModel): LCRResult {
  const { standing, isCorrected, table } = game;
  const { winner, ...tally } = getGameTally(game);
  return {
    winner,
    turns: standing.turn?.number ?? 0,
    pot: standing.pot,
    players: [...table.players],
    chips: table.chips,
    rules: table.rules,
    first: table.first,
    fixedDice: table.dice.length > 0,
    ...(isCorrected && { corrected: true }),
    ...tally,
  };
}

/** Tells the store how to save, replay and summarise games of LCR. */
export const lcrGameType: GameType<Evening, LcrModel, LCRResult> = {
  game: 'lcr',
  version: LCR_RULES_VERSION,
  schemas: { setup: eveningSchema, command: lcrCommandSchema, result: lcrResultSchema },
  continuesAfterFinish: true,
  hasInterimResult: ({ standing }) => standing.moneyEvents?.some(isLedgerEvent) ?? false,
  create: ({ table }, rulesVersion, logLength) => new LcrModel(table, rulesVersion, logLength),
  getMode: ({ table }) => table.rules,
  getTitle: ({ table, ledger }) => formatLcrTitle(table.players, ledger.games),
  getRoomId: ({ room }) => room,
  isMilestone: () => true,
  isBlank: ({ canUndo, canRedo }, { ledger }) => !canUndo && !canRedo && ledger.games === 0,
  describeProgress: ({ isOver, standing, table }) =>
    isOver
      ? 'between games'
      : table.winnersOnly
        ? 'no winner yet'
        : formatCount(standing.turn?.number ?? 0, 'turn'),
  getResult: getLcrResult,
  assess: (_, result) => ({ outcome: formatLcrOutcome(result) }),
};
