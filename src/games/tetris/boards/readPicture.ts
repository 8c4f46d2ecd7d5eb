import { InputError } from '../../../core/errors';
import { formatCount } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { PIECE_TYPES } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import type { StartPosition } from './StartPosition';

const EMPTY_MARKS = '._-·0 ⬛';
const GARBAGE_MARKS = '#XG*@█▓1⬜🟫';
const EMOJI_PIECES: Readonly<Record<string, string>> = {
  '🟥': 'Z',
  '🟧': 'L',
  '🟨': 'O',
  '🟩': 'S',
  '🟦': 'J',
  '🟪': 'T',
};
/** Matches blank lines, the top and bottom of a frame, and a chat's code fence. */
const DECORATION = /^\s*(\+-*\+|[┌└].*[┐┘]|```\w*)?\s*$/;
const LINE_COUNT = /^\s*\d{1,2}\s*$/;
const COMMENTED_COUNT = /^(\s*\d{1,2})\s+#[^#]*$/;
const FIELD_ROW = /^\s*[_XIOTSZJL]{10}\s*$/i;
const FULL_ROW_WITH_HASH = /^\s*(?=.*#)[#IOTSZJL]{10}\s*$/i;
/** How much of each line is read, which keeps the search for comments quick. No row is nearly as long. */
const MAX_LINE_LENGTH = 1000;

/**
 * Parses a picture of a board, which has one line of text for each row, with the last on the floor. A full row is
 * taken for a mistake, unless `allowsFullRows` is set or the picture is one of solution-finder's field files.
 */
export function readPicture(text: string, file: string, allowsFullRows: boolean = false): StartPosition {
  const { rows, lines } = readPictureRows(text, file, allowsFullRows);
  const board = rows.filter((row) => row.includes('.'));
  const fullRows = rows.length - board.length;
  const notes = fullRows > 0 ? [`${formatCount(fullRows, 'full row')} cleared.`] : [];
  return { board, fullRows, lines, held: null, queue: [], notes };
}

/** Returns a picture's rows as they are drawn, and the number of rows to clear if the picture starts with one. */
export function readPictureRows(
  text: string,
  file: string,
  allowsFullRows: boolean,
): { rows: string[]; lines?: number } {
  if (text.trim() === '')
    throw new InputError(`${file} is empty. Draw each row as ten cells, . for empty and # for filled.`);
  const typed = text.split(/\r\n?|\n/).map((line) => line.slice(0, MAX_LINE_LENGTH));
  const { lines, isFieldFile } = stripComments(typed);
  if (lines.every((line) => DECORATION.test(line) || LINE_COUNT.test(line))) checkNoRowIsLost(typed, file);
  const rows: string[] = [];
  lines.forEach((line, index) => {
    const fail = (reason: string): never => {
      throw new InputError(`${file}, line ${index + 1}: ${reason}.`);
    };
    if (DECORATION.test(line) || (rows.length === 0 && LINE_COUNT.test(line))) return;
    const row = parseCells(line);
    const invalidCell = row.find((cell) => !isCell(cell));
    if (invalidCell)
      fail(`${quoteInput(invalidCell)} is not a cell; use . for empty, and # or a piece's letter for filled`);
    if (row.length !== Grid.WIDTH)
      fail(`the row has ${formatCount(row.length, 'cell')}, and needs ${Grid.WIDTH}`);
    if (!row.includes('.') && !isFieldFile && !allowsFullRows)
      fail('the row is full; leave at least one cell empty');
    if (rows.length === Grid.HEIGHT) fail(`the stack is over ${Grid.HEIGHT} rows tall`);
    if (rows.length > 0 || row.some((cell) => cell !== '.')) rows.push(row.join(''));
  });
  const count = lines.find((line) => LINE_COUNT.test(line));
  return { rows, lines: count ? Number(count) : undefined };
}

/** Refuses a picture without rows if it has comments, which may have been meant as its rows. */
function checkNoRowIsLost(lines: readonly string[], file: string): void {
  const index = lines.findIndex((line) => /^\s*(#|\/\/)/.test(line));
  if (index >= 0)
    throw new InputError(
      `${file}, line ${index + 1}: that is a comment, and there are no rows. Draw each row as ten cells, . for empty and # for filled.`,
    );
}

/**
 * Removes the comments from each line. `#` is also a block, so it starts a comment only before words, or in one of
 * solution-finder's field files, which draw with X and _ and have no row that could be drawn with `#`.
 */
function stripComments(typed: readonly string[]): { lines: string[]; isFieldFile: boolean } {
  const lines = typed.map((line) => stripRemark(line.replace(/\/\/.*/, '')));
  const withoutHashes = lines.map((line) => line.replace(/#.*/, ''));
  const hasCount = LINE_COUNT.test(withoutHashes.find((line) => line.trim()) ?? '');
  const isFieldFile =
    withoutHashes.some((line) => FIELD_ROW.test(line) || (hasCount && isRow(line))) &&
    !lines.some(mayDrawWithHash) &&
    (withoutHashes.some((line) => /[_X]/i.test(line)) ||
      !lines.some((line) => FULL_ROW_WITH_HASH.test(line)));
  return {
    lines: isFieldFile ? withoutHashes : lines.map((line) => line.replace(COMMENTED_COUNT, '$1')),
    isFieldFile,
  };
}

/** Cuts a line at the last `#` before its first word, unless the line looks like a row with a wrong cell in it. */
function stripRemark(line: string): string {
  const word = [...line.matchAll(/\p{L}{2,}/gu)].find(([letters]) => /[^IOTSZJLXG]/i.test(letters));
  if (!word || /^#{2}\S{8}$|^#\S{8}#$/.test(line.trim())) return line;
  const marks = line.slice(0, word.index);
  const start = /(?<=^|\s)#+[^#]*$/.exec(marks)?.index;
  const isRowWithWords = start === undefined || (marks.slice(0, start).trim() === '' && isRow(marks.trim()));
  return isRowWithWords ? line : line.slice(0, start).trimEnd();
}

/** Returns whether the line is a row with `#` for blocks, or a mistyped one. */
function mayDrawWithHash(line: string): boolean {
  const [before, ...after] = line.split('#');
  if (after.length === 0 || FIELD_ROW.test(before) || LINE_COUNT.test(before)) return false;
  const isCommentedOut = before.trim() === '' && FIELD_ROW.test(after.join(''));
  const cells = parseCells(line);
  const isRuledLine = /^[\s#]*-*[\s#]*$/.test(line) && Math.abs(cells.length - Grid.WIDTH) > 1;
  return !isCommentedOut && !isRuledLine && cells.length > Grid.WIDTH / 2 && cells.includes('.');
}

function isRow(line: string): boolean {
  const cells = parseCells(line);
  return cells.length === Grid.WIDTH && cells.every(isCell) && cells.includes('.');
}

function isCell(mark: string): boolean {
  return mark === '.' || mark === '#' || PIECE_TYPES.some((kind) => kind === mark);
}

function parseCells(line: string): string[] {
  const inside = line.replace(/^\s*[|│]|[|│]\s*$|\ufe0f/g, '').toUpperCase();
  // Terminal games draw each cell two columns wide.
  const isDouble = /^(\[\]|##|██|▓▓| [.·]| {2}){10}$/.test(inside);
  const packed = [
    ...(isDouble
      ? inside.replace(/.(.)/g, '$1').replaceAll(']', '#').replaceAll(' ', '.')
      : inside.replace(/\s/g, '')),
  ];
  // Spaces are empty cells only where the row would be too short without them.
  const marks = packed.length < Grid.WIDTH && inside.length === Grid.WIDTH ? [...inside] : packed;
  return marks.map((mark) =>
    EMPTY_MARKS.includes(mark) ? '.' : GARBAGE_MARKS.includes(mark) ? '#' : (EMOJI_PIECES[mark] ?? mark),
  );
}
