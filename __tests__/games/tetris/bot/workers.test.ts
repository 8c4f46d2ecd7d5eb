import { type AsyncBot, createWorkerBot } from '../../../../src/games/tetris/bot/AsyncBot';
import type { BotStrength, MovePlan } from '../../../../src/games/tetris/bot/Bot';
import { planWithHeuristics } from '../../../../src/games/tetris/bot/search/HeuristicSearch';
import type { GameState } from '../../../../src/games/tetris/movegen/GameState';
import { gameOn, seen } from './support';

const STRENGTH: BotStrength = { goal: 'attack', effort: 500 };
const [FIRST, SECOND] = ['OO', 'TT'].map((queue) => seen(gameOn('', queue)));
const BROKEN = { ...FIRST, board: null } as unknown as GameState;

describe('the bot on a worker thread', () => {
  const onError = jest.fn();
  let thinker: AsyncBot;
  const ask = (sight: GameState) =>
    new Promise<MovePlan | undefined>((answer) => thinker.requestPlan(sight, STRENGTH, answer));

  beforeEach(() => (thinker = createWorkerBot(onError)));
  afterEach(() => thinker.close());

  test('its thread answers as the search does here', async () => {
    expect(await ask(FIRST)).toEqual(planWithHeuristics(FIRST, STRENGTH));
  });

  test('answers to replaced and cancelled questions are dropped', async () => {
    const stale = jest.fn();
    thinker.requestPlan(FIRST, STRENGTH, stale);
    thinker.requestPlan(FIRST, STRENGTH, stale);
    thinker.cancel();
    expect(await ask(SECOND)).toMatchObject({ kind: 'T' });
    expect(stale).not.toHaveBeenCalled();
  });

  test('it reports a failure, and starts afresh for the next question', async () => {
    const failure = new Promise((resolve) => onError.mockImplementation(resolve));
    void ask(BROKEN);
    expect(await failure).toMatchObject({ name: 'TypeError' });
    expect(await ask(FIRST)).toMatchObject({ kind: 'O' });
  });
});
