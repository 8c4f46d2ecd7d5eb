import { WorkerClient } from '../../../workers/WorkerClient';
import type { WorkerTask } from '../../../workers/WorkerTask';
import type { Answer, Question } from './live/messages';
import type { refineOdds } from './live/worker';
import { isSolvable } from './positions';
import type { Odds, OddsSource, Position } from './types';

const ODDS_TASK: WorkerTask<typeof refineOdds> = { module: 'games/lcr/odds/live/worker', name: 'refineOdds' };

/** A longer game is thinned out to at most this many positions, besides its most recent ones. */
const MOST_SPREAD = 1024;
const RECENT = 64;

interface Entry extends Question {
  readonly isSolvable: boolean;
  odds?: Odds;
  isFinal: boolean;
}

/** Odds that arrive from a worker thread, and improve, while the game goes on. */
export class LiveOdds implements OddsSource {
  /** Weak, so that the odds of a game go when the game does. */
  private readonly entries = new WeakMap<Position, Entry>();
  private asked = new Map<number, Entry>();
  private nextId: number = 0;
  private readonly worker: WorkerClient<typeof refineOdds>;
  private isClosed: boolean = false;

  constructor(
    private readonly onChange: () => void,
    onError: (error: unknown) => void,
  ) {
    this.worker = new WorkerClient(ODDS_TASK, onError, (answers) => this.receive(answers));
  }

  follow(positions: readonly Position[]): void {
    if (this.isClosed) return;
    const entries = thinned(positions).map((position) => this.entryOf(position));
    const last = entries.pop();
    const present = last?.isFinal ? undefined : last;
    const earlier = entries.filter(needsAnswer).reverse();
    this.asked = new Map([...earlier, ...(present ? [present] : [])].map((entry) => [entry.id, entry]));
    // The answers come as progress reports, so the result says nothing.
    this.worker.request({ present, earlier }, () => undefined);
  }

  /** The best answer so far for that very object. In a very long game, some earlier positions never get one. */
  oddsOf(position: Position): Odds | undefined {
    return this.entries.get(position)?.odds;
  }

  close(): void {
    this.isClosed = true;
    this.asked.clear();
    this.worker.close();
  }

  private entryOf(position: Position): Entry {
    let entry = this.entries.get(position);
    if (!entry) {
      // Copied field by field, since whatever else the object holds would be sent to the worker too.
      const { chips, turn, rules, pot } = position;
      const bare = { chips, turn, rules, pot };
      entry = { id: this.nextId++, position: bare, isSolvable: isSolvable(bare), isFinal: false };
      this.entries.set(position, entry);
    }
    return entry;
  }

  private receive(answers: readonly Answer[]): void {
    let hasChanged = false;
    for (const { id, odds, isFinal } of answers) {
      const entry = this.asked.get(id);
      if (!entry) continue;
      entry.isFinal ||= isFinal;
      if (entry.odds && entry.odds.margin <= odds.margin) continue;
      entry.odds = odds;
      hasChanged = true;
    }
    if (hasChanged) this.onChange();
  }
}

/** An earlier position keeps its estimate, unless it can have an exact answer. */
function needsAnswer({ odds, isSolvable, isFinal }: Entry): boolean {
  return !odds || (isSolvable && !isFinal);
}

/** The stride is a power of two, so that the same positions stay chosen as the game grows. */
function thinned(positions: readonly Position[]): Position[] {
  let stride = 1;
  while (positions.length > stride * MOST_SPREAD) stride *= 2;
  return positions.filter((_, i) => i % stride === 0 || i >= positions.length - RECENT);
}
