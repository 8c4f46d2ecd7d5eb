/** How some exercises have gone. */
export interface Score {
  readonly name: string;
  readonly tries: number;
  readonly solved: number;
  /** The latest results, oldest first: `+` for solved, and `-` for missed. */
  readonly recent: string;
}

/** A trainer's score as a whole, and for each kind of exercise. */
export interface Progress extends Score {
  readonly streak: number;
  readonly bestStreak: number;
  readonly kinds: readonly Score[];
}

export interface Result {
  readonly kind: string;
  readonly isSolved: boolean;
}

const REMEMBERED = { ofTrainer: 100, ofKind: 10 };

export function noProgress(name: string): Progress {
  return { ...noScore(name), streak: 0, bestStreak: 0, kinds: [] };
}

export function withResult(progress: Progress, { kind, isSolved }: Result): Progress {
  const streak = isSolved ? progress.streak + 1 : 0;
  const score = progress.kinds.find(({ name }) => name === kind) ?? noScore(kind);
  return {
    ...scored(progress, isSolved, REMEMBERED.ofTrainer),
    streak,
    bestStreak: Math.max(streak, progress.bestStreak),
    kinds: replacing(progress.kinds, scored(score, isSolved, REMEMBERED.ofKind)),
  };
}

/** `scores` with `score` in place of the one of its name, or else at the end. */
export function replacing<T extends Score>(scores: readonly T[], score: T): T[] {
  const index = scores.findIndex(({ name }) => name === score.name);
  return index < 0 ? [...scores, score] : scores.with(index, score);
}

export function solvedIn(recent: string): number {
  return recent.replaceAll('-', '').length;
}

/** From 0 to 1. The last result makes up half of it, the one before a quarter, and so on. */
export function weakness({ recent }: Score): number {
  return [...recent].reduce((sum, mark) => (sum + (mark === '-' ? 1 : 0)) / 2, 0);
}

function noScore(name: string): Score {
  return { name, tries: 0, solved: 0, recent: '' };
}

function scored<T extends Score>(score: T, isSolved: boolean, remembered: number): T {
  return {
    ...score,
    tries: score.tries + 1,
    solved: score.solved + (isSolved ? 1 : 0),
    recent: (score.recent + (isSolved ? '+' : '-')).slice(-remembered),
  };
}
