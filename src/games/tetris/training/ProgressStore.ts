import { join } from 'node:path';
import * as v from 'valibot';
import { integerSchema } from '../../../core/schemas';
import type { GameStore } from '../../../storage/GameStore';
import { JsonFile } from '../../../storage/JsonFile';
import type { Saveable } from '../../../storage/SaveRetryQueue';
import {
  addOutcome,
  createEmptyProgress,
  type ExerciseOutcome,
  type TrainerProgress,
  upsertScore,
} from './progress';

const SCORE_FIELDS = {
  name: v.string(),
  tries: integerSchema(),
  solved: integerSchema(),
  recent: v.pipe(v.string(), v.regex(/^[+-]*$/)),
};
const progressSchema = v.object({
  ...SCORE_FIELDS,
  streak: integerSchema(),
  bestStreak: integerSchema(),
  kinds: v.array(v.object(SCORE_FIELDS)),
});

export function openProgressFile(folder: string): JsonFile<{ trainers: readonly TrainerProgress[] }> {
  return new JsonFile<{ trainers: readonly TrainerProgress[] }>(join(folder, 'training.json'), {
    format: 'lcr-tui training',
    version: 1,
    schema: v.object({ trainers: v.array(progressSchema) }),
    empty: { trainers: [] },
  });
}

/**
 * Loads and saves one trainer's progress in training.json.
 * New results are added to the file's contents at the time of writing. While the file cannot be written, they are
 * kept and retried.
 */
export class ProgressStore implements Saveable {
  progress: TrainerProgress;
  /** The progress since this trainer was opened. */
  sessionProgress: TrainerProgress;
  private unsaved: ExerciseOutcome[] = [];

  constructor(
    private readonly store: GameStore,
    name: string,
  ) {
    this.progress = this.sessionProgress = createEmptyProgress(name);
  }

  /** Loads the stored progress. Throws if the file is damaged or comes from a newer version. */
  read(): void {
    this.progress = this.mergeUnsaved(openProgressFile(this.store.folder).read().trainers);
  }

  add(result: ExerciseOutcome): void {
    this.progress = addOutcome(this.progress, result);
    this.sessionProgress = addOutcome(this.sessionProgress, result);
    this.unsaved.push(result);
    this.store.retryQueue.scheduleSave(this);
  }

  write(): void {
    if (this.unsaved.length === 0) return;
    openProgressFile(this.store.folder).update(({ trainers }) => {
      this.progress = this.mergeUnsaved(trainers);
      return { trainers: upsertScore(trainers, this.progress) };
    });
    this.unsaved = [];
  }

  giveUp(): void {
    this.unsaved = [];
  }

  close(): void {
    this.store.retryQueue.save(this);
  }

  private mergeUnsaved(stored: readonly TrainerProgress[]): TrainerProgress {
    const { name } = this.progress;
    return this.unsaved.reduce(
      addOutcome,
      stored.find((progress) => progress.name === name) ?? createEmptyProgress(name),
    );
  }
}
