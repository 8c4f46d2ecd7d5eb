import type { LCRGame } from '../model/LCRGame';
import { seatedAt } from '../model/table';
import type { Standing } from '../model/Turn';
import type { Odds, OddsSource, Position } from './types';

export interface Swing {
  readonly seat: number;
  readonly turn: number;
  readonly from: number;
  readonly to: number;
}

/** Everyone's chance to win through one game, as far as it has been found. */
export class Chances {
  /** The start, and the table after each turn with dice. An empty turn changes nobody's chance. */
  story: readonly Standing[] = [];
  private readonly positions: WeakMap<Standing, Position> = new WeakMap();

  constructor(
    private readonly game: LCRGame,
    private readonly live: OddsSource,
  ) {}

  /** Call after the game has changed. */
  follow(): void {
    const standings = this.game.recentStandings;
    this.story = standings.filter((_, index) => standings.at(index + 1)?.turn?.faces.length !== 0);
    this.live.follow(this.open);
  }

  /** The positions of the story in which anyone can still win. */
  get open(): Position[] {
    return this.story.filter(({ outcome }) => !outcome).map((standing) => this.positionOf(standing));
  }

  close(): void {
    this.live.close();
  }

  /** Whether the game practically never ends, by the latest answer. It then has no odds. */
  get neverEnds(): boolean {
    const answerAt = (standing: Standing | undefined): Odds | undefined =>
      standing && !standing.outcome ? this.live.oddsOf(this.positionOf(standing)) : undefined;
    return !this.game.isOver && answerAt(this.story.findLast(answerAt))?.neverEnds === true;
  }

  /** Returns the odds at one moment, if any are known that say something. */
  at(standing: Standing | undefined): Odds | undefined {
    if (!standing) return undefined;
    if (!standing.outcome) {
      const odds = this.live.oddsOf(this.positionOf(standing));
      if (!odds || odds.neverEnds || odds.margin >= 1) return undefined;
      if (!standing.gone) return odds;
      const seated = seatedAt(standing);
      return { ...odds, win: standing.chips.map((_, seat) => odds.win[seated.indexOf(seat)] ?? 0) };
    }
    const { winner } = standing.outcome;
    const win = standing.chips.map((_, seat) => Number(seat === winner));
    return { method: 'exact', margin: 0, win, noWinner: Number(winner === null), expectedTurns: 0 };
  }

  /** The moments whose odds are known, oldest first. */
  get known(): { standing: Standing; odds: Odds }[] {
    return this.story.flatMap((standing) => {
      const odds = this.at(standing);
      return odds ? [{ standing, odds }] : [];
    });
  }

  /** The largest change that one roll made to one player's chance. */
  get biggestSwing(): Swing | undefined {
    let biggest: Swing | undefined;
    this.story.forEach((standing, index) => {
      const [before, after] = [this.at(this.story[index - 1]), this.at(standing)];
      if (!before || !after) return;
      after.win.forEach((to, seat) => {
        const from = before.win[seat];
        if (!biggest || Math.abs(to - from) > Math.abs(biggest.to - biggest.from))
          biggest = { seat, turn: standing.turn?.number ?? 0, from, to };
      });
    });
    return biggest;
  }

  lowestPoint(seat: number): { turn: number; chance: number } | undefined {
    const points = this.known.map(({ standing, odds }) => ({
      turn: standing.turn?.number ?? 0,
      chance: odds.win[seat],
    }));
    return points.length > 1
      ? points.reduce((lowest, point) => (point.chance < lowest.chance ? point : lowest))
      : undefined;
  }

  private positionOf(standing: Standing): Position {
    const position = this.positions.get(standing) ?? {
      chips: seatedAt(standing).map((seat) => standing.chips[seat]),
      turn: seatedAt(standing).indexOf(standing.seat),
      pot: standing.pot,
      rules: this.game.table.rules,
    };
    this.positions.set(standing, position);
    return position;
  }
}
