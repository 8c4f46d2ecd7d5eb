import { spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { computeOdds } from '../../../../src/games/lcr/odds/computeOdds';
import { LiveOdds } from '../../../../src/games/lcr/odds/LiveOdds';
import { OddsQueue } from '../../../../src/games/lcr/odds/oddsWorker';
import type { LcrPosition } from '../../../../src/games/lcr/odds/types';
import { opening } from './support';

describe('with its worker', () => {
  const events = new EventEmitter();
  let live: LiveOdds;

  beforeEach(() => {
    live = new LiveOdds(
      () => events.emit('change'),
      (error) => events.emit('error', error),
    );
  });
  afterEach(() => live.close());

  async function until(holds: () => unknown): Promise<void> {
    while (!holds()) await once(events, 'change');
  }

  const isExact = (position: LcrPosition): boolean => live.getOdds(position)?.method === 'exact';

  test('answers come later, for tables of any size and rule at once', async () => {
    const small = [opening(2), opening(5), opening(3, 3, 'dot-to-win'), opening(3, 3, 'wild,dot-to-win')];
    const large = [opening(12), opening(9, 3, 'wild')];
    live.setPositions([...large, ...small]);
    expect(live.getOdds(small[2])).toBeUndefined();
    await until(() => small.every(isExact) && large.every((position) => live.getOdds(position)));
    for (const position of small) expect(live.getOdds(position)).toEqual(computeOdds(position));
    for (const position of large) expect(live.getOdds(position)?.method).toBe('estimate');
  });

  test('the last position is refined, and the game turns exact as chips leave', async () => {
    const start = opening(10);
    const margin = (): number => live.getOdds(start)?.margin ?? 1;
    live.setPositions([start]);
    await until(() => margin() < 1);
    expect(margin()).toBeGreaterThan(0.0002);
    await until(() => margin() <= 0.0002);

    const late = { ...start, chips: [2, 0, 0, 1, 0, 3, 0, 0, 0, 1] };
    live.setPositions([start, late]);
    await until(() => live.getOdds(late));
    expect(live.getOdds(late)?.method).toBe('exact');
    expect(margin()).toBeLessThanOrEqual(0.0002);
  });

  test('positions that flew by while a key was held get their answers too', async () => {
    const game = Array.from({ length: 30 }, (_, turn) => ({ ...opening(5), turn: turn % 5 }));
    game.forEach((_, turn) => live.setPositions(game.slice(0, turn + 1)));
    await until(() => game.every(isExact));
    expect(live.getOdds(game[1])).toEqual(computeOdds(game[1]));
  });

  test('a very long game is thinned out, but keeps its first and its latest positions', async () => {
    const game = Array.from({ length: 10_000 }, () => opening(2));
    live.setPositions(game);
    await until(() => live.getOdds(game[0]));
    expect(game.slice(-50).every(isExact)).toBe(true);
    expect(game.filter(isExact).length).toBeLessThan(1100);
  });

  test('a game whose last chip went to the centre has no winner', async () => {
    const end = opening(3, 0, 'dot-to-win');
    live.setPositions([end]);
    await until(() => live.getOdds(end));
    expect(live.getOdds(end)).toMatchObject({ win: [0, 0, 0], noWinner: 1, expectedTurns: 0 });
  });
});

test('work in progress does not keep the process alive', () => {
  const script = `
    const { LiveOdds } = require('./dist/games/lcr/odds/LiveOdds');
    new LiveOdds(() => {}, () => {}).follow([${JSON.stringify(opening(20, 3, 'wild'))}]);`;
  expect(spawnSync(process.execPath, ['-e', script], { timeout: 30_000 }).status).toBe(0);
});

test('a wild table is estimated until it is solved, and then the rest of its game is exact at once', () => {
  const queue = new OddsQueue();
  const methodsFor = (id: number, position: LcrPosition): string[] => {
    const methods: string[] = [];
    queue.setRequest({ current: { id, position }, earlier: [] });
    while (!queue.isEmpty) {
      const { answer } = queue.step();
      if (answer) methods.push(answer.odds.method);
    }
    return methods;
  };
  const start = { ...opening(4, 3, 'wild'), pot: 2 };
  expect(methodsFor(1, start)).toEqual(['estimate', 'exact']);
  expect(methodsFor(2, { ...start, chips: [1, 4, 3, 3], pot: 3 })).toEqual(['exact']);
});

test('the queue answers the present position first, drops stale work, and then rests', () => {
  const queue = new OddsQueue();
  const question = (id: number) => ({ id, position: opening(id) });
  queue.setRequest({ current: question(30), earlier: [question(20)] });
  queue.step();
  queue.setRequest({ current: question(3), earlier: [question(2), question(4)] });
  const answered: number[] = [];
  while (!queue.isEmpty) {
    const { answer } = queue.step();
    if (answer) answered.push(answer.id);
  }
  expect(answered).toEqual([3, 2, 4]);
});
