import * as v from 'valibot';
import type { Model, Pausing } from '../../../core/contract';
import { checked } from '../../../core/schemas';
import { checkDirection, checkTurn } from './checks';
import {
  type Action,
  checkCommand,
  type Command,
  type HeldAction,
  isEdit,
  isGarbage,
  isHandling,
} from './commands';
import type { ControlsState } from './Controls';
import { editionOf, RULES_VERSION } from './editions';
import type { Ending, GameEvent } from './events';
import type { Direction, PieceType, RotationDirection } from './geometry';
import type { Grid } from './Grid';
import type { ModeRules } from './ModeRules';
import type { Piece } from './Piece';
import { type Due, Pilot } from './Pilot';
import { Referee, type RefereeSnapshot } from './Referee';
import { getRuleSet } from './rules';
import { hasHold, type RuleSet } from './rules/RuleSet';
import type { Streaks } from './rules/scoring';
import type { Setup } from './setup';
import { getStreaks, type Stats } from './Tally';
import { MICROS, NEVER } from './time';

export interface GameSnapshot {
  readonly now: number;
  readonly wasHelped: boolean;
  readonly controls: ControlsState;
  readonly referee: RefereeSnapshot;
}

const part = v.looseObject({});
const SNAPSHOT = v.object({
  now: v.number(),
  controls: part,
  referee: v.object({ field: part, history: part }),
});

/** Returns the rule set that a set-up names, or else the mode's default. */
export function getRulesInForce(setup: Setup, mode: ModeRules): RuleSet {
  return setup.rules === undefined ? mode.rules : getRuleSet(setup.rules);
}

/** One board of Tetris under any rule set. It keeps the time, and hands each command to the part it concerns. */
export class Game implements Model<Command, GameEvent, GameSnapshot> {
  readonly rules: RuleSet;
  private readonly referee: Referee;
  private readonly pilot: Pilot;
  private events: GameEvent[] = [];
  private now: number = 0;
  private helped: boolean = false;

  constructor(
    readonly setup: Setup,
    readonly mode: ModeRules,
    rulesVersion: number = RULES_VERSION,
  ) {
    const emit = (event: GameEvent): void => void this.events.push(event);
    this.rules = getRulesInForce(setup, mode);
    const modeRules = { ...mode, rules: this.rules };
    this.referee = new Referee(setup, modeRules, editionOf(rulesVersion), emit);
    this.pilot = new Pilot(this.referee, modeRules, emit);
    this.advanceTo(0);
  }

  get grid(): Grid {
    return this.referee.field.grid;
  }

  /** The piece in the air. There is none during the countdown, or once the game is over. */
  get piece(): Piece | undefined {
    return this.referee.falling?.piece;
  }

  get next(): PieceType[] {
    return this.referee.field.supply.previews;
  }

  /** The previews, or the rest of a set queue if that is longer. */
  get knownQueue(): readonly PieceType[] {
    return this.referee.field.supply.known;
  }

  /** The previews that are the last of their bags, by index. */
  get bagEnds(): number[] {
    return this.referee.field.supply.bagEnds;
  }

  /** The next pieces, seen or not. While a set queue lasts, only those that are known. */
  foresee(count: number): readonly PieceType[] {
    return this.referee.field.supply.foresee(count);
  }

  /** The kinds that the bag holds after the previews. */
  get bag(): readonly PieceType[] {
    return this.referee.field.supply.bag;
  }

  get held(): PieceType | null {
    return this.referee.field.supply.state.held;
  }

  get canHold(): boolean {
    return hasHold(this.rules) && this.referee.field.supply.canSwap;
  }

  get canUndo(): boolean {
    return this.referee.canUndo;
  }

  get canRedo(): boolean {
    return this.referee.canRedo;
  }

  get tally(): Stats {
    return this.referee.field.tally;
  }

  /** The running combo and back-to-back chain. */
  get streaks(): Streaks {
    return getStreaks(this.tally);
  }

  get level(): number {
    return this.referee.field.level;
  }

  /** Rows of garbage that wait to rise. */
  get incoming(): number {
    return this.referee.field.garbage.incoming;
  }

  get rowsToDig(): number {
    return this.referee.field.garbage.rowsToDig;
  }

  /** Playing time in milliseconds: negative during the countdown, and stopped at the end. */
  get elapsed(): number {
    return this.referee.field.elapsedAt(this.now);
  }

  /** Milliseconds since the game began, the countdown included. It stops at the end. */
  get time(): number {
    return this.now / MICROS;
  }

  get ending(): Ending | undefined {
    return this.referee.ending;
  }

  get isOver(): boolean {
    return this.ending !== undefined;
  }

  /** Whether undo, a hint or an edit was used. */
  get wasHelped(): boolean {
    return this.helped;
  }

  get pausing(): Pausing | undefined {
    return this.mode.pausing;
  }

  get nextDue(): number | undefined {
    const { at } = this.due();
    return at === NEVER ? undefined : Math.ceil(at / MICROS);
  }

  /** A command that the rule set lacks, or that does not apply now, does nothing. */
  apply(command: Command): GameEvent[] {
    checkCommand(command);
    // Handling counts even after the end, because a match carries it into the next round.
    if (!this.isOver || isHandling(command)) this.obey(command);
    return this.runUntil(this.now);
  }

  advanceTo(ms: number): GameEvent[] {
    if (!Number.isFinite(ms)) throw new RangeError(`A game cannot advance to ${ms} ms.`);
    return this.runUntil(Math.max(this.now, Math.floor(ms) * MICROS));
  }

  /** Says whether the piece moved. */
  movePiece(direction: Direction): boolean {
    return this.pilot.move(checkDirection(direction), 1, this.now) > 0;
  }

  /** Says whether the piece turned. */
  rotatePiece(turn: RotationDirection = 'cw'): boolean {
    return this.rules.actions.includes(checkTurn(turn)) && this.pilot.rotate(turn, this.now);
  }

  snapshot(): GameSnapshot {
    const { now, helped, pilot, referee } = this;
    return { now, wasHelped: helped, controls: pilot.controls.state, referee: referee.snapshot() };
  }

  restore(snapshot: GameSnapshot): void {
    checked(SNAPSHOT, snapshot, 'snapshot');
    const { now, wasHelped, controls, referee } = snapshot;
    this.now = now;
    this.helped = wasHelped;
    this.pilot.controls.state = controls;
    this.referee.restore(referee);
    this.events = [];
  }

  protected queueGarbage(rows: number): void {
    this.referee.field.garbage.receive(rows, this.now + this.rules.garbage.delayMicros);
  }

  private obey(command: Command): void {
    const { pilot, referee, now } = this;
    if (isGarbage(command)) {
      this.queueGarbage(command.garbage);
      this.events.push({ type: 'received', rows: command.garbage });
    } else if (isEdit(command)) this.helped = referee.edit(command, now) || this.helped;
    else if (typeof command === 'object') pilot.controls.setHandling(command);
    else if (command === 'releaseAll') pilot.controls.releaseAll();
    else if (command === 'end') referee.end('quit');
    else if (command === 'hint') this.helped = true;
    else if (command === 'undo' || command === 'redo')
      this.helped = referee.travel(command, now) || this.helped;
    else if (command.startsWith('-')) pilot.controls.release(command.slice(1) as HeldAction);
    else this.play(command.replace('+', '') as Action, command.startsWith('+'));
  }

  private play(action: Action, isHeld: boolean): void {
    if (!this.rules.actions.includes(action)) return;
    if (this.piece) this.referee.field.count('keys');
    if (isHeld) this.pilot.controls.press(action as HeldAction, this.now);
    if (action === 'left' || action === 'right') this.movePiece(action);
    else if (action === 'cw' || action === 'ccw' || action === 'half') this.rotatePiece(action);
    else this.pilot.act(action, this.now);
    this.pilot.countPress(action, isHeld);
  }

  private runUntil(end: number): GameEvent[] {
    for (let due = this.due(); due.at <= end; due = this.due()) {
      this.now = due.at;
      due.run(due.at);
    }
    if (!this.isOver) this.now = end;
    return this.events.splice(0);
  }

  /** The mode's timer goes before anything else due at the same instant. */
  private due(): Due {
    const { referee, mode, setup } = this;
    if (this.isOver) return { at: NEVER, run: () => undefined };
    if (!referee.falling) return { at: setup.countdown * MICROS, run: (now) => referee.deal(now) };
    const next = this.pilot.due(this.now);
    const { timer } = mode;
    const at = timer ? (setup.countdown + timer.due(this.tally.ticks)) * MICROS : NEVER;
    return timer && at <= next.at ? { at, run: (now) => referee.ring(timer, now) } : next;
  }
}
