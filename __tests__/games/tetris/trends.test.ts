import { formatTrend, getTrends } from '../../../src/games/tetris/records/trends';
import { createSummary, type RecordSummary } from '../../../src/storage/RecordIndex';

function sprint(seconds: number, finesseFaults: number, more: Partial<RecordSummary> = {}): RecordSummary {
  const timeMs = seconds * 1000;
  return createSummary({
    ...{ name: '', stamp: '', finishedAt: '', outcome: '', practice: false },
    ...{ game: 'tetris', mode: 'sprint', title: 'Sprint' },
    rank: { category: 'Sprint', value: timeMs, unit: 'ms' },
    ...more,
    result: { pieces: 100, timeMs, finesseFaults, helped: false, ...more.result },
  });
}

const rowsOf = (...newestFirst: RecordSummary[]) => getTrends(newestFirst).map(formatTrend);
const ten = (game: RecordSummary) => Array<RecordSummary>(10).fill(game);

test('an average is of the last ten games, and a trend is the change from the ten before', () =>
  expect(rowsOf(...ten(sprint(50, 4)), ...ten(sprint(80, 10)), sprint(500, 99))).toEqual([
    ['Sprint', '21', '0:50.00', '2.00', '+0.75', '4.0', '-6.0'],
  ]));

test('a few games have an average, and no trend', () =>
  expect(rowsOf(sprint(50, 4), sprint(100, 7))).toEqual([['Sprint', '2', '1:15.00', '1.50', '', '5.5', '']]));

test('a race counts with its mode, and an unfinished Sprint has a pace but no time', () =>
  expect(rowsOf(sprint(25, 0, { title: 'Sprint race', rank: undefined }), sprint(50, 0))).toEqual([
    ['Sprint', '2', '0:50.00', '3.00', '', '0.0', ''],
  ]));

test('Classic has a pace, and no finesse', () =>
  expect(rowsOf(sprint(50, 0, { mode: 'classic', title: 'Classic', rank: undefined }))).toEqual([
    ['Classic', '1', '-', '2.00', '', '-', ''],
  ]));

test.each<[string, Partial<RecordSummary>]>([
  ['practice', { practice: true }],
  ['an unverified game', { objection: 'it ends otherwise' }],
  ['a game with help', { result: { helped: true } }],
  ['a false start', { result: { pieces: 9 } }],
  ['a game that took no time', { result: { timeMs: 0 } }],
])('%s is left out', (_, more) => expect(rowsOf(sprint(50, 0, more))).toEqual([]));
