import { sum } from '../../../../core/numbers';
import { QUARTER_TURNS, type RotationDirection } from '../../engine/geometry';
import type { RuleSet } from '../../engine/rules/RuleSet';
import type { Placement } from '../../movegen/placement';
import { INSTANT_SDF, type TetrioHandling, type TetrioOptions } from '../options';
import type { KeyInput, TetrioInput, TetrioKey } from '../TetrioMatch';
import { AutoShift } from './AutoShift';
import { SimulatedLifecycle } from './SimulatedLifecycle';

const TURNS: readonly RotationDirection[] = ['cw', 'half', 'ccw'];
/** The speed of an instant soft drop, in rows a frame. */
const INSTANT_DROP_SPEED = 400;
/** The fewest rows that one step of soft drop falls, for each unit of the soft drop factor. */
const MIN_SOFT_DROP = 0.05;
/** For how many steps after a timed lock `safelock` ignores the hard drop key. */
const SAFE_LOCK_STEPS = 7;

/**
 * Plays one board at TETR.IO's own timing. The caller applies a frame's inputs and then ends the frame. Time advances
 * in steps: up to each key, and then to the end of the frame.
 */
export class FrameSimulator {
  readonly lifecycle: SimulatedLifecycle;
  frame: number = 0;
  private subframe: number = 0;
  private readonly autoShift: AutoShift;
  private readonly keysDown = new Set<TetrioKey>();
  private isStopped: boolean = false;
  private safeLockSteps: number = 0;
  /** The frame at which an entry delay ends. */
  private spawnAt: number = Infinity;
  /** The turns and the hold that were pressed while no piece was in play. */
  private tappedQuarters: number = 0;
  private isHoldTapped: boolean = false;
  /** Whether the piece that last left play had been pushed against a wall, which DCD acts on. */
  private wasAgainstWall: boolean = false;

  constructor(
    private readonly rules: RuleSet,
    private readonly options: TetrioOptions,
    private readonly handling: TetrioHandling,
    /** The number of pieces that keys and gravity move. Each later piece waits where it spawns, for `place`. */
    private readonly keyedPieces: number = Infinity,
  ) {
    this.lifecycle = new SimulatedLifecycle(rules, options);
    this.autoShift = new AutoShift(handling);
    this.lifecycle.board.timedGarbage.raiseRow(0);
    this.spawnNext();
  }

  get isOver(): boolean {
    return this.isStopped || this.lifecycle.ending !== undefined;
  }

  apply(input: TetrioInput): void {
    const { garbage } = this.lifecycle.board;
    if (this.isOver) return;
    switch (input.type) {
      case 'stop':
        this.isStopped = true;
        return;
      case 'garbage':
        return garbage.receive(input);
      case 'confirm':
        return garbage.confirm(input);
      case 'target':
        garbage.targets = input.targets;
        return;
      case 'press':
      case 'release':
        if (input.subframe > this.subframe) this.stepTo(input.subframe);
        return input.type === 'press' ? this.onPress(input) : this.onRelease(input);
    }
  }

  endFrame(): void {
    const { lifecycle } = this;
    const frame = ++this.frame;
    if (this.isOver) return;
    this.stepTo(1);
    this.subframe = 0;
    if (lifecycle.ending) return;
    lifecycle.board.onFrame(frame);
    if (frame >= this.spawnAt) this.startTurn();
    if (lifecycle.piece && lifecycle.board.raiseContinuousRow(frame)) lifecycle.onRowRaised();
    if (lifecycle.piece && lifecycle.board.timedGarbage.raiseRow(frame)) lifecycle.onRowRaised();
  }

  /** Locks the waiting piece at a placement, or with `hold` the piece that holding brings. */
  place(placement: Placement, hold: boolean): void {
    if (hold) this.lifecycle.hold();
    this.lock(placement);
  }

  private get isKeyed(): boolean {
    return this.lifecycle.placements.length < this.keyedPieces;
  }

  private onPress({ key, isHoisted }: KeyInput): void {
    if (!this.isKeyed || !this.rules.actions.includes(key)) return;
    this.keysDown.add(key);
    if (key === 'left' || key === 'right') {
      this.autoShift.press(key, isHoisted);
      this.shift(1);
    } else if (key === 'hardDrop') this.hardDrop();
    else if (key === 'hold') this.hold();
    else if (key !== 'softDrop') this.rotate(key);
  }

  private onRelease({ key }: KeyInput): void {
    this.keysDown.delete(key);
    if (key === 'left' || key === 'right') this.autoShift.release(key);
  }

  private stepTo(subframe: number): void {
    if (!this.isKeyed) return;
    const frames = subframe - this.subframe;
    this.shift(this.autoShift.advance(frames, !!this.lifecycle.piece));
    this.fall(frames);
    this.subframe = subframe;
  }

  private shift(count: number): void {
    const { piece } = this.lifecycle;
    const cols = this.autoShift.direction === 'left' ? -1 : 1;
    for (let done = 0; done < count && piece?.shift(cols); done++)
      if (this.isGravityInstant) piece.fall(Infinity);
  }

  private fall(frames: number): void {
    const { piece } = this.lifecycle;
    if (this.safeLockSteps > 0) this.safeLockSteps--;
    if (!piece) return;
    const isStopped = !piece.fall(this.getFallDistance(frames) + piece.extraGravity * frames);
    if (!isStopped || !piece.rest(frames)) return;
    if (this.handling.safelock) this.safeLockSteps = SAFE_LOCK_STEPS;
    this.lock();
  }

  private getFallDistance(frames: number): number {
    const { piece, board } = this.lifecycle;
    const { sdf } = this.handling;
    // Such a piece must be stopped, and so lock, even where there is no gravity.
    if (piece?.isGrounded && piece.areResetsUsedUp) return 1;
    const rows = board.difficulty.gravity * frames;
    if (!this.keysDown.has('softDrop')) return rows;
    return sdf === INSTANT_SDF ? INSTANT_DROP_SPEED * frames : Math.max(rows * sdf, MIN_SOFT_DROP * sdf);
  }

  /** Whether the piece drops to the stack after each shift and at its spawn, and not only as time passes. */
  private get isGravityInstant(): boolean {
    const { gravity } = this.lifecycle.board.difficulty;
    const { boardheight, gravitymay20g } = this.options;
    const { sdf, may20g } = this.handling;
    if (gravitymay20g && gravity > boardheight) return true;
    return may20g && this.keysDown.has('softDrop') && (sdf === INSTANT_SDF || gravity * sdf > boardheight);
  }

  private rotate(turn: RotationDirection): void {
    const { piece } = this.lifecycle;
    if (!piece) this.tappedQuarters += QUARTER_TURNS[turn];
    else if (piece.rotate(turn) && piece.isAgainstWall) this.autoShift.cutCharge();
  }

  private hold(): void {
    const { piece } = this.lifecycle;
    if (!piece) this.isHoldTapped = true;
    else if (this.lifecycle.hold()) {
      if (piece.isAgainstWall) this.autoShift.cutCharge();
      this.enterPiece();
    }
  }

  private hardDrop(): void {
    const { piece } = this.lifecycle;
    if (!piece || !this.options.allow_harddrop || this.safeLockSteps > 0) return;
    piece.fall(Infinity);
    this.lock();
  }

  private lock(placement?: Placement): void {
    const { lifecycle, options } = this;
    this.wasAgainstWall = !!lifecycle.piece?.isAgainstWall;
    lifecycle.lock(this.frame, placement);
    const delay = lifecycle.board.streaks.combo >= 0 ? options.lineclear_are : options.are;
    if (delay > 0) this.spawnAt = this.frame + delay;
    else this.startTurn();
  }

  private startTurn(): void {
    this.spawnAt = Infinity;
    this.lifecycle.board.admitGarbage();
    if (this.wasAgainstWall) this.autoShift.cutCharge();
    if (!this.lifecycle.ending) this.spawnNext();
  }

  /** Spawns the next piece, and holds it at once if the player's `ihs` asks for that. */
  private spawnNext(): void {
    const { ihs } = this.handling;
    this.lifecycle.spawnNext(this.frame);
    if (!this.isKeyed) return;
    if (ihs === 'hold' ? this.keysDown.has('hold') : ihs === 'tap' && this.isHoldTapped)
      this.lifecycle.hold();
    this.isHoldTapped = false;
    this.enterPiece();
  }

  /** Turns a new piece as the player's `irs` asks, and drops it if gravity is instant. */
  private enterPiece(): void {
    const quarters = this.getInitialQuarters() % 4;
    const turn = TURNS.find((direction) => QUARTER_TURNS[direction] === quarters);
    this.tappedQuarters = 0;
    if (turn) this.rotate(turn);
    if (this.isGravityInstant) this.lifecycle.piece?.fall(Infinity);
  }

  private getInitialQuarters(): number {
    const { irs } = this.handling;
    if (irs !== 'hold') return irs === 'tap' ? this.tappedQuarters : 0;
    return sum(TURNS.filter((turn) => this.keysDown.has(turn)).map((turn) => QUARTER_TURNS[turn]));
  }
}
