// The interfaces between a room and the server half of a game.

import type { Clock } from '../../core/clock';
import type { Replay } from '../../core/GameType';
import type { GameStore } from '../../storage/GameStore';
import type { Journal } from '../../storage/Journal';
import type { MemberKind, RoomGameOptions } from '../messages';
import type { RoomGame } from '../RoomGame';

export interface SeatedPlayer {
  readonly name: string;
  readonly kind: MemberKind;
}

/** A saved group of players that a room starts with. */
export interface RoomGroup {
  readonly name: string;
  /** The members who are here tonight, in seat order. */
  readonly players: readonly string[];
}

/** The services that a room gives to a `GameServer`. */
export interface GameServerContext<InitialState = unknown, Update = unknown> {
  readonly clock: Clock;
  readonly store: GameStore;
  /** The id under which the room is saved. A stored game that holds this id can reopen the room. */
  readonly roomId: string;
  /** The group that the room was opened for, if any. */
  readonly group?: RoomGroup;
  newSeed(): number;
  /** Starts a new game for every client, which rebuilds the game from this state and the updates that follow. */
  publishInitialState(initialState: InitialState): void;
  /** Sends an update of the current game to every client. */
  publishUpdate(update: Update): void;
  /** Returns whether everyone who is in the room now can follow one of the game's `features`. */
  isKnownToAll(feature: string): boolean;
  /** Withholds the rest of the current game from clients that do not know `feature`. Call it before using that. */
  requireFeature(feature: string): void;
  /**
   * Adds a latecomer to the players of the current game, in `seat`, and to the lobby's order after the player
   * called `after`. Someone who is not in the room plays at the host's keyboard. Clients learn of the seat from the next
   * `publishInitialState`.
   */
  addPlayer(name: string, seat: number, after: string): SeatedPlayer;
  /** Leaves the member with this name out of the next games, or lets them play again. */
  setWatching(name: string, isWatching: boolean): void;
  /** Closes the game and returns everyone to the lobby. Each client's copy of the game is closed with `ending`. */
  endGame(ending?: string): void;
  /** Shows a notice to every member. */
  announce(text: string): void;
}

/** The seat and privileges of the member who sent a move. A spectator has no seat. */
export interface MoveSender {
  readonly seat: number | undefined;
  readonly isLeader: boolean;
  readonly isHost: boolean;
}

/** The authoritative side of a game and its rematches. Its methods throw an `InputError` to reject a request. */
export interface GameServer<Move = unknown> {
  readonly isOver: boolean;
  /** Starts a game or a rematch. It must call the context's `publishInitialState`. */
  start(players: readonly SeatedPlayer[], options: RoomGameOptions): void;
  onMove(sender: MoveSender, move: Move): void;
  /** Called when the member in `seat` has been removed from the room. */
  vacateSeat(seat: number): void;
  close(): void;
}

/** A stored game that is ready to continue in a room. */
export interface ResumedRoomGame<InitialState = unknown, Update = unknown, Move = unknown> {
  /** The players' names, in seat order. */
  readonly names: readonly string[];
  createServer(
    context: GameServerContext<InitialState, Update>,
    players: readonly SeatedPlayer[],
  ): GameServer<Move>;
}

/** A game's definition with the means to create its server half. */
export interface ServerGameDefinition<
  InitialState = unknown,
  Update = unknown,
  Move = unknown,
> extends RoomGame<InitialState, Update, Move> {
  createServer(context: GameServerContext<InitialState, Update>): GameServer<Move>;
  /** Prepares a stored game to continue when its room is reopened. Only a game that `isResumable` has this method. */
  resume?(replay: Replay, journal: Journal): ResumedRoomGame<InitialState, Update, Move>;
}
