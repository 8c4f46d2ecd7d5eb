import type { Clock } from '../../../core/clock';
import { InputError } from '../../../core/errors';
import type { GameSession } from '../../../storage/GameSession';
import { formatCount, formatList } from '../../../text/format';
import type { DigitMapping } from '../DigitMapping';
import { type Evening, getCurrentLedger } from '../ledger/Evening';
import { formatSettlement } from '../ledger/ledgerText';
import type { LCRCommand } from '../model/commands';
import { describeHouseRules, describePassDirection } from '../model/houseRules';
import { LcrModel } from '../model/LcrModel';
import { isMatchingName } from '../model/LcrSetup';
import { parseRoll } from '../parsing';
import { askForLine, describeBuyIn, type LineConsole, parseBuyIn } from './lineConsole';
import { getDefaultVictim, TableController } from './TableController';

/** The game that plain mode plays: its setup, and how to save it once it is built. */
export interface PlainGameOptions {
  readonly evening: Evening;
  /** The version of the rules under which a resumed game was started. */
  readonly rulesVersion?: number;
  readonly clock: Clock;
  /** Whether undo has returned to this game from a later game, in which case the evening must stay under Continue. */
  readonly hasUndoneGames?: boolean;
  /** Returns the session that saves `game` as it is played. */
  openSession(game: LcrModel): GameSession<Evening, LcrModel>;
}

/**
 * Thrown when a fixed roll does not fit. That is a mistake in the flags, so it ends the run. The resumed game then
 * skips the fixed dice.
 */
class FixedRollError extends InputError {}

function throwFixedRollError({ message }: InputError): never {
  throw new FixedRollError(message);
}

/** Plays LCR as plain lines of text, for pipes, simple terminals and screen readers. */
export class CommandLineLCR {
  constructor(
    private readonly console: LineConsole,
    private readonly options: PlainGameOptions,
    private readonly digitMapping: DigitMapping,
  ) {}

  /** Creates a new game from the setup. The model plays each turn with `LCRGame`, and keeps the history for undo. */
  buildLCRGame(): LcrModel {
    return new LcrModel(this.options.evening.table, this.options.rulesVersion);
  }

  /** Prints the last roll and every player's chips. */
  render(game: LcrModel): void {
    for (const line of game.toString().split('\n')) this.printLine(line);
  }

  /** Plays one game, reading commands until it ends or the player quits. */
  async runCommandLineLCR(): Promise<void> {
    const game = this.buildLCRGame();
    const { evening: setup, clock, hasUndoneGames } = this.options;
    const controller = new TableController(this.options.openSession(game), clock, {
      skipsEmptyTurns: false,
      onFixedRollRejected: throwFixedRollError,
    });
    const { title, summary } = describeHouseRules(game.table.rules);
    this.printLine('LCR started');
    if (game.table.rules !== 'standard') this.printLine(`House rule: ${title}. ${summary}`);
    if (game.table.pass) this.printLine(describePassDirection(game.table));
    try {
      while (!game.isOver) {
        this.render(game);
        this.printLine(this.formatTurnPrompt(game));
        if (!(await this.playOneCommand(controller))) {
          this.printLine('Game aborted');
          return this.render(game);
        }
      }
      this.render(game);
      this.printLine(
        game.winner
          ? `Game over! Winner is ${game.winner.toString()}`
          : `Game over! Nobody wins, and the pot of ${game.pot.chips} chips rolls over`,
      );
      const ledger = getCurrentLedger(setup, game);
      if (ledger.currencies.length > 0)
        for (const line of formatSettlement(ledger, setup.stake)) this.printLine(line);
      if (hasUndoneGames)
        this.printLine('A later game was undone. To redo it, run lcr-tui resume in a full-screen terminal.');
    } finally {
      // Plain mode plays one game and settles it, so only an evening of several games needs to be continued.
      controller.leave(setup.ledger.games === 0 && !hasUndoneGames);
    }
  }

  private formatTurnPrompt(game: LcrModel): string {
    const { currentPlayer, victims, players } = game;
    if (victims.length > 0)
      return `${currentPlayer.name} takes a chip from ${formatList(victims.map((seat) => `${seat + 1} ${players[seat].name}`))}`;
    const diceHint =
      this.options.evening.realDice && currentPlayer.diceDue > 0
        ? `: type ${formatCount(currentPlayer.diceDue, 'face')}, 'u' to undo or 'q' to quit`
        : '';
    return `Current player is ${currentPlayer.toString()}${diceHint}`;
  }

  /** Reads lines until one is a valid command, and plays that command. Returns false if the player quits. */
  private async playOneCommand(controller: TableController): Promise<boolean> {
    for (;;) {
      const typed = (await askForLine(this.console))?.toLowerCase();
      if (typed === undefined || typed === 'q') return false;
      try {
        const command = this.parseCommand(typed, controller);
        controller.play(command);
        if (typeof command === 'object' && 'buy' in command)
          this.printLine(describeBuyIn(controller.game, command.buy, controller.evening.stake));
        return true;
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof FixedRollError) throw error;
        this.printLine(error.message);
      }
    }
  }

  private parseCommand(typed: string, { game }: TableController): LCRCommand {
    const { victims, table, currentPlayer } = game;
    const { realDice } = this.options.evening;
    const richest = getDefaultVictim(game);
    const isRoll = typed === 'r' || typed === '';
    if (realDice && (typed === 'u' || typed === 'undo')) return 'undo';
    if (realDice && (typed === 'y' || typed === 'redo')) return 'redo';
    if (richest !== undefined) {
      const namedSeat =
        victims.find((seat) => isMatchingName(table.players[seat], typed)) ??
        victims.find((seat) => String(seat + 1) === typed);
      if (namedSeat === undefined && !isRoll)
        throw new InputError("Enter a name or its number, 'r' for the richest, or 'q' to quit");
      return { take: namedSeat ?? richest };
    }
    const buyIn = parseBuyIn(game, typed);
    if (buyIn) return buyIn;
    if (realDice && typed === 'a') return 'roll';
    if (realDice && currentPlayer.diceDue > 0)
      return { faces: parseRoll(typed, table.rules, this.digitMapping) };
    if (isRoll) return 'roll';
    throw new InputError("Enter 'r' to continue or 'q' to quit");
  }

  private printLine(line: string): void {
    this.console.printLine(line);
  }
}
