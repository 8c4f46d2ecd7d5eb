// The content of the best seat screen: its two answers in words, and the bars of each seat's chance.

import {
  formatBar,
  formatCount,
  formatInteger,
  formatList,
  formatPercent,
  formatSigned,
} from '../../../../text/format';
import type { Canvas, Line } from '../../../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import { rankSeats } from '../seatRanking';
import type { RollsEstimate } from '../simulation/estimateRolls';
import type { Odds } from '../types';

/** An assumed pace for a real table: picking up the dice, rolling, and passing the chips. */
const SECONDS_PER_ROLL = 6;
const MAX_TIED_SEATS_NAMED = 3;

export function formatBestSeatLines(odds: Odds | undefined, { heading, dim }: Theme): Line[] {
  if (!odds) return [[['Working out the seats…', dim]]];
  const { best, worst, tiedWithBest, areAllTied } = rankSeats(odds);
  const formatChance = (seat: number): string => formatPercent(odds.win[seat], 2);
  if (areAllTied) return [[['No seat stands out', heading]], 'They are all within the margin.'];
  if (tiedWithBest.length === 0)
    return [
      [[`Seat ${best + 1} is best: ${formatChance(best)}`, heading]],
      `Seat ${worst + 1} is worst: ${formatChance(worst)}`,
    ];
  const others =
    tiedWithBest.length > MAX_TIED_SEATS_NAMED
      ? `${tiedWithBest.length} other seats`
      : `Seat ${formatList(tiedWithBest.map((seat) => String(seat + 1)))}`;
  return [[[`Seat ${best + 1} looks best: ${formatChance(best)}`, heading]], `${others} may be as good.`];
}

export function formatLengthLines(rolls: RollsEstimate | undefined, { heading, dim }: Theme): Line[] {
  if (!rolls) return [[['Playing trial games…', dim]]];
  if (rolls === 'endless')
    return [[['It practically never ends', heading]], 'Three Ws keep bringing the pot back.'];
  const [median, p90] = [rolls.median, rolls.p90].map(roundRolls);
  return [
    [[`Usually ${formatCount(median, 'roll')}, about ${formatPlayingTime(median)}`, heading]],
    `9 in 10 end by ${formatCount(p90, 'roll')}, ${formatPlayingTime(p90)}`,
    [[`Assuming ${SECONDS_PER_ROLL} seconds a roll.`, dim]],
  ];
}

/** Rounds a number of rolls. Long games are sampled only a few times, so their later digits are not significant. */
function roundRolls(rolls: number): number {
  return Number(rolls.toPrecision(rolls < 1000 ? 3 : 2));
}

function formatPlayingTime(rolls: number): string {
  const minutes = Math.max(1, Math.round((rolls * SECONDS_PER_ROLL) / 60));
  return minutes < 180 ? `${minutes} min` : `${formatInteger(minutes / 60)} hours`;
}

/** The width of the pointer, the seat number and the chance. */
const FIGURES_WIDTH = 10;
/** From this width up, a row also shows its lead as a number. */
const MIN_WIDTH_FOR_LEAD = 30;
const LEAD_WIDTH = 8;
const HEADING = 'Seat Chance    Lead';

/**
 * Draws each seat's chance, with a bar to the left or right of an equal share. Bars that started at zero would all
 * look alike.
 */
export function drawSeatBars(canvas: Canvas, frame: Rect, odds: Odds | undefined): void {
  const { theme } = canvas;
  const area = insetRect(canvas.drawBox(frame, 'Chance to win, by seat'), 1);
  if (!odds) return;
  const { best, areAllTied, equalShare, edges } = rankSeats(odds);
  const columns = Math.ceil(edges.length / area.height);
  const rows = Math.ceil(edges.length / columns);
  const spacing = 2 * rows - 1 <= area.height ? 2 : 1;
  const block = centreRect(area, area.width, (rows - 1) * spacing + 1);
  const width = Math.floor((area.width + 1) / columns) - 1;
  const showsLead = width >= MIN_WIDTH_FOR_LEAD;
  const gap = showsLead ? '  ' : ' ';
  const barWidth = (width - FIGURES_WIDTH - gap.length - (showsLead ? LEAD_WIDTH : 0) - 1) >> 1;
  // The scale is never finer than the margin, so that noise does not look like a pattern.
  const largest = Math.max(...edges.map(Math.abs), odds.margin / equalShare, 1e-4);

  if (columns === 1 && showsLead && block.y > area.y)
    canvas.write(getRow(area, Math.max(0, block.y - area.y - spacing)), [[HEADING, theme.dim]]);
  edges.forEach((edge, seat) => {
    const isBest = seat === best && !areAllTied;
    const figures = `${isBest ? '▸' : ' '}${String(seat + 1).padStart(2)}${gap}${formatPercent(odds.win[seat], 2).padStart(6)} `;
    const line: Line = [
      [figures, isBest ? theme.heading : theme.plain],
      [showsLead ? `${formatSigned(100 * edge, 1)}% `.padStart(LEAD_WIDTH) : '', theme.dim],
      [formatBar(-edge / largest, barWidth)[0].padStart(barWidth), theme.loss],
      ['│', theme.border],
      [formatBar(edge / largest, barWidth)[0], theme.gain],
    ];
    const x = area.x + Math.floor(seat / rows) * (width + 1);
    canvas.write({ ...getRow(block, (seat % rows) * spacing), x, width }, line);
  });

  const method = odds.method === 'exact' ? 'exact' : `estimate, ±${(100 * odds.margin).toFixed(2)} points`;
  const noWinnerText = odds.noWinner > 0 ? `; no winner ${formatPercent(odds.noWinner)}` : '';
  canvas.drawLabel(getRow(frame, 0), [[method, theme.dim]], 'right');
  canvas.drawLabel(
    getRow(frame, -1),
    [[`bars: against an equal share of ${formatPercent(equalShare, 2)}${noWinnerText}`, theme.dim]],
    'right',
  );
}
