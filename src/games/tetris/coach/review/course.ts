import { landingOf } from '../../bot/moves/placement';
import { Position } from '../../bot/search/Position';
import type { Verdict } from '../../bot/search/Search';
import type { Goal, Landing, Sight } from '../../bot/types';
import { Grid } from '../../engine/Grid';
import type { Clear } from '../../engine/rules/RuleSet';
import { attackFor, clearName } from '../../engine/rules/scoring';
import type { PlayedPiece } from '../playedPieces';

export type Feat = Pick<Clear, 'lines' | 'spin' | 'perfect'>;

/** One piece of a line of play, as a picture. */
export interface Still {
  /** The stack before it, top row first. */
  readonly board: readonly string[];
  readonly landing: Landing;
  readonly hold: boolean;
  readonly feat: Feat;
}

/** A placement, and the best way on from it through the pieces in sight. */
export interface Course extends Verdict {
  readonly steps: readonly Still[];
  /** The game after each step. */
  readonly path: readonly Position[];
}

export function courseOf(sight: Sight, goal: Goal, verdict: Verdict): Course {
  const grid = new Grid(sight.board);
  const queue = [sight.pose.kind, ...sight.next];
  let { held } = sight;
  const path = [Position.of(sight, goal)];
  const steps = verdict.line.map(({ placement, spare }): Still => {
    const board = grid.snapshot();
    const landing = landingOf(placement);
    const current = queue.shift() ?? held;
    const hold = landing.kind !== current;
    if (hold && !held) queue.shift();
    if (hold) held = current;
    const lines = grid.place(landing).clearFullRows().length;
    path.push(new Position().follow(path[path.length - 1], placement, spare));
    return { board, landing, hold, feat: { lines, spin: landing.spin, perfect: grid.stackHeight === 0 } };
  });
  return { ...verdict, steps, path: path.slice(1) };
}

export function stillOf({ sight, played, locked }: PlayedPiece): Still {
  return { board: sight.board, landing: played, hold: played.kind !== sight.pose.kind, feat: locked.clear };
}

/** Such as `T-spin double`. Empty for a lock that is neither a clear nor a spin. */
export function featName(feat: Feat): string {
  return feat.perfect ? 'perfect clear' : clearName(feat);
}

export function isFinished({ path }: Course): boolean {
  return path.some(({ left }) => left <= 0);
}

/** The attack of a clear by itself, without back-to-back or a combo. */
export function sizeOf(feat: Feat): number {
  return attackFor({ ...feat, backToBack: false, combo: 0 });
}
