import { clamp } from '../../../../../core/numbers';
import { getMaxTextWidth, toDrawable } from '../../../../../text/text';
import { centreRect, insetRect, type Rect, type Size } from '../../../../../ui/Rect';
import type { Theme } from '../../../../../ui/Theme';
import type { LcrSetup } from '../../../model/LcrSetup';
import { areDistinctInLetters, letteredWidth } from './lettering';

/** Where everything stands: a card for each seat, and the felt between them. */
export interface Seating {
  readonly cards: readonly Rect[];
  readonly felt: Rect;
}

/** A card with its name in large letters. */
export const LETTERED_ROWS = 8;
/** Cards with a large count, with only a box, and without one. `width` is the least that will do. */
const LARGE: Size = { width: 20, height: 5 };
const BOXED: Size = { width: 14, height: 4 };
const BARE: Size = { width: 12, height: 2 };
/** Three large dice, and the lines above and below them. */
const SMALLEST_FELT: Size = { width: 48, height: 21 };
const LARGEST_FELT: Size = { width: 104, height: 43 };
const WIDEST_CARD = 44;
/** The border, the pointer and the spaces beside a name. */
const ROUND_A_NAME = 6;
const ROUND_LETTERS = 4;

/** The largest cards that go round `area`. Nothing if the table is too large. */
export function seatingOf({ players, pass }: LcrSetup, area: Rect, theme: Theme): Seating | undefined {
  const most = Math.min(WIDEST_CARD, (area.width - SMALLEST_FELT.width) >> 1);
  const named = Math.min(most, getMaxTextWidth(players.map(toDrawable)) + ROUND_A_NAME);
  const lettered = areDistinctInLetters(players)
    ? Math.max(...players.map((name) => letteredWidth(name, theme) + ROUND_LETTERS))
    : Infinity;
  const whole = (card: Size): Size => ({ ...card, width: Math.max(card.width, named) });
  const lettersCard = { width: Math.max(lettered, whole(LARGE).width), height: LETTERED_ROWS };
  for (const card of [lettersCard, whole(LARGE), whole(BOXED), BOXED, whole(BARE), BARE]) {
    const ideal = Math.max(card.width, named, Math.min(most, Math.floor(area.width / 6.5)));
    const ring = ideal <= most ? ringOf(players.length, area, card, ideal) : undefined;
    if (!ring) continue;
    // Seen from above, everyone's left hand points clockwise.
    const [first, ...others] = ring.cards;
    return { ...ring, cards: [first, ...(pass === 'left' ? others : others.reverse())] };
  }
  return undefined;
}

/** Cards in clockwise order, from the foot of the left side. */
function ringOf(count: number, room: Rect, least: Size, ideal: number): Seating | undefined {
  const { height } = least;
  const area = centreRect(room, LARGEST_FELT.width + 2 * ideal, LARGEST_FELT.height + 2 * height);
  const between = insetRect(area, 0, count > 2 ? height : 0);
  if (between.height < SMALLEST_FELT.height) return undefined;
  const mostAtSide = Math.floor(between.height / Math.max(3, height));
  for (let side = clamp(Math.round(count / 5), 1, mostAtSide); side <= mostAtSide; side++) {
    const top = Math.ceil(count / 2) - side;
    const width = Math.min(ideal, Math.floor(area.width / Math.max(1, top)));
    if (width < least.width) continue;
    const felt = insetRect(between, width);
    const down = spread(side, height, felt.y, felt.height);
    const across = (seats: number): number[] => {
      const span = seats * (width + 2) <= felt.width ? felt : area;
      return spread(seats, width, span.x, span.width);
    };
    const corners = [
      ...down.toReversed().map((y) => ({ x: area.x, y })),
      ...across(top).map((x) => ({ x, y: area.y })),
      ...down.map((y) => ({ x: felt.x + felt.width, y })),
      ...across(count - 2 * side - top)
        .toReversed()
        .map((x) => ({ x, y: felt.y + felt.height })),
    ];
    return { felt, cards: corners.map((corner) => ({ ...corner, width, height })) };
  }
  return undefined;
}

/** Where each of `count` things of one size starts, when they share a length evenly. */
function spread(count: number, size: number, from: number, length: number): number[] {
  return Array.from(
    { length: count },
    (_, index) => from + Math.floor(((index + 0.5) * length) / count - size / 2),
  );
}
