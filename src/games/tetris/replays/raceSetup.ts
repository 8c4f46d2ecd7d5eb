import { InputError } from '../../../core/errors';
import { createInitialModel, hasGameType, type Replay } from '../../../core/GameType';
import type { LogEntry } from '../../../core/Model';
import { stepThroughLog } from '../../../core/Playback';
import { formatInteger } from '../../../text/format';
import { type Command, isGarbage } from '../engine/commands';
import type { Game } from '../engine/Game';
import type { Match, MatchCommand, MatchEvent } from '../engine/match/Match';
import type { MatchSetup } from '../engine/match/matchSetup';
import { modeOf, PRACTICE_MODE, RACE_MODE, setupFor } from '../modes';
import { matchGameType, soloGameType } from './gameTypes';
import type { Rival, SoloSetup } from './Race';

/** So that the race's own file, which holds the rival's log too, stays under the limit. */
const MOST_ENTRIES = 200_000;

/** A game on the same pieces as `replay`, with it alongside. Of a match, that is the first board's first round. */
export function raceAgainst(replay: Replay, name: string): SoloSetup {
  if (replay.log.length > MOST_ENTRIES)
    throw new InputError(`That game is too long to race: it has over ${formatInteger(MOST_ENTRIES)} moves.`);
  if (hasGameType(replay, matchGameType))
    return {
      ...setupFor(RACE_MODE, replay.setup.seed),
      seeded: replay.setup.seeded,
      rival: boardOf(replay, 0),
    };
  if (!hasGameType(replay, soloGameType)) throw new InputError('Only a game of Tetris can be raced.');
  const { rulesVersion, log } = replay;
  const setup = { ...replay.setup, rival: undefined };
  const mode = modeOf(setup).watchedAt ? PRACTICE_MODE.name : setup.mode;
  return { ...setup, mode, rival: { name, setup, rulesVersion, log } };
}

/** One board's first round, with the garbage that it got. */
export function boardOf(replay: Replay<MatchSetup, Match>, seat: number): Rival {
  return roundsOf(replay)[0][seat];
}

/** Splits a match into single-board games, by round and then by seat, each with the garbage that it got. */
export function roundsOf(replay: Replay<MatchSetup, Match>): Rival[][] {
  const { setup, rulesVersion } = replay;
  const match = createInitialModel(replay);
  const rounds: Rival[][] = [];
  /** The logs of the seats that are still playing this round. */
  const logs = new Map<number, LogEntry<Command>[]>();
  const startRound = (): Rival[] =>
    match.games.map((game, seat) => {
      const log: LogEntry<Command>[] = rounds.length > 0 ? [[0, game.snapshot().controls.handling]] : [];
      logs.set(seat, log);
      return { name: setup.seats[seat].name, setup: game.setup, rulesVersion, log };
    });
  rounds.push(startRound());
  let played = 0;
  for (const { index, events } of stepThroughLog(match, replay.log)) {
    const given = index > played ? replay.log[played++][1] : undefined;
    if (events.some(({ type }) => type === 'roundStarted')) rounds.push(startRound());
    for (const [seat, log] of logs) {
      const game = match.games[seat];
      // The board's own clock, which starts with the round and in a room differs from the match's.
      const own = Math.ceil(game.time);
      log.push(...commandsFor(seat, game, given, events).map((command) => [own, command] as const));
      if (!match.state.roundResult && !game.isOver) continue;
      log.push([own]);
      logs.delete(seat);
    }
  }
  return rounds;
}

/** Returns the commands that one step of a match gave to a seat's board. */
function commandsFor(
  seat: number,
  game: Game,
  given: MatchCommand | undefined,
  events: readonly MatchEvent[],
): Command[] {
  // A forfeit takes the place of the command that caused it.
  const command = game.ending === 'quit' ? 'end' : given?.seat === seat && given.command;
  // From the events, because under rules version 1 garbage is not in the match's own log.
  const garbage = events.flatMap((event) =>
    event.type === 'received' && event.seat === seat ? [{ garbage: event.rows }] : [],
  );
  return command && !isGarbage(command) ? [command, ...garbage] : garbage;
}
