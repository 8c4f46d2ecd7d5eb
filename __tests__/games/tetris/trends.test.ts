import { formatTrend, getTrends } from '../../../src/games/tetris/records/trends';
import { createSummary, type RecordSummary } from '../../../src/storage/RecordIndex';

function createSprint(
  seconds: number,
  finesseFaults: number,
  overrides: Partial<RecordSummary> = {},
): RecordSummary {
  const timeMs = seconds * 1000;
  return createSummary({
    ...{ name: '', stamp: '', finishedAt: '', outcome: '', practice: false },
    ...{ game: 'tetris', mode: 'sprint', title: 'Sprint' },
    rank: { category: 'Sprint', value: timeMs, unit: 'ms' },
    ...overrides,
    result: { pieces: 100, timeMs, finesseFaults, helped: false, ...overrides.result },
  });
}

const getRows = (...newestFirst: RecordSummary[]) => getTrends(newestFirst).map(formatTrend);
const tenTimes = (game: RecordSummary) => Array<RecordSummary>(10).fill(game);

test('the average covers the last ten games, and the trend is the change from the ten before', () =>
  expect(
    getRows(...tenTimes(createSprint(50, 4)), ...tenTimes(createSprint(80, 10)), createSprint(500, 99)),
  ).toEqual([['Sprint', '21', '0:50.00', '2.00', '+0.75', '4.0', '-6.0']]));

test('a few games have an average but no trend', () =>
  expect(getRows(createSprint(50, 4), createSprint(100, 7))).toEqual([
    ['Sprint', '2', '1:15.00', '1.50', '', '5.5', ''],
  ]));

test('a race is grouped with its mode, and an unfinished Sprint counts for pace but not for time', () =>
  expect(
    getRows(createSprint(25, 0, { title: 'Sprint race', rank: undefined }), createSprint(50, 0)),
  ).toEqual([['Sprint', '2', '0:50.00', '3.00', '', '0.0', '']]));

test('Classic has a pace but no finesse figure', () =>
  expect(getRows(createSprint(50, 0, { mode: 'classic', title: 'Classic', rank: undefined }))).toEqual([
    ['Classic', '1', '-', '2.00', '', '-', ''],
  ]));

test.each<[string, Partial<RecordSummary>]>([
  ['practice', { practice: true }],
  ['an unverified game', { objection: 'it ends otherwise' }],
  ['a game with help', { result: { helped: true } }],
  ['a false start', { result: { pieces: 9 } }],
  ['a game that took no time', { result: { timeMs: 0 } }],
])('%s is left out', (_, overrides) => expect(getRows(createSprint(50, 0, overrides))).toEqual([]));
