import { InputError } from '../../../../src/core/errors';
import { sum } from '../../../../src/core/numbers';
import { computeOdds, type OddsOptions, type OddsQuery } from '../../../../src/games/lcr/odds/computeOdds';
import { OddsSolver } from '../../../../src/games/lcr/odds/exact/OddsSolver';
import { OddsEstimator } from '../../../../src/games/lcr/odds/simulation/OddsEstimator';
import { createOpening, expectNear } from './support';

describe('an estimate', () => {
  test('for eight players agrees with the exact odds', () => {
    const odds = computeOdds(createOpening(8), { margin: 0.002 });
    const exact = [
      0.12184598, 0.12011331, 0.121155, 0.1237539, 0.12689321, 0.12945476, 0.1298647, 0.12691913,
    ];
    expect(odds).toMatchObject({ method: 'estimate', noWinner: 0 });
    expect(odds.margin).toBeLessThanOrEqual(0.002);
    expectNear(odds.win, exact, 2 * odds.margin);
    expectNear([odds.expectedTurns], [101.87124], 1);
  });

  test.each(['standard', 'dot-to-win', 'wild'] as const)(
    'under %s has chances that add up to one',
    (rules) => {
      const { win, noWinner } = computeOdds(createOpening(9, 3, rules), { margin: 0.02 });
      expect(sum(win) + noWinner).toBeCloseTo(1, 8);
    },
  );

  test('depends on the seed alone, not on what was solved before', () => {
    const estimate = (seed: number): unknown => computeOdds(createOpening(7), { margin: 0.01, seed });
    const first = estimate(1);
    computeOdds({ chips: [2, 2, 2, 1, 1, 1, 1] });
    expect(estimate(1)).toEqual(first);
    expect(estimate(2)).not.toEqual(first);
  });

  test.each([
    ['standard', 0],
    ['standard', 4],
    ['dot-to-win', 2],
  ] as const)(
    'under %s, solved from %i chips, is within its margin 95%% of the time',
    (rules, solvedChips) => {
      const position = createOpening(3, 3, rules);
      const exact = computeOdds(position).win;
      const solver = new OddsSolver(position);
      while (solver.chips < solvedChips) solver.advance();
      const hits = Array.from({ length: 400 }, (_, seed) => {
        const estimate = new OddsEstimator(position, seed, solver, solvedChips);
        estimate.refine(20_000);
        const { win, margin } = estimate.odds;
        return win.map((chance, seat) => Number(Math.abs(chance - exact[seat]) <= margin));
      }).flat();
      expect(sum(hits) / hits.length).toBeGreaterThan(0.93);
      expect(sum(hits) / hits.length).toBeLessThan(0.98);
    },
  );

  test('has a margin of 1 when the trial games do not end', () => {
    expect(computeOdds(createOpening(50, 50, 'wild'), { margin: 0.5 }).margin).toBe(1);
  });
});

test.each([createOpening(5), createOpening(12), createOpening(4, 3, 'wild')])(
  'progress only rises, and ends at one: %j',
  (position) => {
    const reports: number[] = [];
    computeOdds(position, { margin: 0.003, onProgress: (done) => reports.push(done) });
    expect(reports.length).toBeGreaterThan(2);
    expect(reports).toEqual(reports.toSorted((a, b) => a - b));
    expect(reports.at(-1)).toBe(1);
  },
);

test.each<[OddsQuery, OddsOptions, string]>([
  [{ chips: [3] }, {}, '2 to 50 players, not of 1'],
  [createOpening(51), {}, '2 to 50 players, not of 51'],
  [{ chips: [3, -1] }, {}, 'cannot hold -1 chips'],
  [{ chips: [3, 1.5] }, {}, 'cannot hold 1.5 chips'],
  [{ chips: [3, NaN] }, {}, 'must be a number, not NaN'],
  [{ chips: [0, 0] }, {}, '1 to 2,500 chips in all, not 0'],
  [{ chips: [2500, 1] }, {}, 'not 2,501'],
  [{ chips: [3, 3], turn: 2 }, {}, 'no seat 2'],
  [{ chips: [3, 3], pot: -1 }, {}, 'The pot must hold'],
  [{ chips: [3, 3], rules: 'poker' as 'wild' }, {}, 'not "poker"'],
  [createOpening(3), { margin: 0 }, 'margin must be above 0'],
  [{ chips: [4, 3, 3, 3, 3, 3, 3, 3] }, { exact: true }, '8 players go up to 24 chips in all, not 25'],
  [createOpening(8, 3, 'wild'), { exact: true }, '8 players go up to 17 chips under wild'],
  [
    { ...createOpening(7, 3, 'wild'), pot: 1 },
    { exact: true },
    '21 chips under wild, the pot included, not 22',
  ],
  [{ ...createOpening(2, 3, 'wild'), pot: 1_000_000 }, { exact: true }, 'the pot included, not 1000006'],
])('refuses %j with %j', (query, options, message) => {
  expect(() => computeOdds(query, options)).toThrow(InputError);
  expect(() => computeOdds(query, options)).toThrow(message);
});
