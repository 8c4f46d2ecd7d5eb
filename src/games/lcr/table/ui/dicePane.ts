import { PLAIN, type Style } from '../../../../terminal/style';
import { formatCount } from '../../../../text/format';
import { toDrawable } from '../../../../text/text';
import { type Canvas, getLineWidth, type Line, type Span, toSpans } from '../../../../ui/Canvas';
import { centreRect, insetRect, type Rect, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import type { LcrModel } from '../../model/LcrModel';
import type { Turn } from '../../model/TableState';
import { describeChipToTake, mergeTransfers } from '../../model/turns';
import { formatChipHolder, formatSeatName, getSeatName } from './tableText';

/** One die as it is drawn. */
export interface DisplayedDie {
  readonly face: string;
  /** False while the die is rolling, or is waiting to be typed. */
  readonly isSettled: boolean;
}

/** The contents of the dice pane. */
export interface DiceDisplay {
  readonly title: Line;
  readonly dice: readonly DisplayedDie[];
  readonly lines: readonly Line[];
  /** The line that says what happens next. */
  readonly prompt: Line;
}

/** Returns the display of the last roll and of what happens next. */
export function getDiceDisplay(game: LcrModel, lastRoll: Turn | undefined, theme: Theme): DiceDisplay {
  const { seat, wilds } = game.standing;
  const { diceDue } = game.currentPlayer;
  const action =
    wilds > 0 ? ` takes ${describeChipToTake(game)}` : ` rolls ${formatCount(diceDue, 'die', 'dice')}`;
  const prompt: Line = game.isOver
    ? ''
    : [['▸ ', theme.heading], formatShortName(seat, game, theme), [action, theme.strong]];
  if (!lastRoll) {
    const ruleLines: Line[] = [
      [['L and R pass a chip on,', theme.dim]],
      [['C pays the pot, a dot keeps.', theme.dim]],
    ];
    return {
      title: 'Dice',
      dice: Array.from({ length: diceDue }, () => ({ face: ' ', isSettled: false })),
      lines: ruleLines,
      prompt,
    };
  }
  const dice = lastRoll.faces.map((face) => ({ face, isSettled: true }));
  return {
    title: [formatShortName(lastRoll.seat, game, theme), [' rolled', theme.strong]],
    dice,
    lines: formatTransfers(lastRoll, game, theme),
    prompt,
  };
}

export function drawDicePane(canvas: Canvas, frame: Rect, display: DiceDisplay, game: LcrModel): void {
  const { title, dice, lines, prompt } = display;
  const { theme } = canvas;
  const inside = canvas.drawBox(frame, title);
  const isLarge = inside.height >= 11 && inside.width >= 38;
  const [width, height] = isLarge ? [11, 5] : [7, 3];
  const [diceArea, text] = splitRows(inside, height);
  const row = centreRect(diceArea, dice.length * (width + 1) - 1, height);
  dice.forEach(({ face, isSettled }, index) => {
    const style: Style = isSettled ? theme.plain : theme.border;
    const die = canvas.drawBox({ ...row, x: row.x + index * (width + 1), width }, '', style);
    canvas.write(centreRect(die, 1, 1), [
      [face === '.' ? '•' : face, !isSettled ? theme.dim : face === '.' ? theme.plain : theme.heading],
    ]);
  });
  const promptLines = [
    ...wrapToTwoRows(prompt, text.width - 2),
    ...formatNeighbours(game, theme, text.width - 2),
  ];
  const [transferArea, footer] = splitRows(insetRect(text, 1), text.height - promptLines.length);
  const wrapped = lines.flatMap((line) => wrapToTwoRows(line, transferArea.width));
  const fitted = (wrapped.length <= transferArea.height ? wrapped : lines).map((line) =>
    shortenTrailingName(line, game, transferArea.width),
  );
  canvas.writeLines(splitRows(transferArea, transferArea.height >= 5 ? 1 : 0)[1], fitted, 'centre');
  canvas.writeLines(footer, promptLines, 'centre');
}

/** Returns a line with the player's name at its end shortened, if it has one and is wider than `width`. */
export function shortenTrailingName(line: Line, game: LcrModel, width: number): Line {
  const spans = toSpans(line);
  const [text, style] = spans.at(-1) ?? ['', PLAIN];
  const seat = game.table.players.map(toDrawable).indexOf(text);
  const start = spans.slice(0, -1);
  return seat < 0 ? line : [...start, [getSeatName(seat, game, width - getLineWidth(start)), style]];
}

/** Splits a line that is too wide into two rows, at the first span that does not fit. */
export function wrapToTwoRows(line: Line, width: number): Line[] {
  const spans = toSpans(line);
  const overflowIndex = spans.findIndex(
    (_, index) => index > 0 && getLineWidth(spans.slice(0, index + 1)) > width,
  );
  if (overflowIndex < 0) return line.length > 0 ? [line] : [];
  const [text, style] = spans[overflowIndex];
  return [
    spans.slice(0, overflowIndex),
    [[text.replace(/^:? */, ''), style], ...spans.slice(overflowIndex + 1)],
  ];
}

/** Returns the lines that say who gets the roller's L and R, in one row if they fit. */
export function formatNeighbours(game: LcrModel, theme: Theme, width: number): Line[] {
  if (game.isOver) return [];
  const [left, right] = (['L', 'R'] as const).map((face): Span[] => [
    [face, theme.heading],
    [' → ', theme.dim],
    formatSeatName(game.neighbours[face], game, theme, width - 'L → '.length),
  ]);
  const both = [...left, '   ', ...right];
  return getLineWidth(both) <= width ? [both] : [left, right];
}

/** Returns a player's name in their seat's colour, short enough to leave room for the text after it. */
export function formatShortName(seat: number, game: LcrModel, theme: Theme): Span {
  return formatSeatName(seat, game, theme, 20);
}

/** Returns the lines that say where each chip went. */
function formatTransfers(turn: Turn, game: LcrModel, theme: Theme): Line[] {
  if (turn.transfers.length === 0) return game.standing.wilds > 0 ? [] : [[['No chips move', theme.dim]]];
  return mergeTransfers(turn).map(({ from, to, chips }) =>
    from === turn.seat
      ? [`${formatCount(chips, 'chip')} to `, formatChipHolder(to, game, theme)]
      : [`${formatCount(chips, 'chip')} from `, formatChipHolder(from, game, theme)],
  );
}
