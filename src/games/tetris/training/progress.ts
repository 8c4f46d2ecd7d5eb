/** The results for one trainer or one kind of exercise. */
export interface TrainingScore {
  readonly name: string;
  readonly tries: number;
  readonly solved: number;
  /** The latest results, oldest first: `+` for solved and `-` for missed. */
  readonly recent: string;
}

/** A trainer's overall score, its streaks, and its score for each kind of exercise. */
export interface TrainerProgress extends TrainingScore {
  readonly streak: number;
  readonly bestStreak: number;
  readonly kinds: readonly TrainingScore[];
}

/** Whether the first attempt at an exercise solved it. */
export interface ExerciseOutcome {
  readonly kind: string;
  readonly isSolved: boolean;
}

const MAX_RECENT_RESULTS = { perTrainer: 100, perKind: 10 };

export function createEmptyProgress(name: string): TrainerProgress {
  return { ...createEmptyScore(name), streak: 0, bestStreak: 0, kinds: [] };
}

/** Returns a copy of `progress` that includes one more outcome. */
export function addOutcome(progress: TrainerProgress, { kind, isSolved }: ExerciseOutcome): TrainerProgress {
  const streak = isSolved ? progress.streak + 1 : 0;
  const score = progress.kinds.find(({ name }) => name === kind) ?? createEmptyScore(kind);
  return {
    ...addToScore(progress, isSolved, MAX_RECENT_RESULTS.perTrainer),
    streak,
    bestStreak: Math.max(streak, progress.bestStreak),
    kinds: upsertScore(progress.kinds, addToScore(score, isSolved, MAX_RECENT_RESULTS.perKind)),
  };
}

/** Returns a copy of `scores` in which `score` replaces the score of the same name, or else is appended. */
export function upsertScore<T extends TrainingScore>(scores: readonly T[], score: T): T[] {
  const index = scores.findIndex(({ name }) => name === score.name);
  return index < 0 ? [...scores, score] : scores.with(index, score);
}

export function countSolved(recent: string): number {
  return recent.replaceAll('-', '').length;
}

/**
 * Returns a weighted share of recent misses, from 0 to 1. The last result counts for a half, the one before for a
 * quarter, and so on.
 */
export function getWeakness({ recent }: TrainingScore): number {
  return [...recent].reduce((sum, mark) => (sum + (mark === '-' ? 1 : 0)) / 2, 0);
}

function createEmptyScore(name: string): TrainingScore {
  return { name, tries: 0, solved: 0, recent: '' };
}

function addToScore<T extends TrainingScore>(score: T, isSolved: boolean, maxRecent: number): T {
  return {
    ...score,
    tries: score.tries + 1,
    solved: score.solved + (isSolved ? 1 : 0),
    recent: (score.recent + (isSolved ? '+' : '-')).slice(-maxRecent),
  };
}
