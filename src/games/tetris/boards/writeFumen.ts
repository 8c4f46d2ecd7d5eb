import { type EncodePage, encoder, Field, Mino } from 'tetris-fumen';
import { areSameCells, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { Placement } from '../movegen/placement';

const FUMEN_ROWS = 23;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

/** A board, and the piece that is about to lock on it. */
export interface FumenPage {
  /** Without a board, the page has what the page before it leaves. */
  readonly board?: readonly string[];
  readonly comment?: string;
  readonly played?: Placement;
  /** The hold and queue, which make the page a quiz. The queue starts with the current piece. */
  readonly pieces?: { readonly held: PieceType | null; readonly queue: readonly PieceType[] };
}

export function writeFumen(pages: readonly FumenPage[]): string {
  return encoder.encode(pages.map(toPage));
}

/** Returns the address at which the usual viewer shows a fumen. */
export function toFumenLink(fumen: string): string {
  return `https://fumen.zui.jp/?${fumen.replaceAll('?', '')}`;
}

function toPage({ board, comment, played, pieces }: FumenPage): EncodePage {
  const field =
    board && Field.create(board.slice(-FUMEN_ROWS).join('').replaceAll('.', '_').replaceAll('#', 'X'));
  const quiz =
    pieces && `#Q=[${pieces.held ?? ''}](${pieces.queue.at(0) ?? ''})${pieces.queue.slice(1).join('')}`;
  return { field, comment: quiz ?? comment, operation: played && toMino(played)?.operation() };
}

/**
 * Converts a placement to the fumen library's piece. A fumen locates a piece by one of its cells, so each is tried.
 * Returns undefined above the top of a fumen's field.
 */
function toMino({ kind, cells }: Placement): Mino | undefined {
  const covers = (mino: Mino): boolean =>
    areSameCells(
      mino.positions().map(({ x, y }) => ({ row: Grid.HEIGHT - 1 - y, col: x })),
      cells,
    );
  for (const rotation of ROTATIONS) {
    for (const { row, col } of cells) {
      const mino = new Mino(kind, rotation, col, Grid.HEIGHT - 1 - row);
      if (covers(mino) && mino.isValid()) return mino;
    }
  }
  return undefined;
}
