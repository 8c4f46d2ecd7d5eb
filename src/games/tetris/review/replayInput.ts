// Converts one of this program's replays into the review's input. No other part of the review reads a key log.

import { createInitialModel, hasGameType, requireGameType } from '../../../core/GameType';
import { getGoal } from '../movegen/GameState';
import { matchGameType, soloGameType } from '../replays/gameTypes';
import type { RecordedPlacement, ReviewInput } from '../replays/placements';
import { getPlayedPieces, getPlayerGame, type TetrisReplay } from '../replays/playedPieces';
import type { Rival } from '../replays/Race';
import { splitIntoRounds } from '../replays/raceSetup';

/** A player, with their board in each round. */
interface ReplayPlayer {
  readonly name: string;
  readonly isPerson: boolean;
  readonly boards: readonly Rival[];
}

/** Lists the placements of every seat of a match, of both sides of a race, or of a solo game's player. */
export function createReviewInput(replay: TetrisReplay): ReviewInput {
  const players = withDistinctNames(getPlayers(replay));
  const getPlacements = (board: Rival, round: number | undefined): RecordedPlacement[] =>
    getPlayedPieces({ ...replay, ...board, gameType: soloGameType }).placements.map((piece, index, all) => {
      const { state, laterPieces, engineState, played, outcome, faults, locked } = piece;
      const ms = locked.elapsed - (index > 0 ? all[index - 1].locked.elapsed : 0);
      return { state, laterPieces, engineState, played, round, outcome, ms, faults };
    });
  return {
    goal: getGoal(getPlayerGame(createInitialModel(replay))),
    rounds: players[0].boards.length,
    players: players.map(({ name, isPerson, boards }) => ({
      name,
      isPerson,
      pieces: boards.flatMap((board, index) =>
        getPlacements(board, players.length > 1 ? index + 1 : undefined),
      ),
    })),
  };
}

function getPlayers(replay: TetrisReplay): ReplayPlayer[] {
  if (hasGameType(replay, matchGameType)) {
    const rounds = splitIntoRounds(replay);
    return replay.setup.seats.map(({ name, bot }, seat) => ({
      name,
      isPerson: !bot,
      boards: rounds.map((boards) => boards[seat]),
    }));
  }
  const {
    setup: { rival, ...setup },
    rulesVersion,
    log,
  } = requireGameType(replay, soloGameType);
  const you = { name: 'You', isPerson: true, boards: [{ name: 'You', setup, rulesVersion, log }] };
  return rival ? [you, { name: rival.name, isPerson: false, boards: [rival] }] : [you];
}

/** Numbers a repeated name by its seat, as when a bot plays itself: `Master` and `Master 2`. */
function withDistinctNames(players: readonly ReplayPlayer[]): ReplayPlayer[] {
  const keys = players.map(({ name }) => name.toLowerCase());
  return players.map((player, seat) =>
    keys.indexOf(keys[seat]) === seat ? player : { ...player, name: `${player.name} ${seat + 1}` },
  );
}
