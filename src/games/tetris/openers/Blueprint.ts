import { InputError } from '../../../core/errors';
import type { PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { getSpinVariants, type PackedPlacement, type Placement } from '../movegen/placement';
import { ANY_PIECE, type Picture, type Way } from './Opener';
import { cleared, continues, fullRowsIn, piecesAdded, placesFor, withPieces } from './pictures';

/** Seven bags. With none of their rows cleared, the tallest such stack still fits a `Grid`. */
export const MOST_PARTS = 49;

/** One piece of an opener. Its cells are where they would be if no row were ever cleared. */
export interface Part extends Placement {
  readonly bit: bigint;
  /** Parts of one stage are shown together. A clear ends a stage, and so does a second piece of one kind. */
  readonly stage: number;
  /** The rows that a T-spin must clear. */
  readonly lines?: number;
}

/** One way to build an opener, as parts that may be placed in any order that works. `built` is always a set of them, as bits. */
export class Blueprint {
  readonly parts: Part[] = [];
  /** The perfect clear that follows its parts, if its last picture asks for one. */
  readonly perfectClear?: { readonly lines: number; readonly pieces: number };
  /** The parts that finish it: its T-spins if it ends in one, and otherwise all. */
  private readonly goal: bigint;
  private readonly stacks: Map<bigint, Picture> = new Map();
  private readonly placeables: Map<string, Part[]> = new Map();

  /** Throws an `InputError` for a picture that is not made of pieces on the one before. */
  constructor(readonly way: Way) {
    let endsInSpin = false;
    const last = way.at(-1) ?? [];
    const freeCells = last.join('').split(ANY_PIECE).length - 1;
    for (const picture of freeCells > 0 ? way.slice(0, -1) : way) endsInSpin = this.add(picture);
    if (freeCells > 0) this.perfectClear = { lines: last.length, pieces: freeCells / 4 };
    this.goal = setOf(endsInSpin && !this.perfectClear ? this.spins : this.parts);
  }

  get spins(): Part[] {
    return this.parts.filter(({ lines }) => lines);
  }

  isFinished(built: bigint): boolean {
    return (built & this.goal) === this.goal;
  }

  left(built: bigint): Part[] {
    return this.parts.filter(({ bit }) => !(built & bit));
  }

  /** What is left of the earliest stage. */
  stageAt(built: bigint): Part[] {
    const left = this.left(built);
    return left.filter(({ stage }) => stage === left[0].stage);
  }

  boardAt(built: bigint): Picture {
    return cleared(this.stackAt(built));
  }

  /** How many rows have been cleared. */
  linesAt(built: bigint): number {
    return fullRowsIn(this.stackAt(built));
  }

  /** Where a part belongs, once the rows that are full have gone. */
  placeOf({ kind, cells, spin }: Part, built: bigint): Placement {
    const gone = this.fullRowsAt(built);
    const fallen = cells.map(({ row, col }) => ({
      row: row + gone.filter((full) => full > row).length,
      col,
    }));
    return { kind, cells: fallen, spin };
  }

  /** The parts of one kind that can be placed next. */
  placeable(kind: PieceType, built: bigint): readonly Part[] {
    const key = `${kind} ${built}`;
    const parts = this.placeables.get(key) ?? this.findPlaceable(kind, built);
    this.placeables.set(key, parts);
    return parts;
  }

  private findPlaceable(kind: PieceType, built: bigint): Part[] {
    const parts = this.left(built).filter((part) => part.kind === kind);
    const places = parts.length > 0 ? placesFor(kind, this.boardAt(built)) : [];
    return parts.filter((part) => {
      const lines = (): number => this.linesAt(built | part.bit) - this.linesAt(built);
      return isAmong(places, this.placeOf(part, built)) && (!part.lines || part.lines === lines());
    });
  }

  private stackAt(built: bigint): Picture {
    const stack =
      this.stacks.get(built) ??
      withPieces(
        [],
        this.parts.filter(({ bit }) => built & bit),
      );
    this.stacks.set(built, stack);
    return stack;
  }

  /** From the floor up. */
  private fullRowsAt(built: bigint): number[] {
    const stack = this.stackAt(built);
    const top = Grid.HEIGHT - stack.length;
    return stack.flatMap((row, index) => (row.includes('.') ? [] : [top + index])).reverse();
  }

  /** Says whether the picture has a T-spin. */
  private add(picture: Picture): boolean {
    const built = setOf(this.parts);
    const board = this.boardAt(built);
    if (!continues(picture, board)) throw new InputError('it does not follow from the picture before');
    const pieces = piecesAdded(picture, board);
    if (this.parts.length + pieces.length > MOST_PARTS)
      throw new InputError(`the opener goes past the limit of ${MOST_PARTS} pieces`);

    const gone = this.fullRowsAt(built);
    const stage = this.stageFor(pieces, built);
    const spun = pieces.find((piece) => isSpinIn(piece, pieces, board));
    for (const piece of pieces) {
      const raise = (row: number): number => gone.reduce((at, full) => (full >= at ? at - 1 : at), row);
      this.parts.push({
        kind: piece.kind,
        cells: piece.cells.map(({ row, col }) => ({ row: raise(row), col })),
        bit: 1n << BigInt(this.parts.length),
        stage,
        ...(piece === spun ? { spin: 'full', lines: fullRowsIn(picture) } : { spin: 'none' }),
      });
    }
    return spun !== undefined;
  }

  private stageFor(pieces: readonly Placement[], built: bigint): number {
    const stage = this.parts.at(-1)?.stage ?? 0;
    const open = this.parts.filter((part) => part.stage === stage);
    const hasCleared = this.linesAt(built) > this.linesAt(built & ~setOf(open));
    return hasCleared || open.some(({ kind }) => pieces.some((piece) => piece.kind === kind))
      ? stage + 1
      : stage;
  }
}

function setOf(parts: readonly Part[]): bigint {
  return parts.reduce((set, { bit }) => set | bit, 0n);
}

function isAmong(places: readonly PackedPlacement[], landing: Placement): boolean {
  return getSpinVariants(landing).some((way) => places.includes(way));
}

/** Whether it is a T that can come last of a picture's pieces, by a spin, and then clears all of its full rows. */
function isSpinIn(piece: Placement, pieces: readonly Placement[], board: Picture): boolean {
  if (piece.kind !== 'T') return false;
  const before = withPieces(
    board,
    pieces.filter((other) => other !== piece),
  );
  const isClear = fullRowsIn(before) === 0 && fullRowsIn(withPieces(before, [piece])) > 0;
  return isClear && isAmong(placesFor('T', before), { ...piece, spin: 'full' });
}
