import { Alarm, type Clock } from '../../../core/clock';
import { InputError } from '../../../core/errors';
import type { GameSession } from '../../../storage/GameSession';
import type { Evening } from '../ledger/Evening';
import type { LCRCommand } from '../model/commands';
import type { LCRGame } from '../model/LCRGame';
import { offeredVictim, usualVictim, victimBeside } from './victims';

export const AUTOPLAY_PACE = 650;

/** Whoever shows the table. */
export interface Onlooker {
  /** Whether the flow takes the turns of players without chips. */
  readonly skipsEmptyTurns: boolean;
  onPlayed?(command: LCRCommand): void;
  /** A fixed roll did not fit, as can happen after a choice of victim. Chance has taken over. */
  onMisfit(error: InputError): void;
}

/** One game of an evening as it is played, with no screen: the choice of victim, empty turns and autoplay. */
export class TableFlow {
  /** The seat that a waiting W would take from. */
  victim: number | undefined;
  private readonly autoplay: Alarm;

  constructor(
    readonly session: GameSession<Evening, LCRGame>,
    clock: Clock,
    private readonly onlooker: Onlooker,
  ) {
    this.autoplay = new Alarm(clock);
    session.runner.resume();
    this.settle();
  }

  get game(): LCRGame {
    return this.session.model;
  }

  get realDice(): boolean {
    return this.session.setup.realDice;
  }

  get isAutoplaying(): boolean {
    return this.autoplay.isSet;
  }

  /** A command that the game refuses throws, and changes nothing. */
  play(command: LCRCommand): LCRGame {
    if (command === 'undo') this.stopAutoplay();
    try {
      this.session.runner.apply(this.keepingLaterRolls(command));
    } catch (error) {
      if (command !== 'roll' || !(error instanceof InputError)) throw error;
      this.session.runner.apply('chance');
      this.stopAutoplay();
      this.onlooker.onMisfit(error);
    }
    this.settle();
    if (this.game.isOver) this.stopAutoplay();
    this.onlooker.onPlayed?.(command);
    return this.game;
  }

  /** Rolls, or spends the waiting W. */
  playOn(): void {
    this.play(this.victim === undefined ? 'roll' : { take: this.victim });
  }

  /** Rolls, or spends the waiting W on the richest, for a player who does not choose. */
  playUnattended(): void {
    this.victim = usualVictim(this.game);
    this.playOn();
  }

  chooseVictim(by: 1 | -1): void {
    this.victim = victimBeside(this.game, this.victim, by);
  }

  toggleAutoplay(): void {
    if (this.isAutoplaying) this.stopAutoplay();
    else this.playByItself();
  }

  stopAutoplay(): void {
    this.autoplay.clear();
  }

  /** Leaves the table under Continue, unless the game is over and `isSettled`. Says whether it is there. */
  leave(isSettled: boolean): boolean {
    this.stopAutoplay();
    if (this.game.isOver && isSettled) this.session.discard();
    return this.session.close();
  }

  private keepingLaterRolls(command: LCRCommand): LCRCommand {
    const { canRedo, spareRolls } = this.game;
    const isTyped = typeof command === 'object' && 'faces' in command;
    return isTyped && (canRedo || spareRolls > 0) ? { retype: command.faces } : command;
  }

  private playByItself(): void {
    this.autoplay.set(AUTOPLAY_PACE, () => this.playByItself());
    this.playUnattended();
  }

  private settle(): void {
    const { game, onlooker, session } = this;
    while (onlooker.skipsEmptyTurns && !game.isOver && game.currentPlayer.diceDue === 0)
      session.runner.apply('roll');
    this.victim = offeredVictim(game);
  }
}
