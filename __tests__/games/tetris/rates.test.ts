import { formatRate, RATES } from '../../../src/games/tetris/engine/rates';

const ROUND = { pieces: 120, attack: 45, garbageCleared: 18, time: 90_000 };

test('APM is the attack in a minute', () => expect(RATES.apm.of(ROUND)).toBeCloseTo(30));

test('PPS is the pieces in a second', () => expect(RATES.pps.of(ROUND)).toBeCloseTo(4 / 3));

test('VS is the attack and the cleared garbage in 100 seconds', () =>
  expect(RATES.vs.of(ROUND)).toBeCloseTo(70));

test('APP is the attack for each piece', () => expect(RATES.app.of(ROUND)).toBeCloseTo(0.375));

test('there is no VS if the cleared garbage was not recorded', () =>
  expect(RATES.vs.of({ ...ROUND, garbageCleared: undefined })).toBeUndefined());

test.each(Object.values(RATES))('$label shows a dash during the countdown', (rate) =>
  expect(formatRate(rate, { pieces: 0, attack: 0, garbageCleared: 0, time: -1500 })).toBe('-'),
);
