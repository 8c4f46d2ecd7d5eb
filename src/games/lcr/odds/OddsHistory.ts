import type { LcrModel } from '../model/LcrModel';
import { getOccupiedSeats, type TableState } from '../model/TableState';
import type { LcrPosition, Odds, OddsSource } from './types';

/** A change in one seat's chance to win, made by one turn. */
export interface OddsSwing {
  readonly seat: number;
  readonly turn: number;
  readonly from: number;
  readonly to: number;
}

/** Tracks every player's chance to win over the course of one game, as far as the odds have been computed. */
export class OddsHistory {
  /** The table at the start and after each turn with dice. A turn without dice changes nobody's chance. */
  states: readonly TableState[] = [];
  private readonly positions: WeakMap<TableState, LcrPosition> = new WeakMap();

  constructor(
    private readonly game: LcrModel,
    private readonly source: OddsSource,
  ) {}

  /** Reads the game's states again and requests their odds. Call it after the game has changed. */
  update(): void {
    const recentStates = this.game.recentStandings;
    this.states = recentStates.filter((_, index) => recentStates.at(index + 1)?.turn?.faces.length !== 0);
    this.source.setPositions(this.undecidedPositions);
  }

  /** The positions in `states` at which the game is not yet over. */
  get undecidedPositions(): LcrPosition[] {
    return this.states.filter(({ outcome }) => !outcome).map((state) => this.getPosition(state));
  }

  close(): void {
    this.source.close();
  }

  /** Whether the latest answer says that the game practically never ends. Such a game has no odds. */
  get neverEnds(): boolean {
    const getAnswer = (state: TableState | undefined): Odds | undefined =>
      state && !state.outcome ? this.source.getOdds(this.getPosition(state)) : undefined;
    return !this.game.isOver && getAnswer(this.states.findLast(getAnswer))?.neverEnds === true;
  }

  /** Returns the odds at a state of the table, or undefined if there are no meaningful odds for it yet. */
  getOddsAt(state: TableState | undefined): Odds | undefined {
    if (!state) return undefined;
    // A latecomer has a chance of 0 in the states before they joined.
    const seats = [...this.game.standing.chips.keys()];
    if (!state.outcome) {
      const odds = this.source.getOdds(this.getPosition(state));
      if (!odds || odds.neverEnds || odds.margin >= 1) return undefined;
      if (!state.gone && !this.game.standing.order) return odds;
      const seated = getOccupiedSeats(state);
      return { ...odds, win: seats.map((seat) => odds.win[seated.indexOf(seat)] ?? 0) };
    }
    const { winner } = state.outcome;
    const win = seats.map((seat) => Number(seat === winner));
    return { method: 'exact', margin: 0, win, noWinner: Number(winner === null), expectedTurns: 0 };
  }

  /** The states whose odds are known, oldest first. */
  get knownOdds(): { state: TableState; odds: Odds }[] {
    return this.states.flatMap((state) => {
      const odds = this.getOddsAt(state);
      return odds ? [{ state, odds }] : [];
    });
  }

  /** The largest change that a single roll made to any player's chance. */
  get biggestSwing(): OddsSwing | undefined {
    let biggest: OddsSwing | undefined;
    this.states.forEach((state, index) => {
      const [before, after] = [this.getOddsAt(this.states[index - 1]), this.getOddsAt(state)];
      if (!before || !after) return;
      after.win.forEach((to, seat) => {
        const from = before.win[seat];
        if (!biggest || Math.abs(to - from) > Math.abs(biggest.to - biggest.from))
          biggest = { seat, turn: state.turn?.number ?? 0, from, to };
      });
    });
    return biggest;
  }

  /**
   * Returns the turn at which a seat's chance was lowest. Returns undefined unless the odds of two states are known.
   */
  findLowestPoint(seat: number): { turn: number; chance: number } | undefined {
    const points = this.knownOdds.map(({ state, odds }) => ({
      turn: state.turn?.number ?? 0,
      chance: odds.win[seat],
    }));
    return points.length > 1
      ? points.reduce((lowest, point) => (point.chance < lowest.chance ? point : lowest))
      : undefined;
  }

  /**
   * Returns the position for a state, without the players who have left. It is cached, because odds are looked up by
   * object identity.
   */
  private getPosition(state: TableState): LcrPosition {
    const position = this.positions.get(state) ?? {
      chips: getOccupiedSeats(state).map((seat) => state.chips[seat]),
      turn: getOccupiedSeats(state).indexOf(state.seat),
      pot: state.pot,
      rules: this.game.table.rules,
    };
    this.positions.set(state, position);
    return position;
  }
}
