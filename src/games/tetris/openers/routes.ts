// Computes every way to finish an opener with a known queue in advance, so that following the player's moves needs no
// search.

import type { LockEvent } from '../engine/events';
import { areSameCells, type PieceType } from '../engine/geometry';
import { Grid, toGreyBoard } from '../engine/Grid';
import type { RuleSet } from '../engine/rules/RuleSet';
import { type Placement, unpackPlacement, withoutSpin } from '../movegen/placement';
import { findClear } from '../solver/findClear';
import type { OpenerPicture } from './Opener';
import type { OpenerPlan } from './OpenerPlan';
import { addPiecesToPicture, countFullRows, findOpenerPlacements, removeFullRows } from './pictures';

const PERFECT_CLEAR_ROWS = 4;

/** A position from which an opener can be finished. A node without moves is the end of the opener. */
export interface RouteNode {
  /** The placements to build towards, up to the next clear or bag. */
  readonly target: readonly Placement[];
  /** Every move after which the opener can still be finished, with the fewest tucks first. */
  readonly moves: readonly RouteMove[];
}

/** A placement, and the node that it leads to. */
export interface RouteMove extends Placement {
  readonly next: RouteNode;
  /** The minimum number of pieces, from this move to the end, that cannot be dropped straight down. */
  readonly tucks: number;
}

const END_NODE: RouteNode = { target: [], moves: [] };

/**
 * Returns the first node of a plan's route, for an empty board and an empty hold, or undefined if `queue` cannot
 * finish the plan.
 * With `endsInPerfectClear`, the route continues to the plan's perfect clear, or else to a clear of four rows in
 * total.
 */
export function findOpenerRoute(
  plan: OpenerPlan,
  queue: readonly PieceType[],
  endsInPerfectClear: boolean = false,
): RouteNode | undefined {
  // The built parts determine the remaining pieces, so they are enough as a key.
  const cache = new Map<bigint, RouteNode | undefined>();
  const getNode = (built: bigint, pieces: readonly PieceType[]): RouteNode | undefined => {
    if (!cache.has(built)) cache.set(built, explore(built, pieces));
    return cache.get(built);
  };
  const explore = (built: bigint, pieces: readonly PieceType[]): RouteNode | undefined => {
    const board = plan.getBoard(built);
    if (plan.isFinished(built)) {
      const lines = plan.perfectClear?.lines ?? PERFECT_CLEAR_ROWS - plan.countClearedRows(built);
      return findClearRoute(plan.rules, board, pieces, endsInPerfectClear ? lines : 0, new Map());
    }
    const moves = getPlayablePieces(pieces)
      .flatMap(({ kind, rest }) => plan.getPlaceableParts(kind, built).map((part) => ({ part, rest })))
      .sort((a, b) => a.part.stage - b.part.stage)
      .flatMap(({ part, rest }) =>
        createMove(board, plan.getPlacement(part, built), getNode(built | part.bit, rest)),
      )
      .sort(compareByTucks);
    const target = plan.getCurrentStage(built).map((part) => plan.getPlacement(part, built));
    return moves.length > 0 ? { target, moves } : undefined;
  };
  return getNode(0n, queue);
}

/** Returns the moves from a node to the end that need the fewest tucks. */
export function getSimplestLine({ moves: [move] }: RouteNode): Placement[] {
  return move ? [{ kind: move.kind, cells: move.cells, spin: move.spin }, ...getSimplestLine(move.next)] : [];
}

export function countTucks({ moves }: RouteNode): number {
  return moves.at(0)?.tucks ?? 0;
}

/** Returns the nodes that a lock leads to from any of `nodes`. */
export function followLock(nodes: readonly RouteNode[], lock: LockEvent): RouteNode[] {
  return nodes
    .flatMap(({ moves }) => moves)
    .filter((move) => isSamePieceAndCells(move, lock) && (move.spin !== 'full' || lock.clear.spin === 'full'))
    .map(({ next }) => next);
}

export function isSamePieceAndCells(
  first: Omit<Placement, 'spin'>,
  second: Omit<Placement, 'spin'>,
): boolean {
  return first.kind === second.kind && areSameCells(first.cells, second.cells);
}

/** Returns the pieces that can be played next, each with the remaining queue. Hold allows either of the first two. */
function getPlayablePieces(pieces: readonly PieceType[]): { kind: PieceType; rest: PieceType[] }[] {
  return [...new Set(pieces.slice(0, 2))].map((kind, index) => ({ kind, rest: pieces.toSpliced(index, 1) }));
}

function createMove(board: OpenerPicture, placement: Placement, next: RouteNode | undefined): RouteMove[] {
  const top = Grid.HEIGHT - board.length;
  const isTuck = placement.cells.some(({ row, col }) =>
    board.some((line, index) => top + index < row && line[col] !== '.'),
  );
  return next ? [{ ...placement, next, tucks: Number(isTuck) + countTucks(next) }] : [];
}

function compareByTucks(a: RouteMove, b: RouteMove): number {
  return a.tucks - b.tucks;
}

/**
 * Returns a node with every way to empty the board by clearing `lines` more rows. `cache` holds the positions already
 * searched.
 */
function findClearRoute(
  rules: RuleSet,
  board: OpenerPicture,
  pieces: readonly PieceType[],
  lines: number,
  cache: Map<string, RouteNode | undefined>,
): RouteNode | undefined {
  if (lines === 0) return END_NODE;
  const key = `${toGreyBoard(board).join('')} ${pieces.join('')}`;
  if (cache.has(key)) return cache.get(key);
  cache.set(key, undefined);
  if (findClear({ rules, board, queue: pieces, lines }).status !== 'found') return undefined;
  const moves = getPlayablePieces(pieces)
    .flatMap(({ kind, rest }) =>
      [...new Set(findOpenerPlacements(kind, board, rules).map(withoutSpin))]
        .map(unpackPlacement)
        .flatMap((placement) => {
          const after = addPiecesToPicture(board, [placement]);
          const next =
            after.length > lines
              ? undefined
              : findClearRoute(rules, removeFullRows(after), rest, lines - countFullRows(after), cache);
          return createMove(board, placement, next);
        }),
    )
    .sort(compareByTucks);
  const node = { moves, target: takeUntilClear(board, getSimplestLine({ moves, target: [] })) };
  cache.set(key, node);
  return node;
}

/** Returns the moves up to and including the first clear. Later moves cannot be shown on the current board. */
function takeUntilClear(board: OpenerPicture, line: readonly Placement[]): Placement[] {
  const last = line.findIndex(
    (_, index) => countFullRows(addPiecesToPicture(board, line.slice(0, index + 1))) > 0,
  );
  return line.slice(0, last + 1);
}
