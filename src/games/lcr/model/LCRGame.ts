import type { Random } from '../../../core/Random';
import { Die, type Face } from './Die';
import type { Player } from './Player';
import { Pot } from './Pot';

/**
 * One complete game of LCR, under the standard rules.
 *
 *     const game = new LCRGame([new Player('Alice', 3), new Player('Bob', 3), new Player('Cedric', 3)]);
 *     while (!game.isOver) game.playTurn(game.rollDice(random));
 *
 * `HouseRulesGame` extends this class with the house rules, and `LcrModel` adds undo and corrections around it.
 */
export class LCRGame {
  /** The seat of the player whose turn it is, counted from 0. */
  protected seat: number = 0;
  protected lastRoll: readonly Face[] = [];

  constructor(
    readonly players: readonly Player[],
    readonly pot: Pot = new Pot(),
    private readonly dice: readonly Die[] = [new Die(), new Die(), new Die()],
  ) {}

  get currentPlayer(): Player {
    return this.players[this.seat];
  }

  /** The only player who still has chips, or undefined while several have. */
  get winner(): Player | undefined {
    const playersWithChips = this.players.filter((player) => player.chips > 0);
    return playersWithChips.length === 1 ? playersWithChips[0] : undefined;
  }

  get isOver(): boolean {
    return this.winner !== undefined;
  }

  /** Rolls one die for each of the current player's chips, and never more than three. */
  rollDice(random: Random): Face[] {
    return this.dice.slice(0, this.currentPlayer.diceDue).map((die) => die.roll(random));
  }

  /** Does what each rolled face says, and ends the turn. */
  playTurn(roll: readonly Face[]): void {
    this.lastRoll = roll;
    for (const face of roll) this.playFace(face);
    this.endTurn();
  }

  /** Returns the last roll on one line, and every player's chips on the next. */
  toString(): string {
    const faces = this.lastRoll.map((face) => `${face}  `);
    const players = this.players.map((player) => `${player.toString()} `);
    return `${faces.join('')}\nPlayers: ${players.join('')}`;
  }

  /** Passes a chip to the left for an L, to the right for an R, and to the pot for a C. A dot does nothing. */
  protected playFace(face: Face): void {
    if (face === 'L') this.passChip(this.players[this.leftSeat]);
    if (face === 'R') this.passChip(this.players[this.rightSeat]);
    if (face === 'C') this.passChip(this.pot);
  }

  protected passChip(receiver: Player | Pot): void {
    this.currentPlayer.payTo(receiver);
  }

  /** Moves on to the next player. A player without chips stays in the game, and may be passed one. */
  protected endTurn(): void {
    if (!this.isOver) this.seat = this.getSeatAfter(this.seat);
  }

  protected get leftSeat(): number {
    return this.getSeatBefore(this.seat);
  }

  protected get rightSeat(): number {
    return this.getSeatAfter(this.seat);
  }

  protected getSeatBefore(seat: number): number {
    return (seat + this.players.length - 1) % this.players.length;
  }

  protected getSeatAfter(seat: number): number {
    return (seat + 1) % this.players.length;
  }
}
