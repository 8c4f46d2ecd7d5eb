import type { Runner } from '../../../core/Runner';
import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/Game';
import { Match, type MatchEvent } from '../engine/match/Match';
import type { Place, Seat } from './Seat';

export type Playable = Game | Match;

export function gamesOf(model: Playable): readonly Game[] {
  return model instanceof Match ? model.games : [model];
}

/** The board in `seat` of a running game. */
export function placeAt(runner: Runner<Playable>, seat: number): Place {
  const { model } = runner;
  const isMatch = model instanceof Match;
  const game = (): Game => (isMatch ? model.games[seat] : model);
  return {
    game,
    isInPlay: () => !runner.isPaused && !game().isOver && !(isMatch && model.state.roundResult),
    catchUp: () => runner.catchUp(),
    send: (command) => runner.apply(isMatch ? { seat, command } : command),
  };
}

/** Tells each seat what happens on its board, and carries a match's garbage across. It needs no screen. */
export class Lineup {
  private isDelivering: boolean = false;

  /** `seats` are in the order of the boards. In a game on one board, all of them hear that one. */
  constructor(
    private readonly runner: Runner<Playable>,
    private readonly seats: readonly Seat[],
  ) {}

  start(): void {
    this.runner.resume();
    this.deliver();
    for (const seat of this.seats) seat.start();
  }

  stop(): void {
    this.runner.pause();
    for (const seat of this.seats) seat.stop();
  }

  close(): void {
    for (const seat of this.seats) seat.close?.();
  }

  hear(events: readonly (GameEvent | MatchEvent)[]): void {
    this.seats.forEach((seat, index) => {
      const isOwn = (event: GameEvent | MatchEvent): event is GameEvent =>
        'seat' in event ? event.seat === index : event.type !== 'roundStarted' && event.type !== 'roundEnded';
      seat.hear(events.filter(isOwn));
      if (events.some(({ type }) => type === 'roundStarted') && !this.runner.isPaused) seat.start();
    });
    this.deliver();
  }

  private deliver(): void {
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
