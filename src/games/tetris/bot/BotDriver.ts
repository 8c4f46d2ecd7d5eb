import { Alarm, type Clock } from '../../../core/clock';
import { clamp } from '../../../core/numbers';
import type { Command } from '../engine/commands';
import type { Game } from '../engine/Game';
import type { Piece } from '../engine/Piece';
import { toBitboard } from '../movegen/Bitboard';
import { getGameState } from '../movegen/GameState';
import { packPose, toPackedPlacement } from '../movegen/placement';
import { findRoute, type RouteStep } from '../movegen/route';
import type { AsyncBot } from './AsyncBot';
import type { BotStrength, MovePlan } from './Bot';

export interface BotDriverOptions {
  readonly bot: AsyncBot;
  readonly clock: Clock;
  readonly strength: BotStrength;
  readonly msPerPiece: number;
  /** Returns the current game. It is a function because a match replaces its games each round. */
  readonly getGame: () => Game;
  /** Sends a command to the game. It may call `update` or `stop` before it returns. */
  readonly send: (command: Command) => void;
}

/** The longest time that a piece rests on the stack between keys. It is well within the lock delay. */
const MAX_REST_MS = 150;

/** Plays a bot's moves in a live game at a steady pace, using the same commands as a person. */
export class BotDriver {
  msPerPiece: number;
  private readonly alarm: Alarm;
  private isRunning: boolean = false;
  private isSending: boolean = false;
  /** The piece being played, its plan once the bot has answered, and the keys still to press. */
  private piece: Piece | undefined;
  private plan: MovePlan | undefined;
  private route: RouteStep[] = [];
  /** The time at which the current piece's turn began. */
  private pieceStartedAt: number = 0;

  constructor(private readonly options: BotDriverOptions) {
    this.msPerPiece = options.msPerPiece;
    this.alarm = new Alarm(options.clock);
  }

  /** Starts or continues play. Call it whenever something has happened in the game. */
  update(): void {
    this.isRunning = true;
    if (this.isSending) return;
    const { piece } = this.options.getGame();
    if (piece !== this.piece) this.startPiece(piece);
    else if (this.plan && (!this.alarm.isSet || this.isOffRoute)) this.scheduleNextKey(this.plan);
  }

  /** Abandons the current piece, and presses no keys until the next `update`. */
  stop(): void {
    this.isRunning = false;
    this.startPiece(undefined);
  }

  /** Whether gravity has moved the piece from where the next key expects it. */
  private get isOffRoute(): boolean {
    return this.piece !== undefined && this.route.at(0)?.from !== packPose(this.piece.pose);
  }

  private startPiece(piece: Piece | undefined): void {
    const { msPerPiece } = this;
    const now = this.options.clock.now();
    // If a piece locked a little early or late, the next piece makes up the difference, so that the pace holds.
    this.pieceStartedAt = this.piece
      ? clamp(this.pieceStartedAt + msPerPiece, now - msPerPiece / 2, now + msPerPiece)
      : now;
    this.piece = piece;
    this.requestPlan();
  }

  private requestPlan(): void {
    const { bot, getGame, strength } = this.options;
    this.alarm.clear();
    this.plan = undefined;
    this.route = [];
    const state = this.piece && getGameState(getGame());
    if (!state) return bot.cancel();
    bot.requestPlan(state, strength, (plan) => {
      this.plan = plan;
      this.update();
    });
  }

  /** Schedules the next key, spreading the remaining keys over the rest of the piece's time. */
  private scheduleNextKey(plan: MovePlan): void {
    if (this.isOffRoute) this.route = this.getRoute(plan);
    if (this.route.length === 0) return this.requestPlan();
    const msLeft = Math.max(0, this.pieceStartedAt + this.msPerPiece - this.options.clock.now());
    const keysLeft = plan.hold ? plan.keys.length : this.route.length;
    const mayLock = this.options.getGame().mode.gravity !== 'none' && !this.piece?.canMove('down');
    this.alarm.set(Math.min(msLeft / keysLeft, mayLock ? MAX_REST_MS : Infinity), () =>
      this.pressNextKey(plan),
    );
  }

  /** Returns the keys that carry out a plan from the piece's current position, or none if it has fallen too far. */
  private getRoute(plan: MovePlan): RouteStep[] {
    const target = toPackedPlacement(plan);
    if (!this.piece || target === undefined) return [];
    const from = packPose(this.piece.pose);
    if (plan.hold) return [{ key: 'hold', from }];
    const { rules, grid } = this.options.getGame();
    return findRoute(rules, toBitboard(grid.snapshot()), from, target) ?? [];
  }

  private pressNextKey(plan: MovePlan): void {
    const game = this.options.getGame();
    if (game.piece !== this.piece || this.isOffRoute) return this.update();
    const [{ key, from }] = this.route.splice(0, 1);
    const { piece, tally } = game;
    this.isSending = true;
    try {
      this.options.send(key);
    } finally {
      this.isSending = false;
    }
    // A game that ignores a key is not in play, as between rounds. More keys would only fill the log.
    if (piece && piece === game.piece && packPose(piece.pose) === from) return this.stop();
    // Hold brings a new piece, but the turn and its plan continue.
    if (key === 'hold' && this.plan && game.tally.pieces === tally.pieces) {
      this.piece = game.piece;
      this.plan = { ...plan, hold: false };
    }
    if (this.isRunning) this.update();
  }
}
