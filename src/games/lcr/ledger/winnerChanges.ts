// Changes the winner of an earlier game in the ledger, and leaves the later games as they were played.

import { getHouseRules } from '../model/houseRules';
import { isMatchingName } from '../model/LcrSetup';
import type { WinnerChange } from '../model/TableState';
import { type Ledger, type LedgerGame, withAccountChanged, withChangesInCash, withGain } from './Ledger';

/** Returns the game with this number, followed by the games that its pot would roll over into until it is won. */
function getRolloverRun({ recentGames = [] }: Ledger, number: number): LedgerGame[] {
  const games = recentGames.filter((game) => game.number >= number);
  const end = games.findIndex((game) => game.number > number && game.winner !== null);
  return games.at(0)?.number === number ? games.slice(0, Math.max(0, end) + 1) : [];
}

/** Returns the reason why a game's winner cannot be changed in this way, or undefined if it can. */
export function findWinnerChangeRefusal(
  ledger: Ledger,
  { game: number, wonBy }: WinnerChange,
): string | undefined {
  const [game, ...later] = getRolloverRun(ledger, number);
  if (!game) return `The ledger does not have the result of game ${number}.`;
  if (wonBy !== null && !game.players.some((name) => isMatchingName(name, wonBy)))
    return `${wonBy} was not in game ${number} at its end.`;
  if (wonBy === null && !getHouseRules(game.rules).needsDots)
    return `Under the rules of game ${number}, somebody wins.`;
  if ((wonBy === null) === (game.winner === null)) return undefined;
  if (later.length === 0)
    return 'That would change the pot that is still in play. Change it once a later game has been won.';
  const getTerms = ({ stake, cash }: LedgerGame): string =>
    JSON.stringify([stake?.amount, stake?.currency, !cash]);
  return later.some((other) => getTerms(other) !== getTerms(game))
    ? `The stake changed after game ${number}, so its pot cannot pass to a later game.`
    : undefined;
}

/**
 * Returns the ledger with a game's prize moved to its true winner. The prize of a game that nobody won belongs to the
 * next winner. A change that `findWinnerChangeRefusal` refuses is skipped.
 */
export function withWinnerChanged(ledger: Ledger, change: WinnerChange): Ledger {
  if (findWinnerChangeRefusal(ledger, change)) return ledger;
  const { game: number, wonBy } = change;
  const [game, ...later] = getRolloverRun(ledger, number);
  const credit = (total: Ledger, winner: string | null, sign: 1 | -1): Ledger => {
    const taker = winner ?? later.at(-1)?.winner;
    if (!taker) return total;
    return withAccountChanged(total, taker, (account) => ({
      ...withGain(account, sign * game.prize, game.stake),
      wins: account.wins + (winner === null ? 0 : sign),
    }));
  };
  const rolloverChange = game.prize * (Number(wonBy === null) - Number(game.winner === null));
  const recentGames = ledger.recentGames?.map((other) => {
    if (other === game) return { ...game, winner: wonBy };
    return later.includes(other) ? { ...other, prize: other.prize + rolloverChange } : other;
  });
  const after = { ...credit(credit(ledger, game.winner, -1), wonBy, 1), recentGames };
  return game.cash ? withChangesInCash(ledger, after) : after;
}
