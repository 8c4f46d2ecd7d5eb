import type { TetrioOptions } from '../options';
import type { SizedStack } from './SizedStack';
import type { TetrioRandom } from './TetrioRandom';

/** The garbage of a solo game that rises by the clock, a row at a time. It cannot be cancelled. */
export class TimedGarbage {
  private hole: number | undefined;

  constructor(
    private readonly options: TetrioOptions,
    private readonly stack: SizedStack,
    private readonly random: TetrioRandom,
  ) {}

  /** Raises the row that is due at a frame. Returns whether there was one. */
  raiseRow(frame: number): boolean {
    const { survivalmode, survival_timer_itv: interval, survival_messiness: percent } = this.options;
    if (survivalmode !== 'timer' || frame % interval !== 0) return false;
    if (this.hole === undefined || this.random.next() < percent / 100) this.hole = this.drawOtherHole();
    this.stack.raise(this.hole);
    return true;
  }

  private drawOtherHole(): number {
    const hole = this.random.below(this.stack.width);
    return hole === this.hole ? this.drawOtherHole() : hole;
  }
}
