import { InputError } from '../../../core/errors';
import type { Random } from '../../../core/Random';
import { formatCount } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { Pattern, type Queues } from './Pattern';

/** The start of a quiz, which solution-finder takes for a pattern: the held piece, and then the piece in play. */
const QUIZ = /#Q=\s*\[(\w?)\]\s*\((\w?)\)/gi;
/** A chat's code fence is skipped like a comment. */
const COMMENT = /(#|\/\/|^\s*```\w*\s*$).*/;

/** One or more patterns of the same length, which stand for every queue that any of them does. */
export class PatternList {
  private constructor(private readonly patterns: readonly Pattern[]) {}

  /** Reads patterns with `;` or line ends between them. `#` starts a comment. Errors name the line of `file`. */
  static parse(text: string, file?: string): PatternList {
    const patterns: Pattern[] = [];
    text.split(/\r\n?|\n/).forEach((line, index) => {
      try {
        for (const typed of patternsIn(line)) patterns.push(checked(Pattern.parse(typed), patterns, typed));
      } catch (error) {
        if (!(error instanceof InputError) || file === undefined) throw error;
        throw new InputError(`${file}, line ${index + 1}: ${error.message}`);
      }
    });
    if (patterns.length === 0)
      throw new InputError(`${file ?? 'The pattern'} is empty. Write one such as T,*p4.`);
    return new PatternList(patterns);
  }

  static join(lists: readonly PatternList[]): PatternList {
    const patterns = lists.flatMap((list) => list.patterns);
    return new PatternList(patterns.map((pattern) => checked(pattern, patterns)));
  }

  /** The pieces in each of its queues. */
  get length(): number {
    return this.patterns[0].length;
  }

  /** The number of its queues if none matches two patterns. It is known without listing them. */
  get mostQueues(): bigint {
    return this.patterns.reduce((sum, { size }) => sum + size, 0n);
  }

  /** The starts of its queues. */
  cutTo(length: number): PatternList {
    const cut = this.patterns.map((pattern) => pattern.cutTo(length));
    return new PatternList([...new Map(cut.map((pattern) => [String(pattern), pattern])).values()]);
  }

  /** A queue of one of its patterns. Each pattern is as likely as the next. */
  deal(random: Random): PieceType[] {
    const { patterns } = this;
    return (patterns.length > 1 ? random.pick(patterns) : patterns[0]).deal(random);
  }

  /**
   * Its queues, each once. Those of several patterns are listed as numbers, with a digit for each piece,
   * so check `mostQueues` first and cut them to 18 pieces at most.
   */
  queues(): Queues {
    if (this.patterns.length === 1) return this.patterns[0];
    const codes = new Float64Array(Number(this.mostQueues));
    let count = 0;
    for (const pattern of this.patterns) pattern.forEach((queue) => (codes[count++] = encode(queue)));
    const distinct = codes.sort().filter((code, index) => code !== codes[index - 1]);
    const queue = Array<PieceType>(this.length);
    return {
      size: BigInt(distinct.length),
      forEach: (visit) => distinct.forEach((code) => visit(decode(code, queue))),
    };
  }
}

function patternsIn(line: string): string[] {
  const typed = line.replace(QUIZ, '$1$2').replace(COMMENT, '').replaceAll('"', '');
  return typed.split(';').filter((pattern) => /[^\s,']/.test(pattern));
}

/** Returns the pattern if it is as long as the first of `others`. A share of queues of mixed lengths would mean nothing. */
function checked(pattern: Pattern, [first = pattern]: readonly Pattern[], typed?: string): Pattern {
  if (pattern.length === first.length) return pattern;
  throw new InputError(
    `${typed ? quoteInput(typed.trim()) : 'One pattern'} has ${formatCount(pattern.length, 'piece')}, and the first has ${first.length}. Give patterns of one length.`,
  );
}

/** The last piece is the highest digit, so that sorting brings together the queues that end alike. */
function encode(queue: readonly PieceType[]): number {
  return queue.reduceRight((code, kind) => code * PIECE_TYPES.length + PIECE_TYPES.indexOf(kind), 0);
}

function decode(code: number, queue: PieceType[]): PieceType[] {
  for (let at = 0, rest = code; at < queue.length; at++, rest = Math.floor(rest / PIECE_TYPES.length))
    queue[at] = PIECE_TYPES[rest % PIECE_TYPES.length];
  return queue;
}
