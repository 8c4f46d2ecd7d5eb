// solution-finder reads a fumen page's comment as extra command-line options, as in `4 -p *p2 -H no`.

const YES_WORDS = ['use', 'yes', 'y', 'true', 't', 'ok', 'on', 'allow', 'enable', 'visible'];
const NO_WORDS = ['avoid', 'no', 'n', 'false', 'f', 'ng', 'off', 'disable', 'hidden'];
const OPTION_SYNTAX = /(?<=^|\s)(--?[a-z][a-z-]*)(?:=|\s+|$)((?:(?!\s--?[a-z]|(?<=\s)--?[a-z]).)*)/gis;

/** The options that a fumen comment asks for. */
export interface CommentOptions {
  readonly lines?: number;
  /** Whether the number of lines starts a sentence, and so may mean something else. */
  readonly isLinesInProse?: boolean;
  readonly patterns: readonly string[];
  readonly hasHold?: boolean;
  readonly hasHalfTurns?: boolean;
  /** The options that are not understood, each with its value. */
  readonly unsupported: readonly string[];
}

/** Parses the options in a fumen page's comment. Any other text in the comment is ignored. */
export function parseCommentOptions(comment: string): CommentOptions {
  const text = comment.normalize('NFKC').trim();
  const [, count, rest = ''] = /^(\d+)(?:\s+(.*))?$/s.exec(text) ?? [];
  let options: CommentOptions = {
    lines: count === undefined ? undefined : Number(count),
    isLinesInProse: /^[^-]/.test(rest),
    patterns: [],
    unsupported: [],
  };
  for (const [, name, words] of text.matchAll(OPTION_SYNTAX)) {
    const value = parseValue(words);
    const unsupported = [...options.unsupported, `${name} ${value}`.trim()];
    options = { ...options, ...(parseOption(name, value, options) ?? { unsupported }) };
  }
  return options;
}

/** Returns the first word, together with any words that commas or semicolons join to it. */
function parseValue(words: string): string {
  return words
    .trim()
    .replace(/\s*([,;])\s*/g, '$1')
    .split(/\s/)[0];
}

/** Returns the settings for one option, or undefined if the option or its value is not supported. */
function parseOption(
  name: string,
  rawValue: string,
  options: CommentOptions,
): Partial<CommentOptions> | undefined {
  const value = rawValue.toLowerCase();
  switch (name.startsWith('--') ? name.toLowerCase() : name) {
    case '-c':
    case '--clear-line':
      return /^\d+$/.test(value) ? { lines: Number(value), isLinesInProse: false } : undefined;
    case '-p':
    case '--pattern':
    case '--patterns':
      return value ? { patterns: [...options.patterns, rawValue] } : undefined;
    case '-H':
    case '--hold':
      return [...YES_WORDS, ...NO_WORDS].includes(value) ? { hasHold: YES_WORDS.includes(value) } : undefined;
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
