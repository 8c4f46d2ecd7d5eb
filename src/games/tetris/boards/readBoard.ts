import { existsSync } from 'node:fs';
import { InputError } from '../../../core/errors';
import { MEGABYTE, readText } from '../../../storage/files';
import { decodeFumen, findFumens } from './findFumens';
import { type Diagram, picturesOn } from './readFumen';
import { asBoardText, readPages } from './readPages';
import { readPicture } from './readPicture';
import { type Start, withNote } from './Start';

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
