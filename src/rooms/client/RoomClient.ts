import { type Listed, type Lobby, type Order, PROTOCOL, type ToGuest, type ToRoom } from '../messages';
import { gameIn, optionIn, rulesOf } from '../RoomGame';
import type { Attendance, ClientGame } from './ClientGame';
import { Following } from './Following';
import { type News, type Route, Uplink } from './Uplink';

const GARBLED: Ending = { reason: 'The room sent something that makes no sense.', cause: 'lost' };

export interface ClientPlan extends Route {
  readonly games: readonly ClientGame[];
  readonly keep?: Attendance['keep'];
  /** Remembers the keys to seats from one run to the next. */
  readonly keyring?: { find(name: string): string | undefined; add(name: string, key: string): void };
}

export interface Ending {
  readonly reason: string;
  readonly cause: 'dismissed' | 'refused' | 'lost';
}

/** What one guest knows of a room, and can say to it, with no screen. The host's own screen is such a guest too. */
export class RoomClient {
  lobby: Lobby | undefined;
  /** The game that is chosen, and its options in words. */
  programme: { readonly game: ClientGame; readonly terms: string } | undefined;
  following: Following | undefined;
  /** Who this guest is, once they are in. */
  seat: { readonly member: number; readonly key: string } | undefined;
  refusal: { readonly reason: string; readonly isKept: boolean } | undefined;
  ending: Ending | undefined;
  name: string | undefined;
  /** Hears of every change to the above. A game's own changes come from its follower. */
  onChange: () => void = () => undefined;
  onNotice: (text: string) => void = () => undefined;
  private readonly uplink: Uplink;

  constructor(private readonly plan: ClientPlan) {
    this.uplink = new Uplink(plan, {
      hear: (message) => this.hear(message),
      garbled: () => this.end(GARBLED),
      dropped: () => this.lose(),
      reconnected: () => this.enterAgain(),
      gaveUp: (reason) => this.end({ reason, cause: 'lost' }),
    });
  }

  get me(): Listed | undefined {
    return this.lobby?.members.find(({ id }) => id === this.seat?.member);
  }

  get isLeader(): boolean {
    return this.seat !== undefined && this.lobby?.leader === this.seat.member;
  }

  get isReconnecting(): boolean {
    return this.uplink.isReconnecting;
  }

  /** `key` opens a seat that is kept under that name. */
  enter(name: string, key: string | undefined = this.plan.keyring?.find(name)): void {
    const { following, seat } = this;
    const back = seat && { game: following?.id ?? null, posts: following?.posts ?? 0 };
    this.name = name;
    this.uplink.send({ type: 'hello', version: PROTOCOL, rules: rulesOf(this.plan.games), name, key, back });
  }

  say(message: Extract<ToRoom, { type: 'ready' | 'sitOut' }>): void {
    this.uplink.send(message);
  }

  order(order: Order): void {
    this.uplink.send({ type: 'order', order });
  }

  /** For a guest whose wire is in memory, and whose delay is that of their terminal. */
  reportDelay(delay: number): void {
    this.uplink.ping(delay);
  }

  /** Goes by choice. */
  leave(): void {
    if (this.seat) this.uplink.send({ type: 'leave' });
    this.close();
  }

  /** Goes without a word, as when a line drops. */
  close(): void {
    this.uplink.close();
    this.following?.follower.close();
  }

  private hear(message: News): void {
    if (message.type === 'notice') return this.onNotice(message.text);
    const isRoutine = message.type === 'posts' && this.following?.hasCaughtUp;
    try {
      this.learn(message);
    } catch {
      // A message can be well formed and yet against the rules of its game.
      return this.end(GARBLED);
    }
    if (!isRoutine) this.onChange();
  }

  private learn(message: Exclude<News, { type: 'notice' }>): void {
    switch (message.type) {
      case 'welcome':
        if (message.key !== this.seat?.key) this.plan.keyring?.add(this.name ?? '', message.key);
        return void ([this.seat, this.refusal] = [message, undefined]);
      case 'refused':
        if (this.seat) this.end({ reason: 'Your seat has gone to somebody else.', cause: 'dismissed' });
        return void (this.refusal = message);
      case 'lobby':
        this.programme = programmeIn(message.lobby, this.plan.games);
        return void (this.lobby = message.lobby);
      case 'game':
        return this.follow(message);
      case 'posts':
        return this.following?.hear(message.posts, message.isLatest);
      case 'noGame':
        this.following?.follower.close();
        return void (this.following = undefined);
      case 'bye':
        return this.end({ reason: message.reason, cause: message.isRefusal ? 'refused' : 'dismissed' });
    }
  }

  private follow(announcement: Extract<ToGuest, { type: 'game' }>): void {
    const { games, clock, keep } = this.plan;
    const { id, seats } = announcement;
    if (this.following?.id !== id) {
      const game = gameIn(games, announcement.game);
      const seat = seats.indexOf(this.seat?.member ?? -1);
      const attendance = {
        clock,
        keep,
        seat: seat < 0 ? undefined : seat,
        roomTime: () => this.uplink.roomTime(),
      };
      this.following?.follower.close();
      this.following = new Following(game, announcement, attendance);
    }
    this.following.connect(announcement, (move) => this.uplink.send({ type: 'move', game: id, move }));
  }

  private lose(): void {
    this.following?.disconnect();
    this.onChange();
  }

  /** Says whether there is a seat to come back to. */
  private enterAgain(): boolean {
    if (this.name !== undefined) this.enter(this.name, this.seat?.key);
    return this.seat !== undefined;
  }

  private end(ending: Ending): void {
    this.ending ??= ending;
    this.close();
    this.onChange();
  }
}

/** Throws if any game's options are not its own. */
function programmeIn(lobby: Lobby, games: readonly ClientGame[]): RoomClient['programme'] {
  for (const { game, options } of lobby.options)
    for (const setting of gameIn(games, game).options) optionIn(options, setting);
  const game = gameIn(games, lobby.game);
  return { game, terms: game.describe(lobby.options.find((one) => one.game === game.id)?.options ?? []) };
}
