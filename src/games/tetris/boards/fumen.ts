import type { Page, Pages } from 'tetris-fumen';
import { InputError } from '../../../core/errors';
import { formatCount } from '../../../text/format';
import { stripControls, truncate } from '../../../text/text';
import { MAX_QUEUE_LENGTH } from '../engine/GameSetup';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { Placement } from '../movegen/placement';
import type { StartPosition } from './StartPosition';

/** Matches a fumen, which may be wrapped over lines. A blank line ends it, and so does the next fumen. */
const FUMEN = /[vmd](1\d\d)@((?:(?![vmd]1\d\d@|\n\s*\n)[\w+/?\s])*)/gi;
const MAX_FUMEN_LENGTH = 100_000;
/** The most characters to decode in the search for where a fumen ends. */
const MAX_DECODED_CHARACTERS = 3 * MAX_FUMEN_LENGTH;

export interface FoundFumen {
  readonly version: string;
  /** The fumen's data, split at white space, and perhaps words that follow it. */
  readonly words: readonly string[];
}

/**
 * Returns the fumens in a text, whether bare or inside viewers' URLs. Lines that start with `#` count only if no
 * other line has a board.
 */
export function findFumens(text: string): FoundFumen[] {
  const plain = text
    .replace(/%([02-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
  const find = (source: string): FoundFumen[] =>
    [...source.matchAll(FUMEN)].map(([, version, data]) => ({
      version,
      words: data.replaceAll('?', '').trimEnd().split(/\s+/),
    }));
  const uncommented = plain.replace(/^[ \t]*#.*/gm, '');
  const hasBoard = /^\s*[._#\w]{10}\s*(#|$)/m.test(uncommented) || find(uncommented).length > 0;
  // Prose may mention v115@ without any data.
  const isData = ({ words }: FoundFumen): boolean => words[0].length > 0;
  const found = find(hasBoard ? uncommented : plain);
  return found.some(isData) ? found.filter(isData) : found;
}

/**
 * Decodes a fumen. Only decoding can tell a wrapped line from a remark, so words are dropped from the end until it
 * works.
 */
export function decodeFumen({ version, words }: FoundFumen): Pages {
  if (version !== '115' && version !== '110')
    throw new InputError(`That fumen is version ${version}. Save it again from a viewer, as v115.`);
  if (words.join('').length > MAX_FUMEN_LENGTH)
    throw new InputError(`That fumen is over the limit of ${MAX_FUMEN_LENGTH} characters.`);
  for (
    let [count, decodedCharacters] = [words.length, 0];
    count > 0 && decodedCharacters < MAX_DECODED_CHARACTERS;
    count--
  ) {
    const data = words.slice(0, count).join('');
    const pages = tryDecoding(`v${version}@${data}`);
    // A whole line of data that does not decode means that the fumen is damaged.
    const isRemark = !/^[\w+/]{30,}$/.test(words[count] ?? '');
    if (pages && isRemark) return pages;
    decodedCharacters += data.length;
  }
  throw createUnreadableError();
}

function createUnreadableError(): InputError {
  return new InputError('That fumen cannot be read. Check that all of it was copied.');
}

function tryDecoding(fumen: string): Pages | undefined {
  // Loaded here, so that reading a picture does not wait for it.
  const { decoder } = require('tetris-fumen') as typeof import('tetris-fumen');
  try {
    const pages = decoder.decode(fumen);
    pages.at(-1)?.field.str();
    return pages.length > 0 ? pages : undefined;
  } catch {
    return undefined;
  }
}

const QUIZ = /^#Q=\s*\[(\w?)\]\s*\((\w?)\)([IOTSZJL\s]*);?(.*)$/is;

/**
 * Returns the position on one page of a fumen, counted from 1. The page's piece is not on the stack: it is the first
 * to be played.
 */
export function readFumenPage(pages: Pages, pageNumber: number): StartPosition {
  const page = pages.at(pageNumber - 1);
  if (!page)
    throw new InputError(
      `There is no page ${pageNumber}: that fumen has ${formatCount(pages.length, 'page')}.`,
    );
  const { rows, floor } = getRows(page);
  const [isQuiz, held = '', current = '', next = '', remark = page.comment] = QUIZ.exec(page.comment) ?? [];
  const pieces = isQuiz
    ? parsePieceTypes(current + next)
    : pages.slice(pageNumber - 1).flatMap(({ operation }) => parsePieceTypes(operation?.type ?? ''));
  const createPosition = (stack: readonly string[], pieceNote: string | undefined): StartPosition => {
    const board = stack.filter((row) => row.includes('.'));
    const notes = [
      pieceNote,
      pieces.length > MAX_QUEUE_LENGTH && `Only ${MAX_QUEUE_LENGTH} pieces are kept.`,
      stack.length > board.length && `${formatCount(stack.length - board.length, 'full row')} cleared.`,
      /[^.]/.test(floor) && 'The garbage row under its floor is left out.',
      page.flags.mirror && pageNumber === pages.length && 'Its mirror flag is not used.',
      remark.trim() && `"${truncate(stripControls(remark.trim()), 300)}"`,
    ];
    return {
      board,
      fullRows: stack.length - board.length,
      held: parsePieceTypes(held).at(0) ?? null,
      queue: pieces.slice(0, MAX_QUEUE_LENGTH),
      comment: isQuiz ? undefined : page.comment,
      notes: notes.filter((note): note is string => !!note),
    };
  };
  const piece = getPagePlacement(page);
  if (!piece) return createPosition(rows, undefined);
  const start = createPosition(
    rows,
    isQuiz
      ? `Its answer for ${piece.kind} is not shown.`
      : `Its ${pieces.length > 1 ? 'pieces are' : 'piece is'} yours to play.`,
  );
  return {
    ...start,
    shownPlacement: isQuiz || start.fullRows ? undefined : piece,
    withPiecePlaced: createPosition(withPiece(rows, piece), `Its ${piece.kind} is placed on the board.`),
  };
}

/** A fumen's page as it is drawn, with its full rows. */
export interface Diagram {
  readonly picture: readonly string[];
  readonly comment: string;
}

/** A page's stack, with its full rows, and the piece that is played on it. */
export interface DrawnPage {
  readonly rows: readonly string[];
  readonly piece?: Placement;
}

/** Returns each page's stack and piece. A piece is included if it locks there, or if the page is the last. */
export function getDrawnPages(pages: Pages): DrawnPage[] {
  return pages.map((page, index) => ({
    rows: getRows(page).rows,
    piece: page.flags.lock || index === pages.length - 1 ? getPagePlacement(page) : undefined,
  }));
}

/** Returns each page as it is drawn, with its piece on the stack. */
export function getDiagrams(pages: Pages): Diagram[] {
  return getDrawnPages(pages).map(({ rows, piece }, index) => ({
    picture: piece ? withPiece(rows, piece) : rows,
    comment: pages[index].comment,
  }));
}

/** A page of a fumen on which a piece locks. */
export interface FumenMove {
  /** The number of the page, counted from 1. */
  readonly page: number;
  readonly board: readonly string[];
  readonly placement: Placement;
  /** The hold and the queue, if the page is a quiz. The queue starts with the current piece. */
  readonly pieces?: { readonly held: PieceType | null; readonly queue: readonly PieceType[] };
}

/** Returns the pages on which a piece locks. The others only comment, or show a piece on its way. */
export function getFumenMoves(pages: Pages): FumenMove[] {
  return pages.flatMap((page, index) => {
    const placement = page.flags.lock ? getPagePlacement(page) : undefined;
    if (!placement) return [];
    const [, held = '', current = '', next = ''] = QUIZ.exec(page.comment) ?? [];
    const queue = parsePieceTypes(current + next);
    const pieces = queue.length > 0 ? { held: parsePieceTypes(held).at(0) ?? null, queue } : undefined;
    return [{ page: index + 1, board: getRows(page).rows, placement, pieces }];
  });
}

function withPiece(rows: readonly string[], piece: Placement): string[] {
  if (piece.cells.some(({ row, col }) => !new Grid().isFree(row, col))) throw createUnreadableError();
  return new Grid(rows).place(piece).snapshot();
}

function parsePieceTypes(text: string): PieceType[] {
  return [...text.toUpperCase()].flatMap((letter) => PIECE_TYPES.filter((kind) => kind === letter));
}

function getRows({ field }: Page): { rows: string[]; floor: string } {
  try {
    const rows = field.str({ separator: '\n' }).replaceAll('_', '.').replaceAll('X', '#').split('\n');
    return { floor: rows.pop() ?? '', rows };
  } catch {
    throw createUnreadableError();
  }
}

function getPagePlacement(page: Page): Placement | undefined {
  const [kind] = parsePieceTypes(page.operation?.type ?? '');
  if (!kind) return undefined;
  const cells = page
    .mino()
    .positions()
    .map(({ x, y }) => ({ row: Grid.HEIGHT - 1 - y, col: x }));
  return { kind, cells, spin: 'none' };
}
