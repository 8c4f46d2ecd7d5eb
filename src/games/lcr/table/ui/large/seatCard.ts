import { BOLD, INVERSE } from '../../../../../terminal/style';
import { formatPercent, formatSigned } from '../../../../../text/format';
import { type Canvas, getLineWidth, type Span } from '../../../../../ui/Canvas';
import { getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../../ui/Rect';
import type { Theme } from '../../../../../ui/Theme';
import type { LCRGame } from '../../../model/LCRGame';
import { gainOf, seatName, seatStyle } from '../narration';
import type { Scores } from '../Scoreboard';
import { lettering, rowsAt } from './lettering';
import { LETTERED_ROWS } from './seating';

/** Two large digits. */
const COUNT_COLUMNS = 7;
/** The corners of a box, and a space on each side of its title. */
const ROUND_A_TITLE = 4;

/** One player's place at the table: their name, chips and chance, and their part in this roll. */
export function drawSeatCard(canvas: Canvas, card: Rect, seat: number, scores: Scores): void {
  const { theme } = canvas;
  const { game, victim } = scores;
  const { outcome, chips } = game.standing;
  const style = seatStyle(seat, theme);
  const isMarked = seat === (outcome ? outcome.winner : game.standing.seat);
  const pointer = seat === victim ? '→ ' : !isMarked ? '' : outcome ? '* ' : '▸ ';
  const nameStyle = style | BOLD | (pointer ? INVERSE : 0);
  const nameIn = (width: number): Span => [pointer + seatName(seat, game, width - pointer.length), nameStyle];
  const faces = seat === victim ? [] : facesPaying(seat, game);
  if (card.height < 4) {
    const [text] = splitCols(card, -1);
    const arrows = faces.map((face) => `${face}→`).join('');
    canvas.write(text, [[arrows, theme.heading], nameIn(text.width - arrows.length)]);
    const chip: Span = ['● ', chips[seat] > 0 ? style : theme.border];
    return canvas.write(getRow(text, 1), [
      [String(chips[seat]), theme.strong],
      chip,
      chanceSpan(seat, scores, theme),
    ]);
  }

  // A name in large letters is not repeated in the border, which then holds only the pointer.
  const isLettered = card.height >= LETTERED_ROWS;
  const mark: Span[] = pointer ? [[` ${pointer}`, nameStyle]] : [];
  const title = isLettered ? mark : [nameIn(card.width - ROUND_A_TITLE)];
  const box = insetRect(canvas.drawBox(card, title, pointer ? style | BOLD : theme.border), 1);
  const [sign, inside] = splitRows(box, isLettered ? rowsAt(1) : 0);
  canvas.writeLines(sign, lettering(game.table.players[seat], 1, sign.width, style, theme));
  const role = seat === victim ? 'pays?' : faces.length > 0 ? `gets ${faces.join(' and ')}` : '';
  if (role) canvas.drawLabel(getRow(card, -1), [[role, theme.heading]], 'centre');
  drawHolding(canvas, inside, seat, scores);
}

/** The count, the pile, what the last roll did to it, and the chance to win. */
function drawHolding(canvas: Canvas, inside: Rect, seat: number, scores: Scores): void {
  const { theme } = canvas;
  const { outcome, chips, gone } = scores.game.standing;
  const style = seatStyle(seat, theme);
  const count = String(chips[seat]);
  const large = lettering(
    count,
    Number(inside.height >= rowsAt(1)),
    COUNT_COLUMNS,
    chips[seat] > 0 ? theme.plain : theme.border,
    theme,
  );
  const [figure, rest] = splitCols(
    inside,
    large.length > 0 ? Math.max(5, getLineWidth(large[0]) + 1) : count.length + 1,
  );
  canvas.writeLines(figure, large.length > 0 ? large : [[[count, theme.strong]]]);
  const [above] = splitRows(rest, -1);
  const pile = large.length > 0 && chips[seat] <= above.width ? getRow(above, -1) : above;
  if (gone?.includes(seat)) canvas.write(pile, [['left', theme.dim]]);
  else if (chips[seat] === 0 && !outcome) canvas.write(pile, [['still in', theme.dim]]);
  else
    canvas.writeLines(
      pile,
      pileOf(chips[seat], pile).map((row) => [[row, style]]),
    );

  const gain = gainOf(seat, scores.lastRoll);
  const foot = getRow(large.length > 0 ? rest : inside, -1);
  if (gain !== 0) canvas.write(foot, [[formatSigned(gain), (gain < 0 ? theme.loss : theme.gain) | BOLD]]);
  canvas.write(foot, [chanceSpan(seat, scores, theme)], 'right');
}

function facesPaying(seat: number, game: LCRGame): string[] {
  return game.isOver ? [] : (['L', 'R'] as const).filter((face) => game.neighbours[face] === seat);
}

function chanceSpan(seat: number, { game, odds }: Scores, theme: Theme): Span {
  const now = odds?.now;
  if (!now || game.isOver) return '';
  return [(now.method === 'exact' ? '' : '≈') + formatPercent(now.win[seat]), theme.plain];
}

/** Rows of chips. A pile that overflows ends in an ellipsis, where `write` cuts it. */
function pileOf(chips: number, { width, height }: Rect): string[] {
  const chip = 2 * chips <= width + 1 ? '● ' : '●';
  const all = chip.repeat(chips).trimEnd();
  return Array.from({ length: height }, (_, row) =>
    all.slice(row * width, row < height - 1 ? (row + 1) * width : undefined),
  );
}
