// solution-finder takes a fumen page's comment for more of its command line, as in `4 -p *p2 -H no`.

const YES = ['use', 'yes', 'y', 'true', 't', 'ok', 'on', 'allow', 'enable', 'visible'];
const NO = ['avoid', 'no', 'n', 'false', 'f', 'ng', 'off', 'disable', 'hidden'];
const OPTION = /(?<=^|\s)(--?[a-z][a-z-]*)(?:=|\s+|$)((?:(?!\s--?[a-z]|(?<=\s)--?[a-z]).)*)/gis;

/** What a comment asks for. */
export interface CommentOptions {
  readonly lines?: number;
  /** The number of lines starts a sentence, and so may mean something else. */
  readonly isLinesInProse?: boolean;
  readonly patterns: readonly string[];
  readonly hasHold?: boolean;
  readonly hasHalfTurns?: boolean;
  /** The options that are not understood, each with its value. */
  readonly unsupported: readonly string[];
}

export function readCommentOptions(comment: string): CommentOptions {
  const text = comment.normalize('NFKC').trim();
  const [, count, rest = ''] = /^(\d+)(?:\s+(.*))?$/s.exec(text) ?? [];
  let options: CommentOptions = {
    lines: count === undefined ? undefined : Number(count),
    isLinesInProse: /^[^-]/.test(rest),
    patterns: [],
    unsupported: [],
  };
  for (const [, name, words] of text.matchAll(OPTION)) {
    const value = valueIn(words);
    const unsupported = [...options.unsupported, `${name} ${value}`.trim()];
    options = { ...options, ...(readOption(name, value, options) ?? { unsupported }) };
  }
  return options;
}

/** The first word, and any that commas or semicolons join to it. */
function valueIn(words: string): string {
  return words
    .trim()
    .replace(/\s*([,;])\s*/g, '$1')
    .split(/\s/)[0];
}

/** Returns nothing for an option or a value that has no counterpart here. */
function readOption(
  name: string,
  typed: string,
  before: CommentOptions,
): Partial<CommentOptions> | undefined {
  const value = typed.toLowerCase();
  switch (name.startsWith('--') ? name.toLowerCase() : name) {
    case '-c':
    case '--clear-line':
      return /^\d+$/.test(value) ? { lines: Number(value), isLinesInProse: false } : undefined;
    case '-p':
    case '--pattern':
    case '--patterns':
      return value ? { patterns: [...before.patterns, typed] } : undefined;
    case '-H':
    case '--hold':
      return [...YES, ...NO].includes(value) ? { hasHold: YES.includes(value) } : undefined;
    case '-d':
    case '--drop':
      return /^(soft|softdrop|180|softdrop180)$/.test(value)
        ? { hasHalfTurns: value.endsWith('180') }
        : undefined;
    case '-K':
    case '--kicks':
      return /^([@+]?srs|default)$/.test(value) ? {} : undefined;
    default:
      return undefined;
  }
}
