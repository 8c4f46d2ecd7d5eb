import * as v from 'valibot';
import type { RecordSummary } from '../../../storage/RecordIndex';
import { formatSigned } from '../../../text/format';
import { shortenNames } from '../../../text/text';
import { lcrResultSchema } from '../gameType';
import { toNameKey } from '../model/LcrSetup';
import type { LcrPosition } from '../odds/types';

/** A person's games and wins, and the wins that the odds predicted. */
export interface WinCount {
  readonly name: string;
  games: number;
  wins: number;
  /**
   * The sum of the person's chances at the start of each game. Undefined until the odds of all their tables are
   * known.
   */
  expected: number | undefined;
}

/**
 * Compares each person's wins with the wins that the odds predicted. It counts only the games that chance decided,
 * and groups them by starting position, so that the odds of each position are needed only once.
 */
export class ExpectedWins {
  /** The distinct starting positions, each with the first roller in seat 0. */
  readonly startPositions: LcrPosition[] = [];
  private readonly tables: Map<
    string,
    { startPosition: LcrPosition; games: { turnOrder: string[]; winner: string | null }[] }
  > = new Map();

  constructor(summaries: readonly RecordSummary[]) {
    for (const { result, practice, objection } of summaries) {
      if (practice || objection || !v.is(lcrResultSchema, result) || result.fixedDice || result.corrected)
        continue;
      const { players, chips, rules, first, winner } = result;
      const key = `${players.length} ${chips} ${rules}`;
      const table = this.tables.get(key) ?? {
        startPosition: { chips: players.map(() => chips), turn: 0, rules, pot: 0 },
        games: [],
      };
      if (table.games.length === 0) this.startPositions.push(table.startPosition);
      this.tables.set(key, table);
      table.games.push({ turnOrder: [...players.slice(first), ...players.slice(0, first)], winner });
    }
  }

  /**
   * Returns each person's counts, most wins first. `getChances` returns each seat's chance to win, if that is known
   * yet.
   */
  getWinCounts(getChances: (startPosition: LcrPosition) => readonly number[] | undefined): WinCount[] {
    const byName = new Map<string, WinCount>();
    // Avoids computing a name's key again for each of thousands of games.
    const bySpelling = new Map<string, WinCount>();
    const getOrCreateCount = (name: string): WinCount => {
      const count = byName.get(toNameKey(name)) ?? { name, games: 0, wins: 0, expected: 0 };
      byName.set(toNameKey(name), count);
      bySpelling.set(name, count);
      return count;
    };
    for (const { startPosition, games } of this.tables.values()) {
      const chances = getChances(startPosition);
      for (const { turnOrder, winner } of games) {
        turnOrder.forEach((name, seat) => {
          const count = bySpelling.get(name) ?? getOrCreateCount(name);
          // Two seats of one game may since have been merged into one person.
          const isFirstSeat = turnOrder.indexOf(name) === seat;
          count.games += Number(isFirstSeat);
          count.wins += Number(isFirstSeat && name === winner);
          count.expected =
            chances && count.expected !== undefined ? count.expected + chances[seat] : undefined;
        });
      }
    }
    return [...byName.values()].sort((a, b) => b.wins - a.wins || b.games - a.games);
  }
}

/** Returns a heading row, and a row of cells for each person. */
export function formatWinCountRows(counts: readonly WinCount[]): string[][] {
  const names = shortenNames(
    counts.map(({ name }) => name),
    24,
  );
  const rows = counts.map(({ games, wins, expected }, index) => {
    const luck = expected === undefined ? '…' : formatSigned(wins - expected, 1);
    return [names[index], String(games), String(wins), expected?.toFixed(1) ?? '…', luck];
  });
  return [['Player', 'Games', 'Wins', 'Predicted', 'Luck'], ...rows];
}
