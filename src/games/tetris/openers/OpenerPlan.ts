import { InputError } from '../../../core/errors';
import type { PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { RuleSet } from '../engine/rules/RuleSet';
import { getSpinVariants, type PackedPlacement, type Placement } from '../movegen/placement';
import { ANY_PIECE, type OpenerPicture, type OpenerVariation } from './Opener';
import {
  addPiecesToPicture,
  continuesBoard,
  countFullRows,
  findOpenerPlacements,
  getAddedPieces,
  OPENER_RULES,
  removeFullRows,
} from './pictures';

/** Seven bags. Even with no rows cleared, the tallest such stack fits in a `Grid`. */
export const MAX_OPENER_PIECES = 49;

/** One piece of an opener. Its cells are given as if no row were ever cleared. */
export interface OpenerPart extends Placement {
  /** The bit that stands for this part in a set of parts. */
  readonly bit: bigint;
  /** Parts of one stage are shown together. A stage ends with a clear, or before a piece type repeats. */
  readonly stage: number;
  /** For a T-spin, the number of rows that it must clear. */
  readonly lines?: number;
}

/**
 * One variation of an opener, as parts that may be placed in any order that works.
 * In every method, `built` is the bit set of the parts placed so far.
 */
export class OpenerPlan {
  readonly parts: OpenerPart[] = [];
  /** The perfect clear that follows the parts, if the variation's last picture asks for one. */
  readonly perfectClear?: { readonly lines: number; readonly pieces: number };
  /** The parts needed to finish: the T-spins if the variation ends in one, and otherwise all the parts. */
  private readonly goalParts: bigint;
  private readonly stackCache: Map<bigint, OpenerPicture> = new Map();
  private readonly placeableCache: Map<string, OpenerPart[]> = new Map();

  /** Throws an `InputError` if a picture is not the previous board plus whole pieces. */
  constructor(
    readonly variation: OpenerVariation,
    /** The rule set under which the parts must be placed. */
    readonly rules: RuleSet = OPENER_RULES,
  ) {
    let endsInSpin = false;
    const last = variation.at(-1) ?? [];
    const freeCells = last.join('').split(ANY_PIECE).length - 1;
    for (const picture of freeCells > 0 ? variation.slice(0, -1) : variation)
      endsInSpin = this.addPicture(picture);
    if (freeCells > 0) this.perfectClear = { lines: last.length, pieces: freeCells / 4 };
    this.goalParts = toBitSet(endsInSpin && !this.perfectClear ? this.spins : this.parts);
  }

  get spins(): OpenerPart[] {
    return this.parts.filter(({ lines }) => lines);
  }

  isFinished(built: bigint): boolean {
    return (built & this.goalParts) === this.goalParts;
  }

  getRemainingParts(built: bigint): OpenerPart[] {
    return this.parts.filter(({ bit }) => !(built & bit));
  }

  /** Returns the remaining parts of the earliest unfinished stage. */
  getCurrentStage(built: bigint): OpenerPart[] {
    const remaining = this.getRemainingParts(built);
    return remaining.filter(({ stage }) => stage === remaining[0].stage);
  }

  getBoard(built: bigint): OpenerPicture {
    return removeFullRows(this.getUnclearedStack(built));
  }

  countClearedRows(built: bigint): number {
    return countFullRows(this.getUnclearedStack(built));
  }

  /** Returns where a part goes on the current board, from which the full rows have been cleared. */
  getPlacement({ kind, cells, spin }: OpenerPart, built: bigint): Placement {
    const clearedRows = this.getFullRows(built);
    const shiftedCells = cells.map(({ row, col }) => ({
      row: row + clearedRows.filter((full) => full > row).length,
      col,
    }));
    return { kind, cells: shiftedCells, spin };
  }

  /** Returns the parts of one piece type that can be placed next. */
  getPlaceableParts(kind: PieceType, built: bigint): readonly OpenerPart[] {
    const key = `${kind} ${built}`;
    const parts = this.placeableCache.get(key) ?? this.findPlaceableParts(kind, built);
    this.placeableCache.set(key, parts);
    return parts;
  }

  private findPlaceableParts(kind: PieceType, built: bigint): OpenerPart[] {
    const parts = this.getRemainingParts(built).filter((part) => part.kind === kind);
    const reachable = parts.length > 0 ? findOpenerPlacements(kind, this.getBoard(built), this.rules) : [];
    return parts.filter((part) => {
      const countNewLines = (): number =>
        this.countClearedRows(built | part.bit) - this.countClearedRows(built);
      return (
        includesPlacement(reachable, this.getPlacement(part, built)) &&
        (!part.lines || part.lines === countNewLines())
      );
    });
  }

  private getUnclearedStack(built: bigint): OpenerPicture {
    const stack =
      this.stackCache.get(built) ??
      addPiecesToPicture(
        [],
        this.parts.filter(({ bit }) => built & bit),
      );
    this.stackCache.set(built, stack);
    return stack;
  }

  /** Returns the full rows of the uncleared stack, from the bottom up. */
  private getFullRows(built: bigint): number[] {
    const stack = this.getUnclearedStack(built);
    const top = Grid.HEIGHT - stack.length;
    return stack.flatMap((row, index) => (row.includes('.') ? [] : [top + index])).reverse();
  }

  /** Adds the parts that a picture draws, and returns whether one of them is a T-spin. */
  private addPicture(picture: OpenerPicture): boolean {
    const built = toBitSet(this.parts);
    const board = this.getBoard(built);
    if (!continuesBoard(picture, board)) throw new InputError('it does not follow from the picture before');
    const pieces = getAddedPieces(picture, board);
    if (this.parts.length + pieces.length > MAX_OPENER_PIECES)
      throw new InputError(`the opener goes past the limit of ${MAX_OPENER_PIECES} pieces`);

    const clearedRows = this.getFullRows(built);
    const stage = this.chooseStage(pieces, built);
    const spinPiece = pieces.find((piece) => isFinalSpin(piece, pieces, board));
    for (const piece of pieces) {
      const toUnclearedRow = (row: number): number =>
        clearedRows.reduce((current, full) => (full >= current ? current - 1 : current), row);
      this.parts.push({
        kind: piece.kind,
        cells: piece.cells.map(({ row, col }) => ({ row: toUnclearedRow(row), col })),
        bit: 1n << BigInt(this.parts.length),
        stage,
        ...(piece === spinPiece ? { spin: 'full', lines: countFullRows(picture) } : { spin: 'none' }),
      });
    }
    return spinPiece !== undefined;
  }

  private chooseStage(pieces: readonly Placement[], built: bigint): number {
    const stage = this.parts.at(-1)?.stage ?? 0;
    const stageParts = this.parts.filter((part) => part.stage === stage);
    const hasCleared = this.countClearedRows(built) > this.countClearedRows(built & ~toBitSet(stageParts));
    return hasCleared || stageParts.some(({ kind }) => pieces.some((piece) => piece.kind === kind))
      ? stage + 1
      : stage;
  }
}

function toBitSet(parts: readonly OpenerPart[]): bigint {
  return parts.reduce((set, { bit }) => set | bit, 0n);
}

function includesPlacement(reachable: readonly PackedPlacement[], placement: Placement): boolean {
  return getSpinVariants(placement).some((variant) => reachable.includes(variant));
}

/**
 * Returns whether `piece` is a T that can be spun in after the picture's other pieces, and that completes all its
 * full rows.
 */
function isFinalSpin(piece: Placement, pieces: readonly Placement[], board: OpenerPicture): boolean {
  if (piece.kind !== 'T') return false;
  const before = addPiecesToPicture(
    board,
    pieces.filter((other) => other !== piece),
  );
  const isClear = countFullRows(before) === 0 && countFullRows(addPiecesToPicture(before, [piece])) > 0;
  return isClear && includesPlacement(findOpenerPlacements('T', before), { ...piece, spin: 'full' });
}
