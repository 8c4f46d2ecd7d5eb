import { formatBar, formatPercent } from '../../text/format';
import type { Canvas, Line } from '../Canvas';
import { centred } from '../Rect';

/** What is being worked on, and how much of it is done, in the middle of the screen. */
export function drawProgress(canvas: Canvas, label: string, share: number): void {
  const { theme, area } = canvas;
  const [done, left] = formatBar(share, 30);
  const meter: Line = [[done, theme.accent], [left, theme.border], ` ${formatPercent(share, 0).padStart(4)}`];
  canvas.writeLines(centred(area, area.width, 3), [label, '', meter], 'centre');
}
