import { startWorker, type WorkerThread } from '../../../core/workers';
import type { RollCount } from './chance/sampleRolls';
import type { Position } from './types';

/** The length of a game, from a worker thread. It is asked one thing at a time, so tables that fly by cost nothing. */
export class LiveLength {
  private readonly known = new WeakMap<Position, RollCount>();
  private readonly worker: WorkerThread = startWorker('games/lcr/odds/live/lengthWorker');
  private wanted: Position | undefined;
  private asked: Position | undefined;

  constructor(onChange: () => void, onError: (error: unknown) => void) {
    this.worker.on('error', onError).on('message', (rolls: RollCount) => {
      if (!this.asked) return;
      this.known.set(this.asked, rolls);
      this.asked = undefined;
      this.ask();
      onChange();
    });
    // After the listeners, which would keep the process alive again.
    this.worker.unref();
  }

  follow(position: Position): void {
    this.wanted = position;
    this.ask();
  }

  /** The answer for that very object, once there is one. */
  rollsOf(position: Position): RollCount | undefined {
    return this.known.get(position);
  }

  close(): void {
    this.wanted = this.asked = undefined;
    void this.worker.terminate();
  }

  private ask(): void {
    if (this.asked || !this.wanted || this.known.has(this.wanted)) return;
    this.asked = this.wanted;
    this.worker.postMessage(this.asked);
  }
}
