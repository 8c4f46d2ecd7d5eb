import type { SearchResult } from '../bot/search/HeuristicSearch';
import { SearchNode } from '../bot/search/SearchNode';
import type { PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { RuleSet } from '../engine/rules/RuleSet';
import {
  type ClearType,
  describeClear,
  getAttack,
  getClearName,
  isDifficult,
  NO_STREAKS,
} from '../engine/rules/scoring';
import type { Goal } from '../modes/Mode';
import type { GameState } from '../movegen/GameState';
import { type Placement, unpackPlacement } from '../movegen/placement';
import { getLockResult, type RecordedPlacement } from '../replays/placements';

/** One piece of a line of play, as a picture. */
export interface Still {
  readonly rules: RuleSet;
  /** The stack before it, top row first. */
  readonly board: readonly string[];
  readonly landing: Placement;
  readonly hold: boolean;
  readonly feat: ClearType;
}

/** A placement, and the best way on from it through the pieces in sight. */
export interface Course extends SearchResult {
  readonly steps: readonly Still[];
  /** The game after each step. */
  readonly path: readonly SearchNode[];
}

/** The pieces that a player can see: the queue, which starts with the piece in the air, and the hold. */
export interface Hand {
  readonly queue: readonly PieceType[];
  readonly held: PieceType | null;
}

export function handOf({ pose, next, held }: GameState): Hand {
  return { queue: [pose.kind, ...next], held };
}

/** Returns whether playing `kind` now takes a hold, and the hand that is left; or undefined if it cannot be played. */
export function takePiece({ queue, held }: Hand, kind: PieceType): { hold: boolean; hand: Hand } | undefined {
  const [current, ...rest] = queue;
  if (kind === current) return { hold: false, hand: { queue: rest, held } };
  if (kind !== (held ?? rest.at(0))) return undefined;
  return { hold: true, hand: { queue: held ? rest : rest.slice(1), held: current } };
}

export function courseOf(sight: GameState, goal: Goal, verdict: SearchResult): Course {
  const grid = new Grid(sight.board);
  let hand = handOf(sight);
  const path = [SearchNode.fromGameState(sight, goal)];
  const steps = verdict.moves.map(({ placement, spare }): Still => {
    const board = grid.snapshot();
    const landing = unpackPlacement(placement);
    const turn = takePiece(hand, landing.kind);
    const hold = turn?.hold ?? true;
    hand = turn?.hand ?? hand;
    const lines = grid.place(landing).clearFullRows().length;
    path.push(new SearchNode().setToChild(sight.rules, path[path.length - 1], placement, spare));
    return {
      rules: sight.rules,
      board,
      landing,
      hold,
      feat: { kind: landing.kind, lines, spin: landing.spin, perfect: grid.stackHeight === 0 },
    };
  });
  return { ...verdict, steps, path: path.slice(1) };
}

export function stillOf(piece: RecordedPlacement): Still {
  const { state, played } = piece;
  return {
    rules: state.rules,
    board: state.board,
    landing: played,
    hold: played.kind !== state.pose.kind,
    feat: getLockResult(piece).clear,
  };
}

/** Such as `T-spin double`. Empty for a lock that is neither a clear nor a spin. */
export function featName(feat: ClearType): string {
  return feat.perfect ? 'perfect clear' : getClearName(feat);
}

export function isFinished({ path }: Course): boolean {
  return path.some(({ remaining }) => remaining <= 0);
}

/** The attack of a clear by itself, without back-to-back or a combo. */
export function sizeOf(rules: RuleSet, feat: ClearType): number {
  return getAttack(rules, describeClear(rules, NO_STREAKS, feat));
}

/** Returns whether a clear is worth playing for: a tetris, a T-spin or a perfect clear. */
export function isPrize(rules: RuleSet, feat: ClearType): boolean {
  return feat.perfect || isDifficult(rules, feat);
}

/** Returns the prizes among `steps` for which `others` has no clear as large, largest first. Each clear counts once. */
export function unmatchedPrizes(
  rules: RuleSet,
  steps: readonly Still[],
  others: readonly Pick<Still, 'feat'>[],
): Still[] {
  const spare = others
    .map(({ feat }) => feat)
    .filter((feat) => isPrize(rules, feat))
    .toSorted((a, b) => sizeOf(rules, a) - sizeOf(rules, b));
  const take = (isMatch: (other: ClearType) => boolean): boolean => {
    const index = spare.findIndex(isMatch);
    return index >= 0 && spare.splice(index, 1).length > 0;
  };
  // Clears of the same name pair off first, so that none is called lost when the other line has it too.
  return steps
    .filter(({ feat }) => isPrize(rules, feat) && !take((other) => featName(other) === featName(feat)))
    .toSorted((a, b) => sizeOf(rules, b.feat) - sizeOf(rules, a.feat))
    .filter(({ feat }) => !take((other) => sizeOf(rules, other) >= sizeOf(rules, feat)));
}
