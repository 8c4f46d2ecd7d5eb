import { InputError } from '../../../core/errors';
import { isGarbage } from './commands';
import { Match, type MatchCommand, type MatchEvent, type SeatEvent } from './Match';
import type { MatchSetup } from './matchSetup';
import type { ModeRules } from './ModeRules';

/** How far a board's clock may be from the room's, in milliseconds. Behind allows for a slow line, and for one dropped for 10 s. */
const LEEWAY = { ahead: 1000, behind: 11_000 };
/** On top of the patience that any match has for garbage. */
const GARBAGE_LEEWAY = 1000;

/**
 * A match whose boards run on their owners' machines. Its log is in the order in which the room heard things, and
 * a board moves only by its owner's commands, each at the time on that board's own clock.
 */
export class RemoteMatch extends Match {
  constructor(setup: MatchSetup, mode: ModeRules, rulesVersion?: number) {
    super(setup, { ...mode, pausing: { onStall: false, onFocusLost: false } }, rulesVersion);
  }

  /** Counted from 0. */
  get round(): number {
    const { wins, draws, decided } = this.state;
    return wins.reduce((total, count) => total + count, draws) - Number(decided !== null);
  }

  /** The rows of each attack that a board has yet to take, oldest first. */
  owedTo(seat: number): number[] {
    return this.crossfire.state.owed.filter((one) => one.seat === seat).map(({ rows }) => rows);
  }

  /** A command without a time is the room's own, and applies wherever the board has got to. */
  override apply({ seat, command, at }: MatchCommand): MatchEvent[] {
    const game = this.games[seat];
    if (!game) throw new InputError(`There is no seat ${seat}.`);
    const { decided, now, roundFrom } = this.state;
    if (decided || game.isOver) return [];
    if (at !== undefined && at > now - roundFrom + LEEWAY.ahead) return this.apply({ seat, command: 'end' });
    const events = game.advanceTo(at ?? 0);
    if (command !== undefined && (!isGarbage(command) || this.crossfire.take(seat, command.garbage)))
      events.push(...game.apply(command));
    return this.judge(events.map((event) => ({ ...event, seat })));
  }

  protected override get dueInRound(): number {
    return Math.min(...this.games.map((_, seat) => this.forfeitOf(seat)));
  }

  protected override step(now: number): MatchEvent[] {
    this.state = { ...this.state, now };
    return this.games.flatMap((_, seat) =>
      this.forfeitOf(seat) <= now ? this.apply({ seat, command: 'end' }) : [],
    );
  }

  /** The board that lasted longest by its own clock wins, so a slow line is neither a help nor a harm. */
  protected override judge(events: SeatEvent[]): MatchEvent[] {
    const living = this.sendAttacks(events);
    this.crossfire.spareAllBut(living);
    if (living.length > 1) return events;
    const times = this.games.map(({ time }) => time);
    const latest = Math.max(...times);
    const winner = times.indexOf(latest) === times.lastIndexOf(latest) ? times.indexOf(latest) : null;
    return living.length === 0 || winner === living[0] ? [...events, this.decide(winner)] : events;
  }

  /** When that board forfeits, unless it is heard from. */
  private forfeitOf(seat: number): number {
    const game = this.games[seat];
    if (game.isOver) return Infinity;
    const { deadline } = this.crossfire;
    const silent = this.state.roundFrom + Math.ceil(game.time) + LEEWAY.behind;
    return deadline?.seat === seat ? Math.min(silent, deadline.at + GARBAGE_LEEWAY) : silent;
  }
}
