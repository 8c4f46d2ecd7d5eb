// Draws how high each stack was through a round, with marks above the pieces that the review picked out.

import { clamp } from '../../../../core/numbers';
import type { Style } from '../../../../terminal/style';
import { formatStopwatch } from '../../../../text/format';
import type { Canvas } from '../../../../ui/Canvas';
import { getRow, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import { Grid } from '../../engine/Grid';
import type { SimulatedGame } from '../../tetrio/simulateGame';
import { framesToMs } from '../../tetrio/TetrioMatch';

/** A cell that is filled from below to each eighth of its height. */
const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const LABEL_WIDTH = 12;
/** The height at the top of a strip. A stack can be a little higher than the field. */
const MAX_HEIGHT = Grid.HEIGHT + 2;

/** A mark above the first stack. */
export interface ChartMark {
  /** The piece, counted from 1. */
  readonly piece: number;
  readonly style: Style;
}

/** One stack of the chart. */
export interface ChartStack {
  readonly game: SimulatedGame;
  readonly style: Style;
}

/** Draws a strip for each stack, on one axis of time. A mark that would cover an earlier one is left out. */
export function drawHeightChart(
  canvas: Canvas,
  area: Rect,
  stacks: readonly ChartStack[],
  marks: readonly ChartMark[],
): void {
  const { theme } = canvas;
  const frames = Math.max(1, ...stacks.map(({ game }) => game.game.frames));
  const stripHeight = Math.floor((area.height - 2) / stacks.length);
  if (stripHeight < 1) return;
  const [labels, plot] = splitCols(splitRows(area, stacks.length * stripHeight + 2)[0], LABEL_WIDTH);
  drawMarks(canvas, getRow(plot, 0), stacks[0].game, frames, marks);
  stacks.forEach((stack, index) => {
    const rows = { y: area.y + 1 + index * stripHeight, height: stripHeight };
    const [name, scale] = splitCols({ ...labels, ...rows }, -3);
    canvas.write(getRow(name, stripHeight >> 1), [[stack.game.game.player, stack.style]]);
    canvas.write(scale, [[String(MAX_HEIGHT), theme.dim]]);
    if (stripHeight > 1) canvas.write(getRow(scale, -1), [[' 0', theme.dim]]);
    drawStrip(canvas, { ...plot, ...rows }, stack, frames);
  });
  for (const [align, share] of [
    ['left', 0],
    ['centre', 0.5],
    ['right', 1],
  ] as const)
    canvas.write(getRow(plot, -1), [[formatStopwatch(framesToMs(share * frames), 0), theme.dim]], align);
}

function drawStrip(canvas: Canvas, area: Rect, { game, style }: ChartStack, frames: number): void {
  getHeights(game, frames, area.width).forEach((height, col) => {
    const eighths = Math.max(1, Math.round((8 * area.height * height) / MAX_HEIGHT));
    for (let row = 0; row < area.height; row++)
      canvas.setCell(
        area.x + col,
        area.y + area.height - 1 - row,
        EIGHTHS[clamp(eighths - 8 * row, 0, 8)],
        style,
      );
  });
}

/** Returns the greatest height of a stack in each of `count` equal spans of time. */
function getHeights({ placements, board }: SimulatedGame, frames: number, count: number): number[] {
  const heights = Array<number>(count).fill(0);
  const raise = (from: number, to: number, height: number): void => {
    for (let col = toColumn(from, frames, count); col <= toColumn(to, frames, count); col++)
      heights[col] = Math.max(heights[col], height);
  };
  for (const { spawnFrame, frame, state } of placements) raise(spawnFrame, frame, state.board.length);
  raise(placements.at(-1)?.frame ?? 0, frames, board.length);
  return heights;
}

function drawMarks(
  canvas: Canvas,
  row: Rect,
  { placements }: SimulatedGame,
  frames: number,
  marks: readonly ChartMark[],
): void {
  const taken: { from: number; to: number }[] = [];
  for (const { piece, style } of marks) {
    const col = toColumn(placements[piece - 1].frame, frames, row.width);
    const width = String(piece).length + 1;
    const isFree = (start: number): boolean =>
      start >= 0 &&
      start + width <= row.width &&
      taken.every(({ from, to }) => start > to || start + width < from);
    const from = [col, col - width + 1].find(isFree);
    if (from === undefined) continue;
    taken.push({ from, to: from + width });
    canvas.write({ ...row, x: row.x + from, width }, [[from === col ? `↓${piece}` : `${piece}↓`, style]]);
  }
}

function toColumn(frame: number, frames: number, count: number): number {
  return Math.min(count - 1, Math.floor((frame * count) / frames));
}
