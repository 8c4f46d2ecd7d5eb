import { Alarm, type Clock } from '../../../core/clock';
import { clamp } from '../../../core/numbers';
import type { Command } from '../engine/commands';
import type { Game } from '../engine/Game';
import type { Piece } from '../engine/Piece';
import { toBitboard } from '../movegen/Bitboard';
import { getGameState } from '../movegen/GameState';
import { packPose, toPackedPlacement } from '../movegen/placement';
import { findRoute, type RouteStep } from '../movegen/route';
import type { Mind } from './Thinker';
import type { Plan, Strength } from './types';

export interface DriverOptions {
  readonly mind: Mind;
  readonly clock: Clock;
  readonly strength: Strength;
  readonly msPerPiece: number;
  /** A function, because a match replaces its games each round. */
  readonly game: () => Game;
  /** May call `poke` or `stop` before it returns. */
  readonly send: (command: Command) => void;
}

/** The longest that a piece is left lying on the stack between keys: well within the lock delay. */
const LONGEST_REST = 150;

/** Plays one seat of a live game at a steady pace, by ordinary commands. */
export class Driver {
  msPerPiece: number;
  private readonly alarm: Alarm;
  private isRunning: boolean = false;
  private isSending: boolean = false;
  /** The piece being played, its plan once there is one, and the keys still to press. */
  private piece: Piece | undefined;
  private plan: Plan | undefined;
  private route: RouteStep[] = [];
  /** When the piece's time began. */
  private beat: number = 0;

  constructor(private readonly options: DriverOptions) {
    this.msPerPiece = options.msPerPiece;
    this.alarm = new Alarm(options.clock);
  }

  /** Takes notice of whatever has happened in the game. */
  poke(): void {
    this.isRunning = true;
    if (this.isSending) return;
    const { piece } = this.options.game();
    if (piece !== this.piece) this.takeUp(piece);
    else if (this.plan && (!this.alarm.isSet || this.isOffCourse)) this.steer(this.plan);
  }

  /** Forgets the present piece, until the next `poke`. */
  stop(): void {
    this.isRunning = false;
    this.takeUp(undefined);
  }

  /** Whether gravity has moved the piece from where the next key expects it. */
  private get isOffCourse(): boolean {
    return this.piece !== undefined && this.route.at(0)?.from !== packPose(this.piece.pose);
  }

  private takeUp(piece: Piece | undefined): void {
    const { msPerPiece } = this;
    const now = this.options.clock.now();
    // A piece that locked a little early or late is made up for by the next, so that the pace holds.
    this.beat = this.piece ? clamp(this.beat + msPerPiece, now - msPerPiece / 2, now + msPerPiece) : now;
    this.piece = piece;
    this.ponder();
  }

  private ponder(): void {
    const { mind, game, strength } = this.options;
    this.alarm.clear();
    this.plan = undefined;
    this.route = [];
    const sight = this.piece && getGameState(game());
    if (!sight) return mind.cancel();
    mind.think(sight, strength, (plan) => {
      this.plan = plan;
      this.poke();
    });
  }

  /** Times the next key, so that the keys share what is left of the piece's time. */
  private steer(plan: Plan): void {
    if (this.isOffCourse) this.route = this.routeFor(plan);
    if (this.route.length === 0) return this.ponder();
    const timeLeft = Math.max(0, this.beat + this.msPerPiece - this.options.clock.now());
    const keysLeft = plan.hold ? plan.keys.length : this.route.length;
    const mayLock = this.options.game().mode.gravity !== 'none' && !this.piece?.canMove('down');
    this.alarm.set(Math.min(timeLeft / keysLeft, mayLock ? LONGEST_REST : Infinity), () => this.press(plan));
  }

  /** Empty if the piece has fallen too far to get there. */
  private routeFor(plan: Plan): RouteStep[] {
    const target = toPackedPlacement(plan);
    if (!this.piece || target === undefined) return [];
    const from = packPose(this.piece.pose);
    if (plan.hold) return [{ key: 'hold', from }];
    const { rules, grid } = this.options.game();
    return findRoute(rules, toBitboard(grid.snapshot()), from, target) ?? [];
  }

  private press(plan: Plan): void {
    const game = this.options.game();
    if (game.piece !== this.piece || this.isOffCourse) return this.poke();
    const [{ key, from }] = this.route.splice(0, 1);
    const { piece, tally } = game;
    this.isSending = true;
    try {
      this.options.send(key);
    } finally {
      this.isSending = false;
    }
    // A game that ignores a key is not in play, as between rounds. Pressing on would only fill the log.
    if (piece && piece === game.piece && packPose(piece.pose) === from) return this.stop();
    // Hold brings a new piece, but the turn and its plan go on.
    if (key === 'hold' && this.plan && game.tally.pieces === tally.pieces) {
      this.piece = game.piece;
      this.plan = { ...plan, hold: false };
    }
    if (this.isRunning) this.poke();
  }
}
