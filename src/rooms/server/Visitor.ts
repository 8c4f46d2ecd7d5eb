import { Alarm, type Clock } from '../../core/clock';
import { LIMITS } from '../limits';
import { Link } from '../Link';
import { type Hello, type Lobby, type ToGuest, type ToRoom, toRoomSchema } from '../messages';
import type { Wire } from '../Wire';
import type { Feed } from './Feed';
import type { Member } from './Roster';

/** A long game is told a little at a time, so that nobody else waits for a latecomer. */
const POSTS_AT_ONCE = 100;
const BREATHER = { catchingUp: 1, backlogged: 50 };

export const NONSENSE = 'The room could not understand your lcr-tui, and has let you go.';

export interface Reception {
  readonly feed: Feed | undefined;
  readonly lobby: Lobby;
  hear(visitor: Visitor, message: ToRoom): void;
  lose(visitor: Visitor): void;
}

/** The room's end of one line. It tells the guest what they lack, as fast as they take it and no faster. */
export class Visitor {
  /** Set once they are in. */
  member: Member | undefined;
  /** The kept seat that they ask for, while the leader has not answered. */
  knock: Member | undefined;
  hello: Hello | undefined;
  private readonly link: Link<ToRoom, ToGuest>;
  private readonly alarm: Alarm;
  private told: { lobby?: Lobby; feed?: Feed; posts: number; isLatest: boolean } = {
    posts: 0,
    isLatest: true,
  };

  constructor(
    readonly id: number,
    readonly isHost: boolean,
    wire: Wire,
    clock: Clock,
    private readonly room: Reception,
  ) {
    this.alarm = new Alarm(clock);
    this.alarm.set(LIMITS.naming, () => this.dismiss('The room has waited too long for your name.', true));
    this.link = new Link(wire, toRoomSchema, clock, {
      hear: (message) => room.hear(this, message),
      garbled: () => this.dismiss(NONSENSE),
      dropped: () => this.hangUp(),
    });
  }

  send(message: ToGuest): void {
    this.link.send(message);
  }

  /** `feed` is the game that they were following, if the room still has it. */
  enter(member: Member, feed: Feed | undefined): void {
    this.member = member;
    this.knock = undefined;
    this.alarm.clear();
    if (feed) this.turnTo(feed, Math.min(this.hello?.back?.posts ?? 0, feed.posts.length));
    else if (!this.room.feed) this.turnTo(undefined, 0);
  }

  /** Sends what is new. Of the lobby that is only the newest; a game is told whole, and before the next. */
  update(): void {
    const { room, link } = this;
    if (!this.member || this.alarm.isSet) return;
    if (link.wire.isBacklogged) return this.alarm.set(BREATHER.backlogged, () => this.update());
    if (this.told.lobby !== room.lobby) link.send({ type: 'lobby', lobby: (this.told.lobby = room.lobby) });
    this.sendPosts();
    if (this.told.isLatest && this.told.feed !== room.feed) {
      this.turnTo(room.feed, 0);
      this.sendPosts();
    }
    if (!this.told.isLatest) this.alarm.set(BREATHER.catchingUp, () => this.update());
  }

  dismiss(reason: string, isRefusal?: boolean): void {
    this.send({ type: 'bye', reason, isRefusal });
    this.hangUp();
  }

  hangUp(): void {
    this.alarm.clear();
    this.link.close();
    this.room.lose(this);
  }

  private turnTo(feed: Feed | undefined, posts: number): void {
    this.told = { ...this.told, feed, posts, isLatest: !feed };
    if (!feed) return this.send({ type: 'noGame' });
    const { id, game, opening, seats } = feed;
    const moves = feed.moves.get(this.member?.id ?? 0) ?? 0;
    this.send({ type: 'game', id, game, opening, seats: [...seats], moves });
  }

  private sendPosts(): void {
    const { told } = this;
    if (!told.feed || (told.isLatest && told.posts === told.feed.posts.length)) return;
    const posts = told.feed.posts.slice(told.posts, told.posts + POSTS_AT_ONCE);
    told.posts += posts.length;
    told.isLatest = told.posts === told.feed.posts.length;
    this.send({ type: 'posts', posts, isLatest: told.isLatest });
  }
}
