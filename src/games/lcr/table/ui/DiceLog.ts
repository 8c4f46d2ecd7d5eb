import type Log from 'blessed-contrib/lib/widget/log';
import { clamp } from '../../../../core/numbers';
import { fitToWidth, getMaxTextWidth, getTextWidth } from '../../../../text/text';
import { type Canvas, type Span, toAnsiString } from '../../../../ui/Canvas';
import { insetRect, type Rect } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import { drawScrollMarks } from '../../../../ui/widgets/Scroller';
import type { LCRGame } from '../../model/LCRGame';
import type { Correction, Turn } from '../../model/TableState';
import { merged, seatName, seatSpan, seatStyle } from './narration';

const SHORTEST_MOVE = ' →pot'.length;
/** The number, the faces and three transfers with short names. */
const LONGEST_ROLL = 32;

/** Loading it brings in the whole of blessed, so the table calls this while idle. */
export function loadLog(): typeof Log {
  return require('blessed-contrib/lib/widget/log') as typeof Log;
}

/** Every turn, newest at the bottom, in blessed-contrib's log. */
export class DiceLog {
  /** How many turns back from the newest the view is. */
  private back: number = 0;
  private element: Log | undefined;
  private shown: string = '';

  scroll(turns: number): void {
    this.back += turns;
  }

  showNewest(): void {
    this.back = 0;
  }

  draw(canvas: Canvas, frame: Rect, game: LCRGame, turns: readonly Turn[]): void {
    if (frame.height < 3) return;
    const inside = insetRect(frame, 1, 1);
    const area = insetRect(inside, 1);
    if (turns.length === 0) return canvas.drawPlaceholder(canvas.drawBox(frame, 'Dice log'), 'No rolls yet.');
    this.back = clamp(this.back, 0, Math.max(0, turns.length - area.height));
    const top = Math.max(0, turns.length - this.back - area.height);
    const lines = turns
      .slice(top, top + area.height)
      .map((turn) => toAnsiString(lineOf(turn, turns.length, game, canvas.theme, area.width), area.width));
    const log = (this.element ??= new (loadLog())({
      screen: canvas.screen,
      border: 'line',
      padding: { left: 1 },
    }));
    const wanted = [area.width, ...lines].join('\n');
    canvas.showElement(log, frame, { label: 'Dice log' }, () => wanted === this.shown || log.setItems(lines));
    this.shown = wanted;
    drawScrollMarks(canvas, inside, top, turns.length);
  }
}

function lineOf(turn: Turn, count: number, game: LCRGame, theme: Theme, width: number): Span[] {
  const { players } = game.table;
  if (turn.correction) return [[correctionText(turn.correction, game, width), theme.accent]];
  const nameWidth = Math.min(
    getMaxTextWidth(players),
    Math.max(6, Math.floor(width / 4), width - LONGEST_ROLL),
  );
  const number: Span = [`${String(turn.number).padStart(Math.max(2, String(count).length))} `, theme.dim];
  const roller: Span = [
    `${fitToWidth(seatName(turn.seat, game, nameWidth), nameWidth)} `,
    seatStyle(turn.seat, theme),
  ];
  if (turn.faces.length === 0) return [number, roller, ['no chips', theme.dim]];
  const transfers = merged(turn);
  let room = width - getTextWidth(number[0]) - nameWidth - 4;
  const moves = transfers.flatMap(({ from, to, chips }, index): Span[] => {
    const lead = ` ${chips > 1 ? chips : ''}${from === turn.seat ? '→' : '←'}`;
    const other = from === turn.seat ? to : from;
    // A long name gives way, so that no later transfer falls off the end.
    const nameRoom = room - lead.length - SHORTEST_MOVE * (transfers.length - 1 - index);
    const [shown, style] = other === 'pot' ? ['pot', theme.plain] : seatSpan(other, game, theme, nameRoom);
    room -= lead.length + getTextWidth(shown);
    return [
      [lead, theme.dim],
      [shown, style],
    ];
  });
  return [number, roller, [turn.faces.join('').padEnd(3), theme.strong], ...moves];
}

function correctionText(correction: Correction, game: LCRGame, width: number): string {
  if ('chips' in correction) return `Chips set to ${correction.chips.join(' ')}`;
  if ('leave' in correction) return `${seatName(correction.leave, game, width - ' left'.length)} left`;
  const { winner } = correction;
  return `Recorded: ${winner === null ? 'nobody' : seatName(winner, game, width - 'Recorded:  won'.length)} won`;
}
