import { InputError } from '../../../core/errors';
import type { Random } from '../../../core/Random';
import { formatCount } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';
import { QueuePattern, type QueueSet } from './QueuePattern';

/**
 * Matches the start of a fumen quiz, which solution-finder accepts as a pattern: the held piece, then the current
 * piece.
 */
const QUIZ = /#Q=\s*\[(\w?)\]\s*\((\w?)\)/gi;
/** Matches a comment, or a code fence that was pasted from a chat. */
const COMMENT = /(#|\/\/|^\s*```\w*\s*$).*/;

/** The longest queue whose code is an exact number. */
const MAX_ENCODED_LENGTH = 18;

/** The union of one or more patterns of the same length. */
export class QueuePatternList {
  private constructor(private readonly patterns: readonly QueuePattern[]) {}

  /** Parses patterns that are separated by `;` or line ends. `#` starts a comment. Errors name `file` and the line. */
  static parse(text: string, file?: string): QueuePatternList {
    const patterns: QueuePattern[] = [];
    text.split(/\r\n?|\n/).forEach((line, index) => {
      try {
        for (const source of splitPatterns(line))
          patterns.push(checkSameLength(QueuePattern.parse(source), patterns, source));
      } catch (error) {
        if (!(error instanceof InputError) || file === undefined) throw error;
        throw new InputError(`${file}, line ${index + 1}: ${error.message}`);
      }
    });
    if (patterns.length === 0)
      throw new InputError(`${file ?? 'The pattern'} is empty. Write one such as T,*p4.`);
    return new QueuePatternList(patterns);
  }

  static join(lists: readonly QueuePatternList[]): QueuePatternList {
    const patterns = lists.flatMap((list) => list.patterns);
    return new QueuePatternList(patterns.map((pattern) => checkSameLength(pattern, patterns)));
  }

  /** The number of pieces in each queue. */
  get length(): number {
    return this.patterns[0].length;
  }

  /**
   * An upper bound on the number of queues, found without listing them. It is exact if no queue matches two patterns.
   */
  get maxQueueCount(): bigint {
    return this.patterns.reduce((sum, { size }) => sum + size, 0n);
  }

  /** Returns the patterns of the first `length` pieces, without duplicates. */
  truncate(length: number): QueuePatternList {
    const truncated = this.patterns.map((pattern) => pattern.truncate(length));
    return new QueuePatternList([
      ...new Map(truncated.map((pattern) => [String(pattern), pattern])).values(),
    ]);
  }

  /** Returns a random queue of a random pattern. Each pattern has the same probability. */
  getRandomQueue(random: Random): PieceType[] {
    const { patterns } = this;
    return (patterns.length > 1 ? random.pick(patterns) : patterns[0]).getRandomQueue(random);
  }

  /**
   * Returns the queues without duplicates. For several patterns it lists every queue as a number with one digit for
   * each piece, so check `maxQueueCount` first.
   */
  getQueues(): QueueSet {
    if (this.patterns.length === 1) return this.patterns[0];
    if (this.length > MAX_ENCODED_LENGTH)
      throw new InputError(
        `Those patterns have ${this.length} pieces, and several patterns may have at most ${MAX_ENCODED_LENGTH}.`,
      );
    const codes = new Float64Array(Number(this.maxQueueCount));
    let count = 0;
    for (const pattern of this.patterns) pattern.forEach((queue) => (codes[count++] = encodeQueue(queue)));
    const distinct = codes.sort().filter((code, index) => code !== codes[index - 1]);
    const queue = Array<PieceType>(this.length);
    return {
      size: BigInt(distinct.length),
      forEach: (visit) => distinct.forEach((code) => visit(decodeQueue(code, queue))),
    };
  }

  /** Returns the letters of each queue, in alphabetical order. Check `maxQueueCount` first. */
  listQueues(): string[] {
    const queues: string[] = [];
    this.getQueues().forEach((queue) => queues.push(queue.join('')));
    return queues.sort();
  }
}

/** Returns the text of each pattern on a line, without the line's comment. */
export function splitPatterns(line: string): string[] {
  const source = line.replace(QUIZ, '$1$2').replace(COMMENT, '').replaceAll('"', '');
  return source.split(';').filter((pattern) => /[^\s,']/.test(pattern));
}

/**
 * Returns the pattern if it is as long as the first pattern of the list, and throws otherwise. A success rate over
 * queues of mixed lengths would mean nothing.
 */
function checkSameLength(
  pattern: QueuePattern,
  [first = pattern]: readonly QueuePattern[],
  source?: string,
): QueuePattern {
  if (pattern.length === first.length) return pattern;
  throw new InputError(
    `${source ? quoteInput(source.trim()) : 'One pattern'} has ${formatCount(pattern.length, 'piece')}, and the first has ${first.length}. Give patterns of one length.`,
  );
}

/** Encodes a queue as a number. The last piece is the highest digit, so that sorting groups queues by their ending. */
function encodeQueue(queue: readonly PieceType[]): number {
  return queue.reduceRight((code, kind) => code * PIECE_TYPES.length + PIECE_TYPES.indexOf(kind), 0);
}

function decodeQueue(code: number, queue: PieceType[]): PieceType[] {
  for (
    let index = 0, rest = code;
    index < queue.length;
    index++, rest = Math.floor(rest / PIECE_TYPES.length)
  )
    queue[index] = PIECE_TYPES[rest % PIECE_TYPES.length];
  return queue;
}
