import { spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { computeOdds } from '../../../../src/games/lcr/odds/computeOdds';
import { LiveOdds } from '../../../../src/games/lcr/odds/LiveOdds';
import { OddsQueue } from '../../../../src/games/lcr/odds/oddsWorker';
import type { LcrPosition } from '../../../../src/games/lcr/odds/types';
import { createOpening } from './support';

describe('LiveOdds with a real worker', () => {
  const events = new EventEmitter();
  let live: LiveOdds;

  beforeEach(() => {
    live = new LiveOdds(
      () => events.emit('change'),
      (error) => events.emit('error', error),
    );
  });
  afterEach(() => live.close());

  async function waitUntil(condition: () => unknown): Promise<void> {
    while (!condition()) await once(events, 'change');
  }

  const isExact = (position: LcrPosition): boolean => live.getOdds(position)?.method === 'exact';

  test('odds arrive asynchronously for tables of different sizes and rules', async () => {
    const small = [
      createOpening(2),
      createOpening(5),
      createOpening(3, 3, 'dot-to-win'),
      createOpening(3, 3, 'wild,dot-to-win'),
    ];
    const large = [createOpening(12), createOpening(9, 3, 'wild')];
    live.setPositions([...large, ...small]);
    expect(live.getOdds(small[2])).toBeUndefined();
    await waitUntil(() => small.every(isExact) && large.every((position) => live.getOdds(position)));
    for (const position of small) expect(live.getOdds(position)).toEqual(computeOdds(position));
    for (const position of large) expect(live.getOdds(position)?.method).toBe('estimate');
  });

  test('the last position is refined, and the odds become exact once few chips are left', async () => {
    const start = createOpening(10);
    const getMargin = (): number => live.getOdds(start)?.margin ?? 1;
    live.setPositions([start]);
    await waitUntil(() => getMargin() < 1);
    expect(getMargin()).toBeGreaterThan(0.0002);
    await waitUntil(() => getMargin() <= 0.0002);

    const late = { ...start, chips: [2, 0, 0, 1, 0, 3, 0, 0, 0, 1] };
    live.setPositions([start, late]);
    await waitUntil(() => live.getOdds(late));
    expect(live.getOdds(late)?.method).toBe('exact');
    expect(getMargin()).toBeLessThanOrEqual(0.0002);
  });

  test('positions that were passed quickly also get odds', async () => {
    const game = Array.from({ length: 30 }, (_, turn) => ({ ...createOpening(5), turn: turn % 5 }));
    game.forEach((_, turn) => live.setPositions(game.slice(0, turn + 1)));
    await waitUntil(() => game.every(isExact));
    expect(live.getOdds(game[1])).toEqual(computeOdds(game[1]));
  });

  test('a very long game gets odds for only some positions, including the first and the latest', async () => {
    const game = Array.from({ length: 10_000 }, () => createOpening(2));
    live.setPositions(game);
    await waitUntil(() => live.getOdds(game[0]));
    expect(game.slice(-50).every(isExact)).toBe(true);
    expect(game.filter(isExact).length).toBeLessThan(1100);
  });

  test('a game whose last chip went to the centre has no winner', async () => {
    const end = createOpening(3, 0, 'dot-to-win');
    live.setPositions([end]);
    await waitUntil(() => live.getOdds(end));
    expect(live.getOdds(end)).toMatchObject({ win: [0, 0, 0], noWinner: 1, expectedTurns: 0 });
  });
});

test('work in progress does not keep the process alive', () => {
  const script = `
    const { LiveOdds } = require('./dist/games/lcr/odds/LiveOdds');
    new LiveOdds(() => {}, () => {}).setPositions([${JSON.stringify(createOpening(20, 3, 'wild'))}]);`;
  expect(spawnSync(process.execPath, ['-e', script], { timeout: 30_000 }).status).toBe(0);
});

test('a wild table is estimated until it is solved, and its later positions are then exact immediately', () => {
  const queue = new OddsQueue();
  const collectMethods = (id: number, position: LcrPosition): string[] => {
    const methods: string[] = [];
    queue.setRequest({ current: { id, position }, earlier: [] });
    while (!queue.isEmpty) {
      const { answer } = queue.step();
      if (answer) methods.push(answer.odds.method);
    }
    return methods;
  };
  const start = { ...createOpening(4, 3, 'wild'), pot: 2 };
  expect(collectMethods(1, start)).toEqual(['estimate', 'exact']);
  expect(collectMethods(2, { ...start, chips: [1, 4, 3, 3], pot: 3 })).toEqual(['exact']);
});

test('the queue answers the current position first, drops work that is no longer requested, and then empties', () => {
  const queue = new OddsQueue();
  const createQuestion = (id: number) => ({ id, position: createOpening(id) });
  queue.setRequest({ current: createQuestion(30), earlier: [createQuestion(20)] });
  queue.step();
  queue.setRequest({ current: createQuestion(3), earlier: [createQuestion(2), createQuestion(4)] });
  const answered: number[] = [];
  while (!queue.isEmpty) {
    const { answer } = queue.step();
    if (answer) answered.push(answer.id);
  }
  expect(answered).toEqual([3, 2, 4]);
});
