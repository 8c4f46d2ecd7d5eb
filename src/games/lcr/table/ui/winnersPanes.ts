// The panes of a table that records winners only: the players to pick from, and the evening's games.

import { clamp } from '../../../../core/numbers';
import { BOLD } from '../../../../terminal/style';
import { fitToWidth, getMaxTextWidth, shortenName, toDrawable } from '../../../../text/text';
import { type Canvas, getLineWidth, type Line, type Span } from '../../../../ui/Canvas';
import { getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../ui/Rect';
import type { Theme } from '../../../../ui/Theme';
import { drawScrollMarks } from '../../../../ui/widgets/Scroller';
import type { Evening } from '../../ledger/Evening';
import { type Account, findAccount, getBalance, getDenominations, type Ledger } from '../../ledger/Ledger';
import { formatBalance } from '../../ledger/ledgerText';
import { formatChipValue } from '../../ledger/Stake';
import { countBuyIns } from '../../model/buyIns';
import { describeHouseRules, getHouseRules } from '../../model/houseRules';
import type { LcrModel } from '../../model/LcrModel';
import { countAllChips, getSeatOrder, hasSettled } from '../../model/TableState';
import { formatCorrection, getTurns } from '../../model/turns';
import { getSeatName, getSeatStyle } from './tableText';
import { getWinnerKeys, type WinnerInput } from './WinnerInput';

/** What a winners-only table shows. */
export interface WinnersTableData {
  readonly evening: Evening;
  readonly game: LcrModel;
  readonly ledger: Ledger;
  /** Set while this screen can pick the winner. */
  readonly input: WinnerInput | undefined;
}

export const NOBODY_LABEL = 'Nobody: the pot rolls over';
/** The columns of a player's row other than their name, status and net. */
const FIXED_COLUMNS = 13;
const STATUS_COLUMNS = 12;

/** Draws the players on the left, and the evening's games on the right. */
export function drawWinnersPanes(canvas: Canvas, area: Rect, data: WinnersTableData): void {
  const [left, right] = splitCols(area, -clamp(Math.round(area.width * 0.38), 26, 44));
  drawPlayerPane(canvas, left, data);
  drawGameList(canvas, right, data);
}

/** Returns a few words on what a player has done in this game, such as `bought in`, or nothing. */
export function describeSeatStatus({ table, standing }: LcrModel, seat: number): string {
  const buyIns = countBuyIns(table, standing, seat);
  if (hasSettled(standing, table.players[seat]) || standing.gone?.includes(seat)) return 'left';
  return buyIns === 0 ? '' : buyIns === 1 ? 'bought in' : `${buyIns} buy-ins`;
}

/** Returns a person's net in each of the evening's currencies, coloured as a gain or a loss. */
export function formatNet(ledger: Ledger, account: Account, theme: Theme): Span[] {
  return getDenominations(ledger).map((denomination, position): Span => {
    const balance = getBalance(account, denomination);
    const style = balance === 0 ? theme.dim : balance < 0 ? theme.loss : theme.gain;
    return [(position > 0 ? ' ' : '') + formatBalance(account, denomination), style];
  });
}

/** Returns the line that says how to pick the winner, or who will. */
export function formatWinnerPrompt({ game, input }: WinnersTableData, theme: Theme): Line {
  if (game.isOver) return '';
  if (!input) return [['The table is playing.', theme.dim]];
  if (input.typedDigits) return [[`Winner's number: ${input.typedDigits}_`, theme.heading]];
  return [["Play, then press the winner's number.", theme.strong]];
}

function drawPlayerPane(canvas: Canvas, frame: Rect, data: WinnersTableData): void {
  const { theme } = canvas;
  const { evening, game, input } = data;
  const { rules } = game.table;
  const title = `Game ${evening.ledger.games + 1}${game.isOver ? '' : ': who won?'}`;
  const inside = canvas.drawBox(frame, title, input ? theme.accent : theme.border);
  canvas.drawLabel(
    splitCols(getRow(frame, 0), title.length + 3)[1],
    [[describeHouseRules(rules).title, rules === 'standard' ? theme.dim : theme.accent]],
    'right',
  );
  if (!game.isOver)
    canvas.drawLabel(getRow(frame, -1), [
      [`Playing for ${formatChipValue(countAllChips(game.standing), evening.stake)}`, theme.strong],
    ]);
  const [body, prompt] = splitRows(inside, inside.height - Number(!game.isOver));
  drawPlayerList(canvas, body, data);
  canvas.write(insetRect(prompt, 2), formatWinnerPrompt(data, theme));
}

function drawPlayerList(canvas: Canvas, area: Rect, data: WinnersTableData): void {
  const { theme } = canvas;
  const { game, ledger, input } = data;
  const accounts = game.table.players.map((name) => findAccount(ledger, name));
  const nets = accounts.map((account) => (account ? formatNet(ledger, account, theme) : []));
  const netWidth = Math.max('Tonight'.length, ...nets.map(getLineWidth));
  const freeWidth = area.width - FIXED_COLUMNS - netWidth;
  const nameWidth = clamp(
    getMaxTextWidth(game.table.players.map(toDrawable)),
    6,
    Math.max(6, freeWidth - STATUS_COLUMNS),
  );
  const statusWidth = Math.max(0, freeWidth - nameWidth);
  const [heading, list] = splitRows(area, 1);
  canvas.write(heading, [
    [`     ${'Player'.padEnd(nameWidth + statusWidth)} Wins  ${'Tonight'.padStart(netWidth)}`, theme.dim],
  ]);

  const focus = input?.selectedSeat ?? game.standing.outcome?.winner;
  const formatRow = (seat: number | null): Line => {
    if (seat === null)
      return [
        ['   - ', theme.accent],
        [NOBODY_LABEL, theme.dim],
      ];
    return [
      [seat !== focus ? '  ' : game.isOver ? '* ' : '▸ ', theme.heading],
      [
        `${getWinnerKeys(game, seat).padStart(2)} `,
        input && !game.standing.gone?.includes(seat) ? theme.heading : theme.dim,
      ],
      [
        fitToWidth(getSeatName(seat, game, nameWidth), nameWidth),
        getSeatStyle(seat, theme) | (seat === focus ? BOLD : 0),
      ],
      [fitToWidth(`  ${describeSeatStatus(game, seat)}`, statusWidth), theme.dim],
      `${String(accounts[seat]?.wins ?? 0).padStart(5)}  ${' '.repeat(netWidth - getLineWidth(nets[seat]))}`,
      ...nets[seat],
    ];
  };
  const seats = [
    ...getSeatOrder(game.standing),
    ...(input && getHouseRules(game.table.rules).needsDots ? [null] : []),
  ];
  const top = clamp(
    seats.indexOf(focus ?? -1) - (list.height >> 1),
    0,
    Math.max(0, seats.length - list.height),
  );
  seats.slice(top, top + list.height).forEach((seat, index) => {
    canvas.write(getRow(list, index), formatRow(seat));
    if (input) canvas.onClick(getRow(list, index), () => input.pick(seat));
  });
  drawScrollMarks(canvas, list, top, seats.length);
}

/** Draws the winner and the prize of each game so far, and below them what has happened in this game. */
export function drawGameList(canvas: Canvas, frame: Rect, { evening, game, ledger }: WinnersTableData): void {
  const { theme } = canvas;
  const area = insetRect(canvas.drawBox(frame, 'Games'), 1);
  if (evening.cash) canvas.drawLabel(getRow(frame, -1), [['cash on the table', theme.dim]], 'right');
  const names = ledger.accounts.map(({ name }) => toDrawable(name));
  const results = (ledger.recentGames ?? []).map(({ number, winner, prize, stake }): Line => {
    const [label, amount] = [`${String(number).padStart(2)} `, formatChipValue(prize, stake)];
    const width = Math.max(1, area.width - label.length - getLineWidth(amount) - 1);
    const name = winner === null ? 'rolled over' : shortenName(toDrawable(winner), names, width);
    return [
      [label, theme.dim],
      [fitToWidth(name, width), winner === null ? theme.dim : theme.plain],
      ` ${amount}`,
    ];
  });
  const events = getTurns(game).flatMap(({ correction }): Line[] =>
    correction && !('winner' in correction)
      ? [
          [
            [
              formatCorrection(correction, (seat, rest) => getSeatName(seat, game, area.width - rest.length)),
              theme.accent,
            ],
          ],
        ]
      : [],
  );
  const lines = [...results, ...(results.length > 0 && events.length > 0 ? [''] : []), ...events];
  if (lines.length === 0) canvas.drawPlaceholder(area, 'No winners yet.');
  canvas.writeLines(area, lines.slice(-area.height));
}
