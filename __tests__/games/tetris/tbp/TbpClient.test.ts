import { Game } from '../../../../src';
import type { Clock } from '../../../../src/core/clock';
import { systemClock } from '../../../../src/core/systemClock';
import { TbpClient } from '../../../../src/games/tetris/tbp/TbpClient';
import '../../../support/cleanUp';
import { FakeClock } from '../../../support/FakeClock';
import { createMockBot } from '../../../support/mockBots';
import { waitUntil } from '../../../support/waitUntil';
import { playUntilLock, requireGameState } from '../bot/support';

const clients: TbpClient[] = [];
afterEach(() => clients.splice(0).forEach((bot) => bot.close()));

function startMockBot(manner?: string, clock: Clock = systemClock) {
  const mock = createMockBot(manner);
  const bot = new TbpClient(mock.command, clock);
  clients.push(bot);
  const game = new Game({ mode: 'zen', queue: [...'IOTSZJL'] as never });
  const turn = async () => playUntilLock(game, (await bot.move(requireGameState(game), 0)).keys);
  return { mock, bot, game, turn };
}

test('a bot gets one start message, and after that its own move and each new piece', async () => {
  const { mock, turn } = startMockBot();
  await turn();
  await turn();
  expect(mock.types()).toEqual(['rules', 'start', 'suggest', 'play', 'new_piece', 'suggest']);
  const [rules, start, , played, added] = mock.heard();
  expect(rules.randomizer).toBe('seven_bag');
  expect(start).toMatchObject({ hold: null, queue: [...'IOTSZJ'], combo: 0, back_to_back: false });
  expect(start.randomizer).toEqual({ type: 'seven_bag', bag_state: ['L'] });
  expect(played.move.mine).toBe(true);
  expect(added.piece).toBe('L');
});

test('garbage causes a stop and a new start, whose first row is the floor', async () => {
  const { mock, game, turn } = startMockBot();
  await turn();
  game.grid.raise(9);
  await turn();
  expect(mock.types().slice(3)).toEqual(['stop', 'start', 'suggest']);
  const { board } = mock.heard()[4];
  expect(board).toHaveLength(40);
  expect(board[0]).toEqual([...'GGGGGGGGG', null]);
  expect(board[1].join('')).toBe('IIII');
});

test('the first playable move is used, and other output is ignored', async () => {
  const { game, turn } = startMockBot('fumbles');
  await turn();
  expect(String(game.grid)).toBe('IIII......');
});

test.each([
  ['crashes', 'exited with code 3, saying "out of cheese"'],
  ['floods', 'flooded its output'],
  ['rambles', 'broke the protocol: A line is over a million characters long'],
  ['babbles', 'broke the protocol: "thinking..." is not JSON'],
  ['cheats', 'named an impossible move: I north at x 4, y 12'],
  ['resigns', 'found no move'],
  ['refuses', 'refused to play: "unsupported_rules"'],
])('a bot that %s forfeits: it %s', async (manner, message) => {
  await expect(startMockBot(manner).turn()).rejects.toMatchObject({ name: 'Forfeit', message });
});

test('a bot that hangs forfeits, and is killed', async () => {
  const clock = new FakeClock();
  const { mock, bot, turn } = startMockBot('hangs', clock);
  await bot.ready;
  const outcome = turn().catch((error) => error.message);
  await waitUntil(() => (clock.advance(0), mock.types().includes('suggest')));
  clock.advance(4900);
  expect(mock.states()).toEqual(['running']);
  clock.advance(100);
  expect(await outcome).toBe('sent no suggestion message within 5 s');
  await waitUntil(() => mock.states()[0] === 'gone');
});

test('between turns a bot is suspended with its children, and no time counts against it', async () => {
  const clock = new FakeClock();
  const { mock, bot, turn } = startMockBot('lingers', clock);
  await bot.ready;
  void turn();
  await waitUntil(() => mock.types().includes('start'));
  bot.cancel();
  await waitUntil(() => String(mock.states()) === 'frozen,frozen');
  expect(clock.pendingTimers).toBe(0);
  const next = turn();
  await waitUntil(() => (clock.advance(0), mock.types().includes('suggest')));
  await next;
  expect(mock.types()).toEqual(['rules', 'start', 'stop', 'start', 'suggest']);
});

test('a bot that does not quit is killed with its children', async () => {
  const { mock, bot, turn } = startMockBot('lingers');
  await turn();
  bot.close();
  await waitUntil(() => String(mock.states()) === 'gone,gone');
});
