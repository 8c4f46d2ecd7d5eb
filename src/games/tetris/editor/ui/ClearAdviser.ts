import { describeError } from '../../../../core/errors';
import type { Line } from '../../../../ui/Canvas';
import type { AppContext } from '../../../../ui/View';
import { WorkerClient } from '../../../../workers/WorkerClient';
import type { WorkerTask } from '../../../../workers/WorkerTask';
import type { Placement } from '../../movegen/placement';
import {
  type ClearQuery,
  type ClearResult,
  type findClear,
  getClearOverlay,
  getRemainingClear,
} from '../../solver/findClear';
import { clearWords } from './clearWords';
import type { Situation } from './situation';

const SOLVER_TASK: WorkerTask<typeof findClear> = {
  module: 'games/tetris/solver/findClear',
  name: 'findClear',
};

/** A stale search is let finish for so long. After that, a new thread is the quicker way to an answer. */
const PATIENCE = 200;

/** While it is on, it says of each position whether a perfect clear exists. It keeps to one that still works. */
export class ClearAdviser {
  isOn: boolean = false;
  private situation: Situation | undefined;
  private answer: ClearResult | undefined;
  private busySince: number = 0;
  private readonly solver: WorkerClient<typeof findClear>;

  constructor(
    private readonly context: AppContext,
    private readonly onChange: () => void,
  ) {
    this.solver = new WorkerClient(SOLVER_TASK, (error) => {
      this.turnOff();
      context.notify(`The search stopped: ${describeError(error)}`, 'warning');
    });
  }

  /** Where each piece of the clear goes, from the next. */
  get plan(): Placement[] {
    return this.answer?.status === 'found' ? getClearOverlay(this.answer.steps) : [];
  }

  toggle(situation: Situation): void {
    if (this.isOn) return this.turnOff();
    this.isOn = true;
    this.consider(situation);
  }

  consider(situation: Situation): void {
    if (!this.isOn || JSON.stringify(situation) === JSON.stringify(this.situation)) return;
    this.situation = situation;
    const rest = this.answer?.status === 'found' ? getRemainingClear(this.answer, situation) : undefined;
    if (!rest) this.ask(situation);
    this.hear(rest);
  }

  /** This also frees the thread, and all that its search remembered. */
  turnOff(): void {
    this.isOn = false;
    this.situation = undefined;
    this.solver.close();
    this.hear(undefined);
  }

  words(width: number): Line[] {
    return this.situation ? clearWords(this.situation, this.answer, width, this.context.theme) : [];
  }

  private ask(question: ClearQuery): void {
    const { solver } = this;
    const now = this.context.clock.now();
    if (solver.isBusy && now - this.busySince > PATIENCE) solver.close();
    if (!solver.isBusy) this.busySince = now;
    solver.request(question, (answer) => this.hear(answer));
  }

  private hear(answer: ClearResult | undefined): void {
    this.answer = answer;
    this.onChange();
  }
}
