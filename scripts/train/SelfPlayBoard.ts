import type { Random } from '../../dist/core/Random';
import { type SearchMove, SearchNode } from '../../dist/games/tetris/bot/search/SearchNode';
import { removeFromBag, type UpcomingPieces } from '../../dist/games/tetris/bot/UpcomingPieces';
import { PIECE_TYPES, type PieceType } from '../../dist/games/tetris/engine/geometry';
import { modernRules } from '../../dist/games/tetris/engine/rules/modern';
import { getMaskBelow } from '../../dist/games/tetris/movegen/Bitboard';
import type { MoveGenerator } from '../../dist/games/tetris/movegen/MoveGenerator';

export const PREVIEWS = modernRules.previews;

/** One board of a training match. It plays on search nodes, which is many times faster than a `Game`. */
export class SelfPlayBoard {
  node: SearchNode = new SearchNode();
  private readonly queue: PieceType[];
  private bag: readonly PieceType[] = PIECE_TYPES;
  /** The rows of each pending attack, oldest first. */
  private readonly pendingAttacks: number[] = [];

  constructor(
    private readonly random: Random,
    /** Whether the bot sees the incoming garbage. A bot that plays through the Tetris Bot Protocol does not. */
    private readonly seesIncoming: boolean,
  ) {
    this.queue = random.shuffled(PIECE_TYPES);
    this.node.spare = this.drawPiece();
  }

  /** Draws the next piece, and returns every way to play the turn. */
  startTurn(generator: MoveGenerator): SearchMove[] {
    const { board, spare } = this.node;
    const getMoves = (kind: PieceType, other: PieceType): SearchMove[] =>
      generator.findPlacementsFromSpawn(board, kind).map((placement) => ({ placement, spare: other }));
    const next = this.drawPiece();
    this.node.incoming = this.seesIncoming ? this.pendingAttacks.reduce((total, rows) => total + rows, 0) : 0;
    return next === spare ? getMoves(next, spare) : [...getMoves(next, spare), ...getMoves(spare, next)];
  }

  getUpcomingPieces(previews: number): UpcomingPieces {
    const queue = this.queue.slice(0, previews);
    return { queue, bag: queue.reduce(removeFromBag, this.bag) };
  }

  /**
   * Plays a move. Returns the node as the search would see it, before any garbage rises, and the rows that the move
   * sends.
   */
  play({ placement, spare }: SearchMove): { child: SearchNode; sent: number } {
    const child = new SearchNode().setToChild(modernRules, this.node, placement, spare);
    const { combo, backToBackChain, attack, lines } = child;
    this.node = Object.assign(new SearchNode(), { spare, combo, backToBackChain });
    this.node.board.set(child.board);
    if (lines === 0) this.takePendingRows(modernRules.garbage.cap, (rows) => this.raiseGarbage(rows));
    return { child, sent: this.takePendingRows(attack) };
  }

  receive(rows: number): void {
    if (rows > 0) this.pendingAttacks.push(rows);
  }

  private drawPiece(): PieceType {
    if (this.queue.length <= PREVIEWS) this.queue.push(...this.random.shuffled(PIECE_TYPES));
    const [kind] = this.queue.splice(0, 1);
    this.bag = removeFromBag(this.bag, kind);
    return kind;
  }

  /** Removes up to `maxRows` rows from the pending attacks, and returns how many of `maxRows` were left over. */
  private takePendingRows(maxRows: number, onRows?: (rows: number) => void): number {
    const { pendingAttacks } = this;
    let remaining = maxRows;
    while (remaining > 0 && pendingAttacks.length > 0) {
      const rows = Math.min(remaining, pendingAttacks[0]);
      remaining -= rows;
      pendingAttacks[0] -= rows;
      if (pendingAttacks[0] === 0) pendingAttacks.shift();
      onRows?.(rows);
    }
    return remaining;
  }

  private raiseGarbage(rows: number): void {
    const { board } = this.node;
    const hole = this.random.below(board.length);
    for (let x = 0; x < board.length; x++)
      board[x] = ((board[x] << rows) | (x === hole ? 0 : getMaskBelow(rows))) & getMaskBelow(31);
  }
}
