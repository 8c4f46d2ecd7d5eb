import { decoder, encoder, type EncodePage, Field, Mino } from 'tetris-fumen';
import { InputError } from '../../../core/errors';
import type { Landing } from '../bot/types';
import { sameCells } from '../model/geometry';
import { Grid } from '../model/Grid';

const FUMEN = /[vmd]1(?:15|10)@[\w+/?\s]*/i;
const LONGEST_FUMEN = 100_000;
const FUMEN_ROWS = 23;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

/** A board, and the piece that is about to lock on it. */
export interface Page {
  readonly board: readonly string[];
  readonly played?: Landing;
}

/** The fumen in `text`, which may be bare or inside a viewer's URL. */
export function findFumen(text: string): string | undefined {
  const unescaped = text.replace(/%([2-7][\da-f])/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  return FUMEN.exec(unescaped)?.[0].replace(/[\s?]/g, '').replace(/^./, 'v');
}

/** The board on a fumen's first page, without its full rows. */
export function readFumen(fumen: string): string[] {
  if (fumen.length > LONGEST_FUMEN)
    throw new InputError(`That fumen is over the limit of ${LONGEST_FUMEN} characters.`);

  try {
    const { field } = decoder.decode(fumen)[0];
    field.clearLine();
    const board = field.str({ garbage: false, separator: '\n' }).replaceAll('_', '.').replaceAll('X', '#');
    return board.split('\n').filter(Boolean);
  } catch {
    throw new InputError('That fumen cannot be read. Check that all of it was copied.');
  }
}

export function writeFumen(pages: readonly Page[]): string {
  return encoder.encode(pages.map(toPage));
}

function toPage({ board, played }: Page): EncodePage {
  const field = Field.create(board.slice(-FUMEN_ROWS).join('').replaceAll('.', '_').replaceAll('#', 'X'));
  return { field, operation: played && toMino(played)?.operation() };
}

/** A fumen places a piece by one of its own cells, so try each. There is none above the top of a fumen's field. */
function toMino({ kind, cells }: Landing): Mino | undefined {
  const minos = ROTATIONS.flatMap((rotation) =>
    cells.map(({ row, col }) => new Mino(kind, rotation, col, Grid.HEIGHT - 1 - row)),
  );
  const covers = (mino: Mino): boolean =>
    sameCells(
      mino.positions().map(({ x, y }) => ({ row: Grid.HEIGHT - 1 - y, col: x })),
      cells,
    );
  return minos.find((mino) => covers(mino) && mino.isValid());
}
