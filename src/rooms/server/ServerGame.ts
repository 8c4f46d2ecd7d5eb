// The server half of a game in a room: what the room and the game's referee offer each other.

import type { Clock } from '../../core/clock';
import type { Replay } from '../../core/GameType';
import type { GameStore } from '../../storage/GameStore';
import type { Journal } from '../../storage/Journal';
import type { Kind, Options } from '../messages';
import type { RoomGame } from '../RoomGame';

export interface Player {
  readonly name: string;
  readonly kind: Kind;
}

/** What a room offers the referee of a game. */
export interface Venue<Opening = unknown, Post = unknown> {
  readonly clock: Clock;
  readonly store: GameStore;
  /** A stored game that names this can open the room again. */
  readonly ticket: string;
  newSeed(): number;
  /** Begins a game for everyone. Whoever has its opening and its posts, in order, has the game. */
  open(opening: Opening): void;
  post(post: Post): void;
  /** Takes the game away, and everyone back to the lobby. */
  adjourn(): void;
  /** Tells everyone. */
  announce(text: string): void;
}

export interface Mover {
  readonly seat: number | undefined;
  readonly isLeader: boolean;
  readonly isHost: boolean;
}

/** The room's side of a game, and of those that follow on from it. Whatever it refuses throws an InputError. */
export interface Referee<Move = unknown> {
  readonly isOver: boolean;
  start(players: readonly Player[], options: Options): void;
  hear(mover: Mover, move: Move): void;
  /** The member in that seat has left for good, or was removed. */
  vacate(seat: number): void;
  close(): void;
}

/** A stored game, ready to go on. */
export interface Resumed<Opening = unknown, Post = unknown, Move = unknown> {
  /** In the order of their seats. */
  readonly names: readonly string[];
  referee(venue: Venue<Opening, Post>, players: readonly Player[]): Referee<Move>;
}

/** A game as the room runs it. */
export interface ServerGame<Opening = unknown, Post = unknown, Move = unknown> extends RoomGame<
  Opening,
  Post,
  Move
> {
  referee(venue: Venue<Opening, Post>): Referee<Move>;
  /** Prepares a stored game to go on when its room is opened again. A game has this if it `isResumable`. */
  resume?(replay: Replay, journal: Journal): Resumed<Opening, Post, Move>;
}
