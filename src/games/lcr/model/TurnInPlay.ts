import { type Face, MOST_DICE } from './Die';
import { rulesOf, victimsOf } from './houseRules';
import { Player } from './Player';
import { Pot } from './Pot';
import { type LcrSetup, neighboursOf, seatBeside } from './table';
import type { Holder, Standing, Transfer, Turn } from './Turn';

/** The rules of one turn: moves the chips, and says how the table then stands. */
export class TurnInPlay {
  private readonly players: Player[];
  private readonly pot: Pot;
  private readonly seat: number;
  private readonly number: number;
  private readonly transfers: Transfer[];
  private faces: readonly Face[];
  private wilds: number;

  /** Starts the next turn, or takes up one that was waiting for a victim. */
  constructor(
    private readonly table: LcrSetup,
    private readonly before: Standing,
  ) {
    const { chips, pot, seat, turn, wilds } = before;
    const waiting = wilds > 0 ? turn : undefined;
    this.players = table.players.map((name, at) => new Player(name, chips[at]));
    this.pot = new Pot(pot);
    this.seat = seat;
    this.number = waiting?.number ?? (turn?.number ?? 0) + 1;
    this.transfers = [...(waiting?.transfers ?? [])];
    this.faces = waiting?.faces ?? [];
    this.wilds = wilds;
  }

  roll(faces: readonly Face[]): void {
    this.faces = faces;
    for (const face of faces) {
      if (face === 'L' || face === 'R') this.pay(this.seat, neighboursOf(this.table, this.before)[face]);
      if (face === 'C') this.pay(this.seat, 'pot');
      if (face === 'W') this.wilds++;
    }
    if (this.wilds === MOST_DICE) this.takePot();
  }

  take(victim: number): void {
    this.pay(victim, this.seat);
    this.wilds--;
  }

  finish(): Standing & { readonly turn: Turn } {
    this.spendWildsWithoutChoice();
    const { number, seat, faces, transfers, wilds } = this;
    const { gone, withdrawn } = this.before;
    const standing = {
      chips: this.chips,
      pot: this.pot.chips,
      seat,
      turn: { number, seat, faces, transfers },
      wilds,
      ...(gone && { gone }),
      ...(withdrawn && { withdrawn }),
    };
    if (wilds > 0) return standing;
    const winner = this.winner();
    return winner === undefined
      ? { ...standing, seat: seatBeside(this.before, seat, 1) }
      : { outcome: { winner }, ...standing };
  }

  private get chips(): number[] {
    return this.players.map((player) => player.chips);
  }

  private pay(from: number, to: Holder): void {
    this.players[from].payTo(to === 'pot' ? this.pot : this.players[to]);
    this.transfers.push({ from, to, chips: 1 });
  }

  private takePot(): void {
    const chips = this.pot.empty();
    this.players[this.seat].receive(chips);
    this.transfers.push({ from: 'pot', to: this.seat, chips });
    this.wilds = 0;
  }

  private spendWildsWithoutChoice(): void {
    while (this.wilds > 0) {
      const victims = victimsOf(this.chips, this.seat);
      if (victims.length > 1) return;
      if (victims.length === 1) this.take(victims[0]);
      else this.wilds = 0;
    }
  }

  /** The winning seat, null if nobody can win any more, or undefined while play goes on. */
  private winner(): number | null | undefined {
    const holders = this.chips.flatMap((chips, seat) => (chips > 0 ? [seat] : []));
    if (holders.length === 0) return null;
    if (holders.length > 1) return undefined;
    // An L, C or R pays a chip, and a W takes one from any other holder. With neither, the roller held all throughout.
    const hasHeldOn = holders[0] === this.seat && this.transfers.every(({ from }) => from === 'pot');
    return hasHeldOn || !rulesOf(this.table.rules).needsDots ? holders[0] : undefined;
  }
}
