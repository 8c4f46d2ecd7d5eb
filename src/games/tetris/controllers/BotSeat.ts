import type { Clock } from '../../../core/clock';
import type { AsyncBot } from '../bot/AsyncBot';
import { BotDriver } from '../bot/BotDriver';
import type { OpponentLevel } from '../modes/opponents';
import { getGoal } from '../movegen/GameState';
import type { Place, Seat } from './Seat';

/** The computer. Its skill is the effort of its search, and its pace is apart from that. */
export class BotSeat implements Seat {
  private readonly driver: BotDriver;

  constructor(
    private readonly place: Place,
    private readonly mind: AsyncBot,
    clock: Clock,
    { effort, isLearned, msPerPiece }: Omit<OpponentLevel, 'name'>,
  ) {
    const strength = { goal: getGoal(place.game()), effort, isLearned };
    this.driver = new BotDriver({
      bot: mind,
      clock,
      strength,
      msPerPiece,
      getGame: () => place.game(),
      send: (command) => place.send(command),
    });
  }

  /** In pieces a second. */
  get pace(): number {
    return Math.round(100_000 / this.driver.msPerPiece) / 100;
  }

  set pace(pace: number) {
    this.driver.msPerPiece = 1000 / pace;
  }

  start(): void {
    this.hear();
  }

  hear(): void {
    if (this.place.isInPlay()) this.driver.update();
    else this.stop();
  }

  stop(): void {
    this.driver.stop();
  }

  close(): void {
    this.stop();
    this.mind.close();
  }
}
