import { PIECE_TYPES, type PieceType } from '../../engine/geometry';
import { Grid } from '../../engine/Grid';
import { hasHold, type RuleSet } from '../../engine/rules/RuleSet';
import { type Bitboard, clearFullRows, countBits, getStackHeight, toBitboard } from '../../movegen/Bitboard';
import type { GameState } from '../../movegen/GameState';
import { type Placement, placePiece, toPackedPlacement, withoutSpin } from '../../movegen/placement';
import { OPENERS } from '../../openers/book';
import { getAllVariations } from '../../openers/Opener';
import { OpenerPlan } from '../../openers/OpenerPlan';
import { findOpenerRoute, getSimplestLine } from '../../openers/routes';
import { EmptySpaceGraph } from '../../solver/EmptySpaceGraph';
import { type ClearStep, findClear } from '../../solver/findClear';
import { countPiecesToFill, getCompactness, getSpace, isSplitUnevenly } from '../../solver/space';
import type { RootMove } from '../search/RootMove';
import type { SearchMove } from '../search/SearchNode';
import { getPiecesAfterCurrent, getPiecesAfterTurn } from '../UpcomingPieces';

/** A sequence of placements that is worked out in advance, and followed for as long as the board matches it. */
type Script = readonly Pick<ClearStep, 'board' | 'played'>[];

/**
 * Plays for perfect clears. It follows the solver once that finds a clear. Until then it follows a book opener, or
 * keeps the empty space compact.
 */
export class PerfectClearPlayer {
  private readonly blueprints: readonly OpenerPlan[] = OPENERS.filter((opener) => opener.endsInPerfectClear)
    .flatMap(getAllVariations)
    .map((way) => new OpenerPlan(way));
  private clearScript: Script = [];
  private openerScript: Script = [];

  /**
   * Returns a move towards a perfect clear, or undefined if the board is not suitable for one. `limit` is the maximum
   * number of boards that the solver may search.
   */
  findMove(state: GameState, rootMoves: readonly RootMove[], limit: number): RootMove | undefined {
    const { rules, board, held, canHold, incoming } = state;
    // Incoming garbage would rise after the first piece that clears nothing.
    if (incoming > 0) return undefined;
    const findScriptedMove = (script: Script): RootMove | undefined =>
      findMatchingMove(script.find((step) => String(step.board) === String(board))?.played, rootMoves);
    // The last clear's first step may also be on an empty board, but that script was made for other pieces.
    if (board.length === 0) this.clearScript = [];
    const continuation = findScriptedMove(this.clearScript);
    if (continuation) return continuation;

    const queue = [state.pose.kind, ...getPiecesAfterCurrent(state).queue];
    const result = findClear({ rules, board, queue, held, isHoldUsed: !canHold, limit });
    this.clearScript = result.status === 'found' ? result.steps : [];
    if (board.length === 0 && hasHold(rules))
      this.openerScript = this.findOpenerScript(held ? [held, ...queue] : queue);
    const scripted = findScriptedMove(this.clearScript) ?? findScriptedMove(this.openerScript);
    if (scripted || board.some((row) => row.includes('#'))) return scripted;
    const index = findMostCompactMove(rules, toBitboard(board), rootMoves, getPiecesAfterTurn(state).queue);
    return index === undefined ? undefined : rootMoves[index];
  }

  /** Returns the first perfect-clear opener that the pieces can build. An opener needs one piece of each kind. */
  private findOpenerScript(pieces: readonly PieceType[]): Script {
    const bag = pieces.slice(0, PIECE_TYPES.length);
    for (const blueprint of new Set(bag).size === PIECE_TYPES.length ? this.blueprints : []) {
      const route = findOpenerRoute(blueprint, bag);
      if (route) return createScript(getSimplestLine(route));
    }
    return [];
  }
}

function createScript(placements: readonly Placement[]): Script {
  const grid = new Grid();
  return placements.map((played) => {
    const board = grid.snapshot();
    grid.place(played).clearFullRows();
    return { board, played };
  });
}

/**
 * Returns the root move that locks on the target's cells. It prefers a move without a hold, and then a move with a
 * spin.
 */
function findMatchingMove(
  target: Placement | undefined,
  rootMoves: readonly RootMove[],
): RootMove | undefined {
  const packed = target && toPackedPlacement({ ...target, spin: 'none' });
  const matches = rootMoves.filter(({ placement }) => withoutSpin(placement) === packed);
  return matches.findLast(({ hold }) => !hold) ?? matches.at(-1);
}

const CLEAR_ROWS = 4;
const BEAM_WIDTH = 60;
/**
 * The search leaves room for this many pieces, because the shape of a smaller space says little about what will fit
 * it.
 */
const UNPLANNED_PIECES = 4;

/** A node of the search for a compact space. */
interface SpaceNode {
  readonly rootMoveIndex: number;
  readonly space: number;
  readonly spare: PieceType;
  readonly compactness: number;
}

/**
 * Returns the index of the move after which the known pieces can leave the most compact space in four rows. A perfect
 * clear takes ten pieces and only seven are visible, so its first pieces are placed by this heuristic.
 * Returns undefined if the pieces do not fit, or if they are enough to fill the space, which is the solver's job.
 */
function findMostCompactMove(
  rules: RuleSet,
  board: Bitboard,
  moves: readonly SearchMove[],
  queue: readonly PieceType[],
): number | undefined {
  const pieces = countPiecesToFill(getSpace(board, CLEAR_ROWS));
  if (getStackHeight(board) > CLEAR_ROWS || !Number.isInteger(pieces) || pieces < queue.length + 2)
    return undefined;
  const graph = new EmptySpaceGraph(rules);
  const createNode = (space: number, spare: PieceType, rootMoveIndex: number): SpaceNode => ({
    rootMoveIndex,
    space,
    spare,
    compactness: getCompactness(...graph.getSpace(space)),
  });
  let nodes = moves.flatMap(({ placement, spare }, rootMoveIndex) => {
    const after = board.slice();
    placePiece(after, placement);
    const rows = CLEAR_ROWS - countBits(clearFullRows(after));
    const space = getSpace(after, rows);
    const fits = getStackHeight(after) <= rows && !isSplitUnevenly(...space);
    return fits ? [createNode(graph.getId(...space), spare, rootMoveIndex)] : [];
  });
  for (const next of queue.slice(0, Math.max(0, pieces - 1 - UNPLANNED_PIECES))) {
    const children = new Map<string, SpaceNode>();
    const expand = ({ space, rootMoveIndex }: SpaceNode, kind: PieceType, spare: PieceType): void => {
      for (const after of graph.getReachableSpaces(space, PIECE_TYPES.indexOf(kind))) {
        const key = spare + after;
        if (!children.has(key)) children.set(key, createNode(after, spare, rootMoveIndex));
      }
    };
    for (const node of getMostCompact(nodes)) {
      if (hasHold(rules)) expand(node, next, node.spare);
      expand(node, node.spare, next);
    }
    nodes = [...children.values()];
  }
  return getMostCompact(nodes).at(0)?.rootMoveIndex;
}

function getMostCompact(nodes: readonly SpaceNode[]): SpaceNode[] {
  return nodes.toSorted((a, b) => b.compactness - a.compactness).slice(0, BEAM_WIDTH);
}
