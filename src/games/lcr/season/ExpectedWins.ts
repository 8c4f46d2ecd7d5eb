import * as v from 'valibot';
import type { RecordSummary } from '../../../storage/RecordIndex';
import { formatSigned } from '../../../text/format';
import { shortenNames } from '../../../text/text';
import { lcrResultSchema } from '../gameType';
import { toNameKey } from '../model/LcrSetup';
import type { LcrPosition } from '../odds/types';

export interface WinCount {
  readonly name: string;
  games: number;
  wins: number;
  /** The sum of their chances at the start of each game. Unknown until the odds of every table are. */
  expected: number | undefined;
}

/** The games that chance decided, grouped by the position in which they started. */
export class ExpectedWins {
  /** One for each different table, with the first roller in seat 0. */
  readonly openings: LcrPosition[] = [];
  private readonly tables: Map<
    string,
    { opening: LcrPosition; games: { inTurn: string[]; winner: string | null }[] }
  > = new Map();

  constructor(summaries: readonly RecordSummary[]) {
    for (const { result, practice, objection } of summaries) {
      if (practice || objection || !v.is(lcrResultSchema, result) || result.fixedDice || result.corrected)
        continue;
      const { players, chips, rules, first, winner } = result;
      const name = `${players.length} ${chips} ${rules}`;
      const table = this.tables.get(name) ?? {
        opening: { chips: players.map(() => chips), turn: 0, rules, pot: 0 },
        games: [],
      };
      if (table.games.length === 0) this.openings.push(table.opening);
      this.tables.set(name, table);
      table.games.push({ inTurn: [...players.slice(first), ...players.slice(0, first)], winner });
    }
  }

  /** Most wins first. */
  standings(chancesAt: (opening: LcrPosition) => readonly number[] | undefined): WinCount[] {
    const byName = new Map<string, WinCount>();
    // Saves working out a name's key again for each of thousands of games.
    const bySpelling = new Map<string, WinCount>();
    const standingOf = (name: string): WinCount => {
      const standing = byName.get(toNameKey(name)) ?? { name, games: 0, wins: 0, expected: 0 };
      byName.set(toNameKey(name), standing);
      bySpelling.set(name, standing);
      return standing;
    };
    for (const { opening, games } of this.tables.values()) {
      const chances = chancesAt(opening);
      for (const { inTurn, winner } of games) {
        inTurn.forEach((name, seat) => {
          const standing = bySpelling.get(name) ?? standingOf(name);
          // Two seats of one game may since have been merged into one person.
          const isFirstSeat = inTurn.indexOf(name) === seat;
          standing.games += Number(isFirstSeat);
          standing.wins += Number(isFirstSeat && name === winner);
          standing.expected =
            chances && standing.expected !== undefined ? standing.expected + chances[seat] : undefined;
        });
      }
    }
    return [...byName.values()].sort((a, b) => b.wins - a.wins || b.games - a.games);
  }
}

export function standingRows(standings: readonly WinCount[]): string[][] {
  const names = shortenNames(
    standings.map(({ name }) => name),
    24,
  );
  const rows = standings.map(({ games, wins, expected }, index) => {
    const luck = expected === undefined ? '…' : formatSigned(wins - expected, 1);
    return [names[index], String(games), String(wins), expected?.toFixed(1) ?? '…', luck];
  });
  return [['Player', 'Games', 'Wins', 'Predicted', 'Luck'], ...rows];
}
