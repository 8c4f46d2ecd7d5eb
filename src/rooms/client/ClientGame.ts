// The client half of a game in a room: what a guest's client and their copy of the game offer each other.

import type { Clock } from '../../core/clock';
import type { Finish, Replay } from '../../core/GameType';
import type { RoomGame } from '../RoomGame';

/** What a guest's client offers the follower of a game. */
export interface Attendance<Move = unknown> {
  readonly clock: Clock;
  /** None for someone who only watches. */
  readonly seat: number | undefined;
  /** It arrives once and in order, even across a dropped line. */
  send(move: Move): void;
  /** The room's clock now, or a little earlier. */
  roomTime(): number;
  /** Files a finished game, for a guest who has records of their own. */
  keep?(replay: Replay & { readonly finish: Finish }): void;
}

/** A guest's copy of a game. */
export interface Follower<Post = unknown> {
  hear(posts: readonly Post[], isLatest: boolean): void;
  close(): void;
}

/** A game as a guest follows it. */
export interface ClientGame<
  Opening = unknown,
  Post = unknown,
  Move = unknown,
  F extends Follower<Post> = Follower<Post>,
> extends RoomGame<Opening, Post, Move> {
  follow(opening: Opening, attendance: Attendance<Move>): F;
}
