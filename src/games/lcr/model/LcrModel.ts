import * as v from 'valibot';
import { InputError } from '../../../core/errors';
import type { Model } from '../../../core/Model';
import { Random } from '../../../core/Random';
import { validateArgument } from '../../../core/schemas';
import { findBuyInRefusal } from './buyIns';
import { type LCRCommand, validateLcrCommand } from './commands';
import { applyCorrection, applyWithdrawal, isBeforeFirstRoll } from './corrections';
import { Die, type Face } from './Die';
import { getDieFaces, getVictims } from './houseRules';
import { HouseRulesGame } from './HouseRulesGame';
import { LcrHistory, type LcrHistorySnapshot } from './LcrHistory';
import { type LcrSetup, type LcrSetupInput, validateLcrSetup } from './LcrSetup';
import { Player } from './Player';
import { Pot } from './Pot';
import { editPastRoll, retypeNextRoll } from './rollEdits';
import { type HistoryState, toHistoryState } from './StateStack';
import {
  type Correction,
  getPlayerNames,
  isMoneyEvent,
  type MoneyEvent,
  type Neighbours,
  type TableState,
  type Turn,
} from './TableState';

/** What a command did: a roll, a chip taken with a W, the end of the game, an undo, a redo or a correction. */
export type LCREvent =
  | { readonly type: 'rolled' | 'took'; readonly turn: Turn }
  | { readonly type: 'over'; readonly winner: number | null }
  | { readonly type: 'undone' | 'redone' | 'corrected' };

/** A game's whole state as plain JSON, including its undo and redo history. */
export type LCRSnapshot = LcrHistorySnapshot;

const snapshotSchema = v.object({
  past: v.custom(Array.isArray, 'a list'),
  present: v.object({ chips: v.array(v.number()) }),
  future: v.custom(Array.isArray, 'a list'),
});

/**
 * The current version of the rules. Under version 1, a player who leaves before the first roll pays their chips into
 * the pot, and there are no buy-ins or other money events.
 */
export const LCR_RULES_VERSION = 2;

/**
 * A game of LCR with its history: it checks commands, plays them by the rules, and can undo and correct them. Play it
 * by passing commands to `apply`. The same setup and commands always give the same game.
 */
class LCRGame implements Model<LCRCommand, LCREvent, LCRSnapshot> {
  /** Always undefined, because LCR has no timed events. */
  readonly nextDue: undefined;
  private readonly setup: LcrSetup;
  private readonly die: Die;
  private readonly history: LcrHistory;

  /**
   * Creates a game. Throws if the setup is invalid. `rulesVersion` and `logLength` are for replays: the version of
   * the rules that the game was recorded under, and its number of commands.
   */
  constructor(
    table: LcrSetupInput = {},
    /** The version of the rules that the game is played under. */
    readonly rulesVersion: number = LCR_RULES_VERSION,
    logLength: number = 0,
  ) {
    this.setup = validateLcrSetup(table);
    const { players, chips, rules, seed, first, pot } = this.setup;
    this.die = new Die(getDieFaces(rules));
    const random = Random.fromSeed(seed, 'dice').state;
    this.history = new LcrHistory(
      this.setup,
      {
        chips: players.map(() => chips),
        pot,
        seat: first,
        wilds: 0,
        random,
        rolls: 0,
      },
      logLength,
    );
  }

  /** The setup that the game started from, with its defaults filled in and any latecomers added to its players. */
  get table(): LcrSetup {
    const { setup, standing } = this;
    return standing.order ? { ...setup, players: getPlayerNames(setup, standing) } : setup;
  }

  /** The current state of the table. */
  get standing(): TableState {
    return this.history.present;
  }

  /** The state of the table at the start and after each completed turn. */
  get standings(): TableState[] {
    return this.history.states.filter(({ wilds }) => wilds === 0);
  }

  /** The same as `standings`, except that a game of over 20,000 turns returns only its last few dozen states. */
  get recentStandings(): TableState[] {
    return this.history.recentStates.filter(({ wilds }) => wilds === 0);
  }

  /** The players in seat order. They are copies, so changing them does not affect the game. */
  get players(): Player[] {
    return this.table.players.map((name, seat) => new Player(name, this.standing.chips[seat]));
  }

  /** A copy of the pot. */
  get pot(): Pot {
    return new Pot(this.standing.pot);
  }

  /** The player who rolls next, or who is choosing whom to take a chip from. */
  get currentPlayer(): Player {
    const { seat, chips } = this.standing;
    return new Player(this.table.players[seat], chips[seat]);
  }

  /** The seats that receive the current player's L and R. */
  get neighbours(): Neighbours {
    return new HouseRulesGame(this.setup, this.standing).neighbours;
  }

  /** The winner. Undefined while the game goes on, and if it ended with no winner. */
  get winner(): Player | undefined {
    const seat = this.standing.outcome?.winner;
    return typeof seat === 'number' ? this.players[seat] : undefined;
  }

  /** Whether the game has ended, with or without a winner. */
  get isOver(): boolean {
    return this.standing.outcome !== undefined;
  }

  /** The seats that the current player can take a chip from. Empty unless a W is waiting to be spent. */
  get victims(): number[] {
    const { wilds, chips, seat, order } = this.standing;
    return wilds > 0 ? getVictims(chips, seat, order) : [];
  }

  /** Whether a player who left now would keep their chips, and pay nothing for this game. */
  get canWithdraw(): boolean {
    return this.rulesVersion !== 1 && isBeforeFirstRoll(this.table, this.standing);
  }

  /** Whether the game takes buy-ins, cash-outs and changes to the ledger, which games of rules version 1 do not. */
  get takesMoneyEvents(): boolean {
    return this.rulesVersion !== 1;
  }

  /** The names of the players who left before the first roll. */
  get withdrawn(): string[] {
    return (this.standing.withdrawn ?? []).map((seat) => this.table.players[seat]);
  }

  /** Whether the game includes a correction or an edited roll. */
  get isCorrected(): boolean {
    return this.history.isCorrected;
  }

  /** The number of later rolls that were set aside because an edit made the first of them impossible. */
  get spareRolls(): number {
    return (this.history.present.spare ?? []).filter((step) => 'faces' in step).length;
  }

  /** Whether there is a step to undo. */
  get canUndo(): boolean {
    return this.history.canUndo;
  }

  /** Whether there is an undone step to redo. */
  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /**
   * Applies a command and returns the events that it caused. A command that does not apply now does nothing. Throws,
   * and changes nothing, if the given faces do not fit the roll.
   */
  apply(input: LCRCommand): LCREvent[] {
    const command = validateLcrCommand(input);
    if (command === 'undo') return this.history.undoOrRedo(command) ? [{ type: 'undone' }] : [];
    if (command === 'redo') return this.history.undoOrRedo(command) ? [{ type: 'redone' }] : [];
    if (command === 'chance') return this.skipFixedDice();
    if (command === 'roll') return this.roll(undefined);
    if ('take' in command) return this.takeChip(command.take);
    if ('faces' in command) return this.roll(command.faces);
    if ('retype' in command) return this.retypeRoll(command.retype);
    return 'edit' in command ? this.editRoll(command.edit, command.to) : this.correct(command);
  }

  /** Does nothing, because LCR has no timed events. */
  advanceTo(): LCREvent[] {
    return [];
  }

  /** Returns the game's state, for `restore`. */
  snapshot(): LCRSnapshot {
    return this.history.snapshot();
  }

  /** Puts the game back in the state that `snapshot()` returned. The game must have the same setup. */
  restore(snapshot: LCRSnapshot): void {
    validateArgument(snapshotSchema, snapshot, 'snapshot');
    this.history.restore(snapshot);
  }

  /** Returns a copy of the game, which can be played on without changing this game. */
  clone(): LCRGame {
    const copy = new LCRGame(this.setup, this.rulesVersion);
    copy.restore(this.snapshot());
    return copy;
  }

  /** Returns the last roll and every player's chips, as plain mode prints them. */
  toString(): string {
    return new HouseRulesGame(this.setup, this.standing).toString();
  }

  private get isAwaitingRoll(): boolean {
    return !this.isOver && this.standing.wilds === 0 && !this.setup.winnersOnly;
  }

  private roll(typedFaces: string | undefined): LCREvent[] {
    if (!this.isAwaitingRoll) return [];
    const { present } = this.history;
    const random = new Random(present.random);
    const game = new HouseRulesGame(this.setup, present);
    const { diceDue } = game.currentPlayer;
    const fixedFaces = typedFaces ?? (diceDue > 0 ? this.setup.dice.at(present.rolls) : '');
    game.playTurn(fixedFaces === undefined ? game.rollDice(random) : this.parseRoll(fixedFaces, present));
    return this.recordTurn('rolled', game, {
      random: random.state,
      rolls: present.rolls + Math.sign(diceDue),
    });
  }

  private skipFixedDice(): LCREvent[] {
    const { present } = this.history;
    this.history.present = { ...present, rolls: Math.max(present.rolls, this.setup.dice.length) };
    return [];
  }

  private parseRoll(roll: string, { chips, seat }: TableState): Face[] {
    return this.die.parseRoll(roll, new Player(this.table.players[seat], chips[seat]));
  }

  private takeChip(victim: number): LCREvent[] {
    if (!this.victims.includes(victim)) return [];
    const { random, rolls } = this.history.present;
    const game = new HouseRulesGame(this.setup, this.standing);
    game.takeChip(victim);
    return this.recordTurn('took', game, { random, rolls });
  }

  private retypeRoll(typedFaces: string): LCREvent[] {
    if (!this.isAwaitingRoll) return [];
    retypeNextRoll(this.setup, this.history, this.parseRoll(typedFaces, this.standing));
    return this.withGameOverEvent({ type: 'corrected' });
  }

  private editRoll(turnNumber: number, typedFaces: string): LCREvent[] {
    const { states } = this.history;
    const index = states.findIndex(({ turn }) => turn?.number === turnNumber && turn.faces.length > 0) - 1;
    if (index < 0) throw new InputError(`There was no roll in turn ${turnNumber}.`);
    editPastRoll(this.setup, this.history, index, this.parseRoll(typedFaces, states[index]));
    return this.withGameOverEvent({ type: 'corrected' });
  }

  private correct(correction: Correction): LCREvent[] {
    const { present } = this.history;
    if (isMoneyEvent(correction)) this.checkMoneyEvent(correction);
    if (present.wilds > 0) return [];
    const tableState =
      'leave' in correction && this.canWithdraw
        ? applyWithdrawal(this.setup, present, correction.leave)
        : applyCorrection(this.setup, present, correction);
    this.history.push(toHistoryState(tableState, present));
    return this.withGameOverEvent({ type: 'corrected' });
  }

  /** Throws if a money event is not allowed now. Replaying it after an edited roll does not check this again. */
  private checkMoneyEvent(event: MoneyEvent): void {
    const { table, standing } = this;
    if (!this.takesMoneyEvents)
      throw new InputError('This game began in an earlier lcr-tui, which cannot do that.');
    if (standing.wilds > 0) throw new InputError('Finish the roll first.');
    if (!('buy' in event || 'join' in event)) return;
    const refusal = findBuyInRefusal(table, standing, 'buy' in event ? event.buy : undefined);
    if (refusal) throw new InputError(refusal);
  }

  private recordTurn(
    type: 'rolled' | 'took',
    game: HouseRulesGame,
    diceState: Pick<HistoryState, 'random' | 'rolls'>,
  ): LCREvent[] {
    const tableState = game.toTableState();
    const { spare } = this.history.present;
    const isNewRoll = type === 'rolled' && tableState.turn.faces.length > 0;
    const state = toHistoryState(tableState, diceState);
    this.history.push(spare && !isNewRoll ? { ...state, spare } : state);
    return this.withGameOverEvent({ type, turn: tableState.turn });
  }

  private withGameOverEvent(event: LCREvent): LCREvent[] {
    const { outcome } = this.standing;
    return outcome ? [event, { type: 'over', winner: outcome.winner }] : [event];
  }
}

// The library exports this class as `LCRGame`, and programs can see that name. In the source it is `LcrModel`, so that
// `LCRGame` means only the class with the rules.
export { LCRGame as LcrModel };
