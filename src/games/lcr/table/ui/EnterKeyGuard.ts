import type { Clock } from '../../../../core/clock';
import type { Key } from '../../../../terminal/keys';
import type { LcrModel } from '../../model/LcrModel';

const REQUIRED_PAUSE_MS = 1000;

/**
 * Stops a held Enter from skipping a game's result. Enter both rolls and selects, so after the last roll it is
 * ignored until there has been a pause.
 */
export class EnterKeyGuard {
  private lastEnterTime: number = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly game: LcrModel,
  ) {}

  /** Returns whether the key must be ignored. Call it for every key. */
  shouldIgnore({ name }: Key): boolean {
    const now = this.clock.now();
    const isGuarded = this.game.isOver && now - this.lastEnterTime < REQUIRED_PAUSE_MS;
    if (name === 'up' || name === 'down') this.lastEnterTime = -Infinity;
    else if (name === 'enter' && (isGuarded || !this.game.isOver)) this.lastEnterTime = now;
    return name === 'enter' && isGuarded;
  }
}
