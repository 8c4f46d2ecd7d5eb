import { Game, type Setup } from '../../../../src';
import type { Bot, MovePlan } from '../../../../src/games/tetris/bot/Bot';
import { BotDriver } from '../../../../src/games/tetris/bot/BotDriver';
import { planWithHeuristics } from '../../../../src/games/tetris/bot/search/HeuristicSearch';
import type { Command } from '../../../../src/games/tetris/engine/commands';
import type { GameEvent } from '../../../../src/games/tetris/engine/events';
import { OPPONENT_LEVELS } from '../../../../src/games/tetris/modes/opponents';
import { createMatch } from '../../../support/matches';
import { ClockedMind, landed, playMatch, printOf, StepClock } from './support';

/** A driver at one board, with a record of all that it plans, sends and locks. */
function seated(setup: Partial<Setup>, msPerPiece: number, thinkingTime?: number) {
  const game = new Game({ seed: 3, ...setup });
  const clock = new StepClock();
  const plans = new Map<number, MovePlan>();
  const sent: { at: number; command: Command }[] = [];
  const locks: string[] = [];
  const player: Bot = (sight, strength) => {
    const plan = planWithHeuristics(sight, strength);
    if (plan) plans.set(game.tally.pieces, plan);
    return plan;
  };
  const bot = new ClockedMind(player, clock, thinkingTime);
  const hear = (events: GameEvent[]): void => {
    for (const event of events) if (event.type === 'locked') locks.push(printOf(landed(event)));
    if (events.length > 0) driver.update();
  };
  const send = (command: Command): void => {
    sent.push({ at: clock.now(), command });
    hear([...game.advanceTo(clock.now()), ...game.apply(command)]);
  };
  const strength = { goal: 'attack', effort: 600 } as const;
  const driver = new BotDriver({ bot, clock, strength, msPerPiece, getGame: () => game, send });
  const pass = (ms: number): void => {
    for (let left = ms; left > 0; left -= 10) {
      clock.pass(10);
      hear(game.advanceTo(clock.now()));
    }
  };
  driver.update();
  return { game, clock, mind: bot, driver, plans, sent, locks, pass };
}

test('it spreads the keys over the time of a piece', () => {
  const { sent, plans, pass } = seated({ mode: 'watch' }, 1000);
  pass(1000);
  const keys = plans.get(0)?.keys ?? [];
  expect(sent.map(({ command }) => command)).toEqual(keys);
  sent.forEach(({ at }, key) => expect(at).toBeCloseTo(40 + (960 * (key + 1)) / keys.length, -1));
});

test.each([
  [1, 300],
  [1, 2500],
  [8, 1500],
])('at gravity %i and %i ms a piece it keeps its pace and lands where it planned', (level, msPerPiece) => {
  const { game, plans, locks, pass } = seated({ mode: 'versus', level }, msPerPiece);
  pass(40 * msPerPiece);
  expect(Math.abs(game.tally.pieces - 40)).toBeLessThanOrEqual(1);
  expect(locks).toEqual(locks.map((_, piece) => printOf(plans.get(piece)!)));
});

test('it drops a plan whose piece has locked by itself', () => {
  const { game, sent, pass } = seated({ mode: 'versus', level: 20 }, 300, 800);
  pass(2000);
  expect(game.tally.pieces).toBe(3);
  expect(sent).toEqual([]);
});

test('poking it again asks nothing new', () => {
  const { driver, mind, pass } = seated({ mode: 'watch' }, 1000);
  driver.update();
  pass(500);
  driver.update();
  expect(mind.questions).toBe(1);
});

test('it does nothing between a stop and a poke', () => {
  const { game, clock, driver, pass } = seated({ mode: 'watch' }, 200);
  pass(500);
  driver.stop();
  expect(clock.pending).toBe(0);
  pass(1000);
  expect(game.tally.pieces).toBe(2);
  driver.update();
  pass(1100);
  expect(game.tally.pieces).toBe(7);
});

test('it gives up on a game that ignores its keys', () => {
  const { game, sent, pass } = seated({ mode: 'watch' }, 200);
  jest.spyOn(game, 'apply').mockReturnValue([]);
  pass(1000);
  expect(sent).toHaveLength(1);
});

test('its pace can change in play', () => {
  const { game, driver, pass } = seated({ mode: 'watch' }, 1000);
  pass(2000);
  driver.msPerPiece = 100;
  pass(1050);
  expect(game.tally.pieces).toBe(12);
});

test('the better level wins a match of several rounds', () => {
  const match = createMatch({ seed: 1 });
  playMatch(match, planWithHeuristics, [OPPONENT_LEVELS[0], OPPONENT_LEVELS[2]], 600_000);
  expect(match.state.wins).toEqual([0, 2]);
});
