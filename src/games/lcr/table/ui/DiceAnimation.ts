import { Alarm } from '../../../../core/clock';
import { REDUCED_MOTION_SETTING } from '../../../../ui/displaySettings';
import type { ViewContext } from '../../../../ui/View';
import type { Turn } from '../../model/TableState';
import type { DisplayedDie } from './dicePane';

const FRAME_MS = 45;
const ROLLING_FACES = 'L.C.R';
const FRAME_COUNT = 4;

/**
 * Animates a roll, with the dice coming to rest one after another. It is only visual: the roll has already been
 * applied.
 */
export class DiceAnimation {
  private frame: number = FRAME_COUNT;
  private readonly alarm: Alarm;

  constructor(private readonly context: ViewContext) {
    this.alarm = new Alarm(context.clock);
  }

  start(): void {
    if (!this.context.settings.get(REDUCED_MOTION_SETTING)) this.showFrame(0);
  }

  stop(): void {
    this.frame = FRAME_COUNT;
    this.alarm.clear();
  }

  getDice({ faces, number }: Turn): DisplayedDie[] {
    return faces.map((face, index) => {
      const isSettled = this.frame >= index + 2;
      return {
        face: isSettled ? face : ROLLING_FACES[(number + this.frame + 2 * index) % ROLLING_FACES.length],
        isSettled,
      };
    });
  }

  private showFrame(frame: number): void {
    this.frame = frame;
    this.context.requestUpdate();
    if (frame < FRAME_COUNT) this.alarm.set(FRAME_MS, () => this.showFrame(frame + 1));
  }
}
