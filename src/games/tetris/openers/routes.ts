// Every way to finish an opener with a known queue, worked out beforehand so that to follow a player takes no search.

import type { LockEvent } from '../engine/events';
import { areSameCells, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { type Placement, unpackPlacement, withoutSpin } from '../movegen/placement';
import { findClear } from '../solver/findClear';
import type { Blueprint } from './Blueprint';
import type { Picture } from './Opener';
import { cleared, fullRowsIn, OPENER_RULES, placesFor, withPieces } from './pictures';

const PERFECT_CLEAR_ROWS = 4;

/** A position from which an opener can be finished. One without moves is its end. */
export interface Fork {
  /** The pieces to build towards, as far as the next clear or bag. */
  readonly target: readonly Placement[];
  /** All that leave a way on, the plainest first. */
  readonly moves: readonly Move[];
}

export interface Move extends Placement {
  readonly next: Fork;
  /** How many pieces from here on, at the fewest, cannot simply be dropped. */
  readonly tucks: number;
}

const END: Fork = { target: [], moves: [] };

/**
 * From the empty board, with nothing in hold. There is none if `queue` cannot finish it.
 * With `endsInPerfectClear` it goes on to the blueprint's perfect clear, or else to one of four rows in all.
 */
export function routeFor(
  blueprint: Blueprint,
  queue: readonly PieceType[],
  endsInPerfectClear: boolean = false,
): Fork | undefined {
  // The pieces that are left follow from those that are built.
  const known = new Map<bigint, Fork | undefined>();
  const forkAt = (built: bigint, pieces: readonly PieceType[]): Fork | undefined => {
    if (!known.has(built)) known.set(built, explore(built, pieces));
    return known.get(built);
  };
  const explore = (built: bigint, pieces: readonly PieceType[]): Fork | undefined => {
    const board = blueprint.boardAt(built);
    if (blueprint.isFinished(built)) {
      const lines = blueprint.perfectClear?.lines ?? PERFECT_CLEAR_ROWS - blueprint.linesAt(built);
      return clearing(board, pieces, endsInPerfectClear ? lines : 0, new Map());
    }
    const moves = turnsOf(pieces)
      .flatMap(({ kind, rest }) => blueprint.placeable(kind, built).map((part) => ({ part, rest })))
      .sort((a, b) => a.part.stage - b.part.stage)
      .flatMap(({ part, rest }) =>
        moveTo(board, blueprint.placeOf(part, built), forkAt(built | part.bit, rest)),
      )
      .sort(byTucks);
    const target = blueprint.stageAt(built).map((part) => blueprint.placeOf(part, built));
    return moves.length > 0 ? { target, moves } : undefined;
  };
  return forkAt(0n, queue);
}

/** The plainest moves from a fork to the end. */
export function lineFrom({ moves: [move] }: Fork): Placement[] {
  return move ? [{ kind: move.kind, cells: move.cells, spin: move.spin }, ...lineFrom(move.next)] : [];
}

export function tucksFrom({ moves }: Fork): number {
  return moves.at(0)?.tucks ?? 0;
}

/** Where a lock leads from any of `forks`. */
export function forksAfter(forks: readonly Fork[], lock: LockEvent): Fork[] {
  return forks
    .flatMap(({ moves }) => moves)
    .filter((move) => isSamePlace(move, lock) && (move.spin !== 'full' || lock.clear.spin === 'full'))
    .map(({ next }) => next);
}

export function isSamePlace(one: Omit<Placement, 'spin'>, other: Omit<Placement, 'spin'>): boolean {
  return one.kind === other.kind && areSameCells(one.cells, other.cells);
}

/** Hold lets either of the first two pieces be played. */
function turnsOf(pieces: readonly PieceType[]): { kind: PieceType; rest: PieceType[] }[] {
  return [...new Set(pieces.slice(0, 2))].map((kind, index) => ({ kind, rest: pieces.toSpliced(index, 1) }));
}

function moveTo(board: Picture, landing: Placement, next: Fork | undefined): Move[] {
  const top = Grid.HEIGHT - board.length;
  const isRoofed = landing.cells.some(({ row, col }) =>
    board.some((line, at) => top + at < row && line[col] !== '.'),
  );
  return next ? [{ ...landing, next, tucks: Number(isRoofed) + tucksFrom(next) }] : [];
}

function byTucks(a: Move, b: Move): number {
  return a.tucks - b.tucks;
}

/** Every way to empty the board by clearing so many more rows. `known` has the positions met so far. */
function clearing(
  board: Picture,
  pieces: readonly PieceType[],
  lines: number,
  known: Map<string, Fork | undefined>,
): Fork | undefined {
  if (lines === 0) return END;
  const position = `${board.join('').replace(/[^.]/g, '#')} ${pieces.join('')}`;
  if (known.has(position)) return known.get(position);
  known.set(position, undefined);
  if (findClear({ rules: OPENER_RULES, board, queue: pieces, lines }).status !== 'found') return undefined;
  const moves = turnsOf(pieces)
    .flatMap(({ kind, rest }) =>
      [...new Set(placesFor(kind, board).map(withoutSpin))].map(unpackPlacement).flatMap((landing) => {
        const after = withPieces(board, [landing]);
        const next =
          after.length > lines ? undefined : clearing(cleared(after), rest, lines - fullRowsIn(after), known);
        return moveTo(board, landing, next);
      }),
    )
    .sort(byTucks);
  const fork = { moves, target: untilClear(board, lineFrom({ moves, target: [] })) };
  known.set(position, fork);
  return fork;
}

/** Pieces that come after a clear have no place on the board as it stands. */
function untilClear(board: Picture, line: readonly Placement[]): Placement[] {
  const last = line.findIndex((_, index) => fullRowsIn(withPieces(board, line.slice(0, index + 1))) > 0);
  return line.slice(0, last + 1);
}
