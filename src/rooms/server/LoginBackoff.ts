import { Alarm, type Cancel, type Clock } from '../../core/clock';
import { ROOM_LIMITS } from '../limits';

const FAILURES_BEFORE_BACKOFF = 3;
const [MIN_BACKOFF_MS, MAX_BACKOFF_MS] = [1000, 8000];
const FORGET_AFTER_MS = 600_000;
const MAX_ADDRESSES = 1000;

/** The result of checking a code. `busy` means that the code was dropped unchecked, so it may be right or wrong. */
export type CodeCheckResult = 'right' | 'wrong' | 'busy';

interface Attempt {
  readonly isCorrect: boolean;
  readonly timeout: Alarm;
  onResult(result: CodeCheckResult): void;
}

/**
 * Slows down an address that keeps giving wrong codes: after each wrong code, it gets no answer for a while. Correct
 * codes are delayed too, so the response time does not reveal a correct guess. They add no delay themselves, because
 * guests behind one router share an address.
 */
export class LoginBackoff {
  private readonly queues: Map<string, AttemptQueue> = new Map();

  constructor(private readonly clock: Clock) {}

  /**
   * Queues an attempt, and calls `onResult` when it is checked, which may be at once. Returns a function that cancels
   * it.
   */
  submit(address: string, isCorrect: boolean, onResult: Attempt['onResult']): Cancel {
    const { queues, clock } = this;
    const existing = queues.get(address);
    const queue =
      existing && clock.now() - existing.lastFailureAt < FORGET_AFTER_MS ? existing : new AttemptQueue(clock);
    const cancel = queue.add({ isCorrect, onResult, timeout: new Alarm(clock) });
    queues.delete(address);
    if (queue.failures > 0) queues.set(address, queue);
    if (queues.size > MAX_ADDRESSES) queues.delete([...queues.keys()][0]);
    return cancel;
  }
}

/** The attempts from one address that wait to be checked. */
class AttemptQueue {
  failures: number = 0;
  lastFailureAt: number = -Infinity;
  private waiting: readonly Attempt[] = [];
  private readonly nextCheckAlarm: Alarm;

  constructor(private readonly clock: Clock) {
    this.nextCheckAlarm = new Alarm(clock);
  }

  add(attempt: Attempt): Cancel {
    this.waiting = [...this.waiting, attempt];
    attempt.timeout.set(ROOM_LIMITS.codeWaitMs, () => this.answer(attempt, 'busy'));
    // Each waiting attempt holds a connection, and some connections must stay free.
    if (this.waiting.length > ROOM_LIMITS.members) this.answer(this.waiting[0], 'busy');
    this.checkDueAttempts();
    return () => this.remove(attempt);
  }

  private get msToNextCheck(): number {
    const doublings = this.failures - FAILURES_BEFORE_BACKOFF;
    const backoffMs = doublings < 0 ? 0 : Math.min(MIN_BACKOFF_MS * 2 ** doublings, MAX_BACKOFF_MS);
    return this.lastFailureAt + backoffMs - this.clock.now();
  }

  private checkDueAttempts(): void {
    while (this.waiting.length > 0 && this.msToNextCheck <= 0) this.checkNextAttempt();
    if (this.waiting.length > 0) this.nextCheckAlarm.set(this.msToNextCheck, () => this.checkDueAttempts());
  }

  /**
   * Checks one code. Checks alternate between the oldest attempt and the newest, so that a guest who comes just
   * before or after a burst of wrong codes does not wait for all of them.
   */
  private checkNextAttempt(): void {
    const attempt = this.waiting[this.failures % 2 === 0 ? 0 : this.waiting.length - 1];
    if (attempt.isCorrect) {
      for (const other of this.waiting.filter(({ isCorrect }) => isCorrect)) this.answer(other, 'right');
      return;
    }
    this.failures++;
    this.lastFailureAt = this.clock.now();
    this.answer(attempt, 'wrong');
  }

  private answer(attempt: Attempt, result: CodeCheckResult): void {
    this.remove(attempt);
    attempt.onResult(result);
  }

  private remove(attempt: Attempt): void {
    attempt.timeout.clear();
    this.waiting = this.waiting.filter((other) => other !== attempt);
    if (this.waiting.length === 0) this.nextCheckAlarm.clear();
  }
}
