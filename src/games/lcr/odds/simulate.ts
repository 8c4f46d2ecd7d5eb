import { availableParallelism } from 'node:os';
import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import type { Range } from '../../../core/numbers';
import { integerSchema, looseSeedSchema, validateArgument, withDefaults } from '../../../core/schemas';
import { formatInteger } from '../../../text/format';
import { countWorkersThatFit, WorkerClient } from '../../../workers/WorkerClient';
import type { WorkerTask } from '../../../workers/WorkerTask';
import { getHouseRules } from '../model/houseRules';
import { type OddsQuery, parseOddsQuery } from './positions';
import {
  addCounts,
  countBatches,
  createEmptyCounts,
  type OutcomeCounts,
  playBatch,
  type SimulationJob,
} from './simulation/batches';
import { MAX_PLAYOUT_TURNS } from './simulation/Playout';
import { type GameLength, getShareMargin, summariseLengths } from './simulation/statistics';

const BATCH_TASK: WorkerTask<typeof playBatch> = {
  module: 'games/lcr/odds/simulation/batches',
  name: 'playBatch',
};

export const SIMULATED_GAMES_RANGE: Range = { min: 1, max: 10_000_000_000 };

/** The result of `simulate`. */
export interface Simulation {
  /** The number of games played. */
  readonly games: number;
  /** The number of games that each seat won. */
  readonly wins: readonly number[];
  /** The number of games that nobody won. */
  readonly noWinner: number;
  /** The half-width of the 95% confidence interval of each count's share of the games, from 0 to 1. */
  readonly margins: { readonly wins: readonly number[]; readonly noWinner: number };
  /** The length of a game in turns, including the turns of players without chips. */
  readonly turns: GameLength;
  /** The length of a game in rolls, which are the turns with dice. */
  readonly rolls: GameLength;
  /** `lengths[t]` is the number of games that took t turns. */
  readonly lengths: readonly number[];
  /** `rollLengths[r]` is the number of games that took r rolls. */
  readonly rollLengths: readonly number[];
}

/** The options of `simulate`. */
export interface SimulationOptions {
  /** The number of games to play. The default is 1,000,000. */
  readonly games?: number;
  /** The seed for the dice. The default is 0. */
  readonly seed?: number;
  /** The most cores to use. The default is all of them, and the result does not depend on it. */
  readonly cores?: number;
  /** Called with the fraction of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

const DEFAULT_OPTIONS = { games: 1_000_000, seed: 0, cores: undefined, onProgress: undefined };
const optionsSchema = v.object({
  games: integerSchema(SIMULATED_GAMES_RANGE),
  seed: looseSeedSchema,
  cores: v.optional(integerSchema({ min: 1, max: Number.MAX_SAFE_INTEGER })),
  onProgress: v.nullish(v.function()),
});

/** The fewest batches that justify a worker thread. Fewer are played in less time than a thread takes to start. */
const BATCHES_PER_WORKER = 8;

/** Plays many complete games from a position, and counts their winners and lengths. */
export async function simulate(query: OddsQuery, rawOptions: SimulationOptions = {}): Promise<Simulation> {
  const position = parseOddsQuery(query);
  const options = validateArgument(
    optionsSchema,
    withDefaults(DEFAULT_OPTIONS, rawOptions, 'options'),
    'options',
  );
  const { games, cores = Infinity, onProgress } = options;
  // Only the text of a seed matters. Convert it here, because an object would lose its `toString` on the way to a
  // worker.
  const seed = validateArgument(looseSeedSchema, String(options.seed), 'options.seed');
  const job = { position, games, seed };
  const total = createEmptyCounts(job);
  const onBatch = (counts: OutcomeCounts): void => {
    addCounts(total, counts);
    if (total.isTooLong) {
      throw new InputError(
        `A game at this table passed ${formatInteger(MAX_PLAYOUT_TURNS)} turns, so it practically never ends. Use fewer chips.`,
      );
    }
    onProgress?.(total.games / games);
  };
  const batches = countBatches(job);
  const workers = Math.min(
    cores,
    availableParallelism(),
    countWorkersThatFit(),
    Math.floor(batches / BATCHES_PER_WORKER),
  );
  if (workers > 0) await playOnWorkers(job, workers, onBatch);
  else for (let batch = 0; batch < batches; batch++) onBatch(playBatch({ job, batch }));
  return toSimulation(total, getHouseRules(position.rules).needsDots);
}

function toSimulation(
  { games, wins, noWinner, lengths, rollLengths }: OutcomeCounts,
  canHaveNoWinner: boolean,
): Simulation {
  return {
    games,
    wins,
    noWinner,
    margins: {
      wins: wins.map((count) => getShareMargin(count, games)),
      noWinner: canHaveNoWinner ? getShareMargin(noWinner, games) : 0,
    },
    turns: summariseLengths(lengths),
    rolls: summariseLengths(rollLengths),
    lengths,
    rollLengths,
  };
}

async function playOnWorkers(
  job: SimulationJob,
  threads: number,
  onBatch: (counts: OutcomeCounts) => void,
): Promise<void> {
  let rejectAll: (error: unknown) => void = () => undefined;
  const failure = new Promise<never>((_, reject) => (rejectAll = reject));
  const workers = Array.from({ length: threads }, () => new WorkerClient(BATCH_TASK, rejectAll));
  let batchesLeft = countBatches(job);
  const playBatches = async (worker: WorkerClient<typeof playBatch>): Promise<void> => {
    while (batchesLeft > 0) {
      const batch = --batchesLeft;
      onBatch(await new Promise<OutcomeCounts>((resolve) => worker.request({ job, batch }, resolve)));
    }
  };
  try {
    await Promise.race([Promise.all(workers.map(playBatches)), failure]);
  } finally {
    for (const worker of workers) worker.close();
  }
}
