import { BOLD, INVERSE } from '../../../../../terminal/style';
import { formatPercent, formatSigned } from '../../../../../text/format';
import { type Canvas, getLineWidth, type Span } from '../../../../../ui/Canvas';
import { getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../../ui/Rect';
import type { Theme } from '../../../../../ui/Theme';
import type { LcrModel } from '../../../model/LcrModel';
import { getChipGain } from '../../../model/turns';
import type { ScoreboardData } from '../Scoreboard';
import { getSeatName, getSeatStyle } from '../tableText';
import { getLargeTextRows, renderLargeText } from './largeText';
import { LARGE_NAME_CARD_ROWS } from './SeatLayout';

/** The width of two large digits. */
const COUNT_COLUMNS = 7;
/** The columns taken by the corners of a box, and by a space on each side of its title. */
const TITLE_PADDING = 4;

/** Draws one player's card: their name, chips and chance to win, and their part in this roll. */
export function drawSeatCard(canvas: Canvas, card: Rect, seat: number, scoreboard: ScoreboardData): void {
  const { theme } = canvas;
  const { game, victim } = scoreboard;
  const { outcome, chips } = game.standing;
  const style = getSeatStyle(seat, theme);
  const isMarked = seat === (outcome ? outcome.winner : game.standing.seat);
  const pointer = seat === victim ? '→ ' : !isMarked ? '' : outcome ? '* ' : '▸ ';
  const nameStyle = style | BOLD | (pointer ? INVERSE : 0);
  const formatName = (width: number): Span => [
    pointer + getSeatName(seat, game, width - pointer.length),
    nameStyle,
  ];
  const faces = seat === victim ? [] : getFacesPaying(seat, game);
  if (card.height < 4) {
    const [text] = splitCols(card, -1);
    const arrows = faces.map((face) => `${face}→`).join('');
    canvas.write(text, [[arrows, theme.heading], formatName(text.width - arrows.length)]);
    const chip: Span = ['● ', chips[seat] > 0 ? style : theme.border];
    return canvas.write(getRow(text, 1), [
      [String(chips[seat]), theme.strong],
      chip,
      formatChance(seat, scoreboard, theme),
    ]);
  }

  // A name in large letters is not repeated in the border, which then holds only the pointer.
  const hasLargeName = card.height >= LARGE_NAME_CARD_ROWS;
  const mark: Span[] = pointer ? [[` ${pointer}`, nameStyle]] : [];
  const title = hasLargeName ? mark : [formatName(card.width - TITLE_PADDING)];
  const box = insetRect(canvas.drawBox(card, title, pointer ? style | BOLD : theme.border), 1);
  const [nameArea, inside] = splitRows(box, hasLargeName ? getLargeTextRows(1) : 0);
  canvas.writeLines(nameArea, renderLargeText(game.table.players[seat], 1, nameArea.width, style, theme));
  const role = seat === victim ? 'pays?' : faces.length > 0 ? `gets ${faces.join(' and ')}` : '';
  if (role) canvas.drawLabel(getRow(card, -1), [[role, theme.heading]], 'centre');
  drawChipsAndChance(canvas, inside, seat, scoreboard);
}

/** Draws the chip count, the pile of chips, the change from the last roll, and the chance to win. */
function drawChipsAndChance(canvas: Canvas, inside: Rect, seat: number, scoreboard: ScoreboardData): void {
  const { theme } = canvas;
  const { outcome, chips, gone } = scoreboard.game.standing;
  const style = getSeatStyle(seat, theme);
  const count = String(chips[seat]);
  const largeCount = renderLargeText(
    count,
    Number(inside.height >= getLargeTextRows(1)),
    COUNT_COLUMNS,
    chips[seat] > 0 ? theme.plain : theme.border,
    theme,
  );
  const [countArea, rest] = splitCols(
    inside,
    largeCount.length > 0 ? Math.max(5, getLineWidth(largeCount[0]) + 1) : count.length + 1,
  );
  canvas.writeLines(countArea, largeCount.length > 0 ? largeCount : [[[count, theme.strong]]]);
  const [above] = splitRows(rest, -1);
  const pile = largeCount.length > 0 && chips[seat] <= above.width ? getRow(above, -1) : above;
  if (gone?.includes(seat)) canvas.write(pile, [['left', theme.dim]]);
  else if (chips[seat] === 0 && !outcome) canvas.write(pile, [['still in', theme.dim]]);
  else
    canvas.writeLines(
      pile,
      renderPile(chips[seat], pile).map((row) => [[row, style]]),
    );

  const gain = getChipGain(seat, scoreboard.lastRoll);
  const footer = getRow(largeCount.length > 0 ? rest : inside, -1);
  if (gain !== 0) canvas.write(footer, [[formatSigned(gain), (gain < 0 ? theme.loss : theme.gain) | BOLD]]);
  canvas.write(footer, [formatChance(seat, scoreboard, theme)], 'right');
}

function getFacesPaying(seat: number, game: LcrModel): string[] {
  return game.isOver ? [] : (['L', 'R'] as const).filter((face) => game.neighbours[face] === seat);
}

function formatChance(seat: number, { game, odds }: ScoreboardData, theme: Theme): Span {
  const current = odds?.current;
  if (!current || game.isOver) return '';
  return [(current.method === 'exact' ? '' : '≈') + formatPercent(current.win[seat]), theme.plain];
}

/** Returns the rows of a pile of chips. The last row holds any overflow, which `write` cuts off with an ellipsis. */
function renderPile(chips: number, { width, height }: Rect): string[] {
  const chip = 2 * chips <= width + 1 ? '● ' : '●';
  const all = chip.repeat(chips).trimEnd();
  return Array.from({ length: height }, (_, row) =>
    all.slice(row * width, row < height - 1 ? (row + 1) * width : undefined),
  );
}
