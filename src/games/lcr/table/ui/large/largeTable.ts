import { clamp } from '../../../../../core/numbers';
import type { Canvas } from '../../../../../ui/Canvas';
import {
  centreRect,
  getRow,
  insetRect,
  type Rect,
  type Size,
  splitCols,
  splitRows,
} from '../../../../../ui/Rect';
import { describeHouseRules } from '../../../model/houseRules';
import type { LcrSetup } from '../../../model/LcrSetup';
import type { DiceDisplay } from '../dicePane';
import { outlook, type Scores } from '../Scoreboard';
import { drawFlights } from './flyingChips';
import type { Motion } from './Motion';
import { drawPlay } from './playFelt';
import { drawSeatCard } from './seatCard';
import { type Seating, seatingOf } from './seating';
import { drawConfetti, drawResult, type Result } from './winFelt';

/** The table as it is seen from a sofa, with a column beside it for the chart and the log. */
export interface LargeTable extends Seating {
  readonly side: Rect;
}

export interface Moment {
  readonly scores: Scores;
  readonly dice: DiceDisplay;
  /** Set once the game is over. */
  readonly result: Result | undefined;
}

const SMALLEST: Size = { width: 120, height: 33 };
const LARGEST: Size = { width: 210, height: 53 };

/** Nothing if the terminal is too small for this table. */
export function largeTableFor(table: LcrSetup, canvas: Canvas): LargeTable | undefined {
  // The last row is left for a replay's progress.
  const area = centreRect(splitRows(canvas.area, -1)[0], LARGEST.width, LARGEST.height);
  if (area.width < SMALLEST.width || area.height < SMALLEST.height) return undefined;
  const [floor, side] = splitCols(area, -clamp(area.width >> 2, 30, 52));
  const seating = seatingOf(table, insetRect(floor, 1), canvas.theme);
  return seating && { ...seating, side };
}

export function drawLargeTable(canvas: Canvas, large: LargeTable, moment: Moment, motion: Motion): void {
  const { theme } = canvas;
  const { scores, dice, result } = moment;
  const { game, odds } = scores;
  const { rules } = game.table;
  const title = result ? 'Game over' : scores.title;
  const felt = canvas.drawBox(large.felt, title, result ? theme.accent : theme.border);
  canvas.drawLabel(
    getRow(large.felt, 0),
    [[describeHouseRules(rules).title, rules === 'standard' ? theme.dim : theme.accent]],
    'right',
  );
  if (odds && !result) canvas.drawLabel(getRow(large.felt, -1), [[outlook(odds, theme), theme.dim]], 'right');
  large.cards.forEach((card, index) => drawSeatCard(canvas, card, index, scores));

  if (game.winner) drawConfetti(canvas, felt, motion.frame);
  if (result) drawResult(canvas, insetRect(felt, 1), game, dice, result);
  const pot = result ? felt : drawPlay(canvas, insetRect(felt, 1), scores, dice);
  drawFlights(canvas, motion.flights, large, pot);
}
