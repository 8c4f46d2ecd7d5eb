import type { Clock } from '../../../core/clock';
import type { OutsideBot } from '../tbp/outsideBots';
import { TbpBot } from '../tbp/TbpBot';
import { BotSeat } from './BotSeat';
import type { Place } from './Seat';

/** Another program, which speaks the Tetris Bot Protocol. If it fails, its board is out, and `warn` hears why. */
export class OutsideSeat extends BotSeat {
  private readonly outside: TbpBot;

  constructor(
    place: Place,
    { name, command }: OutsideBot,
    clock: Clock,
    msPerPiece: number,
    warn: (line: string) => void,
  ) {
    const mind = new TbpBot({
      command,
      clock,
      msPerPiece: () => 1000 / this.pace,
      onForfeit(forfeit) {
        place.send('end');
        warn(forfeit.describe(name));
      },
    });
    super(place, mind, clock, { effort: 0, msPerPiece });
    this.outside = mind;
  }

  override start(): void {
    this.outside.start();
    super.start();
  }
}
