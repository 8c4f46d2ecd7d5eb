import fc from 'fast-check';
import { InputError } from '../../../../src/core/errors';
import { sum } from '../../../../src/core/numbers';
import { getDieFaces, HOUSE_RULE_NAMES } from '../../../../src/games/lcr/model/houseRules';
import { computeOdds } from '../../../../src/games/lcr/odds/computeOdds';
import { listThrows, mapDiceCounts, THROW_COUNT } from '../../../../src/games/lcr/odds/rolls';
import { simulate } from '../../../../src/games/lcr/odds/simulate';
import { FastDice } from '../../../../src/games/lcr/odds/simulation/FastDice';
import { Playout } from '../../../../src/games/lcr/odds/simulation/Playout';
import { getShareMargin, summariseLengths } from '../../../../src/games/lcr/odds/simulation/statistics';
import { arbitraryPosition, createGameAt, createOpening, expectNear, playRoll } from './support';

test.each(HOUSE_RULE_NAMES)(
  'under %s, a playout and the real game have the same result with the same dice',
  (rules) => {
    const rolls = mapDiceCounts((dice) => listThrows(getDieFaces(rules), dice));
    const haveSameResult = fc.property(arbitraryPosition(rules), fc.nat(), (position, seed) => {
      const game = createGameAt(position);
      const fastDice = new FastDice(seed, 'test');
      while (!game.isOver) playRoll(game, rolls[game.currentPlayer.diceDue][fastDice.nextThrow()]);

      const playout = new Playout(position, new FastDice(seed, 'test'));
      const winner = playout.play(0) === 'won' ? playout.seat : null;
      const { outcome, turn, chips } = game.standing;
      expect(winner).toEqual(outcome?.winner);
      expect(playout.turns).toEqual(turn?.number);
      expect([...playout.chips]).toEqual(chips);
      expect(playout.rolls).toBe(game.standings.filter((state) => state.turn?.faces.length).length);
    });
    // This is enough games for three Ws to come up many times.
    fc.assert(haveSameResult, { numRuns: 500 });
  },
);

test('FastDice makes every throw equally likely', () => {
  const throwsPerValue = 1000;
  const fastDice = new FastDice(1, 'test');
  const counts = Array<number>(THROW_COUNT).fill(0);
  for (let i = 0; i < THROW_COUNT * throwsPerValue; i++) counts[fastDice.nextThrow()]++;
  const chiSquared = sum(counts.map((count) => (count - throwsPerValue) ** 2 / throwsPerValue));
  expect(chiSquared).toBeLessThan(285); // Fair dice pass this 999 times in 1,000.
});

test('shares and lengths agree with the exact odds', async () => {
  const position = createOpening(3, 3, 'dot-to-win');
  const exact = computeOdds(position);
  const { games, wins, noWinner, lengths } = await simulate(position, { games: 100_001, seed: 1 });
  expect(games).toBe(100_001);
  expect(sum(wins) + noWinner).toBe(100_001);
  expect(sum(lengths)).toBe(100_001);
  const shares = [...wins, noWinner].map((count) => count / games);
  expectNear(shares, [...exact.win, exact.noWinner], 0.005);
  expectNear([sum(lengths.map((count, turns) => count * turns)) / games], [exact.expectedTurns], 0.15);
});

test('the result depends on the seed, and not on the cores', async () => {
  const run = (seed: number, cores: number): Promise<unknown> =>
    simulate(createOpening(3), { games: 610_000, seed, cores });
  const onOneCore = await run(1, 1);
  expect(await run(1, 3)).toEqual(onOneCore);
  expect(await run(2, 3)).not.toEqual(onOneCore);
});

test('a seed that is an object is converted to text, also on worker threads', async () => {
  const seed = { toString: () => '7' } as unknown as number;
  const games = 200_000;
  expect(await simulate(createOpening(3), { games, seed })).toEqual(
    await simulate(createOpening(3), { games, seed: 7 }),
  );
});

test('the median and the 90th percentile are the smallest lengths that cover half and nine tenths of the games', () => {
  expect(summariseLengths([0, 5, 4, 0, 1])).toEqual({ mean: 1.7, median: 1, p90: 2 });
  expect(summariseLengths([0, 4, 4, 0, 2])).toEqual({ mean: 2, median: 2, p90: 4 });
});

test('an outcome that never occurred still has a margin', () => {
  expect(getShareMargin(0, 1000)).toBe(0.003);
});

test('a share is within its margin of the exact chance 95% of the time', async () => {
  const exact = computeOdds(createOpening(3)).win;
  const hits: number[] = [];
  for (let seed = 0; seed < 300; seed++) {
    const { games, wins, margins } = await simulate(createOpening(3), { games: 500, seed });
    hits.push(...wins.map((won, seat) => Number(Math.abs(won / games - exact[seat]) <= margins.wins[seat])));
  }
  expect(sum(hits) / hits.length).toBeGreaterThan(0.93);
  expect(sum(hits) / hits.length).toBeLessThan(0.97);
});

test('progress counts up to the last game', async () => {
  const reports: number[] = [];
  await simulate(createOpening(3), { games: 60_000, seed: 1, onProgress: (done) => reports.push(done) });
  expect(reports).toEqual([25 / 60, 50 / 60, 1]);
});

test('a game that is already won takes no turns', async () => {
  const result = await simulate({ ...createOpening(3), chips: [0, 0, 4] }, { games: 5, seed: 1 });
  expect(result).toMatchObject({ games: 5, wins: [0, 0, 5], noWinner: 0, lengths: [5], rollLengths: [5] });
});

test('a table at which games do not end is refused', async () => {
  await expect(simulate(createOpening(50, 50, 'wild'), { games: 10_000, seed: 1 })).rejects.toThrow(
    'Use fewer chips',
  );
});

test.each([{ games: 0 }, { games: 1.5 }, { games: 1, cores: 0 }])('refuses %j', async (options) => {
  await expect(simulate(createOpening(3), { seed: 1, ...options })).rejects.toThrow(InputError);
});
