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
import type { LcrModel } from '../../model/LcrModel';
import { getSeatOrder, type Turn } from '../../model/TableState';
import { getChipGain } from '../../model/turns';
import type { Odds } from '../../odds/types';
import { getSeatName, getSeatStyle } from './tableText';

/** What the scoreboard and the large table show about the players. */
export interface ScoreboardData {
  readonly game: LcrModel;
  readonly title: string;
  readonly stake: Stake | null;
  readonly lastRoll: Turn | undefined;
  /** The selected victim, while a W is waiting to be spent. */
  readonly victim: number | undefined;
  /**
   * Unset while the odds are hidden. `current` lags a moment behind a roll. `previous`, the odds before that roll, is
   * set once `current` has caught up.
   */
  readonly odds?: {
    readonly current: Odds | undefined;
    readonly previous: Odds | undefined;
    readonly neverEnds: boolean;
  };
}

/**
 * The widths of the columns that vary. The pointer, the chip count, the chance and their changes have fixed widths.
 */
interface ColumnWidths {
  readonly name: number;
  readonly dots: number;
  readonly bar: number;
}
const CHIP_COLUMNS = 2 + 1 + 6;
/** Wide enough for "still in". */
const MIN_DOT_COLUMNS = 5;
const CHANCE_COLUMNS = 7 + 6;

/** The pane that lists each player's chips and chance to win, and the pot. */
export class Scoreboard extends Pane {
  draw(canvas: Canvas, frame: Rect, data: ScoreboardData): void {
    drawScoreboard(canvas, frame, this.drawFrame(canvas, frame, data.title), data);
  }
}

function drawScoreboard(canvas: Canvas, frame: Rect, inside: Rect, data: ScoreboardData): void {
  const { theme } = canvas;
  const { game, odds, victim } = data;
  const { players, rules } = game.table;
  const { seat, outcome } = game.standing;
  canvas.drawLabel(
    splitCols(getRow(frame, 0), getLineWidth(data.title) + 3)[1],
    [[describeHouseRules(rules).title, rules === 'standard' ? theme.dim : theme.accent]],
    'right',
  );
  const columns = getColumnWidths(inside.width - 1, data);
  const [heading, body] = splitRows(inside, 1);
  const rollover = odds?.current?.noWinner && !outcome ? formatPercent(odds.current.noWinner) : undefined;
  const hasPotRow = body.height >= players.length + 2;
  // The chances would not add up without the chance of a rollover, so it keeps a row however long the list is.
  const [list, footer] = splitRows(body, body.height - Number(rollover !== undefined && !hasPotRow));
  const chance = odds && !odds.neverEnds ? fitToWidth('Chance to win', columns.bar + CHANCE_COLUMNS) : '';
  canvas.write(heading, [
    [`  ${fitToWidth('Player', columns.name)} ${fitToWidth('Chips', columns.dots + 7)}${chance}`, theme.dim],
  ]);

  const order = getSeatOrder(game.standing);
  const focus = order.indexOf(victim ?? outcome?.winner ?? seat);
  const top = clamp(focus - (list.height >> 1), 0, Math.max(0, players.length - list.height));
  canvas.writeLines(
    list,
    order.slice(top, top + list.height).map((player) => formatPlayerRow(player, data, columns, theme)),
  );
  drawScrollMarks(canvas, list, top, players.length);

  const pot = formatPot(data, theme);
  if (hasPotRow) {
    const money = data.stake ? ` (${formatChipValue(game.standing.pot, data.stake)})` : '';
    const rollsOver = rollover ? `  ${rollover} that it rolls over` : '';
    const row = splitCols(getRow(list, players.length + 1), 2)[1];
    canvas.write(row, [...pot.toSpliced(1, 0, money), [rollsOver, theme.dim]]);
  } else {
    canvas.drawLabel(getRow(frame, -1), pot);
    canvas.write(insetRect(footer, 2), [[`${rollover} that the pot rolls over`, theme.dim]]);
  }
  if (odds && !outcome)
    canvas.drawLabel(getRow(frame, -1), [[formatOddsStatus(odds, theme), theme.dim]], 'right');
}

function getColumnWidths(width: number, { game, odds }: ScoreboardData): ColumnWidths {
  const free = width - CHIP_COLUMNS - (odds ? CHANCE_COLUMNS : 0);
  const name = clamp(
    getMaxTextWidth(game.table.players.map(toDrawable)),
    6,
    Math.max(6, free - MIN_DOT_COLUMNS),
  );
  const dots = clamp(odds ? Math.floor((free - name) / 3) : free - name, MIN_DOT_COLUMNS, 16);
  return { name, dots, bar: odds ? clamp(free - name - dots - 1, 0, 30) : 0 };
}

function formatPlayerRow(seat: number, data: ScoreboardData, columns: ColumnWidths, theme: Theme): Span[] {
  const { game, victim, odds } = data;
  const { chips, outcome, seat: roller } = game.standing;
  const style = getSeatStyle(seat, theme);
  const isMarked = outcome ? outcome.winner === seat : roller === seat;
  const pointer: Span =
    seat === victim ? ['→ ', theme.heading] : [isMarked ? (outcome ? '* ' : '▸ ') : '  ', theme.heading];
  const name: Span = [
    fitToWidth(getSeatName(seat, game, columns.name), columns.name),
    seat === victim ? theme.selected : isMarked ? style | BOLD : style,
  ];
  const chipCells = formatChips(seat, data, columns.dots, theme);
  if (!odds?.current) return [pointer, name, ' ', ...chipCells];
  const chance = odds.current.win[seat];
  // At a large table every chance is small, so the bars are scaled to fill the favourite's bar.
  const scale = chips.length > 3 ? Math.max(...odds.current.win) || 1 : 1;
  const [filled, empty] = formatBar(chance / scale, columns.bar, theme);
  const percentage = (odds.current.method === 'exact' ? '' : '≈') + formatPercent(chance);
  const swing = odds.previous ? chance - odds.previous.win[seat] : 0;
  // Between two estimates, a change within their margins may be only noise.
  const changeSpan =
    Math.abs(swing) > Math.hypot(odds.current.margin, odds.previous?.margin ?? 0)
      ? formatChanceChange(100 * swing, theme)
      : '';
  return [
    pointer,
    name,
    ' ',
    ...chipCells,
    [filled, style],
    [empty, theme.border],
    percentage.padStart(7),
    changeSpan,
  ];
}

/** Returns the filled and empty parts of a bar. It is drawn in half cells, so that close chances still differ. */
function formatBar(share: number, width: number, { ascii }: Theme): [filled: string, empty: string] {
  const halves = Math.round(2 * share * width);
  const filled = '━'.repeat(halves >> 1) + (halves % 2 === 1 && !ascii ? '╸' : '');
  return [filled, '─'.repeat(width - filled.length)];
}

/** Formats a player's chip count, a dot for each chip, and the change from the last roll. */
function formatChips(
  seat: number,
  { game, lastRoll }: ScoreboardData,
  dotColumns: number,
  theme: Theme,
): Span[] {
  const chips = game.standing.chips[seat];
  const width = dotColumns + 4;
  const count = `${String(chips).padStart(2)} `;
  if (game.standing.gone?.includes(seat)) return [count, [fitToWidth('left', width), theme.dim]];
  if (chips === 0 && !game.isOver) return [count, [fitToWidth('still in', width), theme.dim]];
  const dots = truncate('●'.repeat(chips), dotColumns);
  const gain = getChipGain(seat, lastRoll);
  const gainText = fitToWidth(gain === 0 ? '' : ` ${formatSigned(gain)}`, width - dots.length);
  return [count, [dots, getSeatStyle(seat, theme)], [gainText, gain < 0 ? theme.loss : theme.gain]];
}

function formatChanceChange(points: number, theme: Theme): Span {
  const text = formatSigned(points, 1);
  return [(Number(text) === 0 ? '' : text).padStart(6), points < 0 ? theme.loss : theme.gain];
}

function formatPot({ game, lastRoll }: ScoreboardData, theme: Theme): Span[] {
  const gain = getChipGain('pot', lastRoll);
  return [
    [`Pot ${game.standing.pot}`, theme.strong],
    gain === 0 ? '' : [` ${formatSigned(gain)}`, theme.dim],
  ];
}

/** Says whether the odds are exact or estimated, and how many turns are expected to remain. */
export function formatOddsStatus(
  { current: odds, neverEnds }: NonNullable<ScoreboardData['odds']>,
  { ascii }: Theme,
): string {
  if (neverEnds) return 'practically never ends';
  if (!odds) return 'working out the odds';
  const method =
    odds.method === 'exact' ? 'exact' : `estimate ${ascii ? '+/-' : '±'}${(100 * odds.margin).toFixed(2)}`;
  return `${method}, ~${formatCount(Math.max(1, Math.round(odds.expectedTurns)), 'turn')} to go`;
}
