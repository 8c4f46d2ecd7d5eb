import { PLAIN, type Style } from '../../../../terminal/style';
import { formatCount } from '../../../../text/format';
import { toDrawable } from '../../../../text/text';
import { type Canvas, getLineWidth, type Line, type Span, toSpans } from '../../../../ui/Canvas';
import { centreRect, insetRect, type Rect, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import type { LCRGame } from '../../model/LCRGame';
import type { Turn } from '../../model/TableState';
import { chipToTake, holderSpan, merged, seatName, seatSpan } from './narration';

export interface ShownDie {
  readonly face: string;
  /** False while it tumbles, or waits to be typed. */
  readonly isSettled: boolean;
}

export interface DiceDisplay {
  readonly title: Line;
  readonly dice: readonly ShownDie[];
  readonly lines: readonly Line[];
  /** What happens next. */
  readonly prompt: Line;
}

/** The last roll, and what happens next. */
export function diceAtRest(game: LCRGame, lastRoll: Turn | undefined, theme: Theme): DiceDisplay {
  const { seat, wilds } = game.standing;
  const { diceDue } = game.currentPlayer;
  const deed = wilds > 0 ? ` takes ${chipToTake(game)}` : ` rolls ${formatCount(diceDue, 'die', 'dice')}`;
  const prompt: Line = game.isOver
    ? ''
    : [['▸ ', theme.heading], shortName(seat, game, theme), [deed, theme.strong]];
  if (!lastRoll) {
    const rule: Line[] = [
      [['L and R pass a chip on,', theme.dim]],
      [['C pays the pot, a dot keeps.', theme.dim]],
    ];
    return {
      title: 'Dice',
      dice: Array.from({ length: diceDue }, () => ({ face: ' ', isSettled: false })),
      lines: rule,
      prompt,
    };
  }
  const dice = lastRoll.faces.map((face) => ({ face, isSettled: true }));
  return {
    title: [shortName(lastRoll.seat, game, theme), [' rolled', theme.strong]],
    dice,
    lines: transferLines(lastRoll, game, theme),
    prompt,
  };
}

export function drawDicePane(canvas: Canvas, frame: Rect, display: DiceDisplay, game: LCRGame): void {
  const { title, dice, lines, prompt } = display;
  const { theme } = canvas;
  const inside = canvas.drawBox(frame, title);
  const isLarge = inside.height >= 11 && inside.width >= 38;
  const [width, height] = isLarge ? [11, 5] : [7, 3];
  const [tray, text] = splitRows(inside, height);
  const row = centreRect(tray, dice.length * (width + 1) - 1, height);
  dice.forEach(({ face, isSettled }, index) => {
    const style: Style = isSettled ? theme.plain : theme.border;
    const die = canvas.drawBox({ ...row, x: row.x + index * (width + 1), width }, '', style);
    canvas.write(centreRect(die, 1, 1), [
      [face === '.' ? '•' : face, !isSettled ? theme.dim : face === '.' ? theme.plain : theme.heading],
    ]);
  });
  const next = [...inRows(prompt, text.width - 2), ...neighbourLines(game, theme, text.width - 2)];
  const [story, foot] = splitRows(insetRect(text, 1), text.height - next.length);
  const whole = lines.flatMap((line) => inRows(line, story.width));
  const told = (whole.length <= story.height ? whole : lines).map((line) =>
    withNameFitted(line, game, story.width),
  );
  canvas.writeLines(splitRows(story, story.height >= 5 ? 1 : 0)[1], told, 'centre');
  canvas.writeLines(foot, next, 'centre');
}

/** Returns a line with the player's name at its end shortened, if it has one and is wider than `width`. */
export function withNameFitted(line: Line, game: LCRGame, width: number): Line {
  const spans = toSpans(line);
  const [text, style] = spans.at(-1) ?? ['', PLAIN];
  const seat = game.table.players.map(toDrawable).indexOf(text);
  const start = spans.slice(0, -1);
  return seat < 0 ? line : [...start, [seatName(seat, game, width - getLineWidth(start)), style]];
}

/** A line that is too long goes on in a second row, from the first span that does not fit. */
export function inRows(line: Line, width: number): Line[] {
  const spans = toSpans(line);
  const over = spans.findIndex((_, index) => index > 0 && getLineWidth(spans.slice(0, index + 1)) > width);
  if (over < 0) return line.length > 0 ? [line] : [];
  const [text, style] = spans[over];
  return [spans.slice(0, over), [[text.replace(/^:? */, ''), style], ...spans.slice(over + 1)]];
}

/** Who gets the roller's L and R: in one row if it fits. */
export function neighbourLines(game: LCRGame, theme: Theme, width: number): Line[] {
  if (game.isOver) return [];
  const [left, right] = (['L', 'R'] as const).map((face): Span[] => [
    [face, theme.heading],
    [' → ', theme.dim],
    seatSpan(game.neighbours[face], game, theme, width - 'L → '.length),
  ]);
  const both = [...left, '   ', ...right];
  return getLineWidth(both) <= width ? [both] : [left, right];
}

/** A name in its seat's colour, short enough to leave room for what follows. */
export function shortName(seat: number, game: LCRGame, theme: Theme): Span {
  return seatSpan(seat, game, theme, 20);
}

/** Where each chip went. */
function transferLines(turn: Turn, game: LCRGame, theme: Theme): Line[] {
  if (turn.transfers.length === 0) return game.standing.wilds > 0 ? [] : [[['No chips move', theme.dim]]];
  return merged(turn).map(({ from, to, chips }) =>
    from === turn.seat
      ? [`${formatCount(chips, 'chip')} to `, holderSpan(to, game, theme)]
      : [`${formatCount(chips, 'chip')} from `, holderSpan(from, game, theme)],
  );
}
