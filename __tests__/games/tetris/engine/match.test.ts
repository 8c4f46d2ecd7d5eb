import { join } from 'node:path';
import { findGameType } from '../../../../src/cli/program';
import {
  createInitialModel,
  createReplay,
  type Replay,
  requireGameType,
} from '../../../../src/core/GameType';
import { type LogEntry, playEntry } from '../../../../src/core/Model';
import { stepThroughLog } from '../../../../src/core/Playback';
import { Runner } from '../../../../src/core/Runner';
import { planWithHeuristics } from '../../../../src/games/tetris/bot/search/HeuristicSearch';
import { BotController } from '../../../../src/games/tetris/controllers/BotController';
import {
  ControllerGroup,
  getControlledBoard,
} from '../../../../src/games/tetris/controllers/ControllerGroup';
import { Game } from '../../../../src/games/tetris/engine/Game';
import { Match } from '../../../../src/games/tetris/engine/match/Match';
import type { MatchSetup } from '../../../../src/games/tetris/engine/match/matchSetup';
import { BOT_MATCH_MODE } from '../../../../src/games/tetris/modes';
import { matchGameType } from '../../../../src/games/tetris/replays/gameTypes';
import { getFirstRound } from '../../../../src/games/tetris/replays/raceSetup';
import { readFinishedGame } from '../../../../src/storage/gameFile';
import { FakeClock } from '../../../support/FakeClock';
import { BAR_FIRST_SEED, createMatch, createTestMatchSetup, deliverGarbage } from '../../../support/matches';
import { DelayedBot } from '../bot/support';

const getIncoming = (match: Match) => match.games.map((game) => game.incoming);

function startMatch(seats: number) {
  const match = createMatch({ seats, seed: BAR_FIRST_SEED });
  match.advanceTo(1500);
  return match;
}

/** Makes a tetris on one board, and then restores the board so that every call sends the same attack. */
function sendAttack(match: Match, seat: number) {
  const game = match.games[seat];
  const before = game.snapshot();
  game.grid.restore([...Array(4).fill('#########.'), '.#########']);
  for (const command of ['cw', 'wallRight', 'hardDrop'] as const) match.apply({ seat, command });
  game.restore(before);
}

test('every seat gets the same pieces, and an attack arrives as a command', () => {
  const match = startMatch(2);
  expect(match.games[0].next).toEqual(match.games[1].next);
  sendAttack(match, 1);
  expect(getIncoming(match)).toEqual([0, 0]);
  expect(match.nextDelivery).toEqual({ seat: 0, command: { garbage: 4 } });
  deliverGarbage(match);
  expect(getIncoming(match)).toEqual([4, 0]);
});

test('garbage that nobody sent does nothing, and a board that does not take its garbage forfeits', () => {
  const match = startMatch(2);
  sendAttack(match, 1);
  match.apply({ seat: 1, command: { garbage: 4 } });
  match.apply({ seat: 0, command: { garbage: 1 } });
  expect(getIncoming(match)).toEqual([0, 0]);
  match.advanceTo(11_499);
  expect(match.state.roundResult).toBeNull();
  match.advanceTo(11_500);
  expect(match.state.wins).toEqual([0, 1]);
});

test('attacks go to the surviving opponents in turn, and the last survivor wins', () => {
  const match = startMatch(4);
  match.apply({ seat: 3, command: 'end' });
  const seats = [1, 2, 3].map(() => (sendAttack(match, 1), deliverGarbage(match)[0]));
  expect(seats).toMatchObject([{ seat: 2 }, { seat: 0 }, { seat: 2 }]);
  match.apply({ seat: 0, command: 'end' });
  expect(match.apply({ seat: 1, command: 'end' }).at(-1)).toEqual({ type: 'roundEnded', winner: 2 });
});

test.each([2, 6])('%i idle seats under equal rules draw', (seats) => {
  const match = createMatch({ seats });
  match.advanceTo(10_000_000);
  expect(match.winner).toBeNull();
  expect(matchGameType.assess(match.setup, matchGameType.getResult(match, match.setup))).toEqual({
    outcome: `drawn ${Array(seats).fill(0).join('-')}`,
  });
});

test('handling that is sent between rounds is carried into the next', () => {
  const match = startMatch(2);
  const handling = { das: 80, arr: 0, softDrop: 5 };
  match.apply({ seat: 0, command: 'end' });
  match.apply({ seat: 0, command: handling });
  match.advanceTo(match.nextDue!);
  expect(match.state.roundResult).toBeNull();
  expect(match.games[0].snapshot().controls.handling).toEqual(handling);
});

test('rounds continue until one seat has enough wins', () => {
  const match = createMatch();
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
])('a stall pauses a match only if its mode says so: %s', (onStall, seconds) => {
  const clock = new FakeClock();
  const runner = new Runner(
    new Match(createTestMatchSetup(), { ...BOT_MATCH_MODE, pausing: { onStall, onFocusLost: false } }),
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
    const replay = createReplay(
      matchGameType,
      createTestMatchSetup({ seats: 3, seed: 1, rounds: 1 }),
      clock.date(),
    );
    const runner = new Runner(createInitialModel(replay), clock);
    const seats = [1, 300, 900].map(
      (effort, seat) =>
        new BotController(
          getControlledBoard(runner, seat),
          new DelayedBot(planWithHeuristics, clock),
          clock,
          {
            effort,
            msPerPiece: 900 - 300 * seat,
          },
        ),
    );
    const lineup = new ControllerGroup(runner, seats);
    runner.addListener((events) => lineup.onEvents(events));
    lineup.start();
    while (!runner.model.isOver) clock.advance(1000);
    runner.logCurrentTime();
    expect(JSON.stringify(runner.log)).toContain('"garbage"');
    expectBoardsToReplay({ ...replay, log: runner.log });
  });

  test('in a match stored under rules version 1', () => {
    expectBoardsToReplay(
      requireGameType(
        readFinishedGame(join(__dirname, '../../../samples/1/versus.jsonl'), findGameType),
        matchGameType,
      ),
    );
  });
});
