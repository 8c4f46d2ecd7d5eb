import type { Action } from './commands';
import type { GameEvent } from './events';
import { addPress } from './finesse';
import type { Direction, RotationDirection } from './geometry';
import { HeldKeys, type ShiftDirection } from './HeldKeys';
import type { ModeRules } from './ModeRules';
import type { PieceLifecycle } from './PieceLifecycle';
import { getEntryOrLast, getRampValue } from './rules/RuleSet';
import { FRAME_MICROS, NEVER } from './time';

/** Something that will happen to the piece at a given time, unless a key comes first. */
export interface ScheduledStep {
  readonly at: number;
  readonly run: (now: number) => void;
}

/** Moves the falling piece in response to keys, auto-repeat and gravity. */
export class PieceController {
  readonly heldKeys: HeldKeys = new HeldKeys();

  constructor(
    private readonly lifecycle: PieceLifecycle,
    private readonly mode: ModeRules,
    private readonly emit: (event: GameEvent) => void,
  ) {}

  /** Returns the next step. Of steps due at the same time, auto-repeat goes first, then gravity, then the lock. */
  getNextStep(now: number): ScheduledStep {
    const { falling } = this.lifecycle;
    const { activeDirection } = this.heldKeys;
    const repeatAt =
      activeDirection && falling?.piece.canMove(activeDirection.side)
        ? Math.max(now, activeDirection.repeatAt)
        : NEVER;
    const fallAt = Math.max(now, this.getFallTime());
    const lockAt = falling?.lockTime ?? NEVER;
    if (activeDirection && repeatAt <= Math.min(fallAt, lockAt))
      return { at: repeatAt, run: (at) => this.repeat(activeDirection.side, at) };
    return fallAt <= lockAt
      ? { at: fallAt, run: (at) => this.fall(at) }
      : { at: lockAt, run: (at) => this.lock(at) };
  }

  applyAction(action: Exclude<Action, ShiftDirection | RotationDirection>, now: number): void {
    const { soft, hard } = this.mode.rules.points.drop;
    if (action === 'hold') this.hold(now);
    if (action === 'wallLeft') this.move('left', Infinity, now);
    if (action === 'wallRight') this.move('right', Infinity, now);
    if (action === 'softDrop') this.drop(1, soft, now);
    if (action === 'floor') this.drop(Infinity, soft, now);
    if (action === 'hardDrop') {
      this.cutDasAtWall(now);
      this.drop(Infinity, hard, now);
      this.lifecycle.lock(now);
    }
  }

  /** Records a key press that has just been applied, for the finesse coach. */
  countPress(action: Action, isHeld: boolean): void {
    const { falling } = this.lifecycle;
    if (!falling || !this.mode.rules.hasFinesse) return;
    const { presses, landed, dropPoints } = falling.state;
    const isHindered = landed && dropPoints === 0;
    falling.update({ presses: addPress(presses, { action, isHeld, isHindered }, falling.piece) });
  }

  move(direction: Direction, maxCells: number, now: number): number {
    const cells =
      this.lifecycle.falling?.move(
        direction,
        maxCells,
        now,
        maxCells > 1 && direction !== 'down' ? this.rowsPerStep : 0,
      ) ?? 0;
    if (cells > 0) this.emit({ type: 'moved' });
    return cells;
  }

  rotate(turn: RotationDirection, now: number): boolean {
    const wasAtWall = this.isAtWall;
    const turned = this.lifecycle.falling?.rotate(turn, now) ?? false;
    if (turned && wasAtWall) this.heldKeys.cutDas(now);
    if (turned) this.emit({ type: 'moved' });
    return turned;
  }

  /**
   * How far a sliding piece falls after each cell. A slide takes no time, but each step falls as far as it would in
   * one frame.
   */
  private get rowsPerStep(): number {
    const { version } = this.lifecycle;
    return version.slidesFall && this.mode.gravity !== 'none'
      ? Math.floor(FRAME_MICROS / this.getRowTime())
      : 0;
  }

  /** Whether a direction is held and the piece cannot move that way. */
  private get isAtWall(): boolean {
    const { activeDirection } = this.heldKeys;
    return !!activeDirection && this.lifecycle.falling?.piece.canMove(activeDirection.side) === false;
  }

  /** Returns the microseconds that the piece takes to fall its current row. */
  private getRowTime(): number {
    const { board, falling } = this.lifecycle;
    const { rules, gravity, hasMarginTime } = this.mode;
    const rowTime = getEntryOrLast(rules.rowTimes, gravity === 'none' ? 0 : board.level - 1);
    if (!falling) return rowTime;
    const ramp = hasMarginTime ? rules.margin?.gravity : undefined;
    const addedRowsPerFrame =
      getRampValue(ramp, board.getElapsedAt(falling.state.fallFrom)) + falling.turnGravity;
    return Math.ceil(rowTime / (1 + (addedRowsPerFrame * rowTime) / FRAME_MICROS));
  }

  private hold(now: number): void {
    if (this.lifecycle.board.supply.canHold) this.cutDasAtWall(now);
    this.lifecycle.hold(now);
  }

  private lock(now: number): void {
    this.cutDasAtWall(now);
    this.lifecycle.lock(now);
  }

  /** Applies the DAS cut delay if the piece is held against a wall. Call it just before a new piece spawns. */
  private cutDasAtWall(now: number): void {
    if (this.isAtWall) this.heldKeys.cutDas(now);
  }

  private repeat(side: ShiftDirection, now: number): void {
    this.move(side, this.heldKeys.state.handling.arr === 0 ? Infinity : 1, now);
    this.heldKeys.scheduleRepeat(side, now);
  }

  private drop(maxCells: number, pointsPerRow: number, now: number): void {
    const { falling, board } = this.lifecycle;
    const points = this.move('down', maxCells, now) * pointsPerRow;
    if (points === 0) return;
    board.increment('score', points);
    falling?.update({ dropPoints: falling.state.dropPoints + points });
  }

  private fall(now: number): void {
    if (this.lifecycle.falling?.isResting) this.lock(now);
    else this.drop(1, this.heldKeys.state.softDropping ? this.mode.rules.points.drop.soft : 0, now);
  }

  private getFallTime(): number {
    const { falling } = this.lifecycle;
    const { rules, gravity } = this.mode;
    const { softDropping, handling } = this.heldKeys.state;
    // Without a lock delay, the tick that finds the piece at rest is what locks it.
    if (!falling || (rules.lockDelay && falling.isResting)) return NEVER;
    const rowTime = this.getRowTime();
    if (softDropping) {
      const baseRowTime = Math.min(rowTime, rules.maxSoftDropRowTime ?? Infinity);
      return falling.state.fallFrom + (handling.softDrop && Math.ceil(baseRowTime / handling.softDrop));
    }
    return gravity === 'none' ? NEVER : falling.state.fallFrom + rowTime;
  }
}
