import * as v from 'valibot';
import type { Model, PausePolicy } from '../../../core/Model';
import { validateArgument } from '../../../core/schemas';
import { checkDirection, checkTurn } from './checks';
import {
  type Action,
  checkTetrisCommand,
  type Command,
  type GarbageCommand,
  type HeldAction,
  isEdit,
  isGarbage,
  isHandling,
} from './commands';
import type { GameEnding, GameEvent } from './events';
import type { GameSetup } from './GameSetup';
import type { Direction, PieceType, RotationDirection } from './geometry';
import type { Grid } from './Grid';
import type { HeldKeysState } from './HeldKeys';
import type { ModeRules } from './ModeRules';
import type { Piece } from './Piece';
import { PieceController, type ScheduledStep } from './PieceController';
import { type LifecycleSnapshot, PieceLifecycle } from './PieceLifecycle';
import { getRuleSet } from './rules';
import { hasHold, type RuleSet } from './rules/RuleSet';
import type { Streaks } from './rules/scoring';
import { getRulesVersion, TETRIS_RULES_VERSION } from './RulesVersion';
import { getStreaks, type Stats } from './Stats';
import { MICROS_PER_MS, NEVER } from './time';

/** The complete state of a game as plain data, for `restore`. Treat its contents as opaque. */
export interface GameSnapshot {
  readonly now: number;
  readonly wasHelped: boolean;
  readonly controls: HeldKeysState;
  readonly referee: LifecycleSnapshot;
}

const anyObject = v.looseObject({});
const snapshotSchema = v.object({
  now: v.number(),
  controls: anyObject,
  referee: v.object({ field: anyObject, history: anyObject }),
});

/** Returns the rule set that a set-up names, or else the mode's default. */
export function getRulesInForce(setup: GameSetup, mode: ModeRules): RuleSet {
  return setup.rules === undefined ? mode.rules : getRuleSet(setup.rules);
}

/**
 * One board of Tetris under any rule set. It keeps the game's clock, and passes each command to the part that handles
 * it.
 */
export class Game implements Model<Command, GameEvent, GameSnapshot> {
  /** The rule set in force. */
  readonly rules: RuleSet;
  private readonly lifecycle: PieceLifecycle;
  private readonly controller: PieceController;
  private events: GameEvent[] = [];
  private now: number = 0;
  private hasUsedHelp: boolean = false;

  constructor(
    readonly setup: GameSetup,
    readonly mode: ModeRules,
    rulesVersion: number = TETRIS_RULES_VERSION,
  ) {
    const emit = (event: GameEvent): void => void this.events.push(event);
    this.rules = getRulesInForce(setup, mode);
    const modeRules = { ...mode, rules: this.rules };
    this.lifecycle = new PieceLifecycle(setup, modeRules, getRulesVersion(rulesVersion), emit);
    this.controller = new PieceController(this.lifecycle, modeRules, emit);
    this.advanceTo(0);
  }

  /** The stack of locked cells. */
  get grid(): Grid {
    return this.lifecycle.board.grid;
  }

  /** The falling piece. There is none during the countdown, or once the game is over. */
  get piece(): Piece | undefined {
    return this.lifecycle.falling?.piece;
  }

  /** The pieces in the preview, next first. */
  get next(): PieceType[] {
    return this.lifecycle.board.supply.previews;
  }

  /** The previews, or the rest of a set queue if that is longer. */
  get knownQueue(): readonly PieceType[] {
    return this.lifecycle.board.supply.knownPieces;
  }

  /** The indices of the previews that are the last pieces of their bags. */
  get bagEnds(): number[] {
    return this.lifecycle.board.supply.bagEnds;
  }

  /**
   * Returns the next `count` pieces, including those beyond the previews. While a preset queue lasts, it returns only
   * the known pieces.
   */
  foresee(count: number): readonly PieceType[] {
    return this.lifecycle.board.supply.peek(count);
  }

  /** The piece types that remain in the bag after the previews. */
  get bag(): readonly PieceType[] {
    return this.lifecycle.board.supply.bag;
  }

  /** The piece in hold. */
  get held(): PieceType | null {
    return this.lifecycle.board.supply.state.held;
  }

  /** Whether hold can be used now. */
  get canHold(): boolean {
    return hasHold(this.rules) && this.lifecycle.board.supply.canHold;
  }

  /** Whether there is a placement or an edit to undo. */
  get canUndo(): boolean {
    return this.lifecycle.canUndo;
  }

  /** Whether there is an undone placement or edit to redo. */
  get canRedo(): boolean {
    return this.lifecycle.canRedo;
  }

  /** The score, lines and other running statistics. */
  get tally(): Stats {
    return this.lifecycle.board.tally;
  }

  /** The running combo and back-to-back chain. */
  get streaks(): Streaks {
    return getStreaks(this.tally);
  }

  /** The multiplier of every attack. It rises above 1 only in a long round, under rules with margin time. */
  get attackMultiplier(): number {
    return this.lifecycle.board.getAttackMultiplierAt(this.now);
  }

  /** The current level, which sets gravity and multiplies points. */
  get level(): number {
    return this.lifecycle.board.level;
  }

  /** The rows of garbage that are waiting to rise. */
  get incoming(): number {
    return this.lifecycle.board.garbage.incoming;
  }

  /** The part of `incoming` that is still travelling, and would not rise on a lock now. */
  get travelling(): number {
    return this.lifecycle.board.garbage.getTravellingRows(this.now);
  }

  /** The milliseconds until the next travelling rows could rise. It is `Infinity` if none are travelling. */
  get travelTimeLeft(): number {
    const readyAt = this.lifecycle.board.garbage.getNextReadyTime(this.now);
    return readyAt === undefined || this.isOver ? Infinity : Math.ceil((readyAt - this.now) / MICROS_PER_MS);
  }

  /** The rows of garbage that remain to be cleared, including those that have not risen yet in Dig. */
  get rowsToDig(): number {
    return this.lifecycle.board.garbage.rowsToDig;
  }

  /** The playing time in milliseconds. It is negative during the countdown, and stops when the game ends. */
  get elapsed(): number {
    return this.lifecycle.board.getElapsedAt(this.now);
  }

  /** The milliseconds since the game began, including the countdown. It stops when the game ends. */
  get time(): number {
    return this.now / MICROS_PER_MS;
  }

  /** How the game ended, if it has. */
  get ending(): GameEnding | undefined {
    return this.lifecycle.ending;
  }

  /** Whether the game has ended. */
  get isOver(): boolean {
    return this.ending !== undefined;
  }

  /** Whether undo, a hint or an edit was used. */
  get wasHelped(): boolean {
    return this.hasUsedHelp;
  }

  /** When the app may pause this game by itself. */
  get pausing(): PausePolicy | undefined {
    return this.mode.pausing;
  }

  /** The time in milliseconds at which something next happens without a command, if anything does. */
  get nextDue(): number | undefined {
    const { at } = this.getNextStep();
    return at === NEVER ? undefined : Math.ceil(at / MICROS_PER_MS);
  }

  /**
   * Applies a command at the current time, and returns the events that follow. A command that the rule set lacks, or
   * that does not apply now, does nothing.
   */
  apply(command: Command): GameEvent[] {
    checkTetrisCommand(command);
    // Handling counts even after the end, because a match carries it into the next round.
    if (!this.isOver || isHandling(command)) this.handleCommand(command);
    return this.runUntil(this.now);
  }

  /** Runs gravity, auto-repeat and timers up to a time in milliseconds, and returns the events on the way. */
  advanceTo(ms: number): GameEvent[] {
    if (!Number.isFinite(ms)) throw new RangeError(`A game cannot advance to ${ms} ms.`);
    return this.runUntil(Math.max(this.now, Math.floor(ms) * MICROS_PER_MS));
  }

  /** Moves the falling piece by one cell if it can, and returns whether it moved. */
  movePiece(direction: Direction): boolean {
    return this.controller.move(checkDirection(direction), 1, this.now) > 0;
  }

  /** Turns the falling piece if it can, and returns whether it turned. */
  rotatePiece(turn: RotationDirection = 'cw'): boolean {
    return this.rules.actions.includes(checkTurn(turn)) && this.controller.rotate(turn, this.now);
  }

  /** Returns the game's complete state. */
  snapshot(): GameSnapshot {
    const { now, hasUsedHelp, controller, lifecycle } = this;
    return {
      now,
      wasHelped: hasUsedHelp,
      controls: controller.heldKeys.state,
      referee: lifecycle.snapshot(),
    };
  }

  /** Returns the game to a state that `snapshot` gave. */
  restore(snapshot: GameSnapshot): void {
    validateArgument(snapshotSchema, snapshot, 'snapshot');
    const { now, wasHelped, controls, referee: lifecycle } = snapshot;
    this.now = now;
    this.hasUsedHelp = wasHelped;
    this.controller.heldKeys.state = controls;
    this.lifecycle.restore(lifecycle);
    this.events = [];
  }

  protected queueGarbage(rows: number): void {
    this.lifecycle.board.garbage.receive(rows, this.now + this.rules.garbage.delayMicros);
  }

  private handleCommand(command: Command): void {
    const { controller, lifecycle, now } = this;
    if (isGarbage(command)) this.receiveAttack(command);
    else if (isEdit(command)) this.hasUsedHelp = lifecycle.edit(command, now) || this.hasUsedHelp;
    else if (typeof command === 'object') controller.heldKeys.setHandling(command);
    else if (command === 'releaseAll') controller.heldKeys.releaseAll();
    else if (command === 'end') lifecycle.end('quit');
    else if (command === 'hint') this.hasUsedHelp = true;
    else if (command === 'undo' || command === 'redo')
      this.hasUsedHelp = lifecycle.undoOrRedo(command, now) || this.hasUsedHelp;
    else if (command.startsWith('-')) controller.heldKeys.release(command.slice(1) as HeldAction);
    else this.handleAction(command.replace('+', '') as Action, command.startsWith('+'));
  }

  private receiveAttack(attack: GarbageCommand): void {
    const rows = this.lifecycle.board.garbage.cancelCrossing(attack, this.tally.sent);
    if (rows > 0) this.queueGarbage(rows);
    this.events.push({ type: 'received', rows });
  }

  private handleAction(action: Action, isHeld: boolean): void {
    if (!this.rules.actions.includes(action)) return;
    if (this.piece) this.lifecycle.board.increment('keys');
    if (isHeld) this.controller.heldKeys.press(action as HeldAction, this.now);
    if (action === 'left' || action === 'right') this.movePiece(action);
    else if (action === 'cw' || action === 'ccw' || action === 'half') this.rotatePiece(action);
    else this.controller.applyAction(action, this.now);
    this.controller.countPress(action, isHeld);
  }

  private runUntil(end: number): GameEvent[] {
    for (let step = this.getNextStep(); step.at <= end; step = this.getNextStep()) {
      this.now = step.at;
      step.run(step.at);
    }
    if (!this.isOver) this.now = end;
    return this.events.splice(0);
  }

  /**
   * Returns the next thing that happens by the clock. The mode's timer goes before anything else due at the same
   * instant.
   */
  private getNextStep(): ScheduledStep {
    const { lifecycle, mode, setup } = this;
    if (this.isOver) return { at: NEVER, run: () => undefined };
    if (!lifecycle.falling)
      return { at: setup.countdown * MICROS_PER_MS, run: (now) => lifecycle.spawnNext(now) };
    const next = this.controller.getNextStep(this.now);
    const { timer } = mode;
    const at = timer ? (setup.countdown + timer.due(this.tally.ticks)) * MICROS_PER_MS : NEVER;
    return timer && at <= next.at ? { at, run: (now) => lifecycle.onTimer(timer, now) } : next;
  }
}
