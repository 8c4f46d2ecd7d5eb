import { InputError } from '../../../core/errors';
import type { Random } from '../../../core/Random';
import { formatCount, formatList } from '../../../text/format';
import { quoteInput } from '../../../text/text';
import { MAX_QUEUE_LENGTH } from '../engine/GameSetup';
import { PIECE_TYPES, type PieceType } from '../engine/geometry';

/** So many different pieces of a set, in every order. */
interface Part {
  readonly kinds: readonly PieceType[];
  readonly count: number;
}

/** A set, and then how many to draw. It is matched in capitals. */
const PART = /(?:([A-Z])|\*|\[(\^?)([^[\]]*)\])(?:P(\d+)|(!))?,*/y;

/** Different queues of one length. */
export interface Queues {
  readonly size: bigint;
  /** Visits every queue, in one array that is rewritten each time. Queues that end alike come together. */
  forEach(visit: (queue: readonly PieceType[]) => void): void;
}

/** Queues as solution-finder writes them, such as `T,[SZ],*p4`. */
export class Pattern implements Queues {
  private constructor(private readonly parts: readonly Part[]) {}

  /** Letter case and spaces do not matter, and the commas may be left out. */
  static parse(text: string): Pattern {
    const typed = text.toUpperCase().replace(/^[\s,'"]+|[\s'"]+$|\s/g, '');
    if (typed === '') throw new InputError('The pattern is empty. Write one such as T,*p4.');
    const parts: Part[] = [];
    for (let at = 0, length = 0; at < typed.length; at = PART.lastIndex) {
      PART.lastIndex = at;
      const match = PART.exec(typed);
      if (!match)
        throw new InputError(
          `The pattern cannot be read from ${quoteInput(typed.slice(at))}. Parts are like T, *, [SZ], [^T], *p4 and *!.`,
        );
      const part = partOf(match);
      parts.push(part);
      length += part.count;
      if (length > MAX_QUEUE_LENGTH)
        throw new InputError(`A pattern may have at most ${formatCount(MAX_QUEUE_LENGTH, 'piece')}.`);
    }
    return new Pattern(parts);
  }

  /** The same text for any two patterns that differ only in how they were typed. */
  toString(): string {
    return this.parts.map(({ kinds, count }) => `[${kinds.join('')}]p${count}`).join();
  }

  /** The pieces in each of its queues. */
  get length(): number {
    return this.parts.reduce((sum, { count }) => sum + count, 0);
  }

  /** How many queues it stands for. */
  get size(): bigint {
    let size = 1n;
    for (const { kinds, count } of this.parts)
      for (let drawn = 0; drawn < count; drawn++) size *= BigInt(kinds.length - drawn);
    return size;
  }

  /** The starts of its queues. Each stands for equally many of them. */
  cutTo(length: number): Pattern {
    let left = length;
    const parts = this.parts.map(({ kinds, count }) => {
      const kept = Math.min(count, left);
      left -= kept;
      return { kinds, count: kept };
    });
    return new Pattern(parts.filter(({ count }) => count > 0));
  }

  /** One of its queues, each as likely as the next. */
  deal(random: Random): PieceType[] {
    return this.parts.flatMap(({ kinds, count }) => random.shuffled(kinds).slice(0, count));
  }

  forEach(visit: (queue: readonly PieceType[]) => void): void {
    const places = this.parts.flatMap(({ kinds, count }) =>
      Array.from({ length: count }, (_, index) => ({ kinds, startsPart: index === 0 })),
    );
    const queue = places.map(({ kinds }) => kinds[0]);
    const fill = (at: number, drawn: number): void => {
      if (at < 0) return visit(queue);
      const { kinds, startsPart } = places[at];
      for (let i = 0; i < kinds.length; i++) {
        if (drawn & (1 << i)) continue;
        queue[at] = kinds[i];
        fill(at - 1, startsPart ? 0 : drawn | (1 << i));
      }
    };
    fill(places.length - 1, 0);
  }
}

function partOf([typed, letter, isExcept, letters, drawn, isAll]: RegExpExecArray): Part {
  const part = quoteInput(typed.replace(/,+$/, '').replace(/P(?=\d)/, 'p'));
  const named = [...(letter ?? letters ?? '').replaceAll(',', '')];
  const stray = named.find((one) => !PIECE_TYPES.some((kind) => kind === one));
  if (stray)
    throw new InputError(`${quoteInput(stray)} is not a piece. Use ${formatList(PIECE_TYPES, 'and')}.`);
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
