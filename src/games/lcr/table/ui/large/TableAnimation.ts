import { Alarm } from '../../../../../core/clock';
import { BOLD } from '../../../../../terminal/style';
import type { Canvas } from '../../../../../ui/Canvas';
import { REDUCED_MOTION_SETTING } from '../../../../../ui/displaySettings';
import type { Rect } from '../../../../../ui/Rect';
import type { ViewContext } from '../../../../../ui/View';
import type { ChipHolder, ChipTransfer, Turn } from '../../../model/TableState';
import { getSeatStyle } from '../tableText';
import type { SeatLayout } from './SeatLayout';

/** A chip that is moving between two holders. `progress` runs from 0 to 1. */
export interface FlyingChip {
  readonly from: ChipHolder;
  readonly to: ChipHolder;
  readonly progress: number;
}

const FRAME_MS = 40;
/** The chips wait for the dice to come to rest, and land before autoplay rolls again. */
const DELAY_FRAMES = 4;
const FLIGHT_FRAMES = 8;
const STAGGER_FRAMES = 1;
const MAX_FLYING_CHIPS = 4;
const CONFETTI_FRAMES = 60;

/** Animates the large table's flying chips and confetti. It is only visual: the roll has already been applied. */
export class TableAnimation {
  /** The number of frames since the roll. */
  frame: number = 0;
  private chips: readonly ChipTransfer[] = [];
  private readonly alarm: Alarm;

  constructor(private readonly context: ViewContext) {
    this.alarm = new Alarm(context.clock);
  }

  get flyingChips(): FlyingChip[] {
    return this.chips
      .map(({ from, to }, index) => ({
        from,
        to,
        progress: (this.frame - DELAY_FRAMES - STAGGER_FRAMES * index) / FLIGHT_FRAMES,
      }))
      .filter(({ progress }) => progress >= 0 && progress < 1);
  }

  /** Starts the animation for the newest roll. An undo, or a jump through a replay, is not animated. */
  update(previousRolls: readonly Turn[], rolls: readonly Turn[], isWon: boolean): void {
    const [previousRoll, roll] = [previousRolls.at(-1), rolls.at(-1)];
    if (previousRoll === roll) return;
    this.stop();
    const added = rolls.length - previousRolls.length;
    if (!roll || added < 0 || added > 1 || this.context.settings.get(REDUCED_MOTION_SETTING)) return;
    // A W adds its chip to a turn that has already been shown.
    const transfers = roll.transfers.slice(added === 0 ? previousRoll?.transfers.length : 0);
    this.chips = transfers
      .flatMap((transfer) => Array<ChipTransfer>(Math.min(transfer.chips, MAX_FLYING_CHIPS)).fill(transfer))
      .slice(0, MAX_FLYING_CHIPS);
    if (isWon) this.runUntil(CONFETTI_FRAMES);
    else if (this.chips.length > 0)
      this.runUntil(DELAY_FRAMES + FLIGHT_FRAMES + STAGGER_FRAMES * (this.chips.length - 1));
  }

  /** Starts the confetti for a win that no roll led to. */
  startConfetti(): void {
    this.stop();
    if (!this.context.settings.get(REDUCED_MOTION_SETTING)) this.runUntil(CONFETTI_FRAMES);
  }

  stop(): void {
    this.alarm.clear();
    this.chips = [];
    this.frame = 0;
  }

  private runUntil(lastFrame: number): void {
    this.alarm.set(FRAME_MS, () => {
      if (++this.frame < lastFrame) this.runUntil(lastFrame);
      this.context.redraw();
    });
  }
}

const CHIP_SPRITE: readonly string[] = ['▄██▄', '▀██▀'];
const ASCII_CHIP_SPRITE: readonly string[] = ['/@@\\', '\\@@/'];

/**
 * Draws the flying chips. Each curves towards the centre of the table, so that it is visible even between cards that
 * touch.
 */
export function drawFlyingChips(
  canvas: Canvas,
  flyingChips: readonly FlyingChip[],
  { cards, centre }: SeatLayout,
  pot: Rect,
): void {
  const { theme } = canvas;
  const getArea = (holder: ChipHolder): Rect => (holder === 'pot' ? pot : cards[holder]);
  for (const { from, to, progress } of flyingChips) {
    const interpolate = (getMiddle: (area: Rect) => number): number => {
      const straight = getMiddle(getArea(from)) * (1 - progress) + getMiddle(getArea(to)) * progress;
      return Math.round(straight + (getMiddle(centre) - straight) * 1.4 * progress * (1 - progress));
    };
    const x = interpolate((area) => area.x + area.width / 2) - 2;
    const y = interpolate((area) => area.y + area.height / 2) - 1;
    const style = from === 'pot' ? theme.strong : getSeatStyle(from, theme) | BOLD;
    canvas.writeLines(
      { x, y, width: 4, height: 2 },
      (theme.ascii ? ASCII_CHIP_SPRITE : CHIP_SPRITE).map((row) => [[row, style]]),
    );
  }
}
