import { clamp } from '../../../../../core/numbers';
import { getMaxTextWidth, toDrawable } from '../../../../../text/text';
import { centreRect, insetRect, type Rect, type Size } from '../../../../../ui/Rect';
import type { Theme } from '../../../../../ui/Theme';
import type { LcrSetup } from '../../../model/LcrSetup';
import { areDistinctInLargeText, getLargeTextWidth } from './largeText';

/** The areas of the large table: a card for each seat, and the centre between them. */
export interface SeatLayout {
  readonly cards: readonly Rect[];
  readonly centre: Rect;
}

/** The height of a card that has its name in large letters. */
export const LARGE_NAME_CARD_ROWS = 8;
/** The minimum sizes of a card with a large chip count, a card with only a box, and a card without a box. */
const LARGE_COUNT_CARD: Size = { width: 20, height: 5 };
const BOXED_CARD: Size = { width: 14, height: 4 };
const BARE_CARD: Size = { width: 12, height: 2 };
/** Fits three large dice, and the lines above and below them. */
const MIN_CENTRE_SIZE: Size = { width: 48, height: 21 };
const MAX_CENTRE_SIZE: Size = { width: 104, height: 43 };
const MAX_CARD_WIDTH = 44;
/** The columns taken by the border, the pointer and the spaces beside a name. */
const NAME_PADDING = 6;
const LARGE_NAME_PADDING = 4;

/** Places the largest cards that fit round `area`. Returns undefined if there are too many players. */
export function layOutSeats({ players, pass }: LcrSetup, area: Rect, theme: Theme): SeatLayout | undefined {
  const maxWidth = Math.min(MAX_CARD_WIDTH, (area.width - MIN_CENTRE_SIZE.width) >> 1);
  const nameWidth = Math.min(maxWidth, getMaxTextWidth(players.map(toDrawable)) + NAME_PADDING);
  const largeNameWidth = areDistinctInLargeText(players)
    ? Math.max(...players.map((name) => getLargeTextWidth(name, theme) + LARGE_NAME_PADDING))
    : Infinity;
  const widenForNames = (card: Size): Size => ({ ...card, width: Math.max(card.width, nameWidth) });
  const largeNameCard = {
    width: Math.max(largeNameWidth, widenForNames(LARGE_COUNT_CARD).width),
    height: LARGE_NAME_CARD_ROWS,
  };
  for (const card of [
    largeNameCard,
    widenForNames(LARGE_COUNT_CARD),
    widenForNames(BOXED_CARD),
    BOXED_CARD,
    widenForNames(BARE_CARD),
    BARE_CARD,
  ]) {
    const idealWidth = Math.max(card.width, nameWidth, Math.min(maxWidth, Math.floor(area.width / 6.5)));
    const ring = idealWidth <= maxWidth ? layOutRing(players.length, area, card, idealWidth) : undefined;
    if (!ring) continue;
    // Seen from above, everyone's left hand points clockwise.
    const [first, ...others] = ring.cards;
    return { ...ring, cards: [first, ...(pass === 'left' ? others : others.reverse())] };
  }
  return undefined;
}

/** Places the cards in clockwise order, from the bottom of the left side. */
function layOutRing(
  count: number,
  bounds: Rect,
  minCardSize: Size,
  idealWidth: number,
): SeatLayout | undefined {
  const { height } = minCardSize;
  const area = centreRect(
    bounds,
    MAX_CENTRE_SIZE.width + 2 * idealWidth,
    MAX_CENTRE_SIZE.height + 2 * height,
  );
  const between = insetRect(area, 0, count > 2 ? height : 0);
  if (between.height < MIN_CENTRE_SIZE.height) return undefined;
  const maxPerSide = Math.floor(between.height / Math.max(3, height));
  for (let sideCount = clamp(Math.round(count / 5), 1, maxPerSide); sideCount <= maxPerSide; sideCount++) {
    const topCount = Math.ceil(count / 2) - sideCount;
    const width = Math.min(idealWidth, Math.floor(area.width / Math.max(1, topCount)));
    if (width < minCardSize.width) continue;
    const centre = insetRect(between, width);
    const sideRows = spreadEvenly(sideCount, height, centre.y, centre.height);
    const getColumns = (seats: number): number[] => {
      const span = seats * (width + 2) <= centre.width ? centre : area;
      return spreadEvenly(seats, width, span.x, span.width);
    };
    const corners = [
      ...sideRows.toReversed().map((y) => ({ x: area.x, y })),
      ...getColumns(topCount).map((x) => ({ x, y: area.y })),
      ...sideRows.map((y) => ({ x: centre.x + centre.width, y })),
      ...getColumns(count - 2 * sideCount - topCount)
        .toReversed()
        .map((x) => ({ x, y: centre.y + centre.height })),
    ];
    return { centre, cards: corners.map((corner) => ({ ...corner, width, height })) };
  }
  return undefined;
}

/** Returns where each of `count` items of one size starts, when they are spread evenly over a length. */
function spreadEvenly(count: number, size: number, from: number, length: number): number[] {
  return Array.from(
    { length: count },
    (_, index) => from + Math.floor(((index + 0.5) * length) / count - size / 2),
  );
}
