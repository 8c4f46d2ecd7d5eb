import type { Runner } from '../../../core/Runner';
import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/Game';
import { Match, type MatchEvent } from '../engine/match/Match';
import type { ControlledBoard, Controller } from './Controller';

/** A model that controllers can play. */
export type GameOrMatch = Game | Match;

export function getGames(model: GameOrMatch): readonly Game[] {
  return model instanceof Match ? model.games : [model];
}

/** Returns the board at `seat` of a running game or match. */
export function getControlledBoard(runner: Runner<GameOrMatch>, seat: number): ControlledBoard {
  const { model } = runner;
  const isMatch = model instanceof Match;
  const getGame = (): Game => (isMatch ? model.games[seat] : model);
  return {
    getGame,
    isInPlay: () => !runner.isPaused && !getGame().isOver && !(isMatch && model.state.roundResult),
    catchUp: () => runner.catchUp(),
    send: (command) => runner.apply(isMatch ? { seat, command } : command),
  };
}

/** Passes each board's events to its controller, and delivers a match's garbage. It works without a screen. */
export class ControllerGroup {
  private isDelivering: boolean = false;

  /** In a match, `controllers` are in seat order. In a single game, they all receive the events of the one board. */
  constructor(
    private readonly runner: Runner<GameOrMatch>,
    private readonly controllers: readonly Controller[],
  ) {}

  start(): void {
    this.runner.resume();
    this.deliverGarbage();
    for (const controller of this.controllers) controller.start();
  }

  stop(): void {
    this.runner.pause();
    for (const controller of this.controllers) controller.stop();
  }

  close(): void {
    for (const controller of this.controllers) controller.close?.();
  }

  onEvents(events: readonly (GameEvent | MatchEvent)[]): void {
    this.controllers.forEach((controller, seat) => {
      const isForThisBoard = (event: GameEvent | MatchEvent): event is GameEvent =>
        'seat' in event ? event.seat === seat : event.type !== 'roundStarted' && event.type !== 'roundEnded';
      controller.onEvents(events.filter(isForThisBoard));
      if (events.some(({ type }) => type === 'roundStarted') && !this.runner.isPaused) controller.start();
    });
    this.deliverGarbage();
  }

  private deliverGarbage(): void {
    const { runner } = this;
    const { model } = runner;
    if (!(model instanceof Match) || this.isDelivering) return;
    this.isDelivering = true;
    try {
      while (model.nextDelivery) runner.apply(model.nextDelivery);
    } finally {
      this.isDelivering = false;
    }
  }
}
