import { Alarm } from '../../../../../core/clock';
import { REDUCED_MOTION_SETTING } from '../../../../../ui/displaySettings';
import type { ViewContext } from '../../../../../ui/View';
import type { ChipHolder, ChipTransfer, Turn } from '../../../model/TableState';

/** A chip on its way. `progress` runs from 0 to 1. */
export interface Flight {
  readonly from: ChipHolder;
  readonly to: ChipHolder;
  readonly progress: number;
}

const FRAME = 40;
/** In frames. The chips wait for the dice to settle, and have landed before autoplay rolls again. */
const WAIT = 4;
const FLIGHT = 8;
const STAGGER = 1;
const MOST_CHIPS = 4;
const CELEBRATION = 60;

/** Chips cross the table, and confetti falls. It is only for show: the roll has already counted. */
export class Motion {
  /** Frames since the roll. */
  frame: number = 0;
  private chips: readonly ChipTransfer[] = [];
  private readonly alarm: Alarm;

  constructor(private readonly context: ViewContext) {
    this.alarm = new Alarm(context.clock);
  }

  get flights(): Flight[] {
    return this.chips
      .map(({ from, to }, index) => ({ from, to, progress: (this.frame - WAIT - STAGGER * index) / FLIGHT }))
      .filter(({ progress }) => progress >= 0 && progress < 1);
  }

  /** Shows a step from one list of rolls to the next. An undo, or a leap through a replay, moves nothing. */
  follow(before: readonly Turn[], now: readonly Turn[], isWon: boolean): void {
    const [was, is] = [before.at(-1), now.at(-1)];
    if (was === is) return;
    this.stop();
    const added = now.length - before.length;
    if (!is || added < 0 || added > 1 || this.context.settings.get(REDUCED_MOTION_SETTING)) return;
    // A W adds its chip to a turn that has already been shown.
    const transfers = is.transfers.slice(added === 0 ? was?.transfers.length : 0);
    this.chips = transfers
      .flatMap((transfer) => Array<ChipTransfer>(Math.min(transfer.chips, MOST_CHIPS)).fill(transfer))
      .slice(0, MOST_CHIPS);
    if (isWon) this.runTo(CELEBRATION);
    else if (this.chips.length > 0) this.runTo(WAIT + FLIGHT + STAGGER * (this.chips.length - 1));
  }

  stop(): void {
    this.alarm.clear();
    this.chips = [];
    this.frame = 0;
  }

  private runTo(last: number): void {
    this.alarm.set(FRAME, () => {
      if (++this.frame < last) this.runTo(last);
      this.context.redraw();
    });
  }
}
