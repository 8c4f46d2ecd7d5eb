import stringWidth from 'string-width';

/** ASCII, and the arrows, lines, blocks and dots that the screens are drawn with: one column each. */
const NARROW = /^[ -~±·×•…≈←-↓─-▸●]*$/;
const CONTROLS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const EMOJI =
  /(?:(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f)\ufe0f?(?:\u200d\p{Extended_Pictographic}\ufe0f?)*)+/gu;

export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}

/** Text that cannot act on a terminal. */
export function stripControls(text: string): string {
  return text.replace(CONTROLS, ' ');
}

/** The same for JSON, which keeps the text whole. `JSON.stringify` escapes only some of the controls. */
export function inertJson(value: unknown): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(CONTROLS, (char) => (char === '\n' ? char : escaped(char)));
}

/** Text for a grid of cells. Terminals disagree on the width of emoji, so those are replaced. */
export function drawable(text: string): string {
  return isNarrow(text) ? text : stripControls(text).replace(EMOJI, '*');
}

export function charWidth(char: string): number {
  if (isNarrow(char)) return 1;
  return /[\p{Mn}\p{Me}\p{Cf}]/u.test(char) ? 0 : stringWidth(char);
}

/** The columns that text takes on a terminal. */
export function widthOf(text: string): number {
  return isNarrow(text) ? text.length : [...text].reduce((width, char) => width + charWidth(char), 0);
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((width, text) => Math.max(width, widthOf(text)), 0);
}

export function truncated(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  let room = width - 1;
  for (const char of text) {
    room -= charWidth(char);
    if (room < 0) break;
    kept += char;
  }
  return width > 0 ? `${kept}…` : '';
}

/**
 * Returns the names cut to `width` columns, so that different names still differ. Those that would look alike lose
 * their middle instead of their end, or become initials. If that is not enough, they end in
 * their place in the list, such as `#2`.
 */
export function shortenedNames(names: readonly string[], width: number): string[] {
  const lookAlikes = new Map<string, string[]>();
  for (const name of new Set(names)) {
    const cut = truncated(name, width);
    lookAlikes.set(cut, [...(lookAlikes.get(cut) ?? []), name]);
  }
  const taken = new Set(lookAlikes.keys());
  const labels = new Map<string, string>();
  for (const [cut, group] of lookAlikes) {
    const isDistinct = (cuts: string[]): boolean =>
      new Set(cuts).size === cuts.length && cuts.every((one) => !taken.has(one) && widthOf(one) <= width);
    const numbered = (name: string): string => {
      const number = `#${names.indexOf(name) + 1}`;
      return truncated(`${name}…`, width - number.length) + number;
    };
    const chosen =
      group.length === 1 ? [cut] : (middleCuts(group, width).find(isDistinct) ?? group.map(numbered));
    group.forEach((name, index) => labels.set(name, chosen[index]));
    for (const label of chosen) taken.add(label);
  }
  return names.map((name) => labels.get(name) ?? name);
}

/** Returns one name as `shortenedNames` would cut it among `others`. */
export function shortenedName(name: string, others: readonly string[], width: number): string {
  if (widthOf(name) <= width) return name;
  const names = others.includes(name) ? others : [...others, name];
  return shortenedNames(names, width)[names.indexOf(name)];
}

/**
 * Returns ways to cut names that start alike, the most readable first. Most keep their start and a later part;
 * the last is their initials.
 */
function middleCuts(names: readonly string[], width: number): string[][] {
  const spelt = names.map((name) => [...name]);
  const firstDifference = spelt[0].findIndex((char, at) => spelt.some((other) => other[at] !== char));
  const keeping = (partOf: (chars: string[]) => string): string[] =>
    spelt.map((chars) => {
      const part = truncated(partOf(chars), width - 2);
      return truncated(chars.join(''), width - widthOf(part)) + part;
    });
  const ending = (chars: string[]): string => chars.slice(-(width >> 1)).join('');
  return [
    keeping((chars) =>
      chars.includes(' ') ? chars.slice(chars.lastIndexOf(' ') + 1).join('') : ending(chars),
    ),
    keeping(ending),
    keeping((chars) => chars.slice(firstDifference).join('').trimStart()),
    names.map((name) => name.replace(/(\S)\S*\s*/gu, '$1')),
  ];
}

/** Exactly `width` columns: cut short or padded. */
export function fitted(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const cut = truncated(text, width);
  const padding = ' '.repeat(Math.max(0, width - widthOf(cut)));
  return align === 'left' ? cut + padding : padding + cut;
}

/** Breaks at spaces, and inside a word only when it is longer than a line. */
export function wrapped(text: string, width: number): string[] {
  const lines = [''];
  for (const word of text.split(' ')) {
    const line = lines[lines.length - 1];
    if (line && widthOf(`${line} ${word}`) > width) lines.push('');
    for (const char of lines[lines.length - 1] ? ` ${word}` : word) {
      if (widthOf(lines[lines.length - 1] + char) > width) lines.push('');
      lines[lines.length - 1] += char;
    }
  }
  return lines;
}

/** Splits a typed list at its commas, semicolons and line breaks, and tidies each item's spaces. */
export function splitList(text: string): string[] {
  return text
    .trim()
    .replace(/[,;]$/, '')
    .split(/[,;，、\n]/)
    .map((item) => item.trim().replace(/\s+/g, ' '));
}

/** What a user typed, safe and short enough to stand in a message. */
export function quoted(text: string): string {
  return `"${truncated(stripControls(text.slice(0, 200)), 44)}"`;
}

/** A word as a key to look up: `Dot to Win ` and `dot_to_win` both give `dot-to-win`. */
export function keyword(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}

/** Rows of cells as lines, in columns two spaces apart. The columns in `rightAligned` hold numbers. */
export function inColumns(
  rows: readonly (readonly string[])[],
  rightAligned: readonly number[] = [],
): string[] {
  const widths = (rows[0] ?? []).map((_, column) => widest(rows.map((row) => row[column])));
  const align = (cell: string, column: number): string =>
    fitted(cell, widths[column], rightAligned.includes(column) ? 'right' : 'left');
  return rows.map((row) => row.map(align).join('  ').trimEnd());
}
