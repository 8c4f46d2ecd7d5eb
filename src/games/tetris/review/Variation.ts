import type { SearchResult } from '../bot/search/HeuristicSearch';
import { SearchNode } from '../bot/search/SearchNode';
import type { PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { getAttack, getStoredAttack } from '../engine/rules/attack';
import type { RuleSet } from '../engine/rules/RuleSet';
import {
  type ClearType,
  describeClear,
  getClearName,
  isDifficult,
  NO_STREAKS,
} from '../engine/rules/scoring';
import type { Goal } from '../modes/Mode';
import type { GameState } from '../movegen/GameState';
import { type Placement, unpackPlacement } from '../movegen/placement';
import { getLockResult, type RecordedPlacement } from '../replays/placements';

/** One move of a variation, with everything that is needed to draw it. */
export interface VariationStep {
  readonly rules: RuleSet;
  /** The stack before the move, top row first. */
  readonly board: readonly string[];
  readonly placement: Placement;
  readonly hold: boolean;
  readonly clear: ClearType;
}

/** A move and the best follow-up to it through the visible pieces. */
export interface Variation extends SearchResult {
  readonly steps: readonly VariationStep[];
  /** The search node after each step. */
  readonly nodes: readonly SearchNode[];
}

/** The pieces that a player can see: the queue, which starts with the falling piece, and the held piece. */
export interface VisiblePieces {
  readonly queue: readonly PieceType[];
  readonly held: PieceType | null;
}

export function getVisiblePieces({ pose, next, held }: GameState): VisiblePieces {
  return { queue: [pose.kind, ...next], held };
}

/**
 * Returns whether playing `kind` now takes a hold, and the pieces that are left. Returns undefined if `kind` cannot
 * be played now.
 */
export function takePiece(
  { queue, held }: VisiblePieces,
  kind: PieceType,
): { hold: boolean; pieces: VisiblePieces } | undefined {
  const [current, ...rest] = queue;
  if (kind === current) return { hold: false, pieces: { queue: rest, held } };
  if (kind !== (held ?? rest.at(0))) return undefined;
  return { hold: true, pieces: { queue: held ? rest : rest.slice(1), held: current } };
}

/** Plays through the moves of a search result, and records the board and the clear of each step. */
export function createVariation(state: GameState, goal: Goal, result: SearchResult): Variation {
  const grid = new Grid(state.board);
  let pieces = getVisiblePieces(state);
  const nodes = [SearchNode.fromGameState(state, goal)];
  const steps = result.moves.map(({ placement: packed, spare }): VariationStep => {
    const board = grid.snapshot();
    const placement = unpackPlacement(packed);
    const taken = takePiece(pieces, placement.kind);
    const hold = taken?.hold ?? true;
    pieces = taken?.pieces ?? pieces;
    const lines = grid.place(placement).clearFullRows().length;
    nodes.push(new SearchNode().setToChild(state.rules, nodes[nodes.length - 1], packed, spare));
    return {
      rules: state.rules,
      board,
      placement,
      hold,
      clear: { kind: placement.kind, lines, spin: placement.spin, perfect: grid.stackHeight === 0 },
    };
  });
  return { ...result, steps, nodes: nodes.slice(1) };
}

/** Converts a move that the player really made to a step, so that it can be drawn beside a variation. */
export function toVariationStep(piece: RecordedPlacement): VariationStep {
  const { state, played } = piece;
  return {
    rules: state.rules,
    board: state.board,
    placement: played,
    hold: played.kind !== state.pose.kind,
    clear: getLockResult(piece).clear,
  };
}

/** Returns the name of a clear, such as `T-spin double`. It is empty for a lock that is neither a clear nor a spin. */
export function getClearLabel(clear: ClearType): string {
  return clear.perfect ? 'perfect clear' : getClearName(clear);
}

/** Returns whether a variation reaches the game's finish. */
export function isFinished({ nodes }: Variation): boolean {
  return nodes.some(({ remaining }) => remaining <= 0);
}

/**
 * Returns the attack of a clear by itself, without back-to-back or a combo. Where a chain stores a surge, it returns
 * what the clear adds to a chain instead, because that is all that a mini spin is played for.
 */
export function getBaseAttack(rules: RuleSet, type: ClearType): number {
  const backToBackChain = rules.attack.surgeFrom === undefined ? 0 : 1;
  const clear = describeClear(rules, { ...NO_STREAKS, backToBackChain }, type);
  return getAttack(rules, clear) + getStoredAttack(rules, clear.backToBackChain);
}

/** Returns whether a clear is worth playing for: a tetris, a spin or a perfect clear. */
export function isMajorClear(rules: RuleSet, clear: ClearType): boolean {
  return clear.perfect || isDifficult(rules, clear);
}

/**
 * Returns the steps with a major clear for which `others` has no clear as large, largest first. Each clear of
 * `others` matches at most one step.
 */
export function findUnmatchedClears(
  rules: RuleSet,
  steps: readonly VariationStep[],
  others: readonly Pick<VariationStep, 'clear'>[],
): VariationStep[] {
  const unmatched = others
    .map(({ clear }) => clear)
    .filter((clear) => isMajorClear(rules, clear))
    .toSorted((a, b) => getBaseAttack(rules, a) - getBaseAttack(rules, b));
  const takeMatch = (isMatch: (other: ClearType) => boolean): boolean => {
    const index = unmatched.findIndex(isMatch);
    return index >= 0 && unmatched.splice(index, 1).length > 0;
  };
  // Clears with the same name are matched first, so that a clear that both variations make is never called lost.
  return steps
    .filter(
      ({ clear }) =>
        isMajorClear(rules, clear) && !takeMatch((other) => getClearLabel(other) === getClearLabel(clear)),
    )
    .toSorted((a, b) => getBaseAttack(rules, b.clear) - getBaseAttack(rules, a.clear))
    .filter(({ clear }) => !takeMatch((other) => getBaseAttack(rules, other) >= getBaseAttack(rules, clear)));
}
