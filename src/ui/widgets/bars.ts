import { formatBar, formatPercent } from '../../text/format';
import type { Canvas, Line } from '../Canvas';
import { centreRect, type Rect } from '../Rect';

/** Draws a row of tabs with one selected. Clicking a tab calls `onSelect`. */
export function drawTabBar(
  canvas: Canvas,
  row: Rect,
  titles: readonly string[],
  selectedIndex: number,
  onSelect: (index: number) => void,
): void {
  const { theme } = canvas;
  let { x } = row;
  titles.forEach((title, index) => {
    const tab = { ...row, x, width: title.length + 4, height: 1 };
    canvas.write(tab, [
      index === selectedIndex ? [`[ ${title} ]`, theme.heading] : [`  ${title}  `, theme.dim],
    ]);
    canvas.onClick(tab, () => onSelect(index));
    x += tab.width + 1;
  });
}

/** Draws a label and a progress bar in the middle of the screen. `fraction` runs from 0 to 1. */
export function drawProgressBar(canvas: Canvas, label: string, fraction: number): void {
  const { theme, area } = canvas;
  const [done, remaining] = formatBar(fraction, 30);
  const meter: Line = [
    [done, theme.accent],
    [remaining, theme.border],
    ` ${formatPercent(fraction, 0).padStart(4)}`,
  ];
  canvas.writeLines(centreRect(area, area.width, 3), [label, '', meter], 'centre');
}
