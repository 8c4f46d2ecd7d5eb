// Turns one of our own replays into the review's input. No other part of the review reads a key log.

import { createInitialModel, hasGameType, requireGameType } from '../../../core/GameType';
import { getGoal } from '../movegen/GameState';
import { matchGameType, soloGameType } from '../replays/gameTypes';
import type { RecordedPlacement, ReviewInput } from '../replays/placements';
import { getPlayedPieces, getPlayerGame, type TetrisReplay } from '../replays/playedPieces';
import type { Rival } from '../replays/Race';
import { splitIntoRounds } from '../replays/raceSetup';

/** A player, with their board in each round. */
interface Side {
  readonly name: string;
  readonly isPerson: boolean;
  readonly boards: readonly Rival[];
}

/** Lists the placements of every seat of a match, of both sides of a race, or of a solo game's player. */
export function reviewInputOf(replay: TetrisReplay): ReviewInput {
  const sides = withDistinctNames(sidesOf(replay));
  const placementsOn = (board: Rival, round: number | undefined): RecordedPlacement[] =>
    getPlayedPieces({ ...replay, ...board, gameType: soloGameType }).placements.map((piece, index, all) => {
      const { state, laterPieces, engineState, played, outcome, faults, locked } = piece;
      const ms = locked.elapsed - (index > 0 ? all[index - 1].locked.elapsed : 0);
      return { state, laterPieces, engineState, played, round, outcome: outcome, ms, faults };
    });
  return {
    goal: getGoal(getPlayerGame(createInitialModel(replay))),
    rounds: sides[0].boards.length,
    players: sides.map(({ name, isPerson, boards }) => ({
      name,
      isPerson,
      pieces: boards.flatMap((board, index) => placementsOn(board, sides.length > 1 ? index + 1 : undefined)),
    })),
  };
}

function sidesOf(replay: TetrisReplay): Side[] {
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
function withDistinctNames(sides: readonly Side[]): Side[] {
  const keys = sides.map(({ name }) => name.toLowerCase());
  return sides.map((side, seat) =>
    keys.indexOf(keys[seat]) === seat ? side : { ...side, name: `${side.name} ${seat + 1}` },
  );
}
