import { NO_PRESSES, type Presses } from './finesse';
import type { Direction, RotationDirection } from './geometry';
import type { Piece, Pose } from './Piece';
import type { LockDelay } from './rules/RuleSet';
import type { LastTurn } from './rules/spins';
import { NEVER } from './time';

export interface FallingPieceState {
  /** When the present row's fall began. */
  readonly fallFrom: number;
  /** When it locks, if it stays at rest. */
  readonly lockAt: number | null;
  /** The lowest row that it has reached. */
  readonly lowest: number;
  /** Whether it has come to rest since it got that low. */
  readonly landed: boolean;
  readonly resets: number;
  /** Set while its last successful motion was a turn. */
  readonly lastTurn: LastTurn | null;
  readonly dropPoints: number;
  readonly presses: Presses;
}

export interface FallingPieceSnapshot {
  readonly pose: Pose;
  readonly state: FallingPieceState;
}

/** One piece from its appearance until it locks: its motions, and the lock timer that they restart. */
export class FallingPiece {
  readonly state: FallingPieceState;

  constructor(
    readonly piece: Piece,
    private readonly delay: LockDelay | undefined,
    now: number,
    /** Under instant gravity it is never in the air. */
    private readonly isHeavy: boolean = false,
  ) {
    if (isHeavy) this.sink(Infinity);
    const timers = { fallFrom: now, lockAt: null, lowest: this.bottom, landed: false, resets: 0 };
    this.state = { ...timers, lastTurn: null, dropPoints: 0, presses: NO_PRESSES };
    this.settle(now);
  }

  get isResting(): boolean {
    return !this.piece.canMove('down');
  }

  get lockDue(): number {
    return this.state.lockAt ?? NEVER;
  }

  /** Moves up to `most` cells, as one motion, and says how many. It falls up to `rowsAStep` after each. */
  move(direction: Direction, most: number, now: number, rowsAStep: number = 0): number {
    const { piece } = this;
    const wasResting = this.isResting;
    let cells = 0;
    let fallen = 0;
    for (; cells < most && piece.move(direction); cells++)
      fallen += this.sink(this.isHeavy ? Infinity : rowsAStep);
    if (fallen > 0) this.update({ fallFrom: now });
    if (cells === 0) return 0;
    this.update({ lastTurn: null });
    if (direction !== 'down') {
      this.manoeuvred(now, wasResting, false);
    } else {
      this.update({ fallFrom: now });
      this.settle(now);
    }
    return cells;
  }

  rotate(turn: RotationDirection, now: number): boolean {
    const before = this.piece.pose;
    const wasResting = this.isResting;
    const rotation = this.piece.rotate(turn);
    if (!rotation.turned) return false;
    // Kicks could otherwise keep a piece in the air for ever, where no lock timer runs.
    const climbed = rotation.kick > 0 && this.piece.pose.row < before.row;
    if (climbed && !wasResting && this.resetsSpent) {
      this.piece.place(before);
      return false;
    }
    const hasFallen = this.isHeavy && this.sink(Infinity) > 0;
    this.update({ lastTurn: hasFallen ? null : { turn, kick: rotation.kick } });
    this.manoeuvred(now, wasResting, climbed);
    return true;
  }

  update(change: Partial<FallingPieceState>): void {
    Object.assign(this.state, change);
  }

  snapshot(): FallingPieceSnapshot {
    return { pose: this.piece.pose, state: { ...this.state } };
  }

  private get bottom(): number {
    return Math.max(...this.piece.getLocations().map(({ row }) => row));
  }

  private get resetsSpent(): boolean {
    return this.delay !== undefined && this.state.resets >= this.delay.resets;
  }

  private sink(most: number): number {
    let rows = 0;
    while (rows < most && this.piece.move('down')) rows++;
    return rows;
  }

  /** A shift or a turn. */
  private manoeuvred(now: number, wasResting: boolean, climbed: boolean): void {
    if (!this.delay) return;
    if (wasResting) this.update({ fallFrom: now });
    this.settle(now, this.state.landed || climbed);
  }

  /** Sets the lock timer after a motion, which may use up one of the resets. */
  private settle(now: number, usesReset: boolean = false): void {
    if (!this.delay) return;
    const { bottom, isResting } = this;
    const isLower = bottom > this.state.lowest;
    if (isLower) this.update({ lowest: bottom, landed: false, resets: 0 });
    const lockAt = this.resetsSpent ? now : now + this.delay.micros;
    const resets = this.state.resets + (usesReset && !isLower ? 1 : 0);
    this.update({ resets, landed: this.state.landed || isResting, lockAt: isResting ? lockAt : null });
  }
}
