import { NO_PRESSES, type PressCounts } from './finesse';
import type { Direction, RotationDirection } from './geometry';
import type { Piece, Pose, Rotation } from './Piece';
import { getTurnGravity, type LockDelay } from './rules/RuleSet';
import type { LastTurn } from './rules/spins';
import { NEVER } from './time';

export interface FallingPieceState {
  /** The time at which the piece began to fall its current row. */
  readonly fallFrom: number;
  /** The time at which the piece locks if it stays at rest. */
  readonly lockAt: number | null;
  /** The lowest row that the piece has reached. */
  readonly lowest: number;
  /** Whether the piece has come to rest since it reached that row. */
  readonly landed: boolean;
  readonly resets: number;
  /** The turns since the piece reached its lowest row. They are counted only if they can add gravity. */
  readonly turns?: number;
  /** The piece's last successful motion, if that was a turn. */
  readonly lastTurn: LastTurn | null;
  readonly dropPoints: number;
  readonly presses: PressCounts;
}

export interface FallingPieceSnapshot {
  readonly pose: Pose;
  readonly state: FallingPieceState;
}

/** A piece from its spawn until it locks, with the lock timer that its motions restart. */
export class FallingPiece {
  readonly state: FallingPieceState;

  constructor(
    readonly piece: Piece,
    private readonly lockDelay: LockDelay | undefined,
    now: number,
    private readonly hasInstantGravity: boolean = false,
  ) {
    if (hasInstantGravity) this.fall(Infinity);
    const timers = { fallFrom: now, lockAt: null, lowest: this.bottomRow, landed: false, resets: 0 };
    this.state = { ...timers, lastTurn: null, dropPoints: 0, presses: NO_PRESSES };
    this.updateLockTimer(now);
  }

  get isResting(): boolean {
    return !this.piece.canMove('down');
  }

  get lockTime(): number {
    return this.state.lockAt ?? NEVER;
  }

  /** The gravity that is added for turning too often, in rows a frame. */
  get turnGravity(): number {
    return getTurnGravity(this.lockDelay, this.state.turns ?? 0);
  }

  /**
   * Moves the piece up to `maxCells` cells as one motion, and returns how many it moved. After each cell it falls up
   * to `rowsPerStep` rows.
   */
  move(direction: Direction, maxCells: number, now: number, rowsPerStep: number = 0): number {
    const { piece } = this;
    const wasResting = this.isResting;
    let cells = 0;
    let rowsFallen = 0;
    for (; cells < maxCells && piece.move(direction); cells++)
      rowsFallen += this.fall(this.hasInstantGravity ? Infinity : rowsPerStep);
    if (rowsFallen > 0) this.update({ fallFrom: now });
    if (cells === 0) return 0;
    this.update({ lastTurn: null });
    if (direction !== 'down') {
      this.onShiftOrTurn(now, wasResting, false);
    } else {
      this.update({ fallFrom: now });
      this.updateLockTimer(now);
    }
    return cells;
  }

  rotate(turn: RotationDirection, now: number): boolean {
    const before = this.piece.pose;
    const wasResting = this.isResting;
    const rotation = this.turnPiece(turn);
    if (!rotation.turned) return false;
    // Kicks could keep a piece in the air for ever, where no lock timer runs. So either turns add gravity, or an
    // upward kick is refused once the resets are used up.
    const hasClimbed = rotation.kick > 0 && this.piece.pose.row < before.row;
    if (this.lockDelay?.turnGravity) this.update({ turns: (this.state.turns ?? 0) + 1 });
    else if (hasClimbed && !wasResting && this.areResetsUsedUp) {
      this.piece.place(before);
      return false;
    }
    const hasFallen = this.hasInstantGravity && this.fall(Infinity) > 0;
    this.update({ lastTurn: hasFallen ? null : { turn, kick: rotation.kick } });
    this.onShiftOrTurn(now, wasResting, hasClimbed);
    return true;
  }

  update(change: Partial<FallingPieceState>): void {
    Object.assign(this.state, change);
  }

  snapshot(): FallingPieceSnapshot {
    return { pose: this.piece.pose, state: { ...this.state } };
  }

  private get bottomRow(): number {
    return Math.max(...this.piece.getLocations().map(({ row }) => row));
  }

  private get areResetsUsedUp(): boolean {
    return this.lockDelay !== undefined && this.state.resets >= this.lockDelay.resets;
  }

  private turnPiece(turn: RotationDirection): Rotation {
    const turnsInPlace = this.piece.kind === 'O' && this.lockDelay?.countsSquareTurns;
    return turnsInPlace ? { turned: true, kick: 0 } : this.piece.rotate(turn);
  }

  private fall(maxCells: number): number {
    let rows = 0;
    while (rows < maxCells && this.piece.move('down')) rows++;
    return rows;
  }

  private onShiftOrTurn(now: number, wasResting: boolean, hasClimbed: boolean): void {
    if (!this.lockDelay) return;
    if (wasResting) this.update({ fallFrom: now });
    this.updateLockTimer(now, this.state.landed || hasClimbed);
  }

  /** Sets the lock timer after a motion, which may use up one of the resets. */
  private updateLockTimer(now: number, usesReset: boolean = false): void {
    if (!this.lockDelay) return;
    const { bottomRow, isResting } = this;
    const isLower = bottomRow > this.state.lowest;
    if (isLower) this.update({ lowest: bottomRow, landed: false, resets: 0 });
    if (isLower && this.state.turns) this.update({ turns: 0 });
    const lockAt = this.areResetsUsedUp ? now : now + this.lockDelay.micros;
    const resets = this.state.resets + (usesReset && !isLower ? 1 : 0);
    this.update({ resets, landed: this.state.landed || isResting, lockAt: isResting ? lockAt : null });
  }
}
