import { WorkerClient } from '../../../workers/WorkerClient';
import type { WorkerTask } from '../../../workers/WorkerTask';
import type { OddsAnswer, OddsQuestion, refineOdds } from './oddsWorker';
import { isSolvable } from './positions';
import type { estimateRolls, RollsEstimate } from './simulation/estimateRolls';
import type { LcrPosition, Odds, OddsSource } from './types';

const ODDS_TASK: WorkerTask<typeof refineOdds> = { module: 'games/lcr/odds/oddsWorker', name: 'refineOdds' };

/** In a longer game, only this many evenly spaced positions get odds, in addition to the most recent ones. */
const MAX_SAMPLED_POSITIONS = 1024;
const RECENT_POSITIONS = 64;

interface CacheEntry extends OddsQuestion {
  readonly isSolvable: boolean;
  odds?: Odds;
  isFinal: boolean;
}

/** Computes odds on a worker thread while the game goes on, and calls `onChange` as they arrive and improve. */
export class LiveOdds implements OddsSource {
  /** The map is weak, so that a game's odds are freed with the game. */
  private readonly entries = new WeakMap<LcrPosition, CacheEntry>();
  private requested = new Map<number, CacheEntry>();
  private nextId: number = 0;
  private readonly worker: WorkerClient<typeof refineOdds>;
  private isClosed: boolean = false;

  constructor(
    private readonly onChange: () => void,
    onError: (error: unknown) => void,
  ) {
    this.worker = new WorkerClient(ODDS_TASK, onError, (answers) => this.onAnswers(answers));
  }

  setPositions(positions: readonly LcrPosition[]): void {
    if (this.isClosed) return;
    const entries = samplePositions(positions).map((position) => this.getEntry(position));
    const last = entries.pop();
    const current = last?.isFinal ? undefined : last;
    const earlier = entries.filter(needsAnswer).reverse();
    this.requested = new Map([...earlier, ...(current ? [current] : [])].map((entry) => [entry.id, entry]));
    // The answers arrive as progress reports, so the task's result is not used.
    this.worker.request({ current, earlier }, () => undefined);
  }

  /**
   * Returns the best odds so far for this position object. In a very long game, some earlier positions never get any.
   */
  getOdds(position: LcrPosition): Odds | undefined {
    return this.entries.get(position)?.odds;
  }

  close(): void {
    this.isClosed = true;
    this.requested.clear();
    this.worker.close();
  }

  private getEntry(position: LcrPosition): CacheEntry {
    let entry = this.entries.get(position);
    if (!entry) {
      // Copy only these fields, because anything else in the object would be sent to the worker too.
      const { chips, turn, rules, pot } = position;
      const copy = { chips, turn, rules, pot };
      entry = { id: this.nextId++, position: copy, isSolvable: isSolvable(copy), isFinal: false };
      this.entries.set(position, entry);
    }
    return entry;
  }

  private onAnswers(answers: readonly OddsAnswer[]): void {
    let hasChanged = false;
    for (const { id, odds, isFinal } of answers) {
      const entry = this.requested.get(id);
      if (!entry) continue;
      entry.isFinal ||= isFinal;
      if (entry.odds && entry.odds.margin <= odds.margin) continue;
      entry.odds = odds;
      hasChanged = true;
    }
    if (hasChanged) this.onChange();
  }
}

/** Returns whether to ask about an earlier position. Its first estimate is enough, unless it can be solved exactly. */
function needsAnswer({ odds, isSolvable, isFinal }: CacheEntry): boolean {
  return !odds || (isSolvable && !isFinal);
}

/**
 * Chooses the positions that get odds. The stride is a power of two, so that the same positions stay chosen as the
 * game grows.
 */
function samplePositions(positions: readonly LcrPosition[]): LcrPosition[] {
  let stride = 1;
  while (positions.length > stride * MAX_SAMPLED_POSITIONS) stride *= 2;
  return positions.filter((_, i) => i % stride === 0 || i >= positions.length - RECENT_POSITIONS);
}

const LENGTH_TASK: WorkerTask<typeof estimateRolls> = {
  module: 'games/lcr/odds/simulation/estimateRolls',
  name: 'estimateRolls',
};

/**
 * Estimates the length of a game on a worker thread. The worker gets one request at a time, so tables that the user
 * passes quickly cost nothing.
 */
export class GameLengthEstimator {
  private readonly results = new WeakMap<LcrPosition, RollsEstimate>();
  private readonly worker: WorkerClient<typeof estimateRolls>;

  constructor(
    private readonly onChange: () => void,
    onError: (error: unknown) => void,
  ) {
    this.worker = new WorkerClient(LENGTH_TASK, onError);
  }

  setPosition(position: LcrPosition): void {
    if (this.results.has(position)) return this.worker.cancel();
    this.worker.request(position, (rolls) => {
      this.results.set(position, rolls);
      this.onChange();
    });
  }

  /** Returns the estimate for this position object, once there is one. */
  getRolls(position: LcrPosition): RollsEstimate | undefined {
    return this.results.get(position);
  }

  close(): void {
    this.worker.close();
  }
}
