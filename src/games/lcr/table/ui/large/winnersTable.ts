// The large table of an evening that records winners only. Each card shows the number that picks its player.

import { BOLD, INVERSE } from '../../../../../terminal/style';
import { formatCount } from '../../../../../text/format';
import { type Canvas, getLineWidth, type Line, type Span } from '../../../../../ui/Canvas';
import { centreRect, getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../../ui/Rect';
import { formatBareAmount } from '../../../ledger/currency';
import { findAccount } from '../../../ledger/Ledger';
import { formatChipValue } from '../../../ledger/Stake';
import { getHouseRules } from '../../../model/houseRules';
import { countAllChips } from '../../../model/TableState';
import { getSeatName, getSeatStyle } from '../tableText';
import { getWinnerKeys } from '../WinnerInput';
import {
  describeSeatStatus,
  drawGameList,
  formatNet,
  formatWinnerPrompt,
  NOBODY_LABEL,
  type WinnersTableData,
} from '../winnersPanes';
import { drawConfetti, drawGameOverArea, type GameOverContent } from './gameOverArea';
import { drawCentreBox, drawEveningBalances, type LargeTableLayout } from './largeTable';
import { getLargeTextRows, renderLargeText } from './largeText';
import { LARGE_NAME_CARD_ROWS } from './SeatLayout';

const NO_DICE = { title: '', dice: [], lines: [], prompt: '' };
/** The width of two large digits. */
const NUMBER_COLUMNS = 7;

/** Draws the whole table. `result` is set once the game is over, and `frame` moves the confetti. */
export function drawLargeWinnersTable(
  canvas: Canvas,
  layout: LargeTableLayout,
  data: WinnersTableData,
  result: GameOverContent | undefined,
  frame: number,
): void {
  const { evening, game } = data;
  drawGameList(canvas, drawEveningBalances(canvas, layout.side, evening, game), data);
  const centre = drawCentreBox(canvas, layout.centre, game, `Game ${evening.ledger.games + 1}`);
  layout.cards.forEach((card, seat) => drawWinnerCard(canvas, card, seat, data));
  if (game.winner) drawConfetti(canvas, centre, frame);
  if (result) drawGameOverArea(canvas, insetRect(centre, 1), game, NO_DICE, result);
  else drawQuestion(canvas, insetRect(centre, 1), data);
}

function drawQuestion(canvas: Canvas, area: Rect, data: WinnersTableData): void {
  const { theme } = canvas;
  const { game, input, evening } = data;
  const { stake } = evening;
  const prize = countAllChips(game.standing);
  const amount = stake ? formatBareAmount(prize * stake.amount, stake.currency) : String(prize);
  const question = renderLargeText('Who won', 2, area.width, theme.accent, theme);
  const lines: Line[] = [
    ...(question.length > 0 ? question : [[['Who won?', theme.heading] as const]]),
    '',
    formatWinnerPrompt(data, theme),
    '',
    '',
    ...renderLargeText(amount, 2, area.width, theme.plain, theme),
    '',
    [[`Playing for ${formatChipValue(prize, stake)}`, theme.dim]],
  ];
  canvas.writeLines(centreRect(area, area.width, lines.length), lines, 'centre');
  if (!input || !getHouseRules(game.table.rules).needsDots) return;
  canvas.write(
    getRow(area, -1),
    [
      ['- ', theme.accent],
      [NOBODY_LABEL, theme.dim],
    ],
    'centre',
  );
  canvas.onClick(getRow(area, -1), () => input.pick(null));
}

function drawWinnerCard(canvas: Canvas, card: Rect, seat: number, data: WinnersTableData): void {
  const { theme } = canvas;
  const { game, ledger, input } = data;
  const isMarked = seat === (input?.selectedSeat ?? game.standing.outcome?.winner);
  const pointer = !isMarked ? '' : game.isOver ? '* ' : '▸ ';
  const style = getSeatStyle(seat, theme);
  const formatName = (width: number): Span => [
    pointer + getSeatName(seat, game, width - pointer.length),
    style | BOLD | (isMarked ? INVERSE : 0),
  ];
  const keys = getWinnerKeys(game, seat);
  const keyStyle = input && !game.standing.gone?.includes(seat) ? theme.strong : theme.border;
  const account = findAccount(ledger, game.table.players[seat]);
  // Before a first game, a net of `0 chips` would read as a player who is out.
  const net = account && (account.games > 0 || account.net !== 0) ? formatNet(ledger, account, theme) : '';
  if (input) canvas.onClick(card, () => input.pick(seat));
  if (card.height < 4) {
    const [text] = splitCols(card, -1);
    return canvas.writeLines(text, [[[`${keys} `, keyStyle], formatName(text.width - keys.length - 1)], net]);
  }

  const hasLargeName = card.height >= LARGE_NAME_CARD_ROWS;
  const title = hasLargeName && !isMarked ? '' : [formatName(card.width - 4)];
  const box = insetRect(canvas.drawBox(card, title, isMarked ? style | BOLD : theme.border), 1);
  const [nameArea, inside] = splitRows(box, hasLargeName ? getLargeTextRows(1) : 0);
  canvas.writeLines(nameArea, renderLargeText(game.table.players[seat], 1, nameArea.width, style, theme));
  const status = describeSeatStatus(game, seat);
  if (status) canvas.drawLabel(getRow(card, -1), [[status, theme.heading]], 'centre');
  const largeKeys = renderLargeText(
    keys,
    Number(inside.height >= getLargeTextRows(1)),
    NUMBER_COLUMNS,
    keyStyle,
    theme,
  );
  const keyLines: Line[] = largeKeys.length > 0 ? largeKeys : [[[keys, keyStyle]]];
  const [keyArea, figures] = splitCols(inside, getLineWidth(keyLines[0]) + 1);
  canvas.writeLines(keyArea, keyLines);
  const wins: Line = account?.wins ? [[formatCount(account.wins, 'win'), theme.dim]] : '';
  canvas.writeLines(splitRows(figures, -2)[1], [wins, net], 'right');
}
