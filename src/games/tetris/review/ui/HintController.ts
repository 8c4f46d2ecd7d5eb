import type { Line } from '../../../../ui/Canvas';
import type { Theme } from '../../../../ui/Theme';
import type { AppContext } from '../../../../ui/View';
import { WorkerClient } from '../../../../workers/WorkerClient';
import type { WorkerTask } from '../../../../workers/WorkerTask';
import type { ControlledBoard, Controller } from '../../controllers/Controller';
import type { GameEvent } from '../../engine/events';
import { getGameState, getGoal } from '../../movegen/GameState';
import type { Placement } from '../../movegen/placement';
import { createBotErrorHandler } from '../../ui/TetrisViews';
import type { findHint } from '../coach';
import type { VariationStep } from '../Variation';

const HINT_TASK: WorkerTask<typeof findHint> = {
  module: 'games/tetris/review/coach',
  name: 'findHint',
};

/**
 * Outlines the coach's move on the player's board when they ask for a hint, and removes the outline when the piece is
 * gone.
 */
export class HintController implements Controller {
  private usesHold: boolean = false;
  private readonly worker: WorkerClient<typeof findHint>;

  constructor(
    private readonly context: AppContext,
    private readonly board: ControlledBoard,
    private readonly marks: { hint: Placement | undefined },
  ) {
    this.worker = new WorkerClient(HINT_TASK, createBotErrorHandler(context));
  }

  requestHint(): void {
    this.board.send('hint');
    const game = this.board.getGame();
    const state = getGameState(game);
    if (!state) return;
    this.worker.request({ state, goal: getGoal(game) }, (step) => this.show(step));
    this.context.redraw();
  }

  show(step: VariationStep | undefined): void {
    this.marks.hint = step?.placement;
    this.usesHold = step?.hold ?? false;
    this.context.redraw();
  }

  /** Returns the text that goes with the outline: that a search is running, or that the move needs a hold. */
  getStatusLines(theme: Theme): Line[] {
    if (this.worker.isBusy) return [[['Thinking…', theme.dim]]];
    return this.usesHold ? [[['Hint: hold first', theme.heading]]] : [];
  }

  start(): void {}

  /** Removes the hint when its piece is gone. The hint stays through a hold that it asked for. */
  onEvents(events: readonly GameEvent[]): void {
    if (events.every(({ type }) => type === 'moved')) return;
    const hasHeld = this.usesHold && events.every(({ type }) => type === 'moved' || type === 'spawned');
    this.usesHold = false;
    if (hasHeld) return;
    this.marks.hint = undefined;
    this.worker.cancel();
  }

  stop(): void {}

  close(): void {
    this.worker.close();
  }
}
