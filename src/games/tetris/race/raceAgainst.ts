import type { Entry } from '../../../core/contract';
import { InputError } from '../../../core/errors';
import { follows, openingOf, type Replay } from '../../../core/GameType';
import { walk } from '../../../core/Playback';
import { grouped } from '../../../text/format';
import { type Command, isGarbage } from '../engine/commands';
import type { Match } from '../engine/Match';
import type { MatchSetup } from '../engine/matchSetup';
import { matchGameType, soloGameType } from '../gameTypes';
import { modeOf, PRACTICE_MODE, RACE_MODE, setupFor } from '../modes';
import type { Rival, SoloSetup } from './Rival';

/** So that the race's own file, which holds the rival's log too, stays under the limit. */
const MOST_ENTRIES = 200_000;

/** A game on the same pieces as `replay`, with it alongside. Of a match, that is the first board's first round. */
export function raceAgainst(replay: Replay, name: string): SoloSetup {
  if (replay.log.length > MOST_ENTRIES)
    throw new InputError(`That game is too long to race: it has over ${grouped(MOST_ENTRIES)} moves.`);
  if (follows(replay, matchGameType))
    return {
      ...setupFor(RACE_MODE, replay.setup.seed),
      seeded: replay.setup.seeded,
      rival: boardOf(replay, 0),
    };
  if (!follows(replay, soloGameType)) throw new InputError('Only a game of Tetris can be raced.');
  const { rulesVersion, log } = replay;
  const setup = { ...replay.setup, rival: undefined };
  const mode = modeOf(setup).watchedAt ? PRACTICE_MODE.name : setup.mode;
  return { ...setup, mode, rival: { name, setup, rulesVersion, log } };
}

/** One board's first round, with the garbage that it got. */
export function boardOf(replay: Replay<MatchSetup, Match>, seat: number): Rival {
  return roundsOf(replay, seat)[0];
}

/** Splits a seat's part in a match into one single-board game for each round, with the garbage that it got. */
export function roundsOf(replay: Replay<MatchSetup, Match>, seat: number): Rival[] {
  const { setup, rulesVersion } = replay;
  const match = openingOf(replay);
  const rounds: Rival[] = [];
  const startRound = (log: Entry<Command>[]): Entry<Command>[] => {
    rounds.push({ name: setup.seats[seat].name, setup: match.games[seat].setup, rulesVersion, log });
    return log;
  };
  /** Undefined from the end of the seat's round until the next round starts. */
  let log: Entry<Command>[] | undefined = startRound([]);
  let played = 0;
  for (const { index, events } of walk(match, replay.log)) {
    const given = index > played ? replay.log[played++][1] : undefined;
    const game = match.games[seat];
    if (events.some(({ type }) => type === 'roundStarted'))
      log = startRound([[0, game.snapshot().controls.handling]]);
    if (!log) continue;
    // The board's own clock, which starts with the round and in a room differs from the match's.
    const own = Math.ceil(game.time);
    // A forfeit takes the place of the command that caused it.
    const command = game.ending === 'quit' ? 'end' : given?.seat === seat && given.command;
    if (command && !isGarbage(command)) log.push([own, command]);
    // From the events, because under rules version 1 garbage is not in the match's own log.
    for (const event of events)
      if (event.type === 'received' && event.seat === seat) log.push([own, { garbage: event.rows }]);
    if (match.state.decided || game.isOver) {
      log.push([own]);
      log = undefined;
    }
  }
  return rounds;
}
