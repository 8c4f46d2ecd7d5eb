const GLYPHS = '─│┌┐└┘╭╮╰╯█▓▒░▌●•·▸◂→←↑↓…±×≈━ßøØłŁđĐæÆœŒ€£¥';
/** The ASCII replacement for the character at the same index in `GLYPHS`. */
const REPLACEMENTS = '-|++++++++#%:.#o*.><><^v~~x~=soOlLdDaAoOELY';
const FIRST_BRAILLE_CODE = 0x2800;

/** Returns exactly one ASCII character for a cell's content, so that a screen keeps its layout without Unicode. */
export function toAsciiCell(char: string): string {
  const code = char.charCodeAt(0);
  if (code >= FIRST_BRAILLE_CODE && code <= FIRST_BRAILLE_CODE + 0xff)
    return brailleToAscii(code - FIRST_BRAILLE_CODE);
  const replacement = REPLACEMENTS[GLYPHS.indexOf(char[0])] ?? char.normalize('NFD')[0];
  return replacement <= '~' ? replacement : '_';
}

export function toAsciiText(text: string): string {
  return text
    .replaceAll('±', '+/-')
    .replace(/\p{M}/gu, '')
    .replace(/[^\n -~]/gu, toAsciiCell);
}

/** Returns an ASCII character for a chart's braille cell, chosen by the rows in which the cell has dots. */
function brailleToAscii(dots: number): string {
  const rows = [0x09, 0x12, 0x24, 0xc0].map((row) => (dots & row) !== 0);
  if (rows.every(Boolean)) return '|';
  if (!rows[0] && !rows[3]) return '-';
  if (rows[0] && !rows[2]) return "'";
  return rows[3] && !rows[1] ? '.' : '*';
}
