import { canJudge } from './coach';
import { findMistakes, type Mistake } from './findMistakes';
import { findLastChance, type LastChance } from './lastChance';
import type { ReviewTarget } from './ReviewTarget';

/** Everything that the coach finds in one player's placements. */
export interface Review {
  /** The costliest placements, worst first. */
  readonly mistakes: readonly Mistake[];
  /** The number of placements that the coach cannot reach, and so cannot compare with its own. */
  readonly unjudged: number;
  /** One entry for each of the target's lost games. */
  readonly lastChances: readonly LastChance[];
}

/** The fraction of the reported progress that the lost games take, if there are any. */
const LAST_CHANCE_PROGRESS = 0.15;

/**
 * Reviews a target. `share` and `onProgress` are those of `findMistakes`. It takes seconds, so screens run it in a
 * worker.
 */
export function runCoach(
  { pieces, goal, lostGames, share }: ReviewTarget & { readonly share?: number },
  onProgress: (done: number) => void = () => undefined,
): Review {
  const rest = lostGames.length > 0 ? LAST_CHANCE_PROGRESS : 0;
  const report = throttleProgress(onProgress);
  const mistakes = findMistakes(pieces, goal, (done) => report((1 - rest) * done), share);
  const lastChances = lostGames.map((game, index) => {
    const lastChance = findLastChance(game);
    report(1 - rest * (1 - (index + 1) / lostGames.length));
    return lastChance;
  });
  const unjudged = pieces.filter(({ state, played }) => !canJudge(state, played)).length;
  return { mistakes, unjudged, lastChances };
}

/** Returns a function that passes on at most one report for each percent, because every report redraws the screen. */
function throttleProgress(onProgress: (done: number) => void): (done: number) => void {
  let reportedPercent = -1;
  return (done) => {
    const percent = Math.floor(done * 100);
    if (percent > reportedPercent) onProgress(done);
    reportedPercent = percent;
  };
}
