import * as v from 'valibot';
import type { ToGuest } from '../messages';
import type { Attendance, ClientGame, Follower } from './ClientGame';

type Announcement = Extract<ToGuest, { type: 'game' }>;

/** One game at a guest's end: their copy of it, and the place from which to go on after a dropped line. */
export class Following {
  readonly id: number;
  readonly seats: readonly number[];
  readonly follower: Follower;
  /** How many posts have come. */
  posts: number = 0;
  /** Whether this guest has ever had the game as it stands. */
  hasCaughtUp: boolean = false;
  /** The moves made here, after the `earlier` ones that were made on another visit. */
  private readonly moves: unknown[] = [];
  private readonly earlier: number;
  private transmit: ((move: unknown) => void) | undefined;

  /** Throws if the opening is not one of that game. */
  constructor(
    readonly game: ClientGame,
    { id, seats, opening, moves }: Announcement,
    attendance: Omit<Attendance, 'send'>,
  ) {
    [this.id, this.seats, this.earlier] = [id, seats, moves];
    const send = (move: unknown): void => {
      this.moves.push(move);
      this.transmit?.(move);
    };
    this.follower = game.follow(v.parse(game.schemas.opening, opening), { ...attendance, send });
  }

  /** Sends the moves that the room lacks, and from now on each as it is made. */
  connect({ moves }: Announcement, transmit: (move: unknown) => void): void {
    this.transmit = transmit;
    for (const move of this.moves.slice(moves - this.earlier)) transmit(move);
  }

  disconnect(): void {
    this.transmit = undefined;
  }

  /** Throws if a post is not one of this game. */
  hear(posts: readonly unknown[], isLatest: boolean): void {
    this.posts += posts.length;
    this.hasCaughtUp ||= isLatest;
    this.follower.hear(
      posts.map((post) => v.parse(this.game.schemas.post, post)),
      isLatest,
    );
  }
}
