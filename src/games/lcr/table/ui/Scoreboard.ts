import { clamp } from '../../../../core/numbers';
import { BOLD } from '../../../../terminal/style';
import { formatCount, formatPercent, formatSigned } from '../../../../text/format';
import { fitToWidth, getMaxTextWidth, toDrawable, truncate } from '../../../../text/text';
import { type Canvas, getLineWidth, type Span } from '../../../../ui/Canvas';
import { getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import { Pane } from '../../../../ui/widgets/Pane';
import { drawScrollMarks } from '../../../../ui/widgets/Scroller';
import { formatChipValue, type Stake } from '../../ledger/Stake';
import { describeHouseRules } from '../../model/houseRules';
import type { LCRGame } from '../../model/LCRGame';
import type { Turn } from '../../model/TableState';
import type { Odds } from '../../odds/types';
import { gainOf, seatName, seatStyle } from './narration';

export interface Scores {
  readonly game: LCRGame;
  readonly title: string;
  readonly stake: Stake | null;
  readonly lastRoll: Turn | undefined;
  /** The seat that a W would take from. */
  readonly victim: number | undefined;
  /** Unset while the odds are hidden. `now` lags a moment behind a roll; `before` is set once it has caught up. */
  readonly odds?: {
    readonly now: Odds | undefined;
    readonly before: Odds | undefined;
    readonly neverEnds: boolean;
  };
}

/** The widths that vary. Around them: the pointer, the count and its change, the chance and its change. */
interface Columns {
  readonly name: number;
  readonly dots: number;
  readonly bar: number;
}
const CHIP_COLUMNS = 2 + 1 + 6;
/** Enough for "still in". */
const FEWEST_DOTS = 5;
const CHANCE_COLUMNS = 7 + 6;

export class Scoreboard extends Pane {
  draw(canvas: Canvas, frame: Rect, scores: Scores): void {
    drawScores(canvas, frame, this.drawFrame(canvas, frame, scores.title), scores);
  }
}

function drawScores(canvas: Canvas, frame: Rect, inside: Rect, scores: Scores): void {
  const { theme } = canvas;
  const { game, odds, victim } = scores;
  const { players, rules } = game.table;
  const { seat, outcome } = game.standing;
  canvas.drawLabel(
    splitCols(getRow(frame, 0), getLineWidth(scores.title) + 3)[1],
    [[describeHouseRules(rules).title, rules === 'standard' ? theme.dim : theme.accent]],
    'right',
  );
  const columns = columnsFor(inside.width - 1, scores);
  const [heading, body] = splitRows(inside, 1);
  const rollover = odds?.now?.noWinner && !outcome ? formatPercent(odds.now.noWinner) : undefined;
  const hasPotRow = body.height >= players.length + 2;
  // Without it the chances would not add up, so it keeps a row however long the list is.
  const [list, foot] = splitRows(body, body.height - Number(rollover !== undefined && !hasPotRow));
  const chance = odds && !odds.neverEnds ? fitToWidth('Chance to win', columns.bar + CHANCE_COLUMNS) : '';
  canvas.write(heading, [
    [`  ${fitToWidth('Player', columns.name)} ${fitToWidth('Chips', columns.dots + 7)}${chance}`, theme.dim],
  ]);

  const focus = victim ?? outcome?.winner ?? seat;
  const top = clamp(focus - (list.height >> 1), 0, Math.max(0, players.length - list.height));
  canvas.writeLines(
    list,
    players.slice(top, top + list.height).map((_, index) => playerLine(top + index, scores, columns, theme)),
  );
  drawScrollMarks(canvas, list, top, players.length);

  const pot = potSpans(scores, theme);
  if (hasPotRow) {
    const money = scores.stake ? ` (${formatChipValue(game.standing.pot, scores.stake)})` : '';
    const rollsOver = rollover ? `  ${rollover} that it rolls over` : '';
    const row = splitCols(getRow(list, players.length + 1), 2)[1];
    canvas.write(row, [...pot.toSpliced(1, 0, money), [rollsOver, theme.dim]]);
  } else {
    canvas.drawLabel(getRow(frame, -1), pot);
    canvas.write(insetRect(foot, 2), [[`${rollover} that the pot rolls over`, theme.dim]]);
  }
  if (odds && !outcome) canvas.drawLabel(getRow(frame, -1), [[outlook(odds, theme), theme.dim]], 'right');
}

function columnsFor(width: number, { game, odds }: Scores): Columns {
  const free = width - CHIP_COLUMNS - (odds ? CHANCE_COLUMNS : 0);
  const name = clamp(getMaxTextWidth(game.table.players.map(toDrawable)), 6, Math.max(6, free - FEWEST_DOTS));
  const dots = clamp(odds ? Math.floor((free - name) / 3) : free - name, FEWEST_DOTS, 16);
  return { name, dots, bar: odds ? clamp(free - name - dots - 1, 0, 30) : 0 };
}

function playerLine(seat: number, scores: Scores, columns: Columns, theme: Theme): Span[] {
  const { game, victim, odds } = scores;
  const { chips, outcome, seat: roller } = game.standing;
  const style = seatStyle(seat, theme);
  const isMarked = outcome ? outcome.winner === seat : roller === seat;
  const pointer: Span =
    seat === victim ? ['→ ', theme.heading] : [isMarked ? (outcome ? '* ' : '▸ ') : '  ', theme.heading];
  const name: Span = [
    fitToWidth(seatName(seat, game, columns.name), columns.name),
    seat === victim ? theme.selected : isMarked ? style | BOLD : style,
  ];
  const held = chipSpans(seat, scores, columns.dots, theme);
  if (!odds?.now) return [pointer, name, ' ', ...held];
  const chance = odds.now.win[seat];
  // At a large table every chance is small, so the favourite's bar is the full one.
  const scale = chips.length > 3 ? Math.max(...odds.now.win) || 1 : 1;
  const [filled, empty] = fineBar(chance / scale, columns.bar, theme);
  const figure = (odds.now.method === 'exact' ? '' : '≈') + formatPercent(chance);
  const swing = odds.before ? chance - odds.before.win[seat] : 0;
  // Between two estimates, a change within their margins may be only noise.
  const moved =
    Math.abs(swing) > Math.hypot(odds.now.margin, odds.before?.margin ?? 0) ? change(100 * swing, theme) : '';
  return [pointer, name, ' ', ...held, [filled, style], [empty, theme.border], figure.padStart(7), moved];
}

/** In half cells, so that close chances still differ. */
function fineBar(share: number, width: number, { ascii }: Theme): [filled: string, empty: string] {
  const halves = Math.round(2 * share * width);
  const filled = '━'.repeat(halves >> 1) + (halves % 2 === 1 && !ascii ? '╸' : '');
  return [filled, '─'.repeat(width - filled.length)];
}

/** The count, a dot for each chip, and what the last roll did. */
function chipSpans(seat: number, { game, lastRoll }: Scores, room: number, theme: Theme): Span[] {
  const chips = game.standing.chips[seat];
  const width = room + 4;
  const count = `${String(chips).padStart(2)} `;
  if (game.standing.gone?.includes(seat)) return [count, [fitToWidth('left', width), theme.dim]];
  if (chips === 0 && !game.isOver) return [count, [fitToWidth('still in', width), theme.dim]];
  const dots = truncate('●'.repeat(chips), room);
  const gain = gainOf(seat, lastRoll);
  const moved = fitToWidth(gain === 0 ? '' : ` ${formatSigned(gain)}`, width - dots.length);
  return [count, [dots, seatStyle(seat, theme)], [moved, gain < 0 ? theme.loss : theme.gain]];
}

function change(points: number, theme: Theme): Span {
  const text = formatSigned(points, 1);
  return [(Number(text) === 0 ? '' : text).padStart(6), points < 0 ? theme.loss : theme.gain];
}

function potSpans({ game, lastRoll }: Scores, theme: Theme): Span[] {
  const gain = gainOf('pot', lastRoll);
  return [
    [`Pot ${game.standing.pot}`, theme.strong],
    gain === 0 ? '' : [` ${formatSigned(gain)}`, theme.dim],
  ];
}

export function outlook({ now: odds, neverEnds }: NonNullable<Scores['odds']>, { ascii }: Theme): string {
  if (neverEnds) return 'practically never ends';
  if (!odds) return 'working out the odds';
  const method =
    odds.method === 'exact' ? 'exact' : `estimate ${ascii ? '+/-' : '±'}${(100 * odds.margin).toFixed(2)}`;
  return `${method}, ~${formatCount(Math.max(1, Math.round(odds.expectedTurns)), 'turn')} to go`;
}
