import { formatBar, formatPercent, formatSigned } from '../../../../text/format';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect } from '../../../../ui/Rect';
import { rankSeats } from '../seats';
import type { Odds } from '../types';

/** A mark, the seat and its chance. */
const FIGURES_WIDTH = 10;
/** From this width up, a row also gives its lead in figures. */
const ROOMY = 30;
const LEAD_WIDTH = 8;
const HEADING = 'Seat Chance    Lead';

/** Every seat's chance, with a bar to the left or right of an equal share: bars from zero would all look alike. */
export function drawSeatBars(canvas: Canvas, frame: Rect, odds: Odds | undefined): void {
  const { theme } = canvas;
  const area = insetRect(canvas.drawBox(frame, 'Chance to win, by seat'), 1);
  if (!odds) return;
  const { best, isLevel, fair, edges } = rankSeats(odds);
  const columns = Math.ceil(edges.length / area.height);
  const rows = Math.ceil(edges.length / columns);
  const spacing = 2 * rows - 1 <= area.height ? 2 : 1;
  const block = centreRect(area, area.width, (rows - 1) * spacing + 1);
  const width = Math.floor((area.width + 1) / columns) - 1;
  const isRoomy = width >= ROOMY;
  const gap = isRoomy ? '  ' : ' ';
  const reach = (width - FIGURES_WIDTH - gap.length - (isRoomy ? LEAD_WIDTH : 0) - 1) >> 1;
  // No finer than the margin, so that noise does not look like a pattern.
  const largest = Math.max(...edges.map(Math.abs), odds.margin / fair, 1e-4);

  if (columns === 1 && isRoomy && block.y > area.y)
    canvas.write(getRow(area, Math.max(0, block.y - area.y - spacing)), [[HEADING, theme.dim]]);
  edges.forEach((edge, seat) => {
    const isBest = seat === best && !isLevel;
    const figures = `${isBest ? '▸' : ' '}${String(seat + 1).padStart(2)}${gap}${formatPercent(odds.win[seat], 2).padStart(6)} `;
    const line: Line = [
      [figures, isBest ? theme.heading : theme.plain],
      [isRoomy ? `${formatSigned(100 * edge, 1)}% `.padStart(LEAD_WIDTH) : '', theme.dim],
      [formatBar(-edge / largest, reach)[0].padStart(reach), theme.loss],
      ['│', theme.border],
      [formatBar(edge / largest, reach)[0], theme.gain],
    ];
    const x = area.x + Math.floor(seat / rows) * (width + 1);
    canvas.write({ ...getRow(block, (seat % rows) * spacing), x, width }, line);
  });

  const method = odds.method === 'exact' ? 'exact' : `estimate, ±${(100 * odds.margin).toFixed(2)} points`;
  const nobody = odds.noWinner > 0 ? `; no winner ${formatPercent(odds.noWinner)}` : '';
  canvas.drawLabel(getRow(frame, 0), [[method, theme.dim]], 'right');
  canvas.drawLabel(
    getRow(frame, -1),
    [[`bars: against an equal share of ${formatPercent(fair, 2)}${nobody}`, theme.dim]],
    'right',
  );
}
