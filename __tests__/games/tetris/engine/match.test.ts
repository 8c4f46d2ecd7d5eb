import { join } from 'node:path';
import { library } from '../../../../src/cli/services';
import {
  createInitialModel,
  createReplay,
  type Replay,
  requireGameType,
} from '../../../../src/core/GameType';
import { type LogEntry, playEntry } from '../../../../src/core/Model';
import { stepThroughLog } from '../../../../src/core/Playback';
import { Runner } from '../../../../src/core/Runner';
import { think } from '../../../../src/games/tetris/bot/think';
import { BotSeat } from '../../../../src/games/tetris/controllers/BotSeat';
import { Lineup, placeAt } from '../../../../src/games/tetris/controllers/Lineup';
import { Game } from '../../../../src/games/tetris/engine/Game';
import { Match } from '../../../../src/games/tetris/engine/match/Match';
import type { MatchSetup } from '../../../../src/games/tetris/engine/match/matchSetup';
import { BOT_MATCH_MODE } from '../../../../src/games/tetris/modes';
import { matchGameType } from '../../../../src/games/tetris/replays/gameTypes';
import { getFirstRound } from '../../../../src/games/tetris/replays/raceSetup';
import { readFinished } from '../../../../src/storage/gameFile';
import { FakeClock } from '../../../support/FakeClock';
import { BAR_FIRST, deliver, matchSetup, newMatch } from '../../../support/matches';
import { ClockedMind } from '../bot/support';

const incoming = (match: Match) => match.games.map((game) => game.incoming);

function started(seats: number) {
  const match = newMatch({ seats, seed: BAR_FIRST });
  match.advanceTo(1500);
  return match;
}

/** The same tetris each time: the board is put back as it was after it. */
function attack(match: Match, seat: number) {
  const game = match.games[seat];
  const before = game.snapshot();
  game.grid.restore([...Array(4).fill('#########.'), '.#########']);
  for (const command of ['cw', 'wallRight', 'hardDrop'] as const) match.apply({ seat, command });
  game.restore(before);
}

test('every seat gets the same pieces, and an attack arrives as a command', () => {
  const match = started(2);
  expect(match.games[0].next).toEqual(match.games[1].next);
  attack(match, 1);
  expect(incoming(match)).toEqual([0, 0]);
  expect(match.nextDelivery).toEqual({ seat: 0, command: { garbage: 4 } });
  deliver(match);
  expect(incoming(match)).toEqual([4, 0]);
});

test('garbage that is not owed does nothing, and a board that does not take its garbage forfeits', () => {
  const match = started(2);
  attack(match, 1);
  match.apply({ seat: 1, command: { garbage: 4 } });
  match.apply({ seat: 0, command: { garbage: 1 } });
  expect(incoming(match)).toEqual([0, 0]);
  match.advanceTo(11_499);
  expect(match.state.roundResult).toBeNull();
  match.advanceTo(11_500);
  expect(match.state.wins).toEqual([0, 1]);
});

test('attacks go to the living opponents in turn, and the last one standing wins', () => {
  const match = started(4);
  match.apply({ seat: 3, command: 'end' });
  const seats = [1, 2, 3].map(() => (attack(match, 1), deliver(match)[0]));
  expect(seats).toMatchObject([{ seat: 2 }, { seat: 0 }, { seat: 2 }]);
  match.apply({ seat: 0, command: 'end' });
  expect(match.apply({ seat: 1, command: 'end' }).at(-1)).toEqual({ type: 'roundEnded', winner: 2 });
});

test.each([2, 6])('%i idle seats under equal rules draw', (seats) => {
  const match = newMatch({ seats });
  match.advanceTo(10_000_000);
  expect(match.winner).toBeNull();
  expect(matchGameType.assess(match.setup, matchGameType.getResult(match, match.setup))).toEqual({
    outcome: `drawn ${Array(seats).fill(0).join('-')}`,
  });
});

test('handling that is sent between rounds is carried into the next', () => {
  const match = started(2);
  const handling = { das: 80, arr: 0, softDrop: 5 };
  match.apply({ seat: 0, command: 'end' });
  match.apply({ seat: 0, command: handling });
  match.advanceTo(match.nextDue!);
  expect(match.state.roundResult).toBeNull();
  expect(match.games[0].snapshot().controls.handling).toEqual(handling);
});

test('it goes on round after round until one seat has enough', () => {
  const match = newMatch();
  for (let time = 0; !match.isOver; time += 100) {
    match.advanceTo(time);
    match.apply({ seat: 0, command: 'hardDrop' });
  }
  expect(match.state.wins).toEqual([0, 2]);
  expect(match.nextDue).toBeUndefined();
});

test.each([
  [true, 1],
  [false, 60],
])('a stall pauses it only if that is its policy: %s', (onStall, seconds) => {
  const clock = new FakeClock();
  const runner = new Runner(
    new Match(matchSetup(), { ...BOT_MATCH_MODE, pausing: { onStall, onFocusLost: false } }),
    clock,
  );
  runner.resume();
  clock.freeze(61_500);
  runner.catchUp();
  expect(runner.model.games[0].elapsed).toBe(1000 * seconds);
});

describe('one board’s log replays alone, garbage included', () => {
  function expectBoardsToReplay(replay: Replay<MatchSetup, Match>) {
    const match = createInitialModel(replay);
    for (const { events } of stepThroughLog(match, replay.log))
      if (events.some(({ type }) => type === 'roundEnded')) break;
    const logs = match.games.map((game, seat) => {
      const { setup, rulesVersion, log } = getFirstRound(replay, seat);
      const alone = new Game(setup, BOT_MATCH_MODE, rulesVersion);
      for (const entry of log) playEntry(alone, entry);
      expect(alone.snapshot()).toEqual(game.snapshot());
      return log as LogEntry[];
    });
    expect(JSON.stringify(logs)).toContain('"garbage"');
  }

  test('in a match of three bots', () => {
    const clock = new FakeClock();
    const replay = createReplay(matchGameType, matchSetup({ seats: 3, seed: 1, rounds: 1 }), clock.date());
    const runner = new Runner(createInitialModel(replay), clock);
    const seats = [1, 300, 900].map(
      (effort, seat) =>
        new BotSeat(placeAt(runner, seat), new ClockedMind(think, clock), clock, {
          effort,
          msPerPiece: 900 - 300 * seat,
        }),
    );
    const lineup = new Lineup(runner, seats);
    runner.addListener((events) => lineup.hear(events));
    lineup.start();
    while (!runner.model.isOver) clock.advance(1000);
    runner.logCurrentTime();
    expect(JSON.stringify(runner.log)).toContain('"garbage"');
    expectBoardsToReplay({ ...replay, log: runner.log });
  });

  test('and in one stored under rules version 1', () => {
    expectBoardsToReplay(
      requireGameType(
        readFinished(join(__dirname, '../../../samples/1/versus.jsonl'), library),
        matchGameType,
      ),
    );
  });
});
