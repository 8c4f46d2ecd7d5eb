import { existsSync } from 'node:fs';
import { InputError } from '../../../core/errors';
import { counted } from '../../../core/format';
import { quoted } from '../../../core/text';
import { MEGABYTE, readText } from '../../../storage/files';
import { KINDS } from '../model/geometry';
import { Grid } from '../model/Grid';
import { findFumen, readFumen } from './fumen';

const EMPTY_MARKS = '._-·0 ';
const GARBAGE_MARKS = '#XG*@█1';

/** A starting board from a fumen, or from a file that holds a fumen or a picture. */
export function readBoard(source: string): string[] {
  const isFile = existsSync(source) || findFumen(source) === undefined;
  const text = isFile ? readText(source, MEGABYTE) : source;
  const fumen = findFumen(text);
  const board = fumen ? readFumen(fumen) : readPicture(text, source);
  if (board.length > Grid.HEIGHT)
    throw new InputError(`That board is ${board.length} rows tall. Use at most ${Grid.HEIGHT}.`);
  return board;
}

/** One line of text for each row, with the last on the floor. */
export function readPicture(text: string, file: string): string[] {
  const rows: string[] = [];
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const fail = (why: string): never => {
      throw new InputError(`${file}, line ${index + 1}: ${why}.`);
    };
    // Blank lines, and the top and bottom of a frame.
    if (/^\s*(\+-*\+)?\s*$/.test(line)) return;
    const row = readRow(line, fail);
    if (rows.length === Grid.HEIGHT) fail(`the stack is over ${Grid.HEIGHT} rows tall`);
    rows.push(row);
    if (rows.length === 1 && !/[^.]/.test(row)) rows.pop();
  });
  if (text.trim() === '')
    throw new InputError(`${file} is empty. Draw each row as ten cells, . for empty and # for filled.`);
  return rows;
}

function readRow(line: string, fail: (why: string) => never): string {
  const inside = line.replace(/^\s*\||\|\s*$/g, '').toUpperCase();
  const packed = inside.replace(/\s/g, '');
  // Spaces are empty cells only where the row would be too short without them.
  const marks = [...(packed.length < Grid.WIDTH && inside.length === Grid.WIDTH ? inside : packed)];
  const row = marks.map((mark) => {
    if (EMPTY_MARKS.includes(mark)) return '.';
    if (GARBAGE_MARKS.includes(mark)) return '#';
    return (
      KINDS.find((kind) => kind === mark) ??
      fail(`${quoted(mark)} is not a cell; use . for empty, and # or a piece's letter for filled`)
    );
  });
  if (row.length !== Grid.WIDTH) fail(`the row has ${counted(row.length, 'cell')}, and needs ${Grid.WIDTH}`);
  if (!row.includes('.')) fail('the row is full; leave at least one cell empty');
  return row.join('');
}
