// Reorders the coach's follow-up so that it uses hold as little as possible. The search does not count holds, so it
// often holds every piece where another order would build the same stack.

import { getReward, includesTopOut } from '../bot/search/evaluation';
import { SearchNode } from '../bot/search/SearchNode';
import { getWeights } from '../bot/search/tunings';
import { Grid } from '../engine/Grid';
import type { RuleSet } from '../engine/rules/RuleSet';
import type { Goal } from '../modes/Mode';
import type { GameState } from '../movegen/GameState';
import { type Placement, toPackedPlacement } from '../movegen/placement';
import {
  getClearLabel,
  getVisiblePieces,
  takePiece,
  type Variation,
  type VariationStep,
  type VisiblePieces,
} from './Variation';

/** A variation that is being built, and the game after its last step. */
interface PartialVariation {
  readonly rules: RuleSet;
  readonly steps: readonly VariationStep[];
  readonly board: readonly string[];
  readonly node: SearchNode;
  readonly pieces: VisiblePieces;
  readonly attack: number;
  /** For each remaining row, from the floor up, its number before the variation's first clear. */
  readonly originalRows: readonly number[];
}

/**
 * Returns a variation's steps in the order that needs the fewest holds. The first move stays first, and the new order
 * builds the same stack with the same clears and no less attack.
 */
export function minimiseHolds(state: GameState, goal: Goal, variation: Variation): readonly VariationStep[] {
  const start: PartialVariation = {
    rules: state.rules,
    steps: [],
    board: state.board,
    node: SearchNode.fromGameState(state, goal),
    pieces: getVisiblePieces(state),
    attack: 0,
    originalRows: Array.from({ length: Grid.HEIGHT + Grid.HIDDEN }, (_, level) => level),
  };
  const prefixes = [start];
  const placements = variation.steps.map(({ placement }, index) => {
    const { originalRows } = prefixes[index];
    prefixes.push(appendStep(prefixes[index], placement));
    return renumberRows(placement, (row) => originalRows[Grid.HEIGHT - 1 - row]);
  });
  const original = prefixes[prefixes.length - 1];
  let best = variation.steps;
  const search = (partial: PartialVariation, unplayed: readonly Placement[]): void => {
    if (countHolds(partial.steps) >= countHolds(best)) return;
    if (unplayed.length === 0 && isAsGood(partial, original)) best = partial.steps;
    for (const [index, planned] of unplayed.entries()) {
      const placement = renumberRows(
        planned,
        (level) => Grid.HEIGHT - 1 - partial.originalRows.indexOf(level),
      );
      if (isPlayable(partial, placement, goal))
        search(appendStep(partial, placement), unplayed.toSpliced(index, 1));
    }
  };
  search(prefixes[1], placements.slice(1));
  return best;
}

function renumberRows(placement: Placement, renumber: (row: number) => number): Placement {
  return { ...placement, cells: placement.cells.map(({ row, col }) => ({ row: renumber(row), col })) };
}

/**
 * Returns whether a placement can be played next. It cannot if it depends on a clear that has not happened yet, or if
 * it would top out.
 */
function isPlayable({ rules, node, pieces }: PartialVariation, placement: Placement, goal: Goal): boolean {
  const packed = toPackedPlacement(placement);
  if (packed === undefined || node.remaining <= 0 || !takePiece(pieces, placement.kind)) return false;
  if (!node.findPlacements(placement.kind).includes(packed)) return false;
  const after = new SearchNode().setToChild(rules, node, packed, node.spare);
  return !includesTopOut(getReward(after, packed, getWeights(rules, goal)));
}

function appendStep(partial: PartialVariation, placement: Placement): PartialVariation {
  const packed = toPackedPlacement(placement);
  const taken = takePiece(partial.pieces, placement.kind);
  if (packed === undefined || !taken) throw new Error('The follow-up has a piece that cannot be played.');
  const grid = new Grid(partial.board).place(placement);
  const cleared = grid.clearFullRows();
  const node = new SearchNode().setToChild(partial.rules, partial.node, packed, partial.node.spare);
  const clear = {
    kind: placement.kind,
    lines: cleared.length,
    spin: placement.spin,
    perfect: grid.stackHeight === 0,
  };
  return {
    rules: partial.rules,
    steps: [
      ...partial.steps,
      { rules: partial.rules, board: partial.board, placement, hold: taken.hold, clear },
    ],
    board: grid.snapshot(),
    node,
    pieces: taken.pieces,
    attack: partial.attack + node.attack,
    originalRows: partial.originalRows.filter((_, level) => !cleared.includes(Grid.HEIGHT - 1 - level)),
  };
}

function isAsGood(partial: PartialVariation, original: PartialVariation): boolean {
  const listClears = ({ steps }: PartialVariation): string =>
    steps.flatMap(({ clear }) => getClearLabel(clear) || []).join();
  return (
    listClears(partial) === listClears(original) &&
    partial.attack >= original.attack &&
    partial.node.risenGarbage <= original.node.risenGarbage
  );
}

function countHolds(steps: readonly VariationStep[]): number {
  return steps.filter(({ hold }) => hold).length;
}
