// The summary of an evening for a chat. It has no columns, so that it reads well in a proportional font.

import { formatCount, formatList } from '../../../text/format';
import type { MoneyPayment } from '../model/TableState';
import { formatMoney } from './currency';
import type { Evening } from './Evening';
import {
  getDenominations,
  type Ledger,
  type LedgerGame,
  type LedgerPayment,
  getBalance,
  type Denomination,
} from './Ledger';
import { formatBalance, formatLeader, formatSettlement } from './ledgerText';
import { formatChipValue } from './Stake';

/** What a summary says beyond the ledger. */
export interface SummaryDetails extends Pick<Evening, 'stake' | 'group'> {
  /** The day of the evening, as it is to be shown. */
  readonly day?: string;
  /** The evening's payments, if more of them have been paid than the ledger knows. */
  readonly payments?: readonly LedgerPayment[];
  /** What has to be handed back, because a winner was changed after it was paid. */
  readonly refunds?: readonly MoneyPayment[];
}

/** Returns the lines of the summary: the winners, one highlight, everyone's net, and who pays whom. */
export function formatEveningSummary(
  ledger: Ledger,
  { stake, group, day, payments, refunds = [] }: SummaryDetails,
): string[] {
  const title = [group ? `LCR with ${group}` : 'LCR night', ...(day ? [day] : [])].join(', ');
  const nets = getDenominations(ledger).flatMap((denomination) => formatNets(ledger, denomination));
  const isForMoney = ledger.currencies.length > 0;
  const paragraphs = [
    [`${title}: ${formatCount(ledger.games, 'game')}`, ...formatWinners(ledger), ...formatHighlight(ledger)],
    nets,
    isForMoney ? formatSettlement(ledger, stake, payments) : [],
    refunds.map(formatRefund),
  ];
  return paragraphs.flatMap((lines, index) => (index > 0 && lines.length > 0 ? ['', ...lines] : lines));
}

function formatRefund({ from, to, amount, currency }: MoneyPayment): string {
  return `${from} gives ${to} back ${formatMoney(amount, currency)}, which was paid in error.`;
}

/** Returns a line each for those who are up, down and even, so that a large table still fits on a phone. */
function formatNets(ledger: Ledger, denomination: Denomination): string[] {
  const accounts = ledger.accounts
    .filter((account) => account.games > 0 || getBalance(account, denomination) !== 0)
    .sort((a, b) => getBalance(b, denomination) - getBalance(a, denomination));
  return (['Up', 'Even', 'Down'] as const).flatMap((label, index) => {
    const nets = accounts
      .filter((account) => Math.sign(getBalance(account, denomination)) === 1 - index)
      .map((account) => `${account.name} ${formatBalance(account, denomination)}`);
    return nets.length > 0 ? [`${label}: ${nets.join(', ')}`] : [];
  });
}

function formatWinners({ accounts }: Ledger): string[] {
  const winners = accounts
    .filter(({ wins }) => wins > 0)
    .sort((a, b) => b.wins - a.wins)
    .map(({ name, wins }) => (wins > 1 ? `${name} (${wins} games)` : name));
  if (winners.length === 0) return ['Nobody won a game.'];
  return [`${winners.length > 1 ? 'Winners' : 'Winner'}: ${formatList(winners, 'and')}`];
}

/** Returns the longest winning streak if there was one, or else the biggest pot, or else the leader. */
function formatHighlight(ledger: Ledger): string[] {
  const games = ledger.recentGames ?? [];
  const streak = findLongestStreak(games);
  if (streak.length > 1) {
    // A streak may have begun before the first game that the ledger remembers.
    const mayBeLonger = streak[0] === games[0] && games[0].number > 1;
    return [
      `Highlight: ${streak[0].winner} won ${mayBeLonger ? 'at least ' : ''}${streak.length} games in a row.`,
    ];
  }
  const getWorth = ({ prize, stake }: LedgerGame): number =>
    ledger.currencies.length === 1 ? prize * (stake?.amount ?? 0) : prize;
  const biggest = games
    .filter(({ winner }) => winner !== null)
    .sort((a, b) => getWorth(b) - getWorth(a))
    .at(0);
  if (biggest) {
    const { winner, prize, stake, number } = biggest;
    return [`Highlight: ${winner} took a pot of ${formatChipValue(prize, stake)} in game ${number}.`];
  }
  const leader = formatLeader(ledger);
  return leader ? [`Highlight: ${leader}.`] : [];
}

function findLongestStreak(games: readonly LedgerGame[]): LedgerGame[] {
  let [longest, current]: LedgerGame[][] = [[], []];
  for (const game of games) {
    current = game.winner !== null && current.at(-1)?.winner === game.winner ? [...current, game] : [game];
    if (current.length > longest.length) longest = current;
  }
  return longest;
}
