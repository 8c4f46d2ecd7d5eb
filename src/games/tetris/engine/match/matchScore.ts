import type { Game } from '../Game';

/** What one seat did in a round, or in several rounds together. */
export interface SeatTotals {
  readonly pieces: number;
  readonly lines: number;
  readonly score: number;
  /** The rows of garbage that clears made, before cancelling. */
  readonly attack: number;
  /** The rows that were left to send after cancelling. */
  readonly sent: number;
  readonly garbageCleared: number;
  /** The milliseconds for which the board was in play. */
  readonly time: number;
}

/** A round that has been decided. It has no winner if it was drawn. */
export interface FinishedRound {
  readonly winner: number | null;
  readonly totals: readonly SeatTotals[];
}

/** The score of a match after the rounds that have been decided. */
export interface MatchScore {
  readonly wins: readonly number[];
  readonly draws: number;
  readonly totals: readonly SeatTotals[];
  readonly finishedRounds: readonly FinishedRound[];
}

const NO_TOTALS: SeatTotals = {
  pieces: 0,
  lines: 0,
  score: 0,
  attack: 0,
  sent: 0,
  garbageCleared: 0,
  time: 0,
};

export function createMatchScore(seats: number): MatchScore {
  return {
    wins: Array<number>(seats).fill(0),
    draws: 0,
    totals: Array<SeatTotals>(seats).fill(NO_TOTALS),
    finishedRounds: [],
  };
}

function addGame(totals: SeatTotals, { tally, elapsed }: Game): SeatTotals {
  return {
    pieces: totals.pieces + tally.pieces,
    lines: totals.lines + tally.lines,
    score: totals.score + tally.score,
    attack: totals.attack + tally.attack,
    sent: totals.sent + tally.sent,
    garbageCleared: totals.garbageCleared + tally.garbageCleared,
    time: totals.time + Math.max(0, elapsed),
  };
}

export function addRound(
  { wins, draws, totals, finishedRounds }: MatchScore,
  games: readonly Game[],
  winner: number | null,
): MatchScore {
  return {
    wins: wins.map((count, seat) => count + Number(seat === winner)),
    draws: draws + Number(winner === null),
    totals: games.map((game, seat) => addGame(totals[seat], game)),
    finishedRounds: [...finishedRounds, { winner, totals: games.map((game) => addGame(NO_TOTALS, game)) }],
  };
}

/**
 * Returns the winning seat, null for a draw, or undefined while play goes on. As many drawn rounds as it takes to win
 * also end a match, because idle boards would otherwise play for ever.
 */
export function getMatchWinner({ wins, draws }: MatchScore, rounds: number): number | null | undefined {
  const mostWins = Math.max(...wins);
  if (mostWins < rounds && draws < rounds) return undefined;
  return wins.indexOf(mostWins) === wins.lastIndexOf(mostWins) ? wins.indexOf(mostWins) : null;
}
