import type { Clock } from '../../../core/clock';
import { InputError } from '../../../core/errors';
import { formatList } from '../../../text/format';
import { createNextGame, type FirstRollerRule, getCurrentLedger } from '../ledger/Evening';
import { formatEveningSummary } from '../ledger/eveningSummary';
import { formatChipValue } from '../ledger/Stake';
import { allowsBuyIns } from '../model/buyIns';
import type { LCRCommand } from '../model/commands';
import { getHouseRules } from '../model/houseRules';
import type { LcrModel } from '../model/LcrModel';
import { countAllChips } from '../model/TableState';
import type { EveningNavigator } from './EveningNavigator';
import {
  askForLine,
  createUnknownNameError,
  describeBuyIn,
  findSeatByName,
  type LineConsole,
  parseBuyIn,
} from './lineConsole';
import { TableController } from './TableController';

const HOW_TO_END = 'The end of input (Ctrl-D) ends the evening.';
const HOW_TO_CORRECT =
  'There is no undo here. Play on, and afterwards change the winner on the full screen, under Season, Evenings.';

/** Keeps a winners-only evening in plain mode. Each line is one event, and the end of input ends the evening. */
export class PlainWinnersEvening {
  private controller: TableController;

  constructor(
    private readonly io: LineConsole,
    private navigator: EveningNavigator,
    private readonly clock: Clock,
    private readonly firstRoller: FirstRollerRule,
  ) {
    this.controller = this.createController();
  }

  /** Plays games until the input ends, and then prints the summary. The game then in play does not count. */
  async run(): Promise<void> {
    const { io } = this;
    io.printLine(`LCR started, winners only. ${describeInput(this.controller.game)}`);
    if (this.controller.game.isOver) this.startNextGame();
    else this.announceGame();
    for (let line = await askForLine(io); line !== undefined; line = await askForLine(io)) {
      try {
        this.play(parseLine(this.controller.game, line));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        io.printLine(error.message);
      }
    }
    const { evening, game, session } = this.controller;
    session.discard();
    const ledger = getCurrentLedger(evening, game);
    for (const line of ledger.games > 0 ? formatEveningSummary(ledger, evening) : ['No game was finished.'])
      io.printLine(line);
  }

  private play(command: LCRCommand): void {
    const { io, controller } = this;
    const { game, evening } = controller;
    controller.play(command);
    if (typeof command === 'object' && 'buy' in command)
      return io.printLine(describeBuyIn(game, command.buy, evening.stake));
    const prize = formatChipValue(countAllChips(game.standing), evening.stake);
    io.printLine(
      game.winner ? `${game.winner.name} wins ${prize}.` : `Nobody wins, and ${prize} rolls over.`,
    );
    this.startNextGame();
  }

  private startNextGame(): void {
    const { navigator, controller } = this;
    const next = createNextGame(
      controller.evening,
      controller.game,
      navigator.remainingPlayers,
      this.firstRoller,
    );
    this.navigator = navigator.startNextGame(next);
    this.controller = this.createController();
    this.announceGame();
  }

  private announceGame(): void {
    const { evening, game } = this.controller;
    const prize = formatChipValue(countAllChips(game.standing), evening.stake);
    this.io.printLine(`Game ${evening.ledger.games + 1}, for ${prize}: who won?`);
  }

  private createController(): TableController {
    const listener = { skipsEmptyTurns: false, onFixedRollRejected: () => undefined };
    return new TableController(this.navigator.session, this.clock, listener);
  }
}

function describeInput(game: LcrModel): string {
  const nobody = findSeatByName(game, 'nobody') === undefined ? 'nobody' : '-';
  const inputs = [
    "each winner's name",
    ...(getHouseRules(game.table.rules).needsDots ? [`'${nobody}' if the pot rolls over`] : []),
    ...(allowsBuyIns(game.table) ? ["'buy NAME' for a buy-in"] : []),
  ];
  return `Type ${formatList(inputs)}. ${HOW_TO_END}`;
}

/** Returns the command for a line. A player's name wins over any other meaning. Throws if the line has none. */
function parseLine(game: LcrModel, line: string): LCRCommand {
  const winner = findSeatByName(game, line);
  if (winner !== undefined) return { winner };
  if (/^(nobody|-)$/i.test(line)) return { winner: null };
  if (line === '') throw new InputError(`The line is empty. ${describeInput(game)}`);
  if (/^buy$/i.test(line)) throw new InputError("Say who buys in, as in 'buy NAME'.");
  if (/^(q|quit|exit|end)$/i.test(line)) throw new InputError(HOW_TO_END);
  if (/^(u|undo)$/i.test(line)) throw new InputError(HOW_TO_CORRECT);
  const buyIn = parseBuyIn(game, line);
  if (buyIn) return buyIn;
  throw createUnknownNameError(game, line);
}
