import { join } from 'node:path';
import * as v from 'valibot';
import type { Replay } from '../../../core/GameType';
import { integerSchema } from '../../../core/schemas';
import { JsonFile } from '../../../storage/JsonFile';
import type { Evening } from '../ledger/Evening';

const addressSchema = v.object({
  code: v.pipe(v.string(), v.regex(/^[a-z]{10,64}$/)),
  port: integerSchema({ min: 1, max: 65_535 }),
});

const phonesSchema = v.object({
  table: v.optional(v.object({ ...addressSchema.entries, game: v.string() })),
});

/** What phones must find unchanged to return to a table by themselves. */
export type TableAddress = v.InferOutput<typeof addressSchema>;

const getGameId = ({ startedAt, setup }: Replay<Evening>): string => `${startedAt} ${setup.table.seed}`;

/**
 * The file `phones.json`, which names the latest local game that had phones. The game's own file cannot say so: phones
 * may come in the middle of a game, and a shared replay must not reveal the code.
 */
export class PhonesFile extends JsonFile<v.InferOutput<typeof phonesSchema>> {
  constructor(folder: string) {
    const spec = { format: 'lcr-tui phones', version: 1, schema: phonesSchema, empty: {}, isSecret: true };
    super(join(folder, 'phones.json'), spec);
  }

  findAddress(game: Replay<Evening>): TableAddress | undefined {
    const { table } = this.read();
    return table?.game === getGameId(game) ? table : undefined;
  }

  /** Stores where phones reach a game, or with no `address` that they no longer do. */
  saveAddress(game: Replay<Evening>, address: TableAddress | undefined): void {
    this.update(() => ({ table: address && { ...address, game: getGameId(game) } }));
  }
}
