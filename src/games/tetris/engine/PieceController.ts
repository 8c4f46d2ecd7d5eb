import type { Action } from './commands';
import type { GameEvent } from './events';
import { addPress } from './finesse';
import type { Direction, RotationDirection } from './geometry';
import { HeldKeys, type ShiftDirection } from './HeldKeys';
import type { ModeRules } from './ModeRules';
import type { PieceLifecycle } from './PieceLifecycle';
import { getEntryOrLast } from './rules/RuleSet';
import { NEVER } from './time';

/** A sixtieth of a second. */
const FRAME_MICROS = 16_667;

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
      : { at: lockAt, run: (at) => this.lifecycle.lock(at) };
  }

  applyAction(action: Exclude<Action, ShiftDirection | RotationDirection>, now: number): void {
    const { soft, hard } = this.mode.rules.points.drop;
    if (action === 'hold') this.lifecycle.hold(now);
    if (action === 'wallLeft') this.move('left', Infinity, now);
    if (action === 'wallRight') this.move('right', Infinity, now);
    if (action === 'softDrop') this.drop(1, soft, now);
    if (action === 'floor') this.drop(Infinity, soft, now);
    if (action === 'hardDrop') {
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
    const turned = this.lifecycle.falling?.rotate(turn, now) ?? false;
    if (turned) this.emit({ type: 'moved' });
    return turned;
  }

  /**
   * How far a sliding piece falls after each cell. A slide takes no time, but each step falls as far as it would in
   * one frame.
   */
  private get rowsPerStep(): number {
    const { version, board } = this.lifecycle;
    return version.slidesFall && this.mode.gravity !== 'none'
      ? Math.floor(FRAME_MICROS / this.getRowTime(board.level))
      : 0;
  }

  /** Returns the microseconds that a piece takes to fall one row. */
  private getRowTime(level: number): number {
    return getEntryOrLast(this.mode.rules.rowTimes, level - 1);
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
    if (this.lifecycle.falling?.isResting) this.lifecycle.lock(now);
    else this.drop(1, this.heldKeys.state.softDropping ? this.mode.rules.points.drop.soft : 0, now);
  }

  private getFallTime(): number {
    const { falling, board } = this.lifecycle;
    const { rules, gravity } = this.mode;
    const { softDropping, handling } = this.heldKeys.state;
    // Without a lock delay, the tick that finds the piece at rest is what locks it.
    if (!falling || (rules.lockDelay && falling.isResting)) return NEVER;
    const rowTime = this.getRowTime(gravity === 'none' ? 1 : board.level);
    if (softDropping)
      return falling.state.fallFrom + (handling.softDrop && Math.ceil(rowTime / handling.softDrop));
    return gravity === 'none' ? NEVER : falling.state.fallFrom + rowTime;
  }
}
