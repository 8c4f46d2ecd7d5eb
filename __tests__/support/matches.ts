import { Game } from '../../src';
import { createInitialModel, createReplay } from '../../src/core/GameType';
import { type LogEntry, playEntry } from '../../src/core/Model';
import type { Command } from '../../src/games/tetris/engine/commands';
import type { Location } from '../../src/games/tetris/engine/geometry';
import { Match, type MatchCommand } from '../../src/games/tetris/engine/match/Match';
import type { MatchSetup } from '../../src/games/tetris/engine/match/matchSetup';
import { BOT_MATCH_MODE } from '../../src/games/tetris/modes';
import { matchGameType } from '../../src/games/tetris/replays/gameTypes';

/** A seed whose first piece is an I. */
export const BAR_FIRST_SEED = [...Array(99).keys()].find(
  (seed) => new Game({ mode: 'versus', seed }).piece!.kind === 'I',
)!;

export function createTestMatchSetup({ seats = 2, seed = 0, rounds = 2, rules = '' } = {}): MatchSetup {
  return {
    mode: 'versus',
    ...(rules && { rules }),
    seed,
    rounds,
    seats: Array.from({ length: seats }, (_, seat) => ({ name: `P${seat + 1}`, level: 1 })),
  };
}

export function createMatch(options?: Parameters<typeof createTestMatchSetup>[0], rulesVersion?: number) {
  return new Match(createTestMatchSetup(options), BOT_MATCH_MODE, rulesVersion);
}

/** Delivers every pending attack, as whoever runs a match must. */
export function deliverGarbage(match: Match) {
  const events = [];
  while (match.nextDelivery) events.push(...match.apply(match.nextDelivery));
  return events;
}

/**
 * A finished match in which seat `loserOf(round)` drops its pieces in the middle and the others shift theirs first.
 * The shifts are held keys with a fast repeat, set once, so a later round replays only if the handling carries over.
 */
export function recordMatch(setup: MatchSetup, loserOf: (round: number) => number) {
  const start = createReplay(matchGameType, setup, new Date(0));
  const match = createInitialModel(start);
  const log: LogEntry<MatchCommand>[] = [];
  /** Each seat's locked cells, by round. */
  const locks: (readonly Location[])[][][] = setup.seats.map(() => []);
  let [time, round] = [0, 0];
  const send = (seat: number, command?: Command) => {
    const play = (entry: LogEntry<MatchCommand>) => {
      for (const event of playEntry(match, entry)) {
        if (event.type === 'roundStarted') round++;
        if (event.type === 'locked') (locks[event.seat][round] ??= []).push(event.cells);
      }
    };
    play([(time += 20)]);
    if (match.isOver) return;
    log.push([time, { seat, command, at: setup.remote && time - match.state.roundStartedAt }]);
    play(log[log.length - 1]);
  };
  setup.seats.forEach((_, seat) => send(seat, { das: 10, arr: 0, softDrop: 20 }));
  for (let turn = 0; !match.isOver; turn++) {
    for (const seat of setup.seats.keys()) {
      const side = turn % 4 === 0 ? 'left' : 'right';
      if (seat === loserOf(round + 1)) send(seat, 'hardDrop');
      else if (turn % 2 === 0)
        for (const key of [`+${side}`, `-${side}`, 'hardDrop']) send(seat, key as Command);
    }
  }
  const finish = { finishedAt: start.startedAt, result: matchGameType.getResult(match, setup) };
  return { replay: { ...start, log, finish }, locks };
}
