import type { Clock } from '../../../core/clock';
import type { AsyncBot } from '../bot/AsyncBot';
import { getLevelStrength } from '../bot/strengths';
import { BotDriver } from '../bot/BotDriver';
import type { OpponentLevel } from '../modes/opponents';
import { getGoal } from '../movegen/GameState';
import type { ControlledBoard, Controller } from './Controller';

/** Lets a bot play a board. The search effort sets its skill, and its pace is set separately. */
export class BotController implements Controller {
  private readonly driver: BotDriver;

  constructor(
    private readonly board: ControlledBoard,
    private readonly bot: AsyncBot,
    clock: Clock,
    level: Omit<OpponentLevel, 'name'>,
  ) {
    const game = board.getGame();
    this.driver = new BotDriver({
      bot,
      clock,
      strength: getLevelStrength(game.rules, getGoal(game), level),
      msPerPiece: level.msPerPiece,
      getGame: () => board.getGame(),
      send: (command) => board.send(command),
    });
  }

  /** The bot's pace, in pieces per second. */
  get pace(): number {
    return Math.round(100_000 / this.driver.msPerPiece) / 100;
  }

  set pace(pace: number) {
    this.driver.msPerPiece = 1000 / pace;
  }

  start(): void {
    this.onEvents();
  }

  onEvents(): void {
    if (this.board.isInPlay()) this.driver.update();
    else this.stop();
  }

  stop(): void {
    this.driver.stop();
  }

  close(): void {
    this.stop();
    this.bot.close();
  }
}
