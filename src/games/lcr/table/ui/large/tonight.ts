import { formatCount } from '../../../../../text/format';
import { shortenName, toDrawable } from '../../../../../text/text';
import { type Canvas, getLineWidth, type Span } from '../../../../../ui/Canvas';
import { getRow, insetRect, type Rect, splitCols, splitRows } from '../../../../../ui/Rect';
import { type Evening, getCurrentLedger } from '../../../ledger/Evening';
import { getBalance, getDenominations, rankAccounts } from '../../../ledger/Ledger';
import { formatBalance } from '../../../ledger/ledgerText';
import type { LCRGame } from '../../../model/LCRGame';

/** Who is up and who is down, at the top of `column`, once a game has counted. Gives the rest of the column. */
export function drawTonight(canvas: Canvas, column: Rect, evening: Evening, game: LCRGame): Rect {
  const { theme } = canvas;
  const ledger = getCurrentLedger(evening, game);
  const { games, accounts } = ledger;
  if (games === 0) return column;
  const shown = rankAccounts(ledger).slice(0, Math.floor(column.height / 3) - 2);
  const [frame, rest] = splitRows(column, shown.length + 2);
  const inside = insetRect(canvas.drawBox(frame, `Tonight, ${formatCount(games, 'game')}`), 1);
  if (shown.length < accounts.length)
    canvas.drawLabel(getRow(frame, -1), [[`and ${accounts.length - shown.length} more`, theme.dim]], 'right');
  const names = accounts.map(({ name }) => toDrawable(name));
  shown.forEach((account, index) => {
    const amount = getDenominations(ledger).map((denomination, place): Span => {
      const balance = getBalance(account, denomination);
      const style = balance === 0 ? theme.dim : balance < 0 ? theme.loss : theme.gain;
      return [(place > 0 ? ' ' : '') + formatBalance(account, denomination), style];
    });
    const [left, right] = splitCols(getRow(inside, index), -getLineWidth(amount) - 1);
    canvas.write(left, shortenName(toDrawable(account.name), names, left.width));
    canvas.write(right, amount, 'right');
  });
  return rest;
}
