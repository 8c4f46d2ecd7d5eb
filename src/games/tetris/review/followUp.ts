// The search does not mind holding, so its line often swaps every piece where another order would do as well.

import { getReward, TOP_OUT_VALUE } from '../bot/search/evaluation';
import { SearchNode } from '../bot/search/SearchNode';
import { WEIGHTS_BY_GOAL } from '../bot/search/weights';
import { Grid } from '../engine/Grid';
import type { RuleSet } from '../engine/rules/RuleSet';
import type { Goal } from '../modes/Mode';
import type { GameState } from '../movegen/GameState';
import { getMoveGenerator } from '../movegen/MoveGenerator';
import { type Placement, toPackedPlacement } from '../movegen/placement';
import { type Course, featName, type Hand, handOf, type Still, takePiece } from './course';

/** A line of play in the making. Rows are numbered as they were before its first clear. */
interface Draft {
  readonly rules: RuleSet;
  readonly steps: readonly Still[];
  readonly board: readonly string[];
  readonly position: SearchNode;
  readonly hand: Hand;
  readonly attack: number;
  /** The original number of each row that is left, from the floor up. */
  readonly rows: readonly number[];
}

/**
 * Returns a course's steps in the order that holds least often. The first move stays first, and the line builds the
 * same stack with the same clears and no less attack.
 */
export function withFewestHolds(sight: GameState, goal: Goal, course: Course): readonly Still[] {
  const start: Draft = {
    rules: sight.rules,
    steps: [],
    board: sight.board,
    position: SearchNode.fromGameState(sight, goal),
    hand: handOf(sight),
    attack: 0,
    rows: Array.from({ length: Grid.HEIGHT + Grid.HIDDEN }, (_, level) => level),
  };
  const drafts = [start];
  const landings = course.steps.map(({ landing }, index) => {
    const { rows } = drafts[index];
    drafts.push(extended(drafts[index], landing));
    return withRows(landing, (row) => rows[Grid.HEIGHT - 1 - row]);
  });
  const original = drafts[drafts.length - 1];
  let best = course.steps;
  const search = (draft: Draft, unplayed: readonly Placement[]): void => {
    if (holdsIn(draft.steps) >= holdsIn(best)) return;
    if (unplayed.length === 0 && isAsGood(draft, original)) best = draft.steps;
    for (const [index, planned] of unplayed.entries()) {
      const landing = withRows(planned, (level) => Grid.HEIGHT - 1 - draft.rows.indexOf(level));
      if (isPlayable(draft, landing, goal)) search(extended(draft, landing), unplayed.toSpliced(index, 1));
    }
  };
  search(drafts[1], landings.slice(1));
  return best;
}

function withRows(landing: Placement, renumber: (row: number) => number): Placement {
  return { ...landing, cells: landing.cells.map(({ row, col }) => ({ row: renumber(row), col })) };
}

/** A placement is not playable if it needs a clear that has not happened yet, or if it would top out. */
function isPlayable({ rules, position, hand }: Draft, landing: Placement, goal: Goal): boolean {
  const placement = toPackedPlacement(landing);
  if (placement === undefined || position.remaining <= 0 || !takePiece(hand, landing.kind)) return false;
  if (!getMoveGenerator(rules).findPlacementsFromSpawn(position.board, landing.kind).includes(placement))
    return false;
  const after = new SearchNode().setToChild(rules, position, placement, position.spare);
  return getReward(after, placement, WEIGHTS_BY_GOAL[goal]) > TOP_OUT_VALUE / 2;
}

function extended(draft: Draft, landing: Placement): Draft {
  const placement = toPackedPlacement(landing);
  const turn = takePiece(draft.hand, landing.kind);
  if (placement === undefined || !turn) throw new Error('The follow-up has a piece that cannot be played.');
  const grid = new Grid(draft.board).place(landing);
  const cleared = grid.clearFullRows();
  const position = new SearchNode().setToChild(draft.rules, draft.position, placement, draft.position.spare);
  const feat = {
    kind: landing.kind,
    lines: cleared.length,
    spin: landing.spin,
    perfect: grid.stackHeight === 0,
  };
  return {
    rules: draft.rules,
    steps: [...draft.steps, { rules: draft.rules, board: draft.board, landing, hold: turn.hold, feat }],
    board: grid.snapshot(),
    position,
    hand: turn.hand,
    attack: draft.attack + position.attack,
    rows: draft.rows.filter((_, level) => !cleared.includes(Grid.HEIGHT - 1 - level)),
  };
}

function isAsGood(draft: Draft, original: Draft): boolean {
  const clearsOf = ({ steps }: Draft): string => steps.flatMap(({ feat }) => featName(feat) || []).join();
  return (
    clearsOf(draft) === clearsOf(original) &&
    draft.attack >= original.attack &&
    draft.position.risenGarbage <= original.position.risenGarbage
  );
}

function holdsIn(steps: readonly Still[]): number {
  return steps.filter(({ hold }) => hold).length;
}
