import { type AsyncBot, createWorkerBot } from '../../../../src/games/tetris/bot/AsyncBot';
import type { BotStrength, MovePlan } from '../../../../src/games/tetris/bot/Bot';
import { planWithHeuristics } from '../../../../src/games/tetris/bot/search/HeuristicSearch';
import type { GameState } from '../../../../src/games/tetris/movegen/GameState';
import { createGameOn, requireGameState } from './support';

const STRENGTH: BotStrength = { goal: 'attack', effort: 500 };
const [FIRST, SECOND] = ['OO', 'TT'].map((queue) => requireGameState(createGameOn('', queue)));
const BROKEN = { ...FIRST, board: null } as unknown as GameState;

describe('the bot on a worker thread', () => {
  const onError = jest.fn();
  let bot: AsyncBot;
  const requestPlan = (state: GameState) =>
    new Promise<MovePlan | undefined>((resolve) => bot.requestPlan(state, STRENGTH, resolve));

  beforeEach(() => (bot = createWorkerBot(onError)));
  afterEach(() => bot.close());

  test('it returns the same plan as a search on the main thread', async () => {
    expect(await requestPlan(FIRST)).toEqual(planWithHeuristics(FIRST, STRENGTH));
  });

  test('plans for replaced and cancelled requests are dropped', async () => {
    const onStalePlan = jest.fn();
    bot.requestPlan(FIRST, STRENGTH, onStalePlan);
    bot.requestPlan(FIRST, STRENGTH, onStalePlan);
    bot.cancel();
    expect(await requestPlan(SECOND)).toMatchObject({ kind: 'T' });
    expect(onStalePlan).not.toHaveBeenCalled();
  });

  test('it reports a failure, and still answers the next request', async () => {
    const failure = new Promise((resolve) => onError.mockImplementation(resolve));
    void requestPlan(BROKEN);
    expect(await failure).toMatchObject({ name: 'TypeError' });
    expect(await requestPlan(FIRST)).toMatchObject({ kind: 'O' });
  });
});
