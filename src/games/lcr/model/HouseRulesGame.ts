import { wrapIndex } from '../../../core/numbers';
import { Die, type Face, MAX_DICE } from './Die';
import { getDieFaces, getHouseRules, getVictims } from './houseRules';
import { LCRGame } from './LCRGame';
import type { LcrSetup } from './LcrSetup';
import { Player } from './Player';
import { Pot } from './Pot';
import {
  type ChipTransfer,
  getPlayerNames,
  getSeatingState,
  type Neighbours,
  type TableState,
  type Turn,
} from './TableState';

/**
 * LCR as a real table plays it: with Ws, dot to win, either direction of play, latecomers and leavers. It
 * starts from a stored state, plays one turn, and returns the next state.
 */
export class HouseRulesGame extends LCRGame {
  private readonly roller: number;
  private readonly turnNumber: number;
  private readonly transfers: ChipTransfer[];
  /** The number of Ws that the roller has yet to spend. */
  private wilds: number;
  private hasTurnEnded: boolean = false;

  /** Starts the next turn, or continues a turn that was waiting for the choice of a victim. */
  constructor(
    private readonly table: LcrSetup,
    private readonly before: TableState,
  ) {
    const { chips, pot, seat, turn, wilds } = before;
    const faces = getDieFaces(table.rules);
    const names = getPlayerNames(table, before);
    super(
      names.map((name, index) => new Player(name, chips[index])),
      new Pot(pot),
      [new Die(faces), new Die(faces), new Die(faces)],
    );
    const pendingTurn = wilds > 0 ? turn : undefined;
    this.seat = this.roller = seat;
    this.lastRoll = turn?.faces ?? [];
    this.turnNumber = pendingTurn?.number ?? (turn?.number ?? 0) + 1;
    this.transfers = [...(pendingTurn?.transfers ?? [])];
    this.wilds = wilds;
  }

  /** Under dot to win, the only player with chips must also keep them for a turn, unless everyone else has left. */
  override get winner(): Player | undefined {
    const holder = super.winner;
    if (!holder || !getHouseRules(this.table.rules).needsDots) return holder;
    // An L, C or R pays a chip, and a W takes a chip from any other holder. If neither happened, the roller was the
    // only holder for the whole turn.
    const hasKeptAllChips =
      this.hasTurnEnded &&
      holder === this.players[this.roller] &&
      this.transfers.every(({ from }) => from === 'pot');
    const isAlone = this.before.gone?.length === this.players.length - 1;
    return hasKeptAllChips || isAlone ? holder : undefined;
  }

  /** The game also ends, with no winner, when the last chip goes to the pot. */
  override get isOver(): boolean {
    return super.isOver || this.players.every((player) => player.chips === 0);
  }

  /** How the game ended, or undefined while play goes on. */
  get outcome(): TableState['outcome'] {
    if (!this.isOver) return undefined;
    const { winner } = this;
    return { winner: winner ? this.players.indexOf(winner) : null };
  }

  /** The seats that the current player's L and R pay. */
  get neighbours(): Neighbours {
    return { L: this.leftSeat, R: this.rightSeat };
  }

  /** The seat that rolls after the current player. */
  get nextSeat(): number {
    return this.getSeatAfter(this.seat);
  }

  /** Spends a W to take a chip from `victim`, and ends the turn if no choice is left. */
  takeChip(victim: number): void {
    this.spendWild(victim);
    this.endTurn();
  }

  /** Returns the state after the turn. The turn stays with the roller if they must still choose a victim. */
  toTableState(): TableState & { readonly turn: Turn } {
    const { seat, transfers, wilds } = this;
    const state = {
      chips: this.chips,
      pot: this.pot.chips,
      seat,
      turn: { number: this.turnNumber, seat: this.roller, faces: this.lastRoll, transfers },
      wilds,
      ...getSeatingState(this.before),
    };
    // The dice move on after every finished turn but the last.
    const outcome = wilds === 0 && seat === this.roller ? this.outcome : undefined;
    return outcome ? { outcome, ...state } : state;
  }

  protected override playFace(face: Face): void {
    if (face === 'W') this.wilds++;
    else super.playFace(face);
  }

  protected override passChip(receiver: Player | Pot): void {
    super.passChip(receiver);
    const to = receiver instanceof Pot ? 'pot' : this.players.indexOf(receiver);
    this.transfers.push({ from: this.seat, to, chips: 1 });
  }

  /** Spends the Ws, which come after the other faces. The turn does not end while the roller has a victim to choose. */
  protected override endTurn(): void {
    if (this.wilds === MAX_DICE) this.takePot();
    this.spendForcedWilds();
    this.hasTurnEnded = this.wilds === 0;
    if (this.hasTurnEnded) super.endTurn();
  }

  protected override get leftSeat(): number {
    return this.table.pass === 'left' ? super.rightSeat : super.leftSeat;
  }

  protected override get rightSeat(): number {
    return this.table.pass === 'left' ? super.leftSeat : super.rightSeat;
  }

  protected override getSeatBefore(seat: number): number {
    const previous = this.findAdjacentSeat(seat, -1) ?? super.getSeatBefore(seat);
    return this.before.gone?.includes(previous) ? this.getSeatBefore(previous) : previous;
  }

  protected override getSeatAfter(seat: number): number {
    const next = this.findAdjacentSeat(seat, 1) ?? super.getSeatAfter(seat);
    return this.before.gone?.includes(next) ? this.getSeatAfter(next) : next;
  }

  /** Returns the seat next to `seat` if a latecomer has changed the order of play, and otherwise undefined. */
  private findAdjacentSeat(seat: number, direction: 1 | -1): number | undefined {
    const { order } = this.before;
    return order?.[wrapIndex(order.indexOf(seat) + direction, order.length)];
  }

  private get chips(): number[] {
    return this.players.map((player) => player.chips);
  }

  private spendWild(victim: number): void {
    this.players[victim].payTo(this.currentPlayer);
    this.transfers.push({ from: victim, to: this.seat, chips: 1 });
    this.wilds--;
  }

  private takePot(): void {
    const chips = this.pot.empty();
    this.currentPlayer.receive(chips);
    this.transfers.push({ from: 'pot', to: this.seat, chips });
    this.wilds = 0;
  }

  /** Spends the Ws that leave nothing to choose, because at most one other player has chips. */
  private spendForcedWilds(): void {
    while (this.wilds > 0) {
      const victims = getVictims(this.chips, this.seat);
      if (victims.length > 1) return;
      if (victims.length === 1) this.spendWild(victims[0]);
      else this.wilds = 0;
    }
  }
}
