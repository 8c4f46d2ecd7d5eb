import type { PieceType } from '../../engine/geometry';
import { hasHold, type RuleSet } from '../../engine/rules/RuleSet';
import { flipRow } from '../../movegen/Bitboard';
import type { Placement } from '../../movegen/placement';
import type { GamePosition, RecordedPlacement } from '../../replays/placements';
import type { TetrioOptions } from '../options';
import { framesToMs } from '../TetrioMatch';
import { PieceDealer } from './PieceDealer';
import { SimulatedBoard, type SimulatedLock } from './SimulatedBoard';
import { SimulatedPiece } from './SimulatedPiece';

/**
 * A placement that the simulation found. Its `state` is what the player saw when the piece appeared, with any garbage
 * that rose while the piece fell, so that the placement always fits the board.
 */
export interface TetrioPlacement extends RecordedPlacement, SimulatedLock {
  readonly spawnFrame: number;
  /** The frame in which the piece locked. The picture of the next frame shows it on the stack. */
  readonly frame: number;
  /** The rows of garbage that were waiting when the piece locked, before it cancelled any. */
  readonly incomingAtLock: number;
}

/** Takes each piece from spawn through hold to lock, records the placements, and decides when the game is over. */
export class SimulatedLifecycle {
  readonly board: SimulatedBoard;
  readonly placements: TetrioPlacement[] = [];
  /** The falling piece. There is none during an entry delay, or after the end. */
  piece: SimulatedPiece | undefined;
  held: PieceType | null = null;
  canHold: boolean = false;
  ending: 'finished' | 'lost' | undefined;
  /** The position in which the falling piece's turn began. */
  turn: (GamePosition & { readonly spawnFrame: number }) | undefined;
  private readonly dealer: PieceDealer;

  constructor(
    private readonly rules: RuleSet,
    private readonly options: TetrioOptions,
  ) {
    this.dealer = new PieceDealer(options);
    this.board = new SimulatedBoard(rules, options, this.dealer.sharedRandom);
  }

  get next(): PieceType[] {
    return this.dealer.queue.slice(0, this.rules.previews);
  }

  spawnNext(frame: number): void {
    this.canHold = hasHold(this.rules);
    const piece = this.spawn(this.dealer.take());
    this.turn = piece && { spawnFrame: frame, ...this.getPosition(piece) };
  }

  /** Swaps the falling piece with the held one, or with the next. Returns whether that was allowed. */
  hold(): boolean {
    if (!this.piece || !this.canHold) return false;
    const kind = this.held ?? this.dealer.take();
    this.held = this.piece.kind;
    this.canHold = this.options.infinite_hold;
    this.board.countHold();
    this.spawn(kind);
    return true;
  }

  /** Locks the falling piece where it is, or else at `placement`. */
  lock(frame: number, placement?: Placement): void {
    const { piece, turn, board } = this;
    if (!piece || !turn) return;
    const played = placement ?? { kind: piece.kind, cells: piece.getLocations(), spin: piece.spin };
    const incomingAtLock = board.garbage.waitingRows;
    const lock = board.lock(played, frame);
    const ms = Math.round(framesToMs(frame)) - Math.round(framesToMs(this.placements.at(-1)?.frame ?? 0));
    this.placements.push({ played, frame, incomingAtLock, ms, ...turn, ...lock });
    this.piece = undefined;
    const isAboveField = played.cells.every(({ row }) => flipRow(row) >= this.options.boardheight);
    if (board.remaining === 0) this.end('finished');
    else if (isAboveField && !this.rules.allowsLockAboveField && !this.canClutch) this.end('lost');
  }

  /** Keeps the falling piece above a row of garbage that has just risen, and adds the row to the turn's position. */
  onRowRaised(): void {
    const { turn, board } = this;
    const changed = { board: board.stack.snapshot(), incoming: board.garbage.waitingRows };
    this.turn = turn && { ...turn, state: { ...turn.state, ...changed } };
    if (this.piece && !this.piece.liftClear(1)) this.end('lost');
  }

  private get canClutch(): boolean {
    return !!this.rules.hasClutch && this.board.streaks.combo >= 0;
  }

  private spawn(kind: PieceType): SimulatedPiece | undefined {
    this.piece = new SimulatedPiece(kind, this.board.stack, this.rules, this.options);
    if (!this.piece.liftClear(this.canClutch ? this.options.boardbuffer : 0)) this.end('lost');
    return this.piece;
  }

  private end(outcome: 'finished' | 'lost'): void {
    this.ending = outcome;
    this.piece = undefined;
    const last = this.placements.pop();
    if (last) this.placements.push({ ...last, outcome });
  }

  private getPosition({ pose }: SimulatedPiece): GamePosition {
    const { rules, board, dealer, held, canHold, next } = this;
    const { pieces, sent: sentRows } = board.totals;
    const state = {
      rules,
      board: board.stack.snapshot(),
      pose,
      held,
      canHold,
      next,
      bag: dealer.getBagAfter(rules.previews),
      ...board.streaks,
      incoming: board.garbage.waitingRows,
      attackMultiplier: board.difficulty.attackMultiplier,
      opener: pieces < this.options.openerphase ? { pieces, sentRows } : undefined,
      remaining: board.remaining,
    };
    return { state, laterPieces: dealer.queue.slice(rules.previews) };
  }
}
