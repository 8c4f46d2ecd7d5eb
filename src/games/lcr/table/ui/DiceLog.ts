import type Log from 'blessed-contrib/lib/widget/log';
import { clamp } from '../../../../core/numbers';
import { fitToWidth, getMaxTextWidth, getTextWidth } from '../../../../text/text';
import { type Canvas, type Span, toAnsiString } from '../../../../ui/Canvas';
import { insetRect, type Rect } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import { drawScrollMarks } from '../../../../ui/widgets/Scroller';
import type { LcrModel } from '../../model/LcrModel';
import type { Turn } from '../../model/TableState';
import { formatCorrection, mergeTransfers } from '../../model/turns';
import { formatSeatName, getSeatName, getSeatStyle } from './tableText';

const MIN_TRANSFER_WIDTH = ' →pot'.length;
/** The width of a turn's number, its faces and three transfers with short names. */
const MAX_ROLL_WIDTH = 32;

/** Loads blessed-contrib's log widget. That loads the whole of blessed, so the table calls this while idle. */
export function loadLogWidget(): typeof Log {
  return require('blessed-contrib/lib/widget/log') as typeof Log;
}

/** The scrolling list of every turn, with the newest at the bottom. */
export class DiceLog {
  /** How many turns the view is scrolled back from the newest. */
  private scrollOffset: number = 0;
  private element: Log | undefined;
  private drawnText: string = '';

  scroll(turns: number): void {
    this.scrollOffset += turns;
  }

  showNewest(): void {
    this.scrollOffset = 0;
  }

  draw(canvas: Canvas, frame: Rect, game: LcrModel, turns: readonly Turn[]): void {
    if (frame.height < 3) return;
    const inside = insetRect(frame, 1, 1);
    const area = insetRect(inside, 1);
    if (turns.length === 0) return canvas.drawPlaceholder(canvas.drawBox(frame, 'Dice log'), 'No rolls yet.');
    this.scrollOffset = clamp(this.scrollOffset, 0, Math.max(0, turns.length - area.height));
    const top = Math.max(0, turns.length - this.scrollOffset - area.height);
    const lines = turns
      .slice(top, top + area.height)
      .map((turn) =>
        toAnsiString(formatTurn(turn, turns.length, game, canvas.theme, area.width), area.width),
      );
    const log = (this.element ??= new (loadLogWidget())({
      screen: canvas.screen,
      border: 'line',
      padding: { left: 1 },
    }));
    const text = [area.width, ...lines].join('\n');
    canvas.showElement(
      log,
      frame,
      { label: 'Dice log' },
      () => text === this.drawnText || log.setItems(lines),
    );
    this.drawnText = text;
    drawScrollMarks(canvas, inside, top, turns.length);
  }
}

function formatTurn(turn: Turn, turnCount: number, game: LcrModel, theme: Theme, width: number): Span[] {
  const { players } = game.table;
  const fitName = (seat: number, rest: string): string => getSeatName(seat, game, width - rest.length);
  if (turn.correction) return [[formatCorrection(turn.correction, fitName), theme.accent]];
  const nameWidth = Math.min(
    getMaxTextWidth(players),
    Math.max(6, Math.floor(width / 4), width - MAX_ROLL_WIDTH),
  );
  const number: Span = [`${String(turn.number).padStart(Math.max(2, String(turnCount).length))} `, theme.dim];
  const roller: Span = [
    `${fitToWidth(getSeatName(turn.seat, game, nameWidth), nameWidth)} `,
    getSeatStyle(turn.seat, theme),
  ];
  if (turn.faces.length === 0) return [number, roller, ['no chips', theme.dim]];
  const transfers = mergeTransfers(turn);
  let freeWidth = width - getTextWidth(number[0]) - nameWidth - 4;
  const transferSpans = transfers.flatMap(({ from, to, chips }, index): Span[] => {
    const arrow = ` ${chips > 1 ? chips : ''}${from === turn.seat ? '→' : '←'}`;
    const other = from === turn.seat ? to : from;
    // A long name is shortened, so that no later transfer is cut off.
    const otherNameWidth = freeWidth - arrow.length - MIN_TRANSFER_WIDTH * (transfers.length - 1 - index);
    const [otherName, style] =
      other === 'pot' ? ['pot', theme.plain] : formatSeatName(other, game, theme, otherNameWidth);
    freeWidth -= arrow.length + getTextWidth(otherName);
    return [
      [arrow, theme.dim],
      [otherName, style],
    ];
  });
  return [number, roller, [turn.faces.join('').padEnd(3), theme.strong], ...transferSpans];
}
