import { type LogEntry, playEntry } from '../../../../core/Model';
import type {
  ClientGameDefinition,
  GameClient,
  GameClientContext,
} from '../../../../rooms/client/GameClient';
import type { Game } from '../../engine/Game';
import type { MatchCommand, MatchEvent } from '../../engine/match/Match';
import type { MatchSetup } from '../../engine/match/matchSetup';
import { RemoteMatch } from '../../engine/match/RemoteMatch';
import { getMode } from '../../modes';
import type { MatchMove, MatchOpening, MatchPost } from '../messages';
import { replayOf } from '../replayOf';
import { tetrisRoom } from '../tetrisRoom';
import { Contender } from './Contender';

/** A guest's copy of the room's match, and their own board if they have a seat in it. */
export class MatchCopy implements GameClient<MatchPost> {
  readonly match: RemoteMatch;
  readonly contender: Contender | undefined;
  /** Hears after each lot of posts, with the events that they made. */
  onNews: (events: readonly MatchEvent[]) => void = () => undefined;
  private readonly log: LogEntry<MatchCommand>[] = [];
  private unheard: MatchEvent[] = [];
  private hasSeenPlay: boolean = false;

  constructor(
    private readonly opening: MatchOpening,
    private readonly attendance: GameClientContext<MatchMove>,
  ) {
    const { setup, origin } = opening;
    const { seat } = attendance;
    this.match = new RemoteMatch(setup, getMode(setup));
    const outlet = { ...attendance, matchTime: () => attendance.getServerTime() - origin };
    this.contender = seat === undefined ? undefined : new Contender(this.match, seat, outlet);
  }

  get setup(): MatchSetup {
    return this.match.setup;
  }

  get state(): RemoteMatch['state'] {
    return this.match.state;
  }

  /** The boards as this guest knows them. Their own is ahead of the room's. */
  get games(): readonly Game[] {
    const { match, contender } = this;
    return contender ? match.games.with(contender.seat, contender.game()) : match.games;
  }

  onUpdates(posts: readonly MatchPost[], isLatest: boolean): void {
    for (const post of posts) {
      if ('finishedAt' in post) this.keep(post.finishedAt);
      else this.play(post);
    }
    if (!isLatest) return;
    const events = this.unheard.splice(0);
    this.hasSeenPlay ||= !this.match.isOver;
    this.contender?.follow(events);
    this.onNews(events);
  }

  close(): void {
    this.contender?.close();
  }

  private play(entry: LogEntry<MatchCommand>): void {
    if (entry[0] < (this.log.at(-1)?.[0] ?? 0)) throw new Error('The log goes back in time.');
    this.log.push(entry);
    this.unheard.push(...playEntry(this.match, entry));
  }

  /** A player who comes back after the end has it already, or never saw it. */
  private keep(finishedAt: string): void {
    const { opening, match, log } = this;
    if (!match.isOver) throw new Error('The match has not ended.');
    if (this.contender && this.hasSeenPlay)
      this.attendance.saveReplay?.(replayOf(opening, match, log, finishedAt));
    this.hasSeenPlay = false;
  }
}

/** The client half of Tetris in a room. */
export const tetrisClient: ClientGameDefinition<MatchOpening, MatchPost, MatchMove, MatchCopy> = {
  ...tetrisRoom,
  createClient: (opening, attendance) => new MatchCopy(opening, attendance),
};
