import type { Random } from '../../dist/core/Random';
import { bagWithout } from '../../dist/games/tetris/bot/bag';
import type { Prospect } from '../../dist/games/tetris/bot/grandmaster/prospect';
import { type Move, Position } from '../../dist/games/tetris/bot/search/Position';
import { PIECE_TYPES, type PieceType } from '../../dist/games/tetris/engine/geometry';
import { modernRules } from '../../dist/games/tetris/engine/rules/modern';
import { getMaskBelow } from '../../dist/games/tetris/movegen/Bitboard';
import type { MoveGenerator } from '../../dist/games/tetris/movegen/MoveGenerator';

export const PREVIEWS = modernRules.previews;

/** One board of a training match. It plays on the search's own positions, many times faster than a `Game`. */
export class Sparrer {
  position: Position = new Position();
  private readonly queue: PieceType[];
  private bag: readonly PieceType[] = PIECE_TYPES;
  /** The rows of each attack that waits, oldest first. */
  private readonly attacks: number[] = [];

  constructor(
    private readonly random: Random,
    /** Through the protocol a bot cannot. */
    private readonly seesMeter: boolean,
  ) {
    this.queue = random.shuffled(PIECE_TYPES);
    this.position.spare = this.draw();
  }

  /** Takes the next piece, and gives every way to play the turn. */
  deal(finder: MoveGenerator): Move[] {
    const { board, spare } = this.position;
    const movesOf = (kind: PieceType, other: PieceType): Move[] =>
      finder.findPlacementsFromSpawn(board, kind).map((placement) => ({ placement, spare: other }));
    const next = this.draw();
    this.position.incoming = this.seesMeter ? this.attacks.reduce((all, rows) => all + rows, 0) : 0;
    return next === spare ? movesOf(next, spare) : [...movesOf(next, spare), ...movesOf(spare, next)];
  }

  prospect(previews: number): Prospect {
    const queue = this.queue.slice(0, previews);
    return { queue, bag: queue.reduce(bagWithout, this.bag) };
  }

  /** Gives the position as the search imagined it, before any garbage rose, and the rows that it sends. */
  play({ placement, spare }: Move): { imagined: Position; sent: number } {
    const imagined = new Position().follow(modernRules, this.position, placement, spare);
    const { combo, backToBackChain, attack, lines } = imagined;
    this.position = Object.assign(new Position(), { spare, combo, backToBackChain });
    this.position.board.set(imagined.board);
    if (lines === 0) this.spend(modernRules.garbage.cap, (rows) => this.raise(rows));
    return { imagined, sent: this.spend(attack) };
  }

  receive(rows: number): void {
    if (rows > 0) this.attacks.push(rows);
  }

  private draw(): PieceType {
    if (this.queue.length <= PREVIEWS) this.queue.push(...this.random.shuffled(PIECE_TYPES));
    const [kind] = this.queue.splice(0, 1);
    this.bag = bagWithout(this.bag, kind);
    return kind;
  }

  /** Takes up to `most` rows from the waiting attacks, and says how many it had no use for. */
  private spend(most: number, onRows?: (rows: number) => void): number {
    const { attacks } = this;
    let left = most;
    while (left > 0 && attacks.length > 0) {
      const rows = Math.min(left, attacks[0]);
      left -= rows;
      attacks[0] -= rows;
      if (attacks[0] === 0) attacks.shift();
      onRows?.(rows);
    }
    return left;
  }

  private raise(rows: number): void {
    const { board } = this.position;
    const hole = this.random.below(board.length);
    for (let x = 0; x < board.length; x++)
      board[x] = ((board[x] << rows) | (x === hole ? 0 : getMaskBelow(rows))) & getMaskBelow(31);
  }
}
