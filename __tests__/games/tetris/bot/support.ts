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

export function parseRows(picture: string): string[] {
  return picture.match(/\S+/g) ?? [];
}

/** Creates a Zen game on a drawn board. Only `#` is filled, so that letters can mark where a piece should go. */
export function createGameOn(picture: string, queue: string, setup: Partial<Setup> = {}): Game {
  const board = parseRows(picture).map((row) => row.replace(/[^#]/g, '.'));
  return new Game({ mode: 'zen', board, queue: [...queue] as PieceType[], ...setup });
}

export function getMarkedCells(picture: string, mark: string): Placement['cells'] {
  return parseRows(picture).flatMap((line, index, lines) =>
    [...line].flatMap((cell, col) =>
      cell === mark ? [{ row: Grid.HEIGHT - lines.length + index, col }] : [],
    ),
  );
}

export function requireGameState(game: EngineGame): GameState {
  const state = getGameState(game);
  if (!state) throw new Error('No piece is in the air.');
  return state;
}

export function playUntilLock(game: EngineGame, keys: readonly Action[]): LockEvent {
  const locked = keys.flatMap((key) => game.apply(key)).find((event) => event.type === 'locked');
  if (!locked) throw new Error('The keys locked no piece.');
  return locked;
}

/** Returns a text that is equal for equal placements, whatever the order of their cells. */
export function formatPlacement({ kind, cells, spin }: Placement): string {
  return `${kind} ${spin} ${cells.map(({ row, col }) => `${row},${col}`).sort()}`;
}

export function toPlacement({ kind, cells, clear }: LockEvent): Placement {
  return { kind, cells, spin: clear.spin };
}

/** A clock that moves only when `advance` is called. */
export class StepClock implements Clock {
  private time = 0;
  private readonly timers = new Set<{ at: number; action: () => void }>();

  get pendingTimers(): number {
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

  advance(ms: number): void {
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

/** A bot that runs on this thread, and answers after a delay on the clock. */
export class DelayedBot implements AsyncBot {
  requestCount = 0;
  cancel: Cancel = () => undefined;

  constructor(
    private readonly bot: Bot,
    private readonly clock: Clock,
    private readonly delayMs: number = 40,
  ) {}

  requestPlan(state: GameState, strength: BotStrength, onPlan: PlanCallback): void {
    this.cancel();
    this.requestCount++;
    this.cancel = this.clock.after(this.delayMs, () => onPlan(this.bot(state, strength)));
  }

  close(): void {
    this.cancel();
  }
}

/** Plays a match between two bot drivers, frame by frame, until it is over or the time is up. */
export function playMatch(
  match: Match,
  bot: Bot,
  seats: readonly { msPerPiece: number; effort: number; isLearned?: boolean }[],
  timeLimitMs: number,
): MatchEvent[] {
  const clock = new StepClock();
  const log: MatchEvent[] = [];
  const onEvents = (events: MatchEvent[]): void => {
    log.push(...events, ...deliverGarbage(match));
    for (const driver of drivers) driver[match.state.roundResult ? 'stop' : 'update']();
  };
  const drivers = seats.map(
    (_, seat) =>
      new BotDriver({
        bot: new DelayedBot(bot, clock),
        clock,
        strength: { goal: 'attack', effort: seats[seat].effort, isLearned: seats[seat].isLearned },
        msPerPiece: seats[seat].msPerPiece,
        getGame: () => match.games[seat],
        send: (command) => onEvents([...match.advanceTo(clock.now()), ...match.apply({ seat, command })]),
      }),
  );
  while (!match.isOver && clock.now() < timeLimitMs) {
    clock.advance(25);
    onEvents(match.advanceTo(clock.now()));
  }
  return log;
}
