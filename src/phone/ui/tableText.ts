// The sentences that describe the game, for the screen and for a screen reader alike.

import { formatChipValue } from '../../games/lcr/ledger/Stake';
import { findBuyInRefusal } from '../../games/lcr/model/buyIns';
import { type ChipHolder, getOccupiedSeats, type Turn } from '../../games/lcr/model/TableState';
import { formatCorrection, mergeTransfers } from '../../games/lcr/model/turns';
import { formatCount, formatList } from '../../text/format';
import { nameFace } from './Dice';
import type { TableSummary } from './TableSummary';

/** Returns whether a seat can be called "you", which it cannot on a phone that several people share. */
function isOnlyOwnSeat({ ownSeats }: TableSummary, seat: ChipHolder): boolean {
  return seat !== 'pot' && ownSeats.size === 1 && ownSeats.has(seat);
}

/**
 * Returns `sentence` with a left-to-right mark after each Arabic or Hebrew name that a number follows. A browser would
 * otherwise draw the number before the name.
 */
export function keepWordOrder(sentence: string): string {
  return sentence.replace(/[\p{sc=Arabic}\p{sc=Hebrew}]\p{M}*(?=[^\p{L}\p{M}]*\d)/gu, '$&\u200e');
}

/** Returns whose turn it is, or who has won. */
export function describeState(table: TableSummary): string {
  const { game, names, activeSeat, ownSeats, evening } = table;
  const winner = game.standing.outcome?.winner;
  if (winner === null) return 'Nobody wins';
  if (winner !== undefined) return isOnlyOwnSeat(table, winner) ? 'You win!' : `${names[winner]} wins!`;
  if (activeSeat === undefined) return `Game ${evening.ledger.games + 1} is on`;
  if (!ownSeats.has(activeSeat)) return `${names[activeSeat]}'s turn`;
  return ownSeats.size > 1 ? `Your turn, ${names[activeSeat]}` : 'Your turn';
}

/** Returns the last roll and where its chips went, or the host's last correction. */
export function describeLastTurn(table: TableSummary): string {
  const { lastTurn, names, game } = table;
  if (!lastTurn) return game.table.winnersOnly ? '' : 'Nobody has rolled yet.';
  if (lastTurn.correction) return `${formatCorrection(lastTurn.correction, (seat) => names[seat])}.`;
  const roller = isOnlyOwnSeat(table, lastTurn.seat) ? 'You' : names[lastTurn.seat];
  const faces = lastTurn.faces.map((face) => nameFace(face).replace('Dot', 'dot')).join(', ');
  return `${roller} rolled ${faces}${describeTransfers(table, lastTurn)}.`;
}

function describeTransfers(table: TableSummary, turn: Turn): string {
  const nameHolder = (holder: ChipHolder): string =>
    holder === 'pot' ? 'the pot' : isOnlyOwnSeat(table, holder) ? 'you' : table.names[holder];
  const moves = mergeTransfers(turn).map(({ from, to, chips }, index) => {
    const count = index === 0 ? formatCount(chips, 'chip') : chips;
    return from === turn.seat ? `${count} to ${nameHolder(to)}` : `${count} from ${nameHolder(from)}`;
  });
  if (moves.length > 0) return `: ${formatList(moves, 'and')}`;
  return table.game.standing.wilds > 0 ? '' : ': no chips moved';
}

/** Returns what the winner takes, or what becomes of a pot that nobody won. */
export function describePrize({ game, evening }: TableSummary): string {
  const { pot, chips, outcome } = game.standing;
  const winner = outcome?.winner ?? null;
  if (winner === null) return `${formatChipValue(pot, evening.stake)} stays in the pot`;
  return formatChipValue(pot + chips[winner], evening.stake);
}

/** Returns what to tell someone who has nothing to tap now. `seat` is undefined if they are not in this game. */
export function describeIdleTime({ game, activeSeat }: TableSummary, seat: number | undefined): string {
  const { table, standing, isOver } = game;
  if (seat === undefined) return 'You are watching this game.';
  if (standing.gone?.includes(seat)) return 'You have left this game.';
  if (isOver) return 'The host starts the next game.';
  if (activeSeat === undefined) return 'Play with real dice. The host records who wins.';
  if (standing.chips[seat] === 0) {
    const buyIn = findBuyInRefusal(table, standing, seat) ? '' : ', or ask the host to buy in';
    return `You are still in. Wait to be passed a chip${buyIn}.`;
  }
  const rollers = getOccupiedSeats(standing).filter(
    (other) => other === activeSeat || standing.chips[other] > 0,
  );
  const turns = (rollers.indexOf(seat) - rollers.indexOf(activeSeat) + rollers.length) % rollers.length;
  return turns === 1 ? 'You are next.' : `${turns} players go before you.`;
}
