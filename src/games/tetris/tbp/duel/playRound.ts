import { createInitialModel, createReplay, type Replay } from '../../../../core/GameType';
import { type LogEntry, playEntry } from '../../../../core/Model';
import type { Plan } from '../../bot/types';
import type { Command } from '../../engine/commands';
import { COUNTDOWN_MS } from '../../engine/GameSetup';
import type { Match, MatchCommand } from '../../engine/match/Match';
import type { MatchSetup } from '../../engine/match/matchSetup';
import { BOT_MATCH_MODE } from '../../modes';
import { OPPONENTS } from '../../modes/opponentLevels';
import { type GameState, getGameState } from '../../movegen/GameState';
import { matchGameType } from '../../replays/gameTypes';
import { Forfeit } from '../Forfeit';

export interface Duellist {
  readonly name: string;
  /** May throw a `Forfeit`. */
  move(sight: GameState): Promise<Plan>;
}

export interface Round {
  /** As it ended. */
  readonly match: Match;
  readonly replay: Replay<MatchSetup, Match>;
  readonly forfeit?: { readonly seat: number; readonly line: string };
}

/** Game time for one seat's keys. Two turns are shorter than the lock delay, so no piece locks by itself. */
const TURN = 200;

/** The seats take turns, on a game clock that stands still while they think. It is drawn after `pieces` each. */
export async function playRound(
  seats: readonly Duellist[],
  seed: number,
  pieces: number,
  onPiece?: (placed: number) => void,
): Promise<Round> {
  const setup: MatchSetup = {
    mode: BOT_MATCH_MODE.name,
    seed,
    rounds: 1,
    pieces,
    seats: seats.map(({ name }) => ({ name, level: 1, bot: { skill: OPPONENTS.max, isOutside: true } })),
  };
  const start = createReplay(matchGameType, setup, new Date());
  const match = createInitialModel(start);
  const log: LogEntry<MatchCommand>[] = [];
  const play = (time: number, seat: number, command: Command): void => {
    if (match.isOver) return;
    const entry = [time, { seat, command }] as const;
    log.push(entry);
    playEntry(match, entry);
    if (match.nextDelivery) play(time, match.nextDelivery.seat, match.nextDelivery.command);
  };

  let forfeit: Round['forfeit'];
  match.advanceTo(COUNTDOWN_MS);
  for (let turn = 0; !match.isOver; turn++) {
    const [seat, time] = [turn % seats.length, COUNTDOWN_MS + turn * TURN];
    const sight = getGameState(match.games[seat]);
    if (!sight) throw new Error('A board in play has no piece.');
    try {
      const { keys } = await seats[seat].move(sight);
      keys.forEach((key, index) => play(time + Math.ceil((TURN * (index + 1)) / keys.length), seat, key));
      onPiece?.(match.games[seat].tally.pieces);
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      forfeit = { seat, line: error.lineFor(seats[seat].name) };
      play(time, seat, 'end');
    }
  }
  const finish = { finishedAt: new Date().toISOString(), result: matchGameType.getResult(match, setup) };
  return { match, replay: { ...start, practice: true, log, finish }, forfeit };
}
