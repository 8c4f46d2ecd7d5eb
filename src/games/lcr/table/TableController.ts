import { Alarm, type Clock } from '../../../core/clock';
import { InputError } from '../../../core/errors';
import { wrapIndex } from '../../../core/numbers';
import type { GameSession } from '../../../storage/GameSession';
import type { Evening } from '../ledger/Evening';
import { checkAgainstLedger } from '../ledger/ledgerCommands';
import type { LCRCommand } from '../model/commands';
import { findRichestVictim } from '../model/houseRules';
import type { LcrModel } from '../model/LcrModel';
import { getSeatOrder } from '../model/TableState';

export const AUTOPLAY_INTERVAL_MS = 650;

/** The options and callbacks of whatever shows the table. */
export interface TableListener {
  /** Whether the turns of players without chips are played automatically. */
  readonly skipsEmptyTurns: boolean;
  onPlayed?(command: LCRCommand): void;
  /**
   * Called when a fixed roll does not fit, as can happen after a choice of victim. The rolls are random from then on.
   */
  onFixedRollRejected(error: InputError): void;
}

/**
 * Plays one game of an evening, independently of any screen. It handles the choice of victim, empty turns and
 * autoplay.
 */
export class TableController {
  /** The selected victim, while a W is waiting to be spent. */
  victim: number | undefined;
  private readonly autoplayAlarm: Alarm;

  constructor(
    readonly session: GameSession<Evening, LcrModel>,
    clock: Clock,
    private readonly listener: TableListener,
  ) {
    this.autoplayAlarm = new Alarm(clock);
    session.runner.resume();
    this.prepareNextCommand();
  }

  get game(): LcrModel {
    return this.session.model;
  }

  get evening(): Evening {
    return this.session.setup;
  }

  get isAutoplaying(): boolean {
    return this.autoplayAlarm.isSet;
  }

  /** Applies a command and returns the game. If the game refuses the command, this throws and changes nothing. */
  play(command: LCRCommand): LcrModel {
    if (command === 'undo') this.stopAutoplay();
    checkAgainstLedger(this.evening, this.game, command);
    try {
      this.session.runner.apply(this.toRetypeIfNeeded(command));
    } catch (error) {
      if (command !== 'roll' || !(error instanceof InputError)) throw error;
      this.session.runner.apply('chance');
      this.stopAutoplay();
      this.listener.onFixedRollRejected(error);
    }
    this.prepareNextCommand();
    if (this.game.isOver) this.stopAutoplay();
    this.listener.onPlayed?.(command);
    return this.game;
  }

  /** Rolls, or spends the waiting W on the selected victim. */
  rollOrTake(): void {
    this.play(this.victim === undefined ? 'roll' : { take: this.victim });
  }

  /** Rolls, or spends the waiting W on the richest victim, for a player who does not choose. */
  playAutomatically(): void {
    this.victim = getDefaultVictim(this.game);
    this.rollOrTake();
  }

  moveVictimSelection(direction: 1 | -1): void {
    this.victim = getAdjacentVictim(this.game, this.victim, direction);
  }

  toggleAutoplay(): void {
    if (this.isAutoplaying) this.stopAutoplay();
    else this.runAutoplay();
  }

  stopAutoplay(): void {
    this.autoplayAlarm.clear();
  }

  /** Closes the game. It stays under Continue unless it is over and `isSettled`. Returns whether it stayed. */
  leave(isSettled: boolean): boolean {
    this.stopAutoplay();
    if (this.game.isOver && isSettled) this.session.discard();
    return this.session.close();
  }

  /** Turns a typed roll into a `retype` if there are later rolls, so that redo can still bring them back. */
  private toRetypeIfNeeded(command: LCRCommand): LCRCommand {
    const { canRedo, spareRolls } = this.game;
    const isTyped = typeof command === 'object' && 'faces' in command;
    return isTyped && (canRedo || spareRolls > 0) ? { retype: command.faces } : command;
  }

  private runAutoplay(): void {
    this.autoplayAlarm.set(AUTOPLAY_INTERVAL_MS, () => this.runAutoplay());
    this.playAutomatically();
  }

  /** Plays any empty turns, and selects a victim if a W is waiting. */
  private prepareNextCommand(): void {
    const { game, listener, session } = this;
    const skipsEmptyTurns = listener.skipsEmptyTurns && !game.table.winnersOnly;
    while (skipsEmptyTurns && !game.isOver && game.currentPlayer.diceDue === 0) session.runner.apply('roll');
    this.victim = getSuggestedVictim(game);
  }
}

/** Returns the richest seat, which a waiting W takes from when nobody chooses. */
export function getDefaultVictim({ victims, standing }: LcrModel): number | undefined {
  return victims.length > 0 ? findRichestVictim(standing.chips, standing.seat, standing.order) : undefined;
}

/** Returns the victim to select first for a waiting W: whoever paid this roll's previous W, or else the richest. */
export function getSuggestedVictim(game: LcrModel): number | undefined {
  const { turn, seat } = game.standing;
  const lastPayer = turn?.transfers.findLast(({ to }) => to === seat)?.from;
  return game.victims.find((victim) => victim === lastPayer) ?? getDefaultVictim(game);
}

/** Returns the next or previous possible victim in seat order, wrapping round at the ends. */
export function getAdjacentVictim(
  { victims, standing }: LcrModel,
  victim: number | undefined,
  direction: 1 | -1,
): number {
  const sorted = getSeatOrder(standing).filter((seat) => victims.includes(seat));
  return sorted[wrapIndex(sorted.indexOf(victim ?? 0) + direction, sorted.length)];
}
