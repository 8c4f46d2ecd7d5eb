import { InputError } from '../../../../core/errors';
import type { Model, PausePolicy } from '../../../../core/Model';
import { getNextSeed } from '../../../../core/Random';
import { type Command, isGarbage, isHandling } from '../commands';
import type { GameEvent } from '../events';
import { Game, type GameSnapshot } from '../Game';
import type { ModeRules } from '../ModeRules';
import { getRulesVersion, type RulesVersion, TETRIS_RULES_VERSION } from '../RulesVersion';
import { type AttackStamp, GarbageRouter, type GarbageRouterState } from './GarbageRouter';
import { addRound, createMatchScore, getMatchWinner, type MatchScore } from './matchScore';
import { getBoardSetup, type MatchSetup } from './matchSetup';

/** How long the boards of a finished round stay in view. */
const ROUND_BREAK_MS = 2500;

export interface MatchCommand {
  readonly seat: number;
  /** In a remote match the command may be missing, which only reports that the board has reached the time `at`. */
  readonly command?: Command;
  /** In a remote match, the time on that board's own clock. */
  readonly at?: number;
}

export type SeatEvent = GameEvent & { readonly seat: number };
export type MatchEvent =
  | SeatEvent
  | { readonly type: 'roundStarted' }
  /** A round without a winner is a draw. */
  | { readonly type: 'roundEnded'; readonly winner: number | null };

interface MatchState extends MatchScore {
  readonly now: number;
  readonly seed: number;
  readonly roundStartedAt: number;
  /** The result of the round. It is set between the end of a round and the start of the next. */
  readonly roundResult: { readonly winner: number | null; readonly at: number } | null;
}

export interface MatchSnapshot {
  readonly state: MatchState;
  readonly garbageRouter: GarbageRouterState;
  readonly games: readonly GameSnapshot[];
}

/**
 * A match of two to six boards that share a clock and get the same pieces. The last board to survive wins the round.
 */
export class Match implements Model<MatchCommand, MatchEvent, MatchSnapshot> {
  games: readonly Game[];
  state: MatchState;
  protected garbageRouter: GarbageRouter;
  private readonly version: RulesVersion;

  constructor(
    readonly setup: MatchSetup,
    private readonly mode: ModeRules,
    private readonly rulesVersion: number = TETRIS_RULES_VERSION,
  ) {
    this.version = getRulesVersion(rulesVersion);
    this.state = {
      now: 0,
      seed: setup.seed,
      roundStartedAt: 0,
      roundResult: null,
      ...createMatchScore(setup.seats.length),
    };
    this.garbageRouter = new GarbageRouter(setup.seats.length);
    this.games = this.createGames();
  }

  get pausing(): PausePolicy | undefined {
    return this.mode.pausing;
  }

  /** The seat that won the match. It is null for a draw, and undefined while play goes on. */
  get winner(): number | null | undefined {
    return getMatchWinner(this.state, this.setup.rounds);
  }

  get isOver(): boolean {
    return this.winner !== undefined;
  }

  /** The command that delivers the oldest pending attack. Whoever runs the match must apply and log it. */
  get nextDelivery(): (MatchCommand & { readonly command: Command }) | undefined {
    const attack = this.garbageRouter.state.pending.at(0);
    return attack && { seat: attack.seat, command: { garbage: attack.rows } };
  }

  get nextDue(): number | undefined {
    const { roundResult } = this.state;
    if (!roundResult) return this.nextDueInRound;
    return this.isOver ? undefined : roundResult.at + ROUND_BREAK_MS;
  }

  /** Applies a command to one board. A garbage command that matches no pending attack does nothing. */
  apply({ seat, command }: MatchCommand): MatchEvent[] {
    if (!this.games[seat]) throw new InputError(`There is no seat ${seat}.`);
    if (command === undefined) return [];
    const isPassive = isHandling(command) || (typeof command === 'string' && /^(-|releaseAll)/.test(command));
    if (this.state.roundResult && !isPassive) return [];
    if (isGarbage(command) && !this.garbageRouter.deliver(seat, command)) return [];
    return this.resolveEvents(this.games[seat].apply(command).map((event) => ({ ...event, seat })));
  }

  advanceTo(ms: number): MatchEvent[] {
    const events: MatchEvent[] = [];
    const end = Math.max(this.state.now, Math.floor(ms));
    // Step from event to event, so that an attack leaves at its own time however the caller slices it.
    for (let due = this.nextDue; due !== undefined && due <= end; due = this.nextDue) {
      events.push(...(this.state.roundResult ? this.startRound(due) : this.advanceRound(due)));
    }
    return [...events, ...this.advanceRound(end)];
  }

  snapshot(): MatchSnapshot {
    return {
      state: this.state,
      garbageRouter: this.garbageRouter.state,
      games: this.games.map((game) => game.snapshot()),
    };
  }

  restore({ state, garbageRouter, games }: MatchSnapshot): void {
    this.state = state;
    this.garbageRouter.state = garbageRouter;
    this.games = this.createGames();
    this.games.forEach((game, seat) => game.restore(games[seat]));
  }

  protected get nextDueInRound(): number {
    const nextOnBoards =
      this.state.roundStartedAt + Math.min(...this.games.map((game) => game.nextDue ?? Infinity));
    return Math.min(nextOnBoards, this.garbageRouter.deadline?.at ?? Infinity);
  }

  private createGames(): Game[] {
    const { setup, mode, rulesVersion, state } = this;
    return setup.seats.map((_, seat) => new Game(getBoardSetup(setup, seat, state.seed), mode, rulesVersion));
  }

  private startRound(now: number): MatchEvent[] {
    const handlings = this.games.map((game) => game.snapshot().controls.handling);
    this.state = {
      ...this.state,
      now,
      roundStartedAt: now,
      roundResult: null,
      seed: getNextSeed(this.state.seed),
    };
    this.garbageRouter = new GarbageRouter(this.games.length);
    this.games = this.createGames();
    this.games.forEach((game, seat) => game.apply(handlings[seat]));
    return [{ type: 'roundStarted' }];
  }

  protected advanceRound(now: number): MatchEvent[] {
    this.state = { ...this.state, now };
    if (this.state.roundResult) return [];
    const time = now - this.state.roundStartedAt;
    const events = this.resolveEvents(
      this.games.flatMap((game, seat) => game.advanceTo(time).map((event) => ({ ...event, seat }))),
    );
    const { deadline } = this.garbageRouter;
    return deadline && deadline.at <= now
      ? [...events, ...this.apply({ seat: deadline.seat, command: 'end' })]
      : events;
  }

  /**
   * Sends the attacks among the events, and ends the round if it is decided. Returns the events with any that follow.
   */
  protected resolveEvents(events: SeatEvent[]): MatchEvent[] {
    const { garbageRouter, version, state } = this;
    if (state.roundResult) return events;
    const aliveSeats = this.sendAttacks(events);
    const hasPiecesLeft = (seat: number): boolean =>
      this.games[seat].tally.pieces < (this.setup.pieces ?? Infinity);
    const continues = aliveSeats.length > 1 && aliveSeats.some(hasPiecesLeft);
    garbageRouter.keepAttacksOn(continues ? aliveSeats : []);
    if (!continues)
      return [
        ...events,
        this.endRound(aliveSeats.length === 1 ? aliveSeats[0] : version.hasDraws ? null : 0),
      ];
    return version.logsGarbage || !this.nextDelivery ? events : [...events, ...this.apply(this.nextDelivery)];
  }

  /** Sends the attacks among the events, and returns the seats that have not topped out. */
  protected sendAttacks(events: readonly SeatEvent[]): number[] {
    const aliveSeats = this.games.flatMap((game, seat) => (game.isOver ? [] : [seat]));
    for (const event of events)
      if (event.type === 'locked' && event.sent > 0)
        this.garbageRouter.send(event.seat, event.packets, aliveSeats, this.stampAttack(event.seat));
    return aliveSeats;
  }

  /** Returns what is recorded with an attack that a seat sends now. */
  protected stampAttack(_seat: number): AttackStamp {
    return { sentAt: this.state.now };
  }

  protected endRound(winner: number | null): MatchEvent {
    const { state, games } = this;
    this.state = { ...state, ...addRound(state, games, winner), roundResult: { winner, at: state.now } };
    return { type: 'roundEnded', winner };
  }
}
