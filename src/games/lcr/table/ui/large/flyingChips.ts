import { BOLD } from '../../../../../terminal/style';
import type { Canvas } from '../../../../../ui/Canvas';
import type { Rect } from '../../../../../ui/Rect';
import type { ChipHolder } from '../../../model/TableState';
import { seatStyle } from '../narration';
import type { Flight } from './Motion';
import type { Seating } from './seating';

const CHIP: readonly string[] = ['▄██▄', '▀██▀'];
const ASCII_CHIP: readonly string[] = ['/@@\\', '\\@@/'];

/** Each chip curves over the felt, so that it is seen even between cards that touch. */
export function drawFlights(
  canvas: Canvas,
  flights: readonly Flight[],
  { cards, felt }: Seating,
  pot: Rect,
): void {
  const { theme } = canvas;
  const placeOf = (holder: ChipHolder): Rect => (holder === 'pot' ? pot : cards[holder]);
  for (const { from, to, progress } of flights) {
    const along = (middle: (area: Rect) => number): number => {
      const straight = middle(placeOf(from)) * (1 - progress) + middle(placeOf(to)) * progress;
      return Math.round(straight + (middle(felt) - straight) * 1.4 * progress * (1 - progress));
    };
    const x = along((area) => area.x + area.width / 2) - 2;
    const y = along((area) => area.y + area.height / 2) - 1;
    const style = from === 'pot' ? theme.strong : seatStyle(from, theme) | BOLD;
    canvas.writeLines(
      { x, y, width: 4, height: 2 },
      (theme.ascii ? ASCII_CHIP : CHIP).map((row) => [[row, style]]),
    );
  }
}
