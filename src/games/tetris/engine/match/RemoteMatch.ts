import { InputError } from '../../../../core/errors';
import { sum } from '../../../../core/numbers';
import { type GarbageCommand, isGarbage } from '../commands';
import type { GameEvent } from '../events';
import type { ModeRules } from '../ModeRules';
import type { AttackStamp } from './GarbageRouter';
import { Match, type MatchCommand, type MatchEvent, type SeatEvent } from './Match';
import type { MatchSetup } from './matchSetup';

/**
 * How far a board's clock may differ from the room's. The limit for being behind allows for a slow connection, and
 * for one that drops for 10 s.
 */
const CLOCK_TOLERANCE_MS = { ahead: 1000, behind: 11_000 };
/** The time that a remote board gets to take garbage, on top of the timeout in any match. */
const EXTRA_DELIVERY_TIME_MS = 1000;

/**
 * A match whose boards run on their owners' machines. Its log is in the order in which the room received the
 * commands. A board moves only by its owner's commands, each at the time on that board's own clock.
 */
export class RemoteMatch extends Match {
  constructor(setup: MatchSetup, mode: ModeRules, rulesVersion?: number) {
    super(setup, { ...mode, pausing: { onStall: false, onFocusLost: false } }, rulesVersion);
  }

  /** The current round, counted from 0. */
  get round(): number {
    const { wins, draws, roundResult } = this.state;
    return wins.reduce((total, count) => total + count, draws) - Number(roundResult !== null);
  }

  /** Returns whether the round goes on and a seat's board is still in it. */
  isInPlay(seat: number): boolean {
    return !this.state.roundResult && !this.games[seat].isOver;
  }

  /** Returns the command for each attack that a seat has yet to take, oldest first. */
  getPendingGarbage(seat: number): GarbageCommand[] {
    return this.garbageRouter.getPendingCommands(seat);
  }

  /**
   * Applies a command at the board's own time. A command without a time comes from the room, and applies at the
   * board's current time.
   */
  override apply({ seat, command, at }: MatchCommand): MatchEvent[] {
    const game = this.games[seat];
    if (!game) throw new InputError(`There is no seat ${seat}.`);
    const { now, roundStartedAt } = this.state;
    if (!this.isInPlay(seat)) return [];
    if (at !== undefined && at > now - roundStartedAt + CLOCK_TOLERANCE_MS.ahead)
      return this.apply({ seat, command: 'end' });
    const withSeat = (event: GameEvent): SeatEvent => ({ ...event, seat });
    const earlierEvents = game.advanceTo(at ?? 0).map(withSeat);
    // A piece that locked by itself on the way attacked before the board took this command's garbage.
    this.sendAttacks(earlierEvents);
    const applies =
      command !== undefined && (!isGarbage(command) || this.garbageRouter.deliver(seat, command));
    return [...earlierEvents, ...this.resolveEvents(applies ? game.apply(command).map(withSeat) : [])];
  }

  /** Adds the rows that the sender has taken from its opponent, under rules by which crossing attacks cancel. */
  protected override stampAttack(seat: number): AttackStamp {
    const { games } = this;
    const stamp = super.stampAttack(seat);
    if (games.length > 2 || !games[seat].rules.garbage.cancelsCrossing) return stamp;
    const undelivered = sum(this.getPendingGarbage(seat).map(({ garbage }) => garbage));
    return { ...stamp, acknowledged: games[1 - seat].tally.sent - undelivered };
  }

  protected override get nextDueInRound(): number {
    return Math.min(...this.games.map((_, seat) => this.getForfeitTime(seat)));
  }

  protected override advanceRound(now: number): MatchEvent[] {
    this.state = { ...this.state, now };
    return this.games.flatMap((_, seat) =>
      this.getForfeitTime(seat) <= now ? this.apply({ seat, command: 'end' }) : [],
    );
  }

  /**
   * Sends attacks and decides the round. The board that lasted longest by its own clock wins, so a slow connection
   * neither helps nor harms.
   */
  protected override resolveEvents(events: SeatEvent[]): MatchEvent[] {
    const aliveSeats = this.sendAttacks(events);
    this.garbageRouter.keepAttacksOn(aliveSeats);
    if (aliveSeats.length > 1) return events;
    const times = this.games.map(({ time }) => time);
    const latest = Math.max(...times);
    const winner = times.indexOf(latest) === times.lastIndexOf(latest) ? times.indexOf(latest) : null;
    return aliveSeats.length === 0 || winner === aliveSeats[0] ? [...events, this.endRound(winner)] : events;
  }

  /** Returns the time at which a seat forfeits, unless its owner sends something first. */
  private getForfeitTime(seat: number): number {
    const game = this.games[seat];
    if (game.isOver) return Infinity;
    const { deadline } = this.garbageRouter;
    const silenceLimit = this.state.roundStartedAt + Math.ceil(game.time) + CLOCK_TOLERANCE_MS.behind;
    return deadline?.seat === seat
      ? Math.min(silenceLimit, deadline.at + EXTRA_DELIVERY_TIME_MS)
      : silenceLimit;
  }
}
