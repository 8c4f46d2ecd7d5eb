import type { Action } from './commands';
import { Controls, type Side } from './Controls';
import type { GameEvent } from './events';
import { withPress } from './finesse';
import type { Direction, RotationDirection } from './geometry';
import type { ModeRules } from './ModeRules';
import type { Referee } from './Referee';
import { entryAt } from './rules/RuleSet';
import { NEVER } from './time';

/** A sixtieth of a second. */
const FRAME = 16_667;

/** Something that will happen to the piece unless a key comes first. */
export interface Due {
  readonly at: number;
  readonly run: (now: number) => void;
}

/** Moves the piece in the air, by keys, auto-repeat and gravity. */
export class Pilot {
  readonly controls: Controls = new Controls();

  constructor(
    private readonly referee: Referee,
    private readonly mode: ModeRules,
    private readonly emit: (event: GameEvent) => void,
  ) {}

  /** What comes next. Of things due together, auto-repeat goes first, then gravity, then the lock. */
  due(now: number): Due {
    const { falling } = this.referee;
    const { ruling } = this.controls;
    const repeat = ruling && falling?.piece.canMove(ruling.side) ? Math.max(now, ruling.repeatAt) : NEVER;
    const fall = Math.max(now, this.fallDue());
    const lock = falling?.lockDue ?? NEVER;
    if (ruling && repeat <= Math.min(fall, lock))
      return { at: repeat, run: (at) => this.repeat(ruling.side, at) };
    return fall <= lock
      ? { at: fall, run: (at) => this.fall(at) }
      : { at: lock, run: (at) => this.referee.lock(at) };
  }

  act(action: Exclude<Action, Side | RotationDirection>, now: number): void {
    const { soft, hard } = this.mode.rules.points.drop;
    if (action === 'hold') this.referee.hold(now);
    if (action === 'wallLeft') this.move('left', Infinity, now);
    if (action === 'wallRight') this.move('right', Infinity, now);
    if (action === 'softDrop') this.drop(1, soft, now);
    if (action === 'floor') this.drop(Infinity, soft, now);
    if (action === 'hardDrop') {
      this.drop(Infinity, hard, now);
      this.referee.lock(now);
    }
  }

  /** Notes a press that has just acted, for the finesse coach. */
  countPress(action: Action, isHeld: boolean): void {
    const { falling } = this.referee;
    if (!falling || !this.mode.rules.hasFinesse) return;
    const { presses, landed, dropPoints } = falling.state;
    const isHindered = landed && dropPoints === 0;
    falling.update({ presses: withPress(presses, { action, isHeld, isHindered }, falling.piece) });
  }

  move(direction: Direction, most: number, now: number): number {
    const cells =
      this.referee.falling?.move(
        direction,
        most,
        now,
        most > 1 && direction !== 'down' ? this.rowsAStep : 0,
      ) ?? 0;
    if (cells > 0) this.emit({ type: 'moved' });
    return cells;
  }

  rotate(turn: RotationDirection, now: number): boolean {
    const turned = this.referee.falling?.rotate(turn, now) ?? false;
    if (turned) this.emit({ type: 'moved' });
    return turned;
  }

  /** A slide takes no time, but after each step it falls as far as it would in one frame. */
  private get rowsAStep(): number {
    const { edition, field } = this.referee;
    return edition.slidesFall && this.mode.gravity !== 'none'
      ? Math.floor(FRAME / this.rowTimeAt(field.level))
      : 0;
  }

  /** Returns the microseconds that a piece takes to fall one row. */
  private rowTimeAt(level: number): number {
    return entryAt(this.mode.rules.rowTimes, level - 1);
  }

  private repeat(side: Side, now: number): void {
    this.move(side, this.controls.state.handling.arr === 0 ? Infinity : 1, now);
    this.controls.repeated(side, now);
  }

  private drop(most: number, pointsARow: number, now: number): void {
    const { falling, field } = this.referee;
    const points = this.move('down', most, now) * pointsARow;
    if (points === 0) return;
    field.count('score', points);
    falling?.update({ dropPoints: falling.state.dropPoints + points });
  }

  private fall(now: number): void {
    if (this.referee.falling?.isResting) this.referee.lock(now);
    else this.drop(1, this.controls.state.softDropping ? this.mode.rules.points.drop.soft : 0, now);
  }

  private fallDue(): number {
    const { falling, field } = this.referee;
    const { rules, gravity } = this.mode;
    const { softDropping, handling } = this.controls.state;
    // Without a lock delay, the tick that finds the piece at rest is what locks it.
    if (!falling || (rules.lockDelay && falling.isResting)) return NEVER;
    const rowTime = this.rowTimeAt(gravity === 'none' ? 1 : field.level);
    if (softDropping)
      return falling.state.fallFrom + (handling.softDrop && Math.ceil(rowTime / handling.softDrop));
    return gravity === 'none' ? NEVER : falling.state.fallFrom + rowTime;
  }
}
