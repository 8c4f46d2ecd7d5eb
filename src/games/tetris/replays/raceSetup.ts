import { InputError } from '../../../core/errors';
import { createInitialModel, hasGameType, type Replay } from '../../../core/GameType';
import type { LogEntry } from '../../../core/Model';
import { stepThroughLog } from '../../../core/Playback';
import { formatInteger } from '../../../text/format';
import { type Command, isGarbage } from '../engine/commands';
import type { Game } from '../engine/Game';
import type { Match, MatchCommand, MatchEvent } from '../engine/match/Match';
import type { MatchSetup } from '../engine/match/matchSetup';
import { createSetup, getMode, PRACTICE_MODE, RACE_MODE } from '../modes';
import { matchGameType, soloGameType } from './gameTypes';
import type { Rival, SoloSetup } from './Race';

/**
 * The longest log that can be raced. The race's own file holds the rival's log too, and must stay under the size
 * limit.
 */
const MAX_RIVAL_LOG_ENTRIES = 200_000;

/**
 * Returns the set-up of a race against a replay, on the same pieces. For a match, the rival is the first seat's first
 * round.
 */
export function createRaceSetup(replay: Replay, name: string): SoloSetup {
  if (replay.log.length > MAX_RIVAL_LOG_ENTRIES)
    throw new InputError(
      `That game is too long to race: it has over ${formatInteger(MAX_RIVAL_LOG_ENTRIES)} moves.`,
    );
  if (hasGameType(replay, matchGameType))
    return {
      ...createSetup(RACE_MODE, replay.setup.seed, { rules: replay.setup.rules }),
      seeded: replay.setup.seeded,
      rival: getFirstRound(replay, 0),
    };
  if (!hasGameType(replay, soloGameType)) throw new InputError('Only a game of Tetris can be raced.');
  const { rulesVersion, log } = replay;
  const setup = { ...replay.setup, rival: undefined };
  const mode = getMode(setup).watchedAt ? PRACTICE_MODE.name : setup.mode;
  return { ...setup, mode, rival: { name, setup, rulesVersion, log } };
}

/** Returns one seat's first round, with the garbage that it got. */
export function getFirstRound(replay: Replay<MatchSetup, Match>, seat: number): Rival {
  return splitIntoRounds(replay)[0][seat];
}

/** Splits a match into single-board games, by round and then by seat, each with the garbage that it got. */
export function splitIntoRounds(replay: Replay<MatchSetup, Match>): Rival[][] {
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
  let entriesPlayed = 0;
  for (const { index, events } of stepThroughLog(match, replay.log)) {
    const matchCommand = index > entriesPlayed ? replay.log[entriesPlayed++][1] : undefined;
    if (events.some(({ type }) => type === 'roundStarted')) rounds.push(startRound());
    for (const [seat, log] of logs) {
      const game = match.games[seat];
      // Use the board's own clock, which starts with the round, and in a room differs from the match's.
      const boardTime = Math.ceil(game.time);
      log.push(
        ...getSeatCommands(seat, game, matchCommand, events).map((command) => [boardTime, command] as const),
      );
      if (!match.state.roundResult && !game.isOver) continue;
      log.push([boardTime]);
      logs.delete(seat);
    }
  }
  return rounds;
}

/** Returns the commands that one step of a match gave to a seat's board. */
function getSeatCommands(
  seat: number,
  game: Game,
  matchCommand: MatchCommand | undefined,
  events: readonly MatchEvent[],
): Command[] {
  // A forfeit takes the place of the command that caused it.
  const command = game.ending === 'quit' ? 'end' : matchCommand?.seat === seat && matchCommand.command;
  // Garbage is taken from the events, because under rules version 1 it is not in the match's log.
  const garbage = events.flatMap((event) =>
    event.type === 'received' && event.seat === seat && event.rows > 0 ? [{ garbage: event.rows }] : [],
  );
  return command && !isGarbage(command) ? [command, ...garbage] : garbage;
}
