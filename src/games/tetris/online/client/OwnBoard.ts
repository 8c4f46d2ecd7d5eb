import { Alarm, type Clock } from '../../../../core/clock';
import { Runner } from '../../../../core/Runner';
import type { Command } from '../../engine/commands';
import type { GameEvent } from '../../engine/events';
import { Game } from '../../engine/Game';
import type { MatchEvent } from '../../engine/match/Match';
import type { RemoteMatch } from '../../engine/match/RemoteMatch';
import { ENTRIES_A_MOVE, type MatchMove } from '../messages';

/** How long what happens on a board may wait to be sent. A lock can be an attack, so it does not wait. */
const WAIT = { lock: 0, move: 80, stillness: 500 };

export interface Outlet {
  readonly clock: Clock;
  /** The match's time now, or a little earlier. */
  matchTime(): number;
  send(move: MatchMove): void;
}

/** One board for one round, run where its player sits. It answers at once, and tells the room afterwards. */
export class OwnBoard {
  readonly game: Game;
  private readonly round: number;
  private readonly runner: Runner<Game>;
  private readonly sending: Alarm;
  private sendsAt: number = Infinity;
  /** How many lines of the log have been sent. */
  private sent: number = 0;
  /** Attacks taken here, which the room has yet to hear of. */
  private taken: number = 0;

  /** It goes on from the board as `match` has it, which for someone who comes back is not its start. */
  constructor(
    private readonly match: RemoteMatch,
    private readonly seat: number,
    private readonly outlet: Outlet,
    onEvents: (events: readonly GameEvent[]) => void,
  ) {
    const known = match.games[seat];
    this.round = match.round;
    this.game = new Game(known.setup, known.mode);
    this.game.restore(known.snapshot());
    const time = Math.max(Math.ceil(known.time), Math.floor(outlet.matchTime() - match.state.roundStartedAt));
    this.runner = new Runner(this.game, outlet.clock, [[Math.ceil(known.time), 'releaseAll'], [time]]);
    this.sending = new Alarm(outlet.clock);
    this.runner.addListener((events) => {
      const isUrgent = events.some(({ type }) => type === 'locked' || type === 'over');
      this.sendWithin(isUrgent ? WAIT.lock : WAIT.move);
      onEvents(events);
    });
    this.runner.resume();
    this.sendWithin(WAIT.lock);
  }

  /** Whether the room still has this board in play. */
  get isWanted(): boolean {
    const { match } = this;
    return match.round === this.round && !match.state.roundResult && !match.games[this.seat].isOver;
  }

  /** Takes whatever garbage has come. `events` are the match's, since this was last called. */
  follow(events: readonly MatchEvent[]): void {
    this.taken -= events.filter((event) => event.type === 'received' && event.seat === this.seat).length;
    for (const garbage of this.match.getPendingRows(this.seat).slice(this.taken)) {
      this.taken++;
      this.apply({ garbage });
    }
  }

  apply(command: Command): void {
    this.runner.apply(command);
  }

  catchUp(): void {
    this.runner.catchUp();
  }

  stop(): void {
    this.sendsAt = -Infinity;
    this.sending.clear();
    this.runner.pause();
  }

  /** Never at once, so that the player's frame is drawn first. */
  private sendWithin(wait: number): void {
    const at = this.outlet.clock.now() + wait;
    if (at >= this.sendsAt) return;
    this.sendsAt = at;
    this.sending.set(wait, () => this.send());
  }

  private send(): void {
    const { runner, round } = this;
    runner.catchUp();
    runner.logCurrentTime();
    this.sendsAt = Infinity;
    if (!this.game.isOver) this.sendWithin(WAIT.stillness);
    const unsent = runner.log.slice(this.sent);
    this.sent = runner.log.length;
    while (unsent.length > 0) this.outlet.send({ round, log: unsent.splice(0, ENTRIES_A_MOVE) });
  }
}
