// The pace of play through a finished game, for the chart in its results.

import { createInitialModel, type Replay } from '../../../core/GameType';
import { stepThroughLog } from '../../../core/Playback';
import { formatStopwatch } from '../../../text/format';
import type { Match } from '../engine/match/Match';
import { RATES } from '../engine/rates';

const MAX_POINTS = 20;
/** A span with fewer pieces than this would not give a steady value. */
const MIN_PIECES_PER_SPAN = 3;

/** The playing time of each lock of one player, in milliseconds and in order. */
export type LockTimes = readonly number[];

/** The pace of each player over equal spans of playing time. */
export interface PaceSeries {
  /** The time at which each span ends. */
  readonly labels: readonly string[];
  /** For each player, the pieces a second in each span. */
  readonly paces: readonly (readonly number[])[];
}

/** Returns each seat's lock times. The rounds follow each other without their countdowns and breaks. */
export function getMatchLockTimes(replay: Replay<unknown, Match>): LockTimes[] {
  const match = createInitialModel(replay);
  const lockTimes = match.games.map((): number[] => []);
  let roundStart = 0;
  for (const { events } of stepThroughLog(match, replay.log)) {
    for (const event of events) {
      if (event.type === 'roundStarted') roundStart = Math.max(...match.state.totals.map(({ time }) => time));
      if (event.type === 'locked') lockTimes[event.seat].push(roundStart + match.games[event.seat].elapsed);
    }
  }
  return lockTimes;
}

export function getPaceSeries(players: readonly LockTimes[]): PaceSeries {
  const duration = Math.max(...players.map((times) => times.at(-1) ?? 0));
  const mostPieces = Math.max(...players.map((times) => times.length));
  const count = duration > 0 ? Math.min(MAX_POINTS, Math.floor(mostPieces / MIN_PIECES_PER_SPAN)) : 0;
  const span = duration / count;
  const ends = Array.from({ length: count }, (_, index) => (duration * (index + 1)) / count);
  const getPace = (times: LockTimes, end: number): number => {
    const pieces = countPieces(times, end) - countPieces(times, end - span);
    return RATES.pps.of({ pieces, attack: 0, time: span }) ?? 0;
  };
  return {
    labels: ends.map((end) => formatStopwatch(end, span < 1000 ? 1 : 0)),
    paces: players.map((times) => ends.map((end) => getPace(times, end))),
  };
}

/**
 * Counts the pieces placed by `time`. The piece in the air counts by the share of its time that has passed, so that
 * an even pace gives a level line.
 */
function countPieces(lockTimes: LockTimes, time: number): number {
  if (time <= 0) return 0;
  const placed = lockTimes.findIndex((lock) => lock > time);
  if (placed < 0) return lockTimes.length;
  const previous = lockTimes[placed - 1] ?? 0;
  return placed + (time - previous) / (lockTimes[placed] - previous);
}
