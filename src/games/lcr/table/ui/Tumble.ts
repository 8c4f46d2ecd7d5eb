import { Alarm } from '../../../../core/clock';
import { REDUCED_MOTION_SETTING } from '../../../../ui/displaySettings';
import type { ViewContext } from '../../../../ui/View';
import type { Turn } from '../../model/TableState';
import type { ShownDie } from './dicePane';

const FRAME = 45;
const BLUR = 'L.C.R';
const FRAMES = 4;

/** The dice come to rest one after another. It is only for show: the roll has already counted. */
export class Tumble {
  private frame: number = FRAMES;
  private readonly alarm: Alarm;

  constructor(private readonly context: ViewContext) {
    this.alarm = new Alarm(context.clock);
  }

  start(): void {
    if (!this.context.settings.get(REDUCED_MOTION_SETTING)) this.show(0);
  }

  stop(): void {
    this.frame = FRAMES;
    this.alarm.clear();
  }

  dice({ faces, number }: Turn): ShownDie[] {
    return faces.map((face, index) => {
      const isSettled = this.frame >= index + 2;
      return { face: isSettled ? face : BLUR[(number + this.frame + 2 * index) % BLUR.length], isSettled };
    });
  }

  private show(frame: number): void {
    this.frame = frame;
    this.context.requestUpdate();
    if (frame < FRAMES) this.alarm.set(FRAME, () => this.show(frame + 1));
  }
}
