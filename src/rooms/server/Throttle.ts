import { Alarm, type Cancel, type Clock } from '../../core/clock';
import { LIMITS } from '../limits';

const FREE_MISTAKES = 3;
const [FIRST_WAIT, LONGEST_WAIT] = [1000, 8000];
const MEMORY = 600_000;
const MOST_ADDRESSES = 1000;

/** The answer to a code. `busy` means that its turn did not come, and says nothing about the code. */
export type CodeVerdict = 'right' | 'wrong' | 'busy';

interface Attempt {
  readonly isRight: boolean;
  readonly timeout: Alarm;
  onVerdict(verdict: CodeVerdict): void;
}

/**
 * Slows down an address that keeps giving wrong codes: after each wrong one, it gets no answer for a while.
 * Right codes wait too, so the response time does not reveal a correct guess. They add no wait of their own, because
 * guests behind one router share an address.
 */
export class Throttle {
  private readonly queues: Map<string, AttemptQueue> = new Map();

  constructor(private readonly clock: Clock) {}

  /** Calls `onVerdict` when the attempt's turn comes, which may be at once. Returns a way to withdraw it. */
  submit(address: string, isRight: boolean, onVerdict: Attempt['onVerdict']): Cancel {
    const { queues, clock } = this;
    const known = queues.get(address);
    const queue = known && clock.now() - known.lastMistakeAt < MEMORY ? known : new AttemptQueue(clock);
    const withdraw = queue.add({ isRight, onVerdict, timeout: new Alarm(clock) });
    queues.delete(address);
    if (queue.mistakes > 0) queues.set(address, queue);
    if (queues.size > MOST_ADDRESSES) queues.delete([...queues.keys()][0]);
    return withdraw;
  }
}

/** The attempts of one address that wait for an answer. */
class AttemptQueue {
  mistakes: number = 0;
  lastMistakeAt: number = -Infinity;
  private waiting: readonly Attempt[] = [];
  private readonly nextTurn: Alarm;

  constructor(private readonly clock: Clock) {
    this.nextTurn = new Alarm(clock);
  }

  add(attempt: Attempt): Cancel {
    this.waiting = [...this.waiting, attempt];
    attempt.timeout.set(LIMITS.codeWait, () => this.answer(attempt, 'busy'));
    // Waiting attempts hold connections, and must leave some free.
    if (this.waiting.length > LIMITS.members) this.answer(this.waiting[0], 'busy');
    this.answerDue();
    return () => this.remove(attempt);
  }

  private get timeToNextTurn(): number {
    const extra = this.mistakes - FREE_MISTAKES;
    const wait = extra < 0 ? 0 : Math.min(FIRST_WAIT * 2 ** extra, LONGEST_WAIT);
    return this.lastMistakeAt + wait - this.clock.now();
  }

  private answerDue(): void {
    while (this.waiting.length > 0 && this.timeToNextTurn <= 0) this.takeTurn();
    if (this.waiting.length > 0) this.nextTurn.set(this.timeToNextTurn, () => this.answerDue());
  }

  /**
   * Checks one code. Turns alternate between the oldest attempt and the newest, so that a guest who comes just before
   * or after a burst of wrong codes does not wait for all of them.
   */
  private takeTurn(): void {
    const attempt = this.waiting[this.mistakes % 2 === 0 ? 0 : this.waiting.length - 1];
    if (attempt.isRight) {
      for (const one of this.waiting.filter(({ isRight }) => isRight)) this.answer(one, 'right');
      return;
    }
    this.mistakes++;
    this.lastMistakeAt = this.clock.now();
    this.answer(attempt, 'wrong');
  }

  private answer(attempt: Attempt, verdict: CodeVerdict): void {
    this.remove(attempt);
    attempt.onVerdict(verdict);
  }

  private remove(attempt: Attempt): void {
    attempt.timeout.clear();
    this.waiting = this.waiting.filter((one) => one !== attempt);
    if (this.waiting.length === 0) this.nextTurn.clear();
  }
}
