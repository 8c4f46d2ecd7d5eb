import { Alarm, type Clock } from '../../../core/clock';
import type { Race } from '../replays/Race';
import type { Place, Seat } from './Seat';

const SHORTEST_FRAME = 30;

/** A replay beside the player. It keeps the player's time, and wakes only when its own board changes. */
export class ReplaySeat implements Seat {
  private readonly alarm: Alarm;

  constructor(
    private readonly players: Place,
    private readonly race: Race,
    clock: Clock,
    private readonly onChange: () => void,
  ) {
    this.alarm = new Alarm(clock);
  }

  start(): void {
    const { players, race } = this;
    if (!players.isInPlay() || race.hasRivalStopped) return;
    this.alarm.set(Math.max(SHORTEST_FRAME, race.msUntilChange), () => {
      players.catchUp();
      this.onChange();
      this.start();
    });
  }

  hear(): void {}

  stop(): void {
    this.alarm.clear();
  }

  close(): void {
    this.stop();
  }
}
