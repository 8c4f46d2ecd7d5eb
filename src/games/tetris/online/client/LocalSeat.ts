import { Alarm, type Clock } from '../../../../core/clock';
import { Runner } from '../../../../core/Runner';
import type { ControlledBoard } from '../../controllers/Controller';
import type { Command } from '../../engine/commands';
import type { GameEvent } from '../../engine/events';
import { Game } from '../../engine/Game';
import type { MatchEvent } from '../../engine/match/Match';
import type { RemoteMatch } from '../../engine/match/RemoteMatch';
import { withoutPreciseHandling } from '../preciseHandling';
import { MAX_ENTRIES_PER_MOVE, type TetrisMove } from '../tetrisRoomGame';

/** One seat of a remote match, on the machine of its player. It creates a `LocalBoard` for each round. */
export class LocalSeat implements ControlledBoard {
  /** Called when a round starts or ends for this seat. */
  onBoardChange: () => void = () => undefined;
  onEvents: (events: readonly GameEvent[]) => void = () => undefined;
  /** Set while the server has this seat in play. */
  private board: LocalBoard | undefined;

  constructor(
    private readonly match: RemoteMatch,
    readonly seat: number,
    private readonly channel: MatchChannel,
    /** Whether the match allows a handling with decimals or a DCD. If not, the nearest handling is used. */
    readonly hasPreciseHandling: boolean = false,
  ) {}

  getGame(): Game {
    return this.board?.game ?? this.match.games[this.seat];
  }

  isInPlay(): boolean {
    return this.board?.game.isOver === false;
  }

  catchUp(): void {
    this.board?.catchUp();
  }

  send(command: Command): void {
    this.board?.apply(this.hasPreciseHandling ? command : withoutPreciseHandling(command));
  }

  /** Starts, updates or stops the board. Call it with the match's events after the match has changed. */
  onMatchChange(events: readonly MatchEvent[]): void {
    const { match, seat, channel } = this;
    if (this.board?.isInPlayOnServer) return this.board.applyPendingGarbage(events);
    this.close();
    if (!match.isInPlay(seat)) return;
    this.board = new LocalBoard(match, seat, channel, (boardEvents) => this.onEvents(boardEvents));
    this.onBoardChange();
    this.board.applyPendingGarbage([]);
  }

  close(): void {
    const { board } = this;
    if (!board) return;
    this.board = undefined;
    board.stop();
    this.onBoardChange();
  }
}

/** How long a board's log may wait to be sent. A lock does not wait, because it can be an attack. */
const MAX_SEND_DELAY_MS = { lock: 0, move: 80, idle: 500 };

/** The clock that a local board runs on, and its way to send moves to the server. */
export interface MatchChannel {
  readonly clock: Clock;
  /** Returns an estimate of the match's time, which may be slightly behind. */
  getMatchTime(): number;
  send(move: TetrisMove): void;
}

/**
 * One player's board for one round, run on their machine. It responds to keys at once, and reports to the server
 * afterwards.
 */
class LocalBoard {
  readonly game: Game;
  private readonly round: number;
  private readonly runner: Runner<Game>;
  private readonly sendAlarm: Alarm;
  private nextSendAt: number = Infinity;
  /** The number of log entries sent. */
  private sentEntryCount: number = 0;
  /** The number of attacks applied here that the server has not confirmed yet. */
  private unconfirmedAttacks: number = 0;

  /** Continues from the board's state in `match`, which is in mid-round for a player who has rejoined. */
  constructor(
    private readonly match: RemoteMatch,
    private readonly seat: number,
    private readonly channel: MatchChannel,
    onEvents: (events: readonly GameEvent[]) => void,
  ) {
    const serverGame = match.games[seat];
    this.round = match.round;
    this.game = new Game(serverGame.setup, serverGame.mode);
    this.game.restore(serverGame.snapshot());
    const time = Math.max(
      Math.ceil(serverGame.time),
      Math.floor(channel.getMatchTime() - match.state.roundStartedAt),
    );
    this.runner = new Runner(this.game, channel.clock, [[Math.ceil(serverGame.time), 'releaseAll'], [time]]);
    this.sendAlarm = new Alarm(channel.clock);
    this.runner.addListener((events) => {
      const isUrgent = events.some(({ type }) => type === 'locked' || type === 'over');
      this.sendWithin(isUrgent ? MAX_SEND_DELAY_MS.lock : MAX_SEND_DELAY_MS.move);
      onEvents(events);
    });
    this.runner.resume();
    this.sendWithin(MAX_SEND_DELAY_MS.lock);
  }

  /** Whether the server still has this board in play. */
  get isInPlayOnServer(): boolean {
    const { match } = this;
    return match.round === this.round && match.isInPlay(this.seat);
  }

  /** Applies any new garbage. `events` are the match's events since the last call. */
  applyPendingGarbage(events: readonly MatchEvent[]): void {
    this.unconfirmedAttacks -= events.filter(
      (event) => event.type === 'received' && event.seat === this.seat,
    ).length;
    for (const attack of this.match.getPendingGarbage(this.seat).slice(this.unconfirmedAttacks)) {
      this.unconfirmedAttacks++;
      this.apply(attack);
    }
  }

  apply(command: Command): void {
    this.runner.apply(command);
  }

  catchUp(): void {
    this.runner.catchUp();
  }

  stop(): void {
    this.nextSendAt = -Infinity;
    this.sendAlarm.clear();
    this.runner.pause();
  }

  /** Schedules a send within `delayMs`. Even a delay of 0 is deferred, so that the player's frame is drawn first. */
  private sendWithin(delayMs: number): void {
    const at = this.channel.clock.now() + delayMs;
    if (at >= this.nextSendAt) return;
    this.nextSendAt = at;
    this.sendAlarm.set(delayMs, () => this.flush());
  }

  private flush(): void {
    const { runner, round } = this;
    runner.catchUp();
    runner.logCurrentTime();
    this.nextSendAt = Infinity;
    if (!this.game.isOver) this.sendWithin(MAX_SEND_DELAY_MS.idle);
    const unsent = runner.log.slice(this.sentEntryCount);
    this.sentEntryCount = runner.log.length;
    while (unsent.length > 0) this.channel.send({ round, log: unsent.splice(0, MAX_ENTRIES_PER_MOVE) });
  }
}
