import type { Clock } from '../../../core/clock';
import { InputError } from '../../../core/errors';
import type { GameSession } from '../../../storage/GameSession';
import { formatCount, formatList } from '../../../text/format';
import type { DigitMapping } from '../DigitMapping';
import { type Evening, getCurrentLedger } from '../ledger/Evening';
import { formatSettlement } from '../ledger/ledgerText';
import type { LCRCommand } from '../model/commands';
import { describeHouseRules, describePassDirection } from '../model/houseRules';
import { LCRGame } from '../model/LCRGame';
import { toNameKey } from '../model/LcrSetup';
import { parseRoll } from '../parsing';
import { TableFlow } from './TableFlow';
import { usualVictim } from './victims';

export interface Console {
  readonly lines: AsyncIterator<string>;
  /** A terminal shows what is typed; a pipe needs it echoed to read the same. */
  readonly needsEcho: boolean;
  say(line: string): void;
  /** Leaves the cursor on the line. */
  prompt(text: string): void;
}

/** A game to be played: its set-up, and how to keep it once it is built. */
export interface Booking {
  readonly evening: Evening;
  /** The version of the rules by which a resumed game was begun. */
  readonly rulesVersion?: number;
  readonly clock: Clock;
  /** Undo has come back to this game from a later one, so the evening must stay under Continue. */
  readonly hasUndoneGames?: boolean;
  keep(game: LCRGame): GameSession<Evening, LCRGame>;
}

/** A fixed roll that does not fit is an error in the flags, so it ends the run. A resumed game does without. */
class MisfitError extends InputError {}

function onMisfit({ message }: InputError): never {
  throw new MisfitError(message);
}

/** LCR as plain lines of text: for pipes, simple terminals and screen readers. */
export class CommandLineLCR {
  constructor(
    private readonly console: Console,
    private readonly booking: Booking,
    private readonly digits: DigitMapping,
  ) {}

  buildLCRGame(): LCRGame {
    return new LCRGame(this.booking.evening.table, this.booking.rulesVersion);
  }

  /** The last dice, and every player's chips. */
  render(game: LCRGame): void {
    for (const line of game.toString().split('\n')) this.say(line);
  }

  async runCommandLineLCR(): Promise<void> {
    const game = this.buildLCRGame();
    const { evening: setup, clock, hasUndoneGames } = this.booking;
    const flow = new TableFlow(this.booking.keep(game), clock, { skipsEmptyTurns: false, onMisfit });
    const { title, summary } = describeHouseRules(game.table.rules);
    this.say('LCR started');
    if (game.table.rules !== 'standard') this.say(`House rule: ${title}. ${summary}`);
    if (game.table.pass) this.say(describePassDirection(game.table));
    try {
      while (!game.isOver) {
        this.render(game);
        this.say(this.question(game));
        if (!(await this.playOneCommand(flow))) {
          this.say('Game aborted');
          return this.render(game);
        }
      }
      this.render(game);
      this.say(
        game.winner
          ? `Game over! Winner is ${game.winner.toString()}`
          : `Game over! Nobody wins, and the pot of ${game.pot.chips} chips rolls over`,
      );
      const ledger = getCurrentLedger(setup, game);
      if (ledger.currencies.length > 0)
        for (const line of formatSettlement(ledger, setup.stake)) this.say(line);
      if (hasUndoneGames)
        this.say('A later game was undone. To redo it, run lcr-tui resume in a full-screen terminal.');
    } finally {
      // Plain mode plays one game and settles it. Only a longer evening has more to come.
      flow.leave(setup.ledger.games === 0 && !hasUndoneGames);
    }
  }

  private question(game: LCRGame): string {
    const { currentPlayer, victims, players } = game;
    if (victims.length > 0)
      return `${currentPlayer.name} takes a chip from ${formatList(victims.map((seat) => `${seat + 1} ${players[seat].name}`))}`;
    const dice =
      this.booking.evening.realDice && currentPlayer.diceDue > 0
        ? `: type ${formatCount(currentPlayer.diceDue, 'face')}, 'u' to undo or 'q' to quit`
        : '';
    return `Current player is ${currentPlayer.toString()}${dice}`;
  }

  /** Asks until a line is understood. False means that the player has quit. */
  private async playOneCommand(flow: TableFlow): Promise<boolean> {
    for (;;) {
      this.console.prompt('> ');
      const line = await this.console.lines.next();
      if (line.done || this.console.needsEcho) this.say(line.done ? '' : line.value);
      if (line.done || /^q$/i.test(line.value.trim())) return false;
      const typed = line.value.trim().toLowerCase();
      try {
        flow.play(this.understand(typed, flow));
        return true;
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof MisfitError) throw error;
        this.say(error.message);
      }
    }
  }

  private understand(typed: string, { game }: TableFlow): LCRCommand {
    const { victims, table, currentPlayer } = game;
    const { realDice } = this.booking.evening;
    const richest = usualVictim(game);
    const isRoll = typed === 'r' || typed === '';
    if (realDice && (typed === 'u' || typed === 'undo')) return 'undo';
    if (realDice && (typed === 'y' || typed === 'redo')) return 'redo';
    if (richest !== undefined) {
      const named =
        victims.find((seat) => toNameKey(table.players[seat]) === toNameKey(typed)) ??
        victims.find((seat) => String(seat + 1) === typed);
      if (named === undefined && !isRoll)
        throw new InputError("Enter a name or its number, 'r' for the richest, or 'q' to quit");
      return { take: named ?? richest };
    }
    if (realDice && typed === 'a') return 'roll';
    if (realDice && currentPlayer.diceDue > 0) return { faces: parseRoll(typed, table.rules, this.digits) };
    if (isRoll) return 'roll';
    throw new InputError("Enter 'r' to continue or 'q' to quit");
  }

  private say(line: string): void {
    this.console.say(line);
  }
}
