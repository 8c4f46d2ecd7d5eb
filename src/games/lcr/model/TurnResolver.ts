import { type Face, MAX_DICE } from './Die';
import { getHouseRules, getVictims } from './houseRules';
import type { LcrSetup } from './LcrSetup';
import { Player } from './Player';
import { Pot } from './Pot';
import {
  type ChipHolder,
  type ChipTransfer,
  getAdjacentSeat,
  getNeighbours,
  type TableState,
  type Turn,
} from './TableState';

/** Applies the rules of one turn: moves the chips, and works out the next state of the table. */
export class TurnResolver {
  private readonly players: Player[];
  private readonly pot: Pot;
  private readonly seat: number;
  private readonly number: number;
  private readonly transfers: ChipTransfer[];
  private faces: readonly Face[];
  private wilds: number;

  /** Starts the next turn, or continues a turn that was waiting for the choice of a victim. */
  constructor(
    private readonly table: LcrSetup,
    private readonly before: TableState,
  ) {
    const { chips, pot, seat, turn, wilds } = before;
    const pendingTurn = wilds > 0 ? turn : undefined;
    this.players = table.players.map((name, index) => new Player(name, chips[index]));
    this.pot = new Pot(pot);
    this.seat = seat;
    this.number = pendingTurn?.number ?? (turn?.number ?? 0) + 1;
    this.transfers = [...(pendingTurn?.transfers ?? [])];
    this.faces = pendingTurn?.faces ?? [];
    this.wilds = wilds;
  }

  roll(faces: readonly Face[]): void {
    this.faces = faces;
    for (const face of faces) {
      if (face === 'L' || face === 'R') this.pay(this.seat, getNeighbours(this.table, this.before)[face]);
      if (face === 'C') this.pay(this.seat, 'pot');
      if (face === 'W') this.wilds++;
    }
    if (this.wilds === MAX_DICE) this.takePot();
  }

  /** Spends a W to take a chip from `victim`. */
  takeChip(victim: number): void {
    this.pay(victim, this.seat);
    this.wilds--;
  }

  /** Returns the new state of the table. The turn stays with the roller if they must still choose a victim. */
  finish(): TableState & { readonly turn: Turn } {
    this.spendForcedWilds();
    const { number, seat, faces, transfers, wilds } = this;
    const { gone, withdrawn } = this.before;
    const state = {
      chips: this.chips,
      pot: this.pot.chips,
      seat,
      turn: { number, seat, faces, transfers },
      wilds,
      ...(gone && { gone }),
      ...(withdrawn && { withdrawn }),
    };
    if (wilds > 0) return state;
    const winningSeat = this.findWinner();
    return winningSeat === undefined
      ? { ...state, seat: getAdjacentSeat(this.before, seat, 1) }
      : { outcome: { winner: winningSeat }, ...state };
  }

  private get chips(): number[] {
    return this.players.map((player) => player.chips);
  }

  private pay(from: number, to: ChipHolder): void {
    this.players[from].payTo(to === 'pot' ? this.pot : this.players[to]);
    this.transfers.push({ from, to, chips: 1 });
  }

  private takePot(): void {
    const chips = this.pot.empty();
    this.players[this.seat].receive(chips);
    this.transfers.push({ from: 'pot', to: this.seat, chips });
    this.wilds = 0;
  }

  /** Spends the Ws that leave nothing to choose, because at most one other player has chips. */
  private spendForcedWilds(): void {
    while (this.wilds > 0) {
      const victims = getVictims(this.chips, this.seat);
      if (victims.length > 1) return;
      if (victims.length === 1) this.takeChip(victims[0]);
      else this.wilds = 0;
    }
  }

  /** Returns the winning seat, null if nobody can win any more, or undefined while play goes on. */
  private findWinner(): number | null | undefined {
    const holders = this.chips.flatMap((chips, seat) => (chips > 0 ? [seat] : []));
    if (holders.length === 0) return null;
    if (holders.length > 1) return undefined;
    // An L, C or R pays a chip, and a W takes a chip from any other holder. If neither happened, the roller was the
    // only holder for the whole turn.
    const hasKeptAllChips = holders[0] === this.seat && this.transfers.every(({ from }) => from === 'pot');
    return hasKeptAllChips || !getHouseRules(this.table.rules).needsDots ? holders[0] : undefined;
  }
}
