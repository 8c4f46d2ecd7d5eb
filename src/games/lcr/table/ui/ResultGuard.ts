import type { Clock } from '../../../../core/clock';
import type { Key } from '../../../../terminal/keys';
import type { LCRGame } from '../../model/LCRGame';

const REST = 1000;

/** Enter rolls and also chooses, so after the last roll it must rest before it can start a game. */
export class ResultGuard {
  private lastRollKey: number = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly game: LCRGame,
  ) {}

  /** Sees every key, and says whether this one must do nothing. */
  stops({ name }: Key): boolean {
    const now = this.clock.now();
    const isGuarded = this.game.isOver && now - this.lastRollKey < REST;
    if (name === 'up' || name === 'down') this.lastRollKey = -Infinity;
    else if (name === 'enter' && (isGuarded || !this.game.isOver)) this.lastRollKey = now;
    return name === 'enter' && isGuarded;
  }
}
