import { InputError } from '../../../core/errors';
import type { Random } from '../../../core/Random';
import { formatCount, formatList } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { MAX_QUEUE_LENGTH } from '../engine/GameSetup';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';

/** One part of a pattern: `count` different pieces from `kinds`, in every order. */
interface PatternPart {
  readonly kinds: readonly PieceType[];
  readonly count: number;
}

/** Matches a set of pieces followed by the number to draw. The text must be in capitals. */
const PART_SYNTAX = /(?:([A-Z])|\*|\[(\^?)([^[\]]*)\])(?:P(\d+)|(!))?,*/y;

/** A set of different queues of the same length. */
export interface QueueSet {
  readonly size: bigint;
  /** Visits every queue, reusing one array for all of them. Queues with the same ending are visited together. */
  forEach(visit: (queue: readonly PieceType[]) => void): void;
}

/** A set of queues in solution-finder's notation, such as `T,[SZ],*p4`. */
export class QueuePattern implements QueueSet {
  private constructor(private readonly parts: readonly PatternPart[]) {}

  /** Parses a pattern. Letter case and spaces do not matter, and the commas may be left out. */
  static parse(text: string): QueuePattern {
    const normalised = text.toUpperCase().replace(/^[\s,'"]+|[\s'"]+$|\s/g, '');
    if (normalised === '') throw new InputError('The pattern is empty. Write one such as T,*p4.');
    const parts: PatternPart[] = [];
    for (let offset = 0, length = 0; offset < normalised.length; offset = PART_SYNTAX.lastIndex) {
      PART_SYNTAX.lastIndex = offset;
      const match = PART_SYNTAX.exec(normalised);
      if (!match)
        throw new InputError(
          `The pattern cannot be read from ${quoteInput(normalised.slice(offset))}. Parts are like T, *, [SZ], [^T], *p4 and *!.`,
        );
      const part = parsePart(match);
      parts.push(part);
      length += part.count;
      if (length > MAX_QUEUE_LENGTH)
        throw new InputError(`A pattern may have at most ${formatCount(MAX_QUEUE_LENGTH, 'piece')}.`);
    }
    return new QueuePattern(parts);
  }

  /** Returns a canonical text, which is the same for two patterns that differ only in how they were typed. */
  toString(): string {
    return this.parts.map(({ kinds, count }) => `[${kinds.join('')}]p${count}`).join();
  }

  /** The number of pieces in each queue. */
  get length(): number {
    return this.parts.reduce((sum, { count }) => sum + count, 0);
  }

  /** The number of queues. */
  get size(): bigint {
    let size = 1n;
    for (const { kinds, count } of this.parts)
      for (let drawn = 0; drawn < count; drawn++) size *= BigInt(kinds.length - drawn);
    return size;
  }

  /** Returns the pattern of the first `length` pieces. Each of its queues is the start of equally many full queues. */
  truncate(length: number): QueuePattern {
    let remaining = length;
    const parts = this.parts.map(({ kinds, count }) => {
      const kept = Math.min(count, remaining);
      remaining -= kept;
      return { kinds, count: kept };
    });
    return new QueuePattern(parts.filter(({ count }) => count > 0));
  }

  /** Returns one of the queues, each with the same probability. */
  getRandomQueue(random: Random): PieceType[] {
    return this.parts.flatMap(({ kinds, count }) => random.shuffled(kinds).slice(0, count));
  }

  forEach(visit: (queue: readonly PieceType[]) => void): void {
    const positions = this.parts.flatMap(({ kinds, count }) =>
      Array.from({ length: count }, (_, index) => ({ kinds, startsPart: index === 0 })),
    );
    const queue = positions.map(({ kinds }) => kinds[0]);
    const fill = (position: number, drawn: number): void => {
      if (position < 0) return visit(queue);
      const { kinds, startsPart } = positions[position];
      for (let i = 0; i < kinds.length; i++) {
        if (drawn & (1 << i)) continue;
        queue[position] = kinds[i];
        fill(position - 1, startsPart ? 0 : drawn | (1 << i));
      }
    };
    fill(positions.length - 1, 0);
  }
}

function parsePart([text, letter, isExcept, letters, drawn, isAll]: RegExpExecArray): PatternPart {
  const part = quoteInput(text.replace(/,+$/, '').replace(/P(?=\d)/, 'p'));
  const named = [...(letter ?? letters ?? '').replaceAll(',', '')];
  const invalid = named.find((name) => !PIECE_TYPES.some((kind) => kind === name));
  if (invalid)
    throw new InputError(`${quoteInput(invalid)} is not a piece. Use ${formatList(PIECE_TYPES, 'and')}.`);
  if (new Set(named).size < named.length) throw new InputError(`${part} names a piece twice.`);
  const isAny = letter === undefined && letters === undefined;
  const kinds = PIECE_TYPES.filter((kind) => isAny || named.includes(kind) !== (isExcept === '^'));
  if (kinds.length === 0) throw new InputError(`${part} has no pieces in it.`);
  const count = isAll ? kinds.length : Number(drawn ?? 1);
  if (count < 1 || count > kinds.length)
    throw new InputError(
      `${part} draws from ${formatCount(kinds.length, 'piece')}, so use p1 to p${kinds.length}.`,
    );
  return { kinds, count };
}
