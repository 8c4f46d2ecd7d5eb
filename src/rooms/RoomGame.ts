import type { Clock } from '../core/clock';
import { InputError } from '../core/errors';
import type { Finish, Replay, Schema } from '../core/GameType';
import type { Range } from '../core/numbers';
import { readSetting, type Setting } from '../core/Setting';
import type { Journal } from '../storage/Journal';
import type { Store } from '../storage/Store';
import { quoted } from '../text/text';
import type { Kind, Options } from './messages';

export interface Player {
  readonly name: string;
  readonly kind: Kind;
}

/** What a room offers the referee of a game. */
export interface Venue<Opening = unknown, Post = unknown> {
  readonly clock: Clock;
  readonly store: Store;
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

/** A stored game, ready to go on. */
export interface Resumed<Opening = unknown, Post = unknown, Move = unknown> {
  /** In the order of their seats. */
  readonly names: readonly string[];
  referee(venue: Venue<Opening, Post>, players: readonly Player[]): Referee<Move>;
}

/** All that a room needs to know of a game. */
export interface RoomGame<
  Opening = unknown,
  Post = unknown,
  Move = unknown,
  F extends Follower<Post> = Follower<Post>,
> {
  readonly id: string;
  readonly title: string;
  readonly rulesVersion: number;
  readonly seats: Range;
  /** Whether others can play it at the host's keyboard. */
  readonly seatsLocals: boolean;
  /** Whether a few milliseconds' delay to a key matters. */
  readonly isRealTime: boolean;
  readonly options: readonly Setting[];
  readonly schemas: {
    readonly opening: Schema<Opening>;
    readonly post: Schema<Post>;
    readonly move: Schema<Move>;
  };
  /** Returns a stand-in for an option's value that earlier releases would refuse, or else undefined. */
  olderValueOf?(option: Options[number]): string | undefined;
  /** The options in a few words. */
  describe(options: Options): string;
  referee(venue: Venue<Opening, Post>): Referee<Move>;
  /** For a game that can be left, and gone on with when the room is opened again. */
  resume?(replay: Replay, journal: Journal): Resumed<Opening, Post, Move>;
  follow(opening: Opening, attendance: Attendance<Move>): F;
}

export function gameIn(games: readonly RoomGame[], id: string): RoomGame {
  const game = games.find((one) => one.id === id);
  if (!game) throw new InputError(`There is no game ${quoted(id)}.`);
  return game;
}

export function rulesOf(games: readonly RoomGame[]): string {
  return games.map(({ id, rulesVersion }) => `${id} ${rulesVersion}`).join(', ');
}

/** An option that is left out has its default. */
export function optionIn<T>(options: Options, setting: Setting<T>): T {
  const given = options.find(({ key }) => key === setting.key);
  const value = given ? readSetting(setting, given.value) : setting.fallback;
  if (value !== undefined) return value;
  const text = String(given?.value);
  throw new InputError(
    setting.problemWith?.(text) ?? `${setting.label} must be ${setting.expected}, not ${quoted(text)}.`,
  );
}

/** Every option of the game, each with the value that `valueOf` gives it. */
export function optionsOf({ options }: RoomGame, valueOf: (setting: Setting) => unknown): Options {
  // A game's options are words, numbers and switches.
  return options.map((setting) => ({
    key: setting.key,
    value: valueOf(setting) as Options[number]['value'],
  }));
}
