// What a table in a room is told, and what it may ask for.

import * as v from 'valibot';
import type { Schema } from '../../../core/GameType';
import { integerSchema } from '../../../core/schemas';
import { lcrGameType } from '../gameType';
import type { Evening } from '../ledger/Evening';
import { toOldMoney } from '../ledger/storedMoney';
import { commandSchema } from '../model/commands';
import { PLAYERS } from '../model/table';
import type { Position } from '../odds/types';

const chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** How a game in a room begins. */
export interface TableOpening extends Evening {
  readonly rulesVersion: number;
}

/**
 * Returns the opening as it is sent. Guests of earlier releases read `stake` and `ledger` in the older format and
 * ignore what they do not know, so the present format travels beside them in `money`.
 */
export function openingMessage(opening: TableOpening): unknown {
  const { stake, ledger } = opening;
  return { ...opening, ...toOldMoney(opening), money: { stake, ledger } };
}

/** Reads an opening. A host of an earlier release sends neither `money` nor `rulesVersion`. */
export const openingSchema: Schema<TableOpening> = v.pipe(
  v.looseObject({ money: v.optional(v.looseObject({})) }),
  v.transform((message): unknown => ({ ...message, ...message.money })),
  v.intersect([
    lcrGameType.schemas.setup,
    v.object({ rulesVersion: v.optional(integerSchema({ min: 1, max: lcrGameType.version }), 1) }),
  ]),
);

export const postSchema = v.union([
  /** A roll comes as its faces, so that nobody needs the seed. `isRolled` means that chance gave them. */
  v.object({ command: commandSchema, isRolled: v.optional(v.boolean()) }),
  v.object({
    position: v.pipe(v.string(), v.maxLength(500)),
    odds: v.object({
      method: v.picklist(['exact', 'estimate']),
      margin: chance,
      win: v.pipe(v.array(chance), v.maxLength(PLAYERS.max)),
      noWinner: chance,
      expectedTurns: v.pipe(v.number(), v.finite(), v.minValue(0)),
      neverEnds: v.optional(v.boolean()),
    }),
  }),
]);

export const moveSchema = v.union([
  /** `seen` counts the commands that the mover knew of. */
  v.object({ play: commandSchema, seen: integerSchema() }),
  v.object({ end: v.picklist(['paid', 'owing']) }),
]);

export type TablePost = v.InferOutput<typeof postSchema>;
export type TableMove = v.InferOutput<typeof moveSchema>;

export function nameOf({ chips, turn, pot }: Position): string {
  return `${chips.join()} ${turn} ${pot}`;
}
