import { playToEnd } from '../../../src/core/GameType';
import { sum } from '../../../src/core/numbers';
import { getMatchLockTimes, getPaceSeries } from '../../../src/games/tetris/play/pace';
import {
  formatMatchTrend,
  getMatchTrends,
  type PlayedMatch,
} from '../../../src/games/tetris/records/matchTrends';
import { createTestMatchSetup, recordMatch } from '../../support/matches';

describe('a match of three rounds', () => {
  const { replay, locks } = recordMatch(createTestMatchSetup(), (round) => (round === 2 ? 0 : 1));
  const { finishedRounds, totals } = playToEnd(replay).state;

  test('keeps the winner of each round', () =>
    expect(finishedRounds.map(({ winner }) => winner)).toEqual([0, 1, 0]));

  test.each([0, 1])('keeps the pieces of seat %i in each round', (seat) =>
    expect(finishedRounds.map((round) => round.totals[seat].pieces)).toEqual(
      locks[seat].map((round) => round.length),
    ),
  );

  test('has the time of its rounds together', () =>
    expect(totals[1].time).toBe(sum(finishedRounds.map((round) => round.totals[1].time))));

  test('has lock times for each seat, without the countdowns and breaks', () => {
    const [winner, loser] = getMatchLockTimes(replay);
    expect(winner).toHaveLength(totals[0].pieces);
    expect(loser).toEqual(loser.toSorted((a, b) => a - b));
    expect(loser.at(-1)).toBe(totals[1].time);
  });
});

describe('the pace chart', () => {
  const evenly = (count: number, ms: number) => Array.from({ length: count }, (_, i) => (i + 1) * ms);

  test('is level for each player who keeps an even pace', () => {
    const [quick, slow] = getPaceSeries([evenly(35, 400), evenly(7, 2000)]).paces;
    expect(quick).toEqual(Array(11).fill(expect.closeTo(2.5)));
    expect(slow).toEqual(Array(11).fill(expect.closeTo(0.5)));
  });

  test('has evenly spaced times, even if pieces came in a burst', () =>
    expect(getPaceSeries([[...evenly(11, 10), 12_000]]).labels).toEqual(['0:03', '0:06', '0:09', '0:12']));

  test('shows tenths of a second in a short game', () =>
    expect(getPaceSeries([evenly(9, 100)]).labels).toEqual(['0:00.3', '0:00.6', '0:00.9']));

  test('has no points if nothing was placed', () => expect(getPaceSeries([[], []]).labels).toEqual([]));
});

describe('a trend of matches', () => {
  const createMatch = (attack: number, isWon: boolean, garbageCleared?: number): PlayedMatch => ({
    title: 'League',
    isWon,
    totals: { pieces: 60, attack, garbageCleared, time: 60_000 },
  });
  const getRow = (...newestFirst: PlayedMatch[]) =>
    formatMatchTrend(getMatchTrends(newestFirst)[0], { hasChanges: true });
  const tenTimes = (match: PlayedMatch) => Array<PlayedMatch>(10).fill(match);

  test('averages the last ten, and compares them with the ten before', () =>
    expect(getRow(...tenTimes(createMatch(30, true, 6)), ...tenTimes(createMatch(18, false, 24)))).toEqual([
      'League',
      '20',
      '30.0 +12.0',
      '1.00',
      '60.0 -10.0',
      '0.50 +0.20',
      '100 +100',
    ]));

  test('leaves a match out of VS alone if its cleared garbage is unknown', () =>
    expect(getRow(createMatch(30, true, 6), createMatch(18, false))).toEqual([
      'League',
      '2',
      '24.0',
      '1.00',
      '60.0',
      '0.40',
      '50',
    ]));
});
