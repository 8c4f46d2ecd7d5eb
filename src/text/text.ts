import stringWidth from 'string-width';

/**
 * Matches text made only of ASCII and the arrows, lines, blocks and dots that the screens use. Each is one column
 * wide.
 */
const NARROW_TEXT = /^[ -~±·×•…≈←-↓─-▸●]*$/;
const CONTROL_CHARS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Returns whether text has only common characters that are known to be one column wide. */
export function isNarrow(text: string): boolean {
  return NARROW_TEXT.test(text);
}

/** Replaces control characters with spaces, so that the text cannot act on a terminal. */
export function stripControls(text: string): string {
  return text.replace(CONTROL_CHARS, ' ');
}

/**
 * Returns indented JSON that cannot act on a terminal. Control characters are escaped, so no text is lost.
 * `JSON.stringify` alone escapes only some of them.
 */
export function toSafeJson(value: unknown): string {
  const escapeChar = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(CONTROL_CHARS, (char) =>
    char === '\n' ? char : escapeChar(char),
  );
}

/** Returns text that can be drawn on a grid of cells. Emoji become `*`, because terminals disagree on their width. */
export function toDrawable(text: string): string {
  if (isNarrow(text)) return text;
  // The pattern is slow to build, so it is not a constant that every launch would pay for.
  const emoji =
    /(?:(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f)\ufe0f?(?:\u200d\p{Extended_Pictographic}\ufe0f?)*)+/gu;
  return stripControls(text).replace(emoji, '*');
}

export function getCharWidth(char: string): number {
  if (isNarrow(char)) return 1;
  return /[\p{Mn}\p{Me}\p{Cf}]/u.test(char) ? 0 : stringWidth(char);
}

/** Returns the number of columns that text takes on a terminal. */
export function getTextWidth(text: string): number {
  return isNarrow(text) ? text.length : [...text].reduce((width, char) => width + getCharWidth(char), 0);
}

export function getMaxTextWidth(texts: readonly string[]): number {
  return texts.reduce((width, text) => Math.max(width, getTextWidth(text)), 0);
}

/** Cuts text to at most `width` columns. Text that was cut ends in an ellipsis. */
export function truncate(text: string, width: number): string {
  if (getTextWidth(text) <= width) return text;
  let start = '';
  let columnsLeft = width - 1;
  for (const char of text) {
    columnsLeft -= getCharWidth(char);
    if (columnsLeft < 0) break;
    start += char;
  }
  return width > 0 ? `${start}…` : '';
}

/**
 * Returns the names cut to `width` columns in such a way that different names still differ. Names that would look
 * alike lose their middle instead of their end, or become initials. If that is not enough, they end in their position
 * in the list, such as `#2`.
 */
export function shortenNames(names: readonly string[], width: number): string[] {
  const lookAlikes = new Map<string, string[]>();
  for (const name of new Set(names)) {
    const truncated = truncate(name, width);
    lookAlikes.set(truncated, [...(lookAlikes.get(truncated) ?? []), name]);
  }
  const usedLabels = new Set(lookAlikes.keys());
  const labels = new Map<string, string>();
  for (const [truncated, group] of lookAlikes) {
    const isDistinct = (candidates: string[]): boolean =>
      new Set(candidates).size === candidates.length &&
      candidates.every((label) => !usedLabels.has(label) && getTextWidth(label) <= width);
    const withNumber = (name: string): string => {
      const number = `#${names.indexOf(name) + 1}`;
      return truncate(`${name}…`, width - number.length) + number;
    };
    const groupLabels =
      group.length === 1
        ? [truncated]
        : (getAbbreviations(group, width).find(isDistinct) ?? group.map(withNumber));
    group.forEach((name, index) => labels.set(name, groupLabels[index]));
    for (const label of groupLabels) usedLabels.add(label);
  }
  return names.map((name) => labels.get(name) ?? name);
}

/** Returns one name as `shortenNames` would cut it among `others`. */
export function shortenName(name: string, others: readonly string[], width: number): string {
  if (getTextWidth(name) <= width) return name;
  const names = others.includes(name) ? others : [...others, name];
  return shortenNames(names, width)[names.indexOf(name)];
}

/**
 * Returns ways to shorten a group of names that start alike, the most readable first. Most ways keep each name's
 * start and a later part; the last uses initials.
 */
function getAbbreviations(names: readonly string[], width: number): string[][] {
  const charLists = names.map((name) => [...name]);
  const firstDifference = charLists[0].findIndex((char, index) =>
    charLists.some((other) => other[index] !== char),
  );
  const cutBefore = (getTail: (chars: string[]) => string): string[] =>
    charLists.map((chars) => {
      const tail = truncate(getTail(chars), width - 2);
      return truncate(chars.join(''), width - getTextWidth(tail)) + tail;
    });
  const getEnding = (chars: string[]): string => chars.slice(-(width >> 1)).join('');
  return [
    cutBefore((chars) =>
      chars.includes(' ') ? chars.slice(chars.lastIndexOf(' ') + 1).join('') : getEnding(chars),
    ),
    cutBefore(getEnding),
    cutBefore((chars) => chars.slice(firstDifference).join('').trimStart()),
    names.map((name) => name.replace(/(\S)\S*\s*/gu, '$1')),
  ];
}

/** Truncates or pads text to exactly `width` columns. */
export function fitToWidth(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const truncated = truncate(text, width);
  const padding = ' '.repeat(Math.max(0, width - getTextWidth(truncated)));
  return align === 'left' ? truncated + padding : padding + truncated;
}

/** Breaks text into lines at its spaces. A word is split only if it is longer than a line. */
export function wrapText(text: string, width: number): string[] {
  const lines = [''];
  for (const word of text.split(' ')) {
    const line = lines[lines.length - 1];
    if (line && getTextWidth(`${line} ${word}`) > width) lines.push('');
    for (const char of lines[lines.length - 1] ? ` ${word}` : word) {
      if (getTextWidth(lines[lines.length - 1] + char) > width) lines.push('');
      lines[lines.length - 1] += char;
    }
  }
  return lines;
}

/** Splits a typed list at its commas, semicolons and line breaks, and normalizes the spaces in each item. */
export function splitList(text: string): string[] {
  return text
    .trim()
    .replace(/[,;]$/, '')
    .split(/[,;，、\n]/)
    .map((item) => item.trim().replace(/\s+/g, ' '));
}

/** Returns user input in quotes, made safe and short enough for a message. */
export function quoteInput(text: string): string {
  return `"${truncate(stripControls(text.slice(0, 200)), 44)}"`;
}

/** Normalizes a word for look-up: `Dot to Win ` and `dot_to_win` both give `dot-to-win`. */
export function toKeyword(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}

/**
 * Formats rows of cells as lines, in columns two spaces apart. `rightAligned` holds the indexes of the number
 * columns.
 */
export function formatColumns(
  rows: readonly (readonly string[])[],
  rightAligned: readonly number[] = [],
): string[] {
  const widths = (rows[0] ?? []).map((_, column) => getMaxTextWidth(rows.map((row) => row[column])));
  const align = (cell: string, column: number): string =>
    fitToWidth(cell, widths[column], rightAligned.includes(column) ? 'right' : 'left');
  return rows.map((row) => row.map(align).join('  ').trimEnd());
}
