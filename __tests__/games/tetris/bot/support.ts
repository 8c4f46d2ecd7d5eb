import { Game, type Setup } from '../../../../src';
import type { Cancel, Clock } from '../../../../src/core/clock';
import type { AsyncBot, PlanCallback } from '../../../../src/games/tetris/bot/AsyncBot';
import type { Bot, BotStrength } from '../../../../src/games/tetris/bot/Bot';
import { BotDriver } from '../../../../src/games/tetris/bot/BotDriver';
import type { Action } from '../../../../src/games/tetris/engine/commands';
import type { LockEvent } from '../../../../src/games/tetris/engine/events';
import type { Game as EngineGame } from '../../../../src/games/tetris/engine/Game';
import type { PieceType } from '../../../../src/games/tetris/engine/geometry';
import { Grid } from '../../../../src/games/tetris/engine/Grid';
import type { Match, MatchEvent } from '../../../../src/games/tetris/engine/match/Match';
import { type GameState, getGameState } from '../../../../src/games/tetris/movegen/GameState';
import type { Placement } from '../../../../src/games/tetris/movegen/placement';
import { deliverGarbage } from '../../../support/matches';

export function rowsOf(picture: string): string[] {
  return picture.match(/\S+/g) ?? [];
}

/** A Zen game on a drawn board. Only `#` is filled, so that letters can mark where a piece should go. */
export function gameOn(picture: string, queue: string, setup: Partial<Setup> = {}): Game {
  const board = rowsOf(picture).map((row) => row.replace(/[^#]/g, '.'));
  return new Game({ mode: 'zen', board, queue: [...queue] as PieceType[], ...setup });
}

export function cellsMarked(picture: string, mark: string): Placement['cells'] {
  return rowsOf(picture).flatMap((line, index, lines) =>
    [...line].flatMap((cell, col) =>
      cell === mark ? [{ row: Grid.HEIGHT - lines.length + index, col }] : [],
    ),
  );
}

export function seen(game: EngineGame): GameState {
  const sight = getGameState(game);
  if (!sight) throw new Error('No piece is in the air.');
  return sight;
}

export function play(game: EngineGame, keys: readonly Action[]): LockEvent {
  const locked = keys.flatMap((key) => game.apply(key)).find((event) => event.type === 'locked');
  if (!locked) throw new Error('The keys locked no piece.');
  return locked;
}

/** Equal for equal landings, whatever the order of their cells. */
export function printOf({ kind, cells, spin }: Placement): string {
  return `${kind} ${spin} ${cells.map(({ row, col }) => `${row},${col}`).sort()}`;
}

export function landed({ kind, cells, clear }: LockEvent): Placement {
  return { kind, cells, spin: clear.spin };
}

/** Time that passes only when it is told to. */
export class StepClock implements Clock {
  private time = 0;
  private readonly timers = new Set<{ at: number; action: () => void }>();

  get pending(): number {
    return this.timers.size;
  }

  now(): number {
    return this.time;
  }

  date(): Date {
    return new Date(this.time);
  }

  after(ms: number, action: () => void): Cancel {
    const timer = { at: this.time + Math.ceil(ms), action };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  pass(ms: number): void {
    const end = this.time + ms;
    for (;;) {
      const [first] = [...this.timers].sort((a, b) => a.at - b.at);
      if (!first || first.at > end) break;
      this.timers.delete(first);
      this.time = first.at;
      first.action();
    }
    this.time = end;
  }
}

/** Answers on this thread, after a delay on the clock. */
export class ClockedMind implements AsyncBot {
  questions = 0;
  cancel: Cancel = () => undefined;

  constructor(
    private readonly player: Bot,
    private readonly clock: Clock,
    private readonly delay: number = 40,
  ) {}

  requestPlan(sight: GameState, strength: BotStrength, answer: PlanCallback): void {
    this.cancel();
    this.questions++;
    this.cancel = this.clock.after(this.delay, () => answer(this.player(sight, strength)));
  }

  close(): void {
    this.cancel();
  }
}

/** Plays a match between two drivers, frame by frame, until it is over or the time is up. */
export function playMatch(
  match: Match,
  player: Bot,
  seats: readonly { msPerPiece: number; effort: number; isLearned?: boolean }[],
  timeLimit: number,
): MatchEvent[] {
  const clock = new StepClock();
  const log: MatchEvent[] = [];
  const hear = (events: MatchEvent[]): void => {
    log.push(...events, ...deliverGarbage(match));
    for (const driver of drivers) driver[match.state.roundResult ? 'stop' : 'update']();
  };
  const drivers = seats.map(
    (_, seat) =>
      new BotDriver({
        bot: new ClockedMind(player, clock),
        clock,
        strength: { goal: 'attack', effort: seats[seat].effort, isLearned: seats[seat].isLearned },
        msPerPiece: seats[seat].msPerPiece,
        getGame: () => match.games[seat],
        send: (command) => hear([...match.advanceTo(clock.now()), ...match.apply({ seat, command })]),
      }),
  );
  while (!match.isOver && clock.now() < timeLimit) {
    clock.pass(25);
    hear(match.advanceTo(clock.now()));
  }
  return log;
}
