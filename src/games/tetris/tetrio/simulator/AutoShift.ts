import type { TetrioHandling } from '../options';

export type ShiftKey = 'left' | 'right';

interface Charge {
  isDown: boolean;
  /** The frames for which the key has been down, up to DAS. */
  das: number;
  /** The frames since the last repeat. */
  arr: number;
}

/** Repeats the left and right keys by DAS, ARR and DCD. The charge outlasts a piece. */
export class AutoShift {
  /** The key that repeats: the later one if both are down. */
  direction: ShiftKey = 'left';
  private readonly charges: Readonly<Record<ShiftKey, Charge>> = {
    left: { isDown: false, das: 0, arr: 0 },
    right: { isDown: false, das: 0, arr: 0 },
  };

  constructor(private readonly handling: TetrioHandling) {}

  press(key: ShiftKey, isHoisted: boolean = false): void {
    const { das, arr, dcd } = this.handling;
    Object.assign(this.charges[key], { isDown: true, das: isHoisted ? das - dcd : 0, arr });
    this.direction = key;
  }

  release(key: ShiftKey): void {
    const other = key === 'left' ? 'right' : 'left';
    Object.assign(this.charges[key], { isDown: false, das: 0 });
    if (this.charges[other].isDown) this.direction = other;
    if (this.handling.cancel) Object.assign(this.charges[other], { das: 0, arr: this.handling.arr });
  }

  /** Takes DCD off the charge, so that a piece does not fly off at once after a turn or a spawn. */
  cutCharge(): void {
    const { das, arr, dcd } = this.handling;
    if (dcd === 0) return;
    for (const charge of Object.values(this.charges))
      Object.assign(charge, { das: Math.min(charge.das, das - dcd), arr });
  }

  /** Lets some frames pass, and returns how many shifts are due. Without a piece, the key only charges. */
  advance(frames: number, hasPiece: boolean): number {
    const { das, arr } = this.handling;
    const charge = this.charges[this.direction];
    if (!charge.isDown) return 0;
    const repeatingFrames = Math.max(0, frames - Math.max(0, das - charge.das));
    charge.das = Math.min(charge.das + frames, das);
    if (charge.das < das || !hasPiece) return 0;
    if (arr === 0) return Infinity;
    charge.arr += repeatingFrames;
    const shifts = Math.floor(charge.arr / arr);
    charge.arr -= arr * shifts;
    return shifts;
  }
}
