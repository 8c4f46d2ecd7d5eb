import { PIECE_TYPES, type PieceType } from '../../engine/geometry';
import type { TetrioOptions } from '../options';
import { TetrioRandom } from './TetrioRandom';

/** The order of a bag before it is shuffled. */
const BAG: readonly PieceType[] = ['Z', 'L', 'O', 'S', 'I', 'J', 'T'];
/** The queue is filled to this length before each piece is taken. It is short where the moment of each draw matters. */
const QUEUE_LENGTH = { usual: 15, withSharedRandom: 7 };
/** The first game version with a second generator for garbage. */
const GARBAGE_RANDOM_VERSION = 18;
/** How many extra pieces each of the first bags of `7+x-bag` has. */
const OPENING_EXTRAS = [3, 2, 1, 1];

type DealBag = () => PieceType[];

/** For each `bagtype`, makes a function that deals the next bag. */
const BAG_TYPES: Readonly<Record<TetrioOptions['bagtype'], (random: TetrioRandom) => DealBag>> = {
  '7-bag': (random) => () => random.shuffled(BAG),
  '14-bag': (random) => () => random.shuffled([...BAG, ...BAG]),
  '7+1-bag': (random) => () => random.shuffled([...BAG, drawPiece(random)]),
  '7+2-bag': (random) => () => random.shuffled([...BAG, drawPiece(random), drawPiece(random)]),
  '7+x-bag': (random) => {
    const [counts, extras] = [[...OPENING_EXTRAS], random.shuffled(BAG)];
    return () => random.shuffled([...BAG, ...extras.splice(0, counts.shift() ?? 0)]);
  },
  pairs: (random) => () => {
    const [a, b] = random.shuffled(BAG);
    return random.shuffled([a, a, a, b, b, b]);
  },
  classic: (random) => {
    let last: PieceType | undefined;
    return () => {
      const first = BAG.at(random.below(BAG.length + 1));
      last = first && first !== last ? first : drawPiece(random);
      return [last];
    };
  },
  'total mayhem': (random) => () => [drawPiece(random)],
};

function drawPiece(random: TetrioRandom): PieceType {
  return BAG[random.below(BAG.length)];
}

/** Deals the pieces that TETR.IO deals for a seed. */
export class PieceDealer {
  /** The pieces to come. It always ends with a whole bag. */
  readonly queue: PieceType[];
  /** The dealer's generator, in the old versions that draw the holes of timed garbage from it too. */
  readonly sharedRandom: TetrioRandom | undefined;
  private readonly dealBag: DealBag;

  constructor(private readonly options: TetrioOptions) {
    const random = new TetrioRandom(options.seed);
    this.sharedRandom = options.version < GARBAGE_RANDOM_VERSION ? random : undefined;
    this.dealBag = BAG_TYPES[options.bagtype](random);
    const first = this.dealBag();
    const start = options.no_szo ? first.findIndex((kind) => !'SZO'.includes(kind)) : 0;
    this.queue = [...first.slice(start), ...first.slice(0, start)];
  }

  take(): PieceType {
    const length = this.sharedRandom ? QUEUE_LENGTH.withSharedRandom : QUEUE_LENGTH.usual;
    while (this.queue.length < Math.max(length, this.options.nextcount + 1))
      this.queue.push(...this.dealBag());
    return this.queue.splice(0, 1)[0];
  }

  /** Returns the pieces that are left in the bag after some previews, if a player can count them. */
  getBagAfter(previews: number): readonly PieceType[] | undefined {
    if (this.options.bagtype !== '7-bag') return undefined;
    const left = this.queue.slice(previews, previews + ((this.queue.length - previews) % BAG.length));
    return left.length > 0 ? PIECE_TYPES.filter((kind) => left.includes(kind)) : PIECE_TYPES;
  }
}
