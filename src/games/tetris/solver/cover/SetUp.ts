// Reads a set-up from the pages of a fumen, or from a picture in the pieces' colours.

import { InputError } from '../../../../core/errors';
import { formatCount, formatInteger } from '../../../../text/format';
import type { DrawnPage } from '../../boards/fumen';
import { PIECE_TYPES, type PieceType } from '../../engine/geometry';
import { Grid, toGreyBoard } from '../../engine/Grid';
import { clearFullRows, flipRow, toBitboard } from '../../movegen/Bitboard';
import { QueueIndex } from '../solutions/QueueIndex';
import { MAX_TILES } from '../solutions/TiledStack';
import { drawTiles, findMarkedCells, listTiles, type Tile, toTile } from '../solutions/tiles';
import { TilingSearch } from '../solutions/TilingSearch';

/** The most ways in which one picture may be cut into pieces. */
const MAX_READINGS = 1000;

/** Pieces to place on a board, in any order that works. */
export interface SetUp {
  /** The stack before the first piece, top row first. It may have full rows. */
  readonly board: readonly string[];
  readonly tiles: readonly Tile[];
}

/**
 * Returns the set-ups that a fumen's pages show. If pieces are played on them, they are one set-up, and otherwise each
 * page is a picture. With `page`, the pages before it are left out, and so are the pictures after it.
 */
export function readSetUps(pages: readonly DrawnPage[], page?: number): SetUp[] {
  const first = page ?? 1;
  if (first > pages.length)
    throw new InputError(`There is no page ${first}: that board has ${formatCount(pages.length, 'page')}.`);
  const rest = pages.slice(first - 1);
  if (rest.some(({ piece }) => piece)) return [readPlayedPages(rest, first)];
  return (page ? rest.slice(0, 1) : rest).flatMap(({ rows }, index) =>
    readColours(rows, pages.length > 1 ? `page ${first + index}` : 'that picture'),
  );
}

export function mirrorSetUp({ board, tiles }: SetUp): SetUp {
  return {
    board: board.map((row) => [...row].reverse().join('')),
    tiles: tiles.map(({ cells }) => toTile(cells.map(({ x, y }) => ({ x: Grid.WIDTH - 1 - x, y })))),
  };
}

/** Reads pages on which pieces are played. The first page's stack is the board, whatever its colours. */
function readPlayedPages(pages: readonly DrawnPage[], firstNumber: number): SetUp {
  const board = toGreyBoard(pages[0].rows);
  const tiles: Tile[] = [];
  checkSize(pages.filter(({ piece }) => piece).length, board.length);
  pages.slice(0, pages.findLastIndex(({ piece }) => piece) + 1).forEach(({ rows, piece }, index) => {
    const stack = toGreyBoard(drawTiles(board, tiles));
    // A page may still show full rows, which it clears together with those that its piece fills.
    const shown = String(toGreyBoard(rows));
    const isUncleared = shown === String(stack);
    if (!isUncleared && shown !== String(stack.filter((row) => row.includes('.'))))
      throw new InputError(
        `Page ${firstNumber + index} is not what the pieces before it leave. Play one piece on each page, or draw the set-up on one.`,
      );
    if (!piece) return;
    if (piece.cells.some(({ row, col }) => !new Grid(rows).isFree(row, col)))
      throw new InputError(`The ${piece.kind} on page ${firstNumber + index} overlaps the stack or a wall.`);
    const clearedRows = isUncleared ? [] : new Grid(stack).clearFullRows().map(flipRow);
    const toUncleared = (y: number): number =>
      clearedRows.reduce((at, full) => (full <= at ? at + 1 : at), y);
    const cells = piece.cells.map(({ row, col }) => ({ x: col, y: toUncleared(flipRow(row)) }));
    checkSize(tiles.length, Math.max(...cells.map(({ y }) => y + 1)));
    tiles.push(toTile(cells));
  });
  return { board, tiles };
}

/** Returns a set-up for each way to cut a picture's colours into pieces. Its grey cells are the board. */
function readColours(picture: readonly string[], name: string): SetUp[] {
  const pieces = Math.ceil(picture.join('').replace(/[.#]/g, '').length / 4);
  if (pieces === 0)
    throw new InputError(`There is no piece in ${name}. Draw each piece in its colour, or with its letter.`);
  checkSize(pieces, picture.length);
  const board = new Grid(picture.map((row) => row.replace(/[^#]/g, '.'))).snapshot();
  const candidates = listTiles(picture.length, clearFullRows(toBitboard(picture)));
  const searches = PIECE_TYPES.filter((kind) => String(picture).includes(kind)).map((kind) => {
    const search = searchColour(picture, kind, candidates);
    if (search.count === 0)
      throw new InputError(`The ${kind} cells in ${name} do not make whole ${kind} pieces.`);
    return search;
  });
  if (searches.reduce((product, { count }) => product * count, 1) > MAX_READINGS)
    throw new InputError(
      `The colours in ${name} can be cut into pieces in over ${formatInteger(MAX_READINGS)} ways. Give a fumen with a page for each piece.`,
    );
  let readings: (readonly Tile[])[] = [[]];
  for (const search of searches) {
    const before = readings;
    readings = [];
    search.forEach((tiles) => readings.push(...before.map((others) => [...others, ...tiles])));
  }
  return readings.map((tiles) => ({ board, tiles }));
}

function searchColour(
  picture: readonly string[],
  kind: PieceType,
  candidates: readonly Tile[],
): TilingSearch {
  const cells = findMarkedCells(picture, picture.length, kind);
  const tiles = candidates.filter((tile) => tile.kind === kind);
  return new TilingSearch(cells, tiles, new QueueIndex([kind.repeat(Math.ceil(cells.length / 4))], false));
}

function checkSize(pieces: number, height: number): void {
  if (pieces > MAX_TILES)
    throw new InputError(`That set-up has ${pieces} pieces, and the limit is ${MAX_TILES}.`);
  if (height > Grid.HEIGHT)
    throw new InputError(
      `That set-up is ${height} rows tall with its cleared rows. Use at most ${Grid.HEIGHT}.`,
    );
}
