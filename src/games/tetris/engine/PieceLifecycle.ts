import { History, type HistorySnapshot } from '../../../core/History';
import { type BoardSnapshot, BoardState } from './BoardState';
import type { EditCommand } from './commands';
import type { GameEnding, GameEvent } from './events';
import { FallingPiece, type FallingPieceSnapshot } from './FallingPiece';
import { NO_PRESSES } from './finesse';
import type { GameSetup } from './GameSetup';
import type { PieceType } from './geometry';
import type { ModeRules, ModeTimer } from './ModeRules';
import type { Piece } from './Piece';
import { getRotationSystem } from './RotationSystem';
import type { RulesVersion } from './RulesVersion';
import { createPieceAt, enterPiece } from './shapes';
import { MICROS_PER_MS } from './time';

/**
 * How many placements can be undone. It is part of the rules, because a replay that undoes further must stop at the
 * same place.
 */
const MAX_UNDO_DEPTH = 1000;

export interface LifecycleSnapshot {
  readonly field: BoardSnapshot;
  /** The falling piece. The key keeps the name under which `snapshot()` was released. */
  readonly flight: FallingPieceSnapshot | null;
  readonly history: HistorySnapshot<BoardSnapshot>;
  readonly ending: GameEnding | null;
}

/** Takes each piece from spawn through hold to lock, handles undo and edits, and decides when the game is over. */
export class PieceLifecycle {
  readonly board: BoardState;
  falling: FallingPiece | undefined;
  ending: GameEnding | undefined;
  /** The board as it was just before each piece spawned. */
  private readonly history: History<BoardSnapshot>;

  constructor(
    setup: GameSetup,
    private readonly mode: ModeRules,
    readonly version: RulesVersion,
    private readonly emit: (event: GameEvent) => void,
  ) {
    this.board = new BoardState(setup, mode, version);
    this.history = new History(this.board.snapshot(), MAX_UNDO_DEPTH);
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  spawnNext(now: number): void {
    this.spawn(this.board.supply.takeNext(), now);
  }

  hold(now: number): void {
    const { supply } = this.board;
    if (this.falling && supply.canHold) this.spawn(supply.swapWithHold(this.falling.piece.kind), now);
  }

  lock(now: number): void {
    if (!this.falling) return;
    const { board, mode } = this;
    const result = board.lock(this.falling, now);
    this.emit(result);
    if (result.type === 'retry') return this.spawn(this.falling.piece.kind, now);

    const outcome = mode.outcome?.(board, result);
    if (outcome) return this.end(outcome);
    const garbageRises = result.rows.length === 0 || mode.isRelentless;
    const cap = this.version.capsGarbage ? mode.rules.garbage.cap : Infinity;
    const isLockOut = !mode.rules.allowsLockAboveField && result.cells.every(({ row }) => row < 0);
    if (isLockOut) this.topOut('lockOut');
    else if (garbageRises && !board.garbage.rise(now, cap)) this.topOut('pushOut');
    if (this.ending) return;
    if (mode.hasUndo) this.history.push(board.snapshot());
    this.spawnNext(now);
  }

  /** Undoes or redoes a placement or an edit. Returns whether there was one. */
  undoOrRedo(direction: 'undo' | 'redo', now: number): boolean {
    if (!this.history[direction]()) return false;
    const { present } = this.history;
    const isEdit = present.tally.pieces === this.board.tally.pieces;
    this.board.restore(present);
    this.emit({ type: isEdit ? 'edited' : direction === 'undo' ? 'undone' : 'redone' });
    this.spawnNext(now);
    return true;
  }

  /** Replaces the position, and spawns the current piece again. Returns whether the mode allows edits. */
  edit({ board: rows, held, queue }: EditCommand, now: number): boolean {
    const { board, falling } = this;
    if (!this.mode.isEditable || !falling) return false;
    board.grid.restore(rows);
    board.grid.clearFullRows();
    if (queue) board.supply.replace(queue, held);
    else board.supply.putBack(falling.piece.kind, held);
    this.history.push(board.snapshot());
    this.emit({ type: 'edited' });
    this.spawnNext(now);
    return true;
  }

  /** Does what the mode's timer asks for when it fires. */
  onTimer({ brings }: ModeTimer, now: number): void {
    this.board.increment('ticks');
    if (typeof brings === 'string') return this.end(brings);
    this.board.garbage.receive(brings.rows, now);
    this.emit({ type: 'received', rows: brings.rows });
  }

  end(ending: GameEnding): void {
    this.ending = ending;
    this.falling = undefined;
    this.emit({ type: 'over', ending });
  }

  snapshot(): LifecycleSnapshot {
    const { board, falling, history, ending } = this;
    return {
      field: board.snapshot(),
      flight: falling?.snapshot() ?? null,
      history: history.snapshot(),
      ending: ending ?? null,
    };
  }

  restore({ field: board, flight, history, ending }: LifecycleSnapshot): void {
    const { rules } = this.mode;
    this.board.restore(board);
    this.history.restore(history);
    this.ending = ending ?? undefined;
    this.falling = undefined;
    if (!flight) return;
    this.falling = this.createFallingPiece(
      createPieceAt(flight.pose, this.board.grid, getRotationSystem(rules)),
      0,
    );
    // A snapshot from an earlier release may lack some of the press counts.
    this.falling.update({ ...flight.state, presses: { ...NO_PRESSES, ...flight.state.presses } });
  }

  private createFallingPiece(piece: Piece, now: number): FallingPiece {
    const { mode, board } = this;
    const ruleDelay = mode.gravity === 'none' ? undefined : mode.rules.lockDelay;
    const delay =
      ruleDelay && mode.lockDelay
        ? { ...ruleDelay, micros: mode.lockDelay(board.level) * MICROS_PER_MS }
        : ruleDelay;
    return new FallingPiece(piece, delay, now, mode.gravity === 'instant');
  }

  private spawn(kind: PieceType | undefined, now: number): void {
    if (!kind) return this.end('failed');
    const piece = enterPiece(this.mode.rules, kind, this.board.grid, this.board.tally.combo >= 0);
    if (!piece) {
      this.topOut('blockOut');
      // A mode that cannot be lost has emptied the board.
      if (!this.ending) this.spawn(kind, now);
      return;
    }
    this.falling = this.createFallingPiece(piece, now);
    this.emit({ type: 'spawned' });
  }

  private topOut(ending: GameEnding): void {
    if (this.mode.topOut !== 'wipes') return this.end(ending);
    this.board.grid.restore([]);
    this.board.increment('wipes');
    this.emit({ type: 'wiped' });
  }
}
