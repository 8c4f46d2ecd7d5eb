// Converts the simulated games of a TETR.IO match into the review's input.

import type { SimulatedGame } from '../tetrio/simulateGame';
import type { TetrioMatch } from '../tetrio/TetrioMatch';
import type { ReviewedPlayer, ReviewSource } from './ReviewTarget';

const ODD_BOARD_PROBLEM = 'Its board is not 10 by 20, so it cannot be shown.';

/** Returns why a game is unverified, or cannot be shown, if either is so. */
export function getGameProblem({ problem, hasStandardBoard }: SimulatedGame): string | undefined {
  if (problem) return `Unverified. ${problem}`;
  return hasStandardBoard ? undefined : ODD_BOARD_PROBLEM;
}

/** Returns whether a game has placements that the screens can draw and the coach can judge. */
export function isViewable({ placements, hasStandardBoard }: SimulatedGame): boolean {
  return hasStandardBoard && placements.length > 0;
}

/** Lists the placements of each player of a match. Only the mistakes of `ownName` become puzzles. */
export function createTetrioReviewSource(
  { players, rounds }: Pick<TetrioMatch, 'players' | 'rounds'>,
  games: readonly SimulatedGame[],
  ownName: string | undefined,
): ReviewSource {
  const isSolo = players.length === 1 && rounds === 1;
  const createPlayer = (name: string): ReviewedPlayer => {
    const played = games.filter(({ game }) => game.player === name);
    const viewable = played.filter(isViewable);
    return {
      name,
      isPerson: name === ownName,
      pieces: viewable.flatMap(({ placements }) =>
        isSolo ? placements.map((placement) => ({ ...placement, round: undefined })) : placements,
      ),
      lostGames: viewable.filter(isLostByTopOut).map(({ game }) => game),
      problems: played.flatMap((simulated) => {
        const text = getGameProblem(simulated);
        return text ? [{ round: simulated.game.round, text }] : [];
      }),
    };
  };
  return { goal: games[0].goal, rounds, players: players.map(({ name }) => createPlayer(name)) };
}

function isLostByTopOut({ game, status, placements }: SimulatedGame): boolean {
  return status === 'verified' && !game.won && placements.at(-1)?.outcome === 'lost';
}
