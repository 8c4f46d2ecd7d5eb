import { availableParallelism } from 'node:os';
import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import type { Range } from '../../../core/numbers';
import { integerSchema, looseSeedSchema, validateArgument, withDefaults } from '../../../core/schemas';
import { formatInteger } from '../../../text/format';
import { countWorkersThatFit, WorkerClient } from '../../../workers/WorkerClient';
import type { WorkerTask } from '../../../workers/WorkerTask';
import { rulesOf } from '../model/houseRules';
import { type OddsQuery, positionFrom } from './query';
import { addTally, batchCount, emptyTally, type Job, playBatch, type Tally } from './simulation/batches';
import { LONGEST_GAME } from './simulation/Playout';
import { type GameLength, marginOf, summarised } from './simulation/statistics';

const BATCH_TASK: WorkerTask<typeof playBatch> = {
  module: 'games/lcr/odds/simulation/batches',
  name: 'playBatch',
};

export const GAMES: Range = { min: 1, max: 10_000_000_000 };

export interface Simulation {
  readonly games: number;
  /** The games that each seat won. */
  readonly wins: readonly number[];
  /** The games that nobody won. */
  readonly noWinner: number;
  /** The 95% half-width of each count's share of the games, from 0 to 1. */
  readonly margins: { readonly wins: readonly number[]; readonly noWinner: number };
  /** A game's length in turns, empty ones included. */
  readonly turns: GameLength;
  /** A game's length in rolls, which are the turns with dice. */
  readonly rolls: GameLength;
  /** `lengths[t]` games took t turns. */
  readonly lengths: readonly number[];
  /** `rollLengths[r]` games took r rolls. */
  readonly rollLengths: readonly number[];
}

export interface SimulationOptions {
  readonly games?: number;
  readonly seed?: number;
  /** The most to use; all of them by default. The result does not depend on it. */
  readonly cores?: number;
  /** Told how much of the work is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

const DEFAULTS = { games: 1_000_000, seed: 0, cores: undefined, onProgress: undefined };
const optionsSchema = v.object({
  games: integerSchema(GAMES),
  seed: looseSeedSchema,
  cores: v.optional(integerSchema({ min: 1, max: Number.MAX_SAFE_INTEGER })),
  onProgress: v.nullish(v.function()),
});

/** Fewer batches than this are played sooner than a thread starts. */
const BATCHES_PER_WORKER = 8;

/** Plays whole games from a position, and counts how they end. */
export async function simulate(query: OddsQuery, given: SimulationOptions = {}): Promise<Simulation> {
  const position = positionFrom(query);
  const options = validateArgument(optionsSchema, withDefaults(DEFAULTS, given, 'options'), 'options');
  const { games, cores = Infinity, onProgress } = options;
  // Only a seed's spelling counts, and an object would lose its own on the way to a worker.
  const seed = validateArgument(looseSeedSchema, String(options.seed), 'options.seed');
  const job = { position, games, seed };
  const total = emptyTally(job);
  const count = (tally: Tally): void => {
    addTally(total, tally);
    if (total.isTooLong) {
      throw new InputError(
        `A game at this table passed ${formatInteger(LONGEST_GAME)} turns, so it practically never ends. Use fewer chips.`,
      );
    }
    onProgress?.(total.games / games);
  };
  const batches = batchCount(job);
  const workers = Math.min(
    cores,
    availableParallelism(),
    countWorkersThatFit(),
    Math.floor(batches / BATCHES_PER_WORKER),
  );
  if (workers > 0) await playOnWorkers(job, workers, count);
  else for (let batch = 0; batch < batches; batch++) count(playBatch({ job, batch }));
  return resultOf(total, rulesOf(position.rules).needsDots);
}

function resultOf({ games, wins, noWinner, lengths, rollLengths }: Tally, canBeLost: boolean): Simulation {
  return {
    games,
    wins,
    noWinner,
    margins: {
      wins: wins.map((count) => marginOf(count, games)),
      noWinner: canBeLost ? marginOf(noWinner, games) : 0,
    },
    turns: summarised(lengths),
    rolls: summarised(rollLengths),
    lengths,
    rollLengths,
  };
}

async function playOnWorkers(job: Job, threads: number, count: (tally: Tally) => void): Promise<void> {
  let rejectAll: (error: unknown) => void = () => undefined;
  const failure = new Promise<never>((_, reject) => (rejectAll = reject));
  const workers = Array.from({ length: threads }, () => new WorkerClient(BATCH_TASK, rejectAll));
  let batchesLeft = batchCount(job);
  const playBatches = async (worker: WorkerClient<typeof playBatch>): Promise<void> => {
    while (batchesLeft > 0) {
      const batch = --batchesLeft;
      count(await new Promise<Tally>((resolve) => worker.request({ job, batch }, resolve)));
    }
  };
  try {
    await Promise.race([Promise.all(workers.map(playBatches)), failure]);
  } finally {
    for (const worker of workers) worker.close();
  }
}
