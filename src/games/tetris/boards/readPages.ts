import { InputError } from '../../../core/errors';
import { Grid } from '../engine/Grid';
import { decodeFumen, findFumens } from './findFumens';
import { startOnPage } from './readFumen';
import { readPicture } from './readPicture';
import { type Start, withNote } from './Start';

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
