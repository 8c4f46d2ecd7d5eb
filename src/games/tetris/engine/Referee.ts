import { History, type HistorySnapshot } from '../../../core/History';
import type { Edit } from './commands';
import type { Edition } from './editions';
import type { Ending, GameEvent } from './events';
import { FallingPiece, type FallingPieceSnapshot } from './FallingPiece';
import { Field, type FieldSnapshot } from './Field';
import { NO_PRESSES } from './finesse';
import type { PieceType } from './geometry';
import type { ModeRules, Timer } from './ModeRules';
import type { Piece } from './Piece';
import { getRotationSystem } from './RotationSystem';
import type { Setup } from './setup';
import { pieceAt, spawnPiece } from './shapes';
import { MICROS } from './time';

/** Part of the rules: a replay that undoes further must still stop here. */
const UNDO_DEPTH = 1000;

export interface RefereeSnapshot {
  readonly field: FieldSnapshot;
  /** The falling piece, under the name that callers of `snapshot()` know. */
  readonly flight: FallingPieceSnapshot | null;
  readonly history: HistorySnapshot<FieldSnapshot>;
  readonly ending: Ending | null;
}

/** The life of pieces: brings each one in, takes it when it locks, and says when the game is over. */
export class Referee {
  readonly field: Field;
  falling: FallingPiece | undefined;
  ending: Ending | undefined;
  /** The field just before each piece was dealt. */
  private readonly history: History<FieldSnapshot>;

  constructor(
    setup: Setup,
    private readonly mode: ModeRules,
    readonly edition: Edition,
    private readonly emit: (event: GameEvent) => void,
  ) {
    this.field = new Field(setup, mode, edition);
    this.history = new History(this.field.snapshot(), UNDO_DEPTH);
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  deal(now: number): void {
    this.spawn(this.field.supply.next(), now);
  }

  hold(now: number): void {
    const { supply } = this.field;
    if (this.falling && supply.canSwap) this.spawn(supply.swap(this.falling.piece.kind), now);
  }

  lock(now: number): void {
    if (!this.falling) return;
    const { field, mode } = this;
    const result = field.lock(this.falling, now);
    this.emit(result);
    if (result.type === 'retry') return this.spawn(this.falling.piece.kind, now);

    const outcome = mode.outcome?.(field, result);
    if (outcome) return this.end(outcome);
    const rises = result.rows.length === 0 || mode.isRelentless;
    const cap = this.edition.capsGarbage ? mode.rules.garbage.cap : Infinity;
    if (result.cells.every(({ row }) => row < 0)) this.topOut('lockOut');
    else if (rises && !field.garbage.rise(now, cap)) this.topOut('pushOut');
    if (this.ending) return;
    if (mode.hasUndo) this.history.push(field.snapshot());
    this.deal(now);
  }

  /** Says whether there was a piece or an edit to take back or to make again. */
  travel(direction: 'undo' | 'redo', now: number): boolean {
    if (!this.history[direction]()) return false;
    const { present } = this.history;
    const isEdit = present.tally.pieces === this.field.tally.pieces;
    this.field.restore(present);
    this.emit({ type: isEdit ? 'edited' : direction === 'undo' ? 'undone' : 'redone' });
    this.deal(now);
    return true;
  }

  /** Says whether the mode allows it. The piece in play starts again from the top. */
  edit({ board, held, queue }: Edit, now: number): boolean {
    const { field, falling } = this;
    if (!this.mode.isEditable || !falling) return false;
    field.grid.restore(board);
    field.grid.clearFullRows();
    if (queue) field.supply.replace(queue, held);
    else field.supply.putBack(falling.piece.kind, held);
    this.history.push(field.snapshot());
    this.emit({ type: 'edited' });
    this.deal(now);
    return true;
  }

  /** The mode's timer has gone off. */
  ring({ brings }: Timer, now: number): void {
    this.field.count('ticks');
    if (typeof brings === 'string') return this.end(brings);
    this.field.garbage.receive(brings.rows, now);
    this.emit({ type: 'received', rows: brings.rows });
  }

  end(ending: Ending): void {
    this.ending = ending;
    this.falling = undefined;
    this.emit({ type: 'over', ending });
  }

  snapshot(): RefereeSnapshot {
    const { field, falling, history, ending } = this;
    return {
      field: field.snapshot(),
      flight: falling?.snapshot() ?? null,
      history: history.snapshot(),
      ending: ending ?? null,
    };
  }

  restore({ field, flight, history, ending }: RefereeSnapshot): void {
    const { rules } = this.mode;
    this.field.restore(field);
    this.history.restore(history);
    this.ending = ending ?? undefined;
    this.falling = undefined;
    if (!flight) return;
    this.falling = this.launch(pieceAt(flight.pose, this.field.grid, getRotationSystem(rules)), 0);
    // A snapshot may come from a release that noted less.
    this.falling.update({ ...flight.state, presses: { ...NO_PRESSES, ...flight.state.presses } });
  }

  private launch(piece: Piece, now: number): FallingPiece {
    const { mode, field } = this;
    const usual = mode.gravity === 'none' ? undefined : mode.rules.lockDelay;
    const delay =
      usual && mode.lockDelay ? { ...usual, micros: mode.lockDelay(field.level) * MICROS } : usual;
    return new FallingPiece(piece, delay, now, mode.gravity === 'instant');
  }

  private spawn(kind: PieceType | undefined, now: number): void {
    if (!kind) return this.end('failed');
    const { rules } = this.mode;
    const piece = spawnPiece(rules, kind, this.field.grid);
    if (!piece.fits()) this.topOut('blockOut');
    if (this.ending) return;
    if (rules.fallsOnSpawn) piece.move('down');
    this.falling = this.launch(piece, now);
    this.emit({ type: 'spawned' });
  }

  private topOut(ending: Ending): void {
    if (this.mode.topOut !== 'wipes') return this.end(ending);
    this.field.grid.restore([]);
    this.field.count('wipes');
    this.emit({ type: 'wiped' });
  }
}
