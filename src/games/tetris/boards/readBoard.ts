import { existsSync } from 'node:fs';
import { InputError } from '../../../core/errors';
import { MEGABYTE, readText } from '../../../storage/files';
import { Grid } from '../engine/Grid';
import {
  decodeFumen,
  type Diagram,
  findFumens,
  type FumenMove,
  getDiagrams,
  getFumenMoves,
  getDrawnPages,
  type DrawnPage,
  readFumenPage,
} from './fumen';
import { readPicture, readPictureRows } from './readPicture';
import { type StartPosition, withNote } from './StartPosition';

/** Matches rows typed on one line, with commas, semicolons or slashes between them. */
const TYPED_ROWS = /^[-._#XGIOTSZJL]{10}([,;/\s]+[-._#XGIOTSZJL]{10})*[,;]?$/i;

/** The pages of a fumen, or a picture as a single page. */
export interface BoardPages {
  readonly count: number;
  /** Returns the position on a page, counted from 1. */
  open(page: number): StartPosition;
}

/** Returns the text as a board if it is one, and undefined if it may be the name of a file. */
export function toBoardText(text: string): string | undefined {
  if (TYPED_ROWS.test(text)) return text.replace(/[,;/\s]+/g, '\n');
  if (/[\r\n]/.test(text) || findFumens(text).length > 0) return text;
  if (/^https?:/i.test(text))
    throw new InputError('That link holds no fumen. Open it, and copy the text that starts with v115@.');
  return undefined;
}

/** Does what `toBoardText` does, for pasted text that may have spaces and line breaks around it. */
export function toPastedBoardText(pasted: string): string | undefined {
  const text = pasted.trim();
  // Text with several lines is not trimmed, because a picture's first row may start with spaces for empty cells.
  return toBoardText(/[\r\n]/.test(text) ? pasted : text);
}

/** Parses a fumen or a picture. Errors call the text by `name`. */
export function readPages(text: string, name: string, allowsFullRows: boolean = false): BoardPages {
  const [fumen, ...others] = findFumens(text);
  const pages = fumen && decodeFumen(fumen);
  const open = (page: number): StartPosition => {
    if (!pages && page > 1)
      throw new InputError(`There is no page ${page}: ${name} is a picture, and no fumen.`);
    const start = pages ? readFumenPage(pages, page) : readPicture(text, name, allowsFullRows);
    if (start.board.length > Grid.HEIGHT)
      throw new InputError(`That board is ${start.board.length} rows tall. Use at most ${Grid.HEIGHT}.`);
    return others.length === 0 ? start : withNote(start, `${others.length + 1} fumens: this is the first.`);
  };
  return { count: pages ? pages.length : 1, open };
}

/** Reads a position from a fumen or a picture, given directly or in a file. `page` counts from 1. */
export function readBoard(source: string, page: number = 1, allowsFullRows: boolean = false): StartPosition {
  const { text, name } = readSource(source);
  const pages = readPages(text, name, allowsFullRows);
  const start = pages.open(page);
  if (pages.count === 1) return start;
  return withNote(start, `${pages.count} pages: this is page ${page}. --page N opens another.`);
}

/** Reads every page of every fumen in a source that `readBoard` takes, or else its one picture. */
export function readDiagrams(source: string, maxPages: number): Diagram[] {
  const { text, name } = readSource(source);
  const fumens = findFumens(text);
  const pages = fumens.slice(0, maxPages + 1).flatMap(decodeFumen);
  if (pages.length > maxPages) throw new InputError(`That is over the limit of ${maxPages} pages.`);
  return fumens.length > 0 ? getDiagrams(pages) : [{ picture: readPicture(text, name).board, comment: '' }];
}

/** Reads the pages of each fumen in a source that `readBoard` takes. A picture is one fumen with one page. */
export function readDrawings(source: string): DrawnPage[][] {
  const { text, name } = readSource(source);
  const fumens = findFumens(text);
  if (fumens.length === 0) return [[{ rows: readPictureRows(text, name, true).rows }]];
  return fumens.map((fumen) => getDrawnPages(decodeFumen(fumen)));
}

/** Returns the pieces that a fumen places, or undefined if the source, which `readBoard` would take, has no fumen. */
export function readFumenMoves(source: string): FumenMove[] | undefined {
  const { text, name } = readSource(source);
  const fumens = findFumens(text);
  if (fumens.length > 1) throw new InputError(`There are ${fumens.length} fumens in ${name}. Give only one.`);
  return fumens.length > 0 ? getFumenMoves(decodeFumen(fumens[0])) : undefined;
}

function readSource(source: string): { text: string; name: string } {
  const typed = existsSync(source) ? undefined : toBoardText(source);
  return typed ? { text: typed, name: 'the board' } : { text: readText(source, MEGABYTE), name: source };
}
