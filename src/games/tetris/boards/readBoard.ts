import { existsSync } from 'node:fs';
import { InputError } from '../../../core/errors';
import { MEGABYTE, readText } from '../../../storage/files';
import { Grid } from '../engine/Grid';
import { decodeFumen, type Diagram, findFumens, picturesOn, startOnPage } from './fumen';
import { readPicture } from './readPicture';
import { type Start, withNote } from './StartPosition';

/** Rows typed on one line, with commas, semicolons or slashes between them. */
const TYPED_ROWS = /^[-._#XGIOTSZJL]{10}([,;/\s]+[-._#XGIOTSZJL]{10})*[,;]?$/i;

/** A fumen's pages, or a picture as one page. */
export interface Pages {
  readonly count: number;
  /** `page` counts from 1. */
  open(page: number): Start;
}

/** The text, if it is a board itself and not, say, the name of a file. */
export function asBoardText(text: string): string | undefined {
  if (TYPED_ROWS.test(text)) return text.replace(/[,;/\s]+/g, '\n');
  if (/[\r\n]/.test(text) || findFumens(text).length > 0) return text;
  if (/^https?:/i.test(text))
    throw new InputError('That link holds no fumen. Open it, and copy the text that starts with v115@.');
  return undefined;
}

/** `name` is what errors call the text. */
export function readPages(text: string, name: string): Pages {
  const [fumen, ...others] = findFumens(text);
  const pages = fumen && decodeFumen(fumen);
  const open = (page: number): Start => {
    if (!pages && page > 1)
      throw new InputError(`There is no page ${page}: ${name} is a picture, and no fumen.`);
    const start = pages ? startOnPage(pages, page) : readPicture(text, name);
    if (start.board.length > Grid.HEIGHT)
      throw new InputError(`That board is ${start.board.length} rows tall. Use at most ${Grid.HEIGHT}.`);
    return others.length === 0 ? start : withNote(start, `${others.length + 1} fumens: this is the first.`);
  };
  return { count: pages ? pages.length : 1, open };
}

/** A start from a fumen or a picture, given as it is or in a file. `page` counts from 1. */
export function readBoard(source: string, page: number = 1): Start {
  const { text, name } = textOf(source);
  const pages = readPages(text, name);
  const start = pages.open(page);
  if (pages.count === 1) return start;
  return withNote(start, `${pages.count} pages: this is page ${page}. --page N opens another.`);
}

/** Every page of every fumen in what `readBoard` takes, or else its one picture. */
export function readPictures(source: string, most: number): Diagram[] {
  const { text, name } = textOf(source);
  const fumens = findFumens(text);
  const pages = fumens.slice(0, most + 1).flatMap(decodeFumen);
  if (pages.length > most) throw new InputError(`That is over the limit of ${most} pages.`);
  return fumens.length > 0 ? picturesOn(pages) : [{ picture: readPicture(text, name).board, comment: '' }];
}

function textOf(source: string): { text: string; name: string } {
  const typed = existsSync(source) ? undefined : asBoardText(source);
  return typed ? { text: typed, name: 'the board' } : { text: readText(source, MEGABYTE), name: source };
}
