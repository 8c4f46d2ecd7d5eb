import { Alarm, type Clock } from '../../../core/clock';
import type { Race } from '../replays/Race';
import type { ControlledBoard, Controller } from './Controller';

const MIN_FRAME_MS = 30;

/** Advances the replay in a race. It follows the player's clock, and wakes only when the replayed board changes. */
export class RaceRivalController implements Controller {
  private readonly alarm: Alarm;

  constructor(
    private readonly playerBoard: ControlledBoard,
    private readonly race: Race,
    clock: Clock,
    private readonly onChange: () => void,
  ) {
    this.alarm = new Alarm(clock);
  }

  start(): void {
    const { playerBoard, race } = this;
    if (!playerBoard.isInPlay() || race.hasRivalStopped) return;
    this.alarm.set(Math.max(MIN_FRAME_MS, race.msUntilChange), () => {
      playerBoard.catchUp();
      this.onChange();
      this.start();
    });
  }

  onEvents(): void {}

  stop(): void {
    this.alarm.clear();
  }

  close(): void {
    this.stop();
  }
}
