import type { Clock } from '../../../core/clock';
import type { NamedBot } from '../tbp/outsideBots';
import { OutsideMind } from '../tbp/TbpBot';
import { BotSeat } from './BotSeat';
import type { Place } from './Seat';

/** Another program, which speaks the Tetris Bot Protocol. If it fails, its board is out, and `warn` hears why. */
export class OutsideSeat extends BotSeat {
  private readonly outside: OutsideMind;

  constructor(
    place: Place,
    { name, command }: NamedBot,
    clock: Clock,
    msPerPiece: number,
    warn: (line: string) => void,
  ) {
    const mind = new OutsideMind({
      command,
      clock,
      msPerPiece: () => 1000 / this.pace,
      onForfeit(forfeit) {
        place.send('end');
        warn(forfeit.lineFor(name));
      },
    });
    super(place, mind, clock, { effort: 0, msPerPiece });
    this.outside = mind;
  }

  override start(): void {
    this.outside.wake();
    super.start();
  }
}
