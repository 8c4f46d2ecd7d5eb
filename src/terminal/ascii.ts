const GLYPHS = '─│┌┐└┘╭╮╰╯█▓▒░▌●•·▸◂→←↑↓…±×≈━ßøØłŁđĐæÆœŒ€£¥';
const STAND_INS = '-|++++++++#%:.#o*.><><^v~~x~=soOlLdDaAoOELY';
const BRAILLE = 0x2800;

/** One ASCII character for a cell's content, so that a screen keeps its layout without Unicode. */
export function asciiCell(char: string): string {
  const code = char.charCodeAt(0);
  if (code >= BRAILLE && code <= BRAILLE + 0xff) return asciiDots(code - BRAILLE);
  const standIn = STAND_INS[GLYPHS.indexOf(char[0])] ?? char.normalize('NFD')[0];
  return standIn <= '~' ? standIn : '_';
}

export function asciiText(text: string): string {
  return text
    .replaceAll('±', '+/-')
    .replace(/\p{M}/gu, '')
    .replace(/[^\n -~]/gu, asciiCell);
}

/** A chart's braille cell, by the rows in which it has dots. */
function asciiDots(dots: number): string {
  const rows = [0x09, 0x12, 0x24, 0xc0].map((row) => (dots & row) !== 0);
  if (rows.every(Boolean)) return '|';
  if (!rows[0] && !rows[3]) return '-';
  if (rows[0] && !rows[2]) return "'";
  return rows[3] && !rows[1] ? '.' : '*';
}
