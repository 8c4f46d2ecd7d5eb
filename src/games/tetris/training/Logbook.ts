import { join } from 'node:path';
import * as v from 'valibot';
import { integerSchema } from '../../../core/schemas';
import type { GameStore } from '../../../storage/GameStore';
import { JsonFile } from '../../../storage/JsonFile';
import type { Saveable } from '../../../storage/SaveRetryQueue';
import { noProgress, type Progress, replacing, type Result, withResult } from './progress';

const SCORE = {
  name: v.string(),
  tries: integerSchema(),
  solved: integerSchema(),
  recent: v.pipe(v.string(), v.regex(/^[+-]*$/)),
};
const PROGRESS = v.object({
  ...SCORE,
  streak: integerSchema(),
  bestStreak: integerSchema(),
  kinds: v.array(v.object(SCORE)),
});

export function progressFile(folder: string): JsonFile<{ trainers: readonly Progress[] }> {
  return new JsonFile<{ trainers: readonly Progress[] }>(join(folder, 'training.json'), {
    format: 'lcr-tui training',
    version: 1,
    schema: v.object({ trainers: v.array(PROGRESS) }),
    empty: { trainers: [] },
  });
}

/** One trainer's progress. Results are added to what the file holds then, and wait in the backlog while it cannot be written. */
export class Logbook implements Saveable {
  progress: Progress;
  /** Only since it was opened. */
  sitting: Progress;
  private unsaved: Result[] = [];

  constructor(
    private readonly store: GameStore,
    name: string,
  ) {
    this.progress = this.sitting = noProgress(name);
  }

  /** Throws if the file is damaged or newer. */
  read(): void {
    this.progress = this.among(progressFile(this.store.folder).read().trainers);
  }

  add(result: Result): void {
    this.progress = withResult(this.progress, result);
    this.sitting = withResult(this.sitting, result);
    this.unsaved.push(result);
    this.store.retryQueue.scheduleSave(this);
  }

  write(): void {
    if (this.unsaved.length === 0) return;
    progressFile(this.store.folder).update(({ trainers }) => {
      this.progress = this.among(trainers);
      return { trainers: replacing(trainers, this.progress) };
    });
    this.unsaved = [];
  }

  giveUp(): void {
    this.unsaved = [];
  }

  close(): void {
    this.store.retryQueue.save(this);
  }

  private among(stored: readonly Progress[]): Progress {
    const { name } = this.progress;
    return this.unsaved.reduce(withResult, stored.find((one) => one.name === name) ?? noProgress(name));
  }
}
