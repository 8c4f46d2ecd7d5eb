import { Game, type Setup } from '../../../../src';
import type { Bot, MovePlan } from '../../../../src/games/tetris/bot/Bot';
import { BotDriver } from '../../../../src/games/tetris/bot/BotDriver';
import { planWithHeuristics } from '../../../../src/games/tetris/bot/search/HeuristicSearch';
import type { Command } from '../../../../src/games/tetris/engine/commands';
import type { GameEvent } from '../../../../src/games/tetris/engine/events';
import { OPPONENT_LEVELS } from '../../../../src/games/tetris/modes/opponents';
import { createMatch } from '../../../support/matches';
import { DelayedBot, formatPlacement, playMatch, StepClock, toPlacement } from './support';

/** Starts a driver on one board, and records everything that it plans, sends and locks. */
function startDriver(setup: Partial<Setup>, msPerPiece: number, thinkingMs?: number) {
  const game = new Game({ seed: 3, ...setup });
  const clock = new StepClock();
  const plans = new Map<number, MovePlan>();
  const sent: { at: number; command: Command }[] = [];
  const locks: string[] = [];
  const recordingBot: Bot = (state, strength) => {
    const plan = planWithHeuristics(state, strength);
    if (plan) plans.set(game.tally.pieces, plan);
    return plan;
  };
  const bot = new DelayedBot(recordingBot, clock, thinkingMs);
  const onEvents = (events: GameEvent[]): void => {
    for (const event of events) if (event.type === 'locked') locks.push(formatPlacement(toPlacement(event)));
    if (events.length > 0) driver.update();
  };
  const send = (command: Command): void => {
    sent.push({ at: clock.now(), command });
    onEvents([...game.advanceTo(clock.now()), ...game.apply(command)]);
  };
  const strength = { goal: 'attack', effort: 600 } as const;
  const driver = new BotDriver({ bot, clock, strength, msPerPiece, getGame: () => game, send });
  const advance = (ms: number): void => {
    for (let remainingMs = ms; remainingMs > 0; remainingMs -= 10) {
      clock.advance(10);
      onEvents(game.advanceTo(clock.now()));
    }
  };
  driver.update();
  return { game, clock, mind: bot, driver, plans, sent, locks, pass: advance };
}

test('it spreads the keys over the time of a piece', () => {
  const { sent, plans, pass: advance } = startDriver({ mode: 'watch' }, 1000);
  advance(1000);
  const keys = plans.get(0)?.keys ?? [];
  expect(sent.map(({ command }) => command)).toEqual(keys);
  sent.forEach(({ at }, key) => expect(at).toBeCloseTo(40 + (960 * (key + 1)) / keys.length, -1));
});

test.each([
  [1, 300],
  [1, 2500],
  [8, 1500],
])('at gravity %i and %i ms a piece it keeps its pace and lands where it planned', (level, msPerPiece) => {
  const { game, plans, locks, pass: advance } = startDriver({ mode: 'versus', level }, msPerPiece);
  advance(40 * msPerPiece);
  expect(Math.abs(game.tally.pieces - 40)).toBeLessThanOrEqual(1);
  expect(locks).toEqual(locks.map((_, piece) => formatPlacement(plans.get(piece)!)));
});

test('it drops a plan whose piece has locked by itself', () => {
  const { game, sent, pass: advance } = startDriver({ mode: 'versus', level: 20 }, 300, 800);
  advance(2000);
  expect(game.tally.pieces).toBe(3);
  expect(sent).toEqual([]);
});

test('a repeated update does not ask the bot again', () => {
  const { driver, mind: bot, pass: advance } = startDriver({ mode: 'watch' }, 1000);
  driver.update();
  advance(500);
  driver.update();
  expect(bot.requestCount).toBe(1);
});

test('it presses no keys between a stop and the next update', () => {
  const { game, clock, driver, pass: advance } = startDriver({ mode: 'watch' }, 200);
  advance(500);
  driver.stop();
  expect(clock.pendingTimers).toBe(0);
  advance(1000);
  expect(game.tally.pieces).toBe(2);
  driver.update();
  advance(1100);
  expect(game.tally.pieces).toBe(7);
});

test('it stops when the game ignores its keys', () => {
  const { game, sent, pass: advance } = startDriver({ mode: 'watch' }, 200);
  jest.spyOn(game, 'apply').mockReturnValue([]);
  advance(1000);
  expect(sent).toHaveLength(1);
});

test('its pace can change during play', () => {
  const { game, driver, pass: advance } = startDriver({ mode: 'watch' }, 1000);
  advance(2000);
  driver.msPerPiece = 100;
  advance(1050);
  expect(game.tally.pieces).toBe(12);
});

test('the better level wins a match of several rounds', () => {
  const match = createMatch({ seed: 1 });
  playMatch(match, planWithHeuristics, [OPPONENT_LEVELS[0], OPPONENT_LEVELS[2]], 600_000);
  expect(match.state.wins).toEqual([0, 2]);
});
