import type { Game } from '../Game';

export interface Totals {
  readonly pieces: number;
  readonly lines: number;
  readonly score: number;
  readonly attack: number;
  readonly time: number;
}

/** A match, as far as its rounds have been decided. */
export interface Standing {
  readonly wins: readonly number[];
  readonly draws: number;
  readonly totals: readonly Totals[];
}

export function firstStanding(seats: number): Standing {
  const none: Totals = { pieces: 0, lines: 0, score: 0, attack: 0, time: 0 };
  return { wins: Array<number>(seats).fill(0), draws: 0, totals: Array<Totals>(seats).fill(none) };
}

export function withRound(
  { wins, draws, totals }: Standing,
  games: readonly Game[],
  winner: number | null,
): Standing {
  return {
    wins: wins.map((count, seat) => count + Number(seat === winner)),
    draws: draws + Number(winner === null),
    totals: totals.map(({ pieces, lines, score, attack, time }, seat) => {
      const { tally, elapsed } = games[seat];
      return {
        pieces: pieces + tally.pieces,
        lines: lines + tally.lines,
        score: score + tally.score,
        attack: attack + tally.attack,
        time: time + Math.max(0, elapsed),
      };
    }),
  };
}

/**
 * Null for a draw, and undefined while play goes on. As many drawn rounds as it takes to win also end a match,
 * which idle boards would otherwise play for ever.
 */
export function winnerOf({ wins, draws }: Standing, rounds: number): number | null | undefined {
  const most = Math.max(...wins);
  if (most < rounds && draws < rounds) return undefined;
  return wins.indexOf(most) === wins.lastIndexOf(most) ? wins.indexOf(most) : null;
}
