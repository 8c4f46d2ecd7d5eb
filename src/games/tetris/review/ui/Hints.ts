import type { Line } from '../../../../ui/Canvas';
import type { Theme } from '../../../../ui/Theme';
import type { AppContext } from '../../../../ui/View';
import { WorkerClient } from '../../../../workers/WorkerClient';
import type { WorkerTask } from '../../../../workers/WorkerTask';
import type { Place, Seat } from '../../controllers/Seat';
import type { GameEvent } from '../../engine/events';
import { getGameState, getGoal } from '../../movegen/GameState';
import type { Placement } from '../../movegen/placement';
import { botTrouble } from '../../ui/Routes';
import type { findHint } from '../advice';
import type { Still } from '../course';

const HINT_TASK: WorkerTask<typeof findHint> = {
  module: 'games/tetris/review/advice',
  name: 'findHint',
};

/** The coach at the player's shoulder: it hears their board, and outlines the review's own move when asked. */
export class Hints implements Seat {
  private usesHold: boolean = false;
  private readonly worker: WorkerClient<typeof findHint>;

  constructor(
    private readonly context: AppContext,
    private readonly place: Place,
    private readonly panel: { hint: Placement | undefined },
  ) {
    this.worker = new WorkerClient(HINT_TASK, botTrouble(context));
  }

  ask(): void {
    this.place.send('hint');
    const game = this.place.game();
    const sight = getGameState(game);
    if (!sight) return;
    this.worker.request({ sight, goal: getGoal(game) }, (advice) => this.show(advice));
    this.context.redraw();
  }

  show(advice: Still | undefined): void {
    this.panel.hint = advice?.landing;
    this.usesHold = advice?.hold ?? false;
    this.context.redraw();
  }

  /** What the outline cannot say. */
  notes(theme: Theme): Line[] {
    if (this.worker.isBusy) return [[['Thinking…', theme.dim]]];
    return this.usesHold ? [[['Hint: hold first', theme.heading]]] : [];
  }

  start(): void {}

  /** A hint is for one piece. It outlasts the hold that it asked for. */
  hear(events: readonly GameEvent[]): void {
    if (events.every(({ type }) => type === 'moved')) return;
    const hasHeld = this.usesHold && events.every(({ type }) => type === 'moved' || type === 'spawned');
    this.usesHold = false;
    if (hasHeld) return;
    this.panel.hint = undefined;
    this.worker.cancel();
  }

  stop(): void {}

  close(): void {
    this.worker.close();
  }
}
