// The interfaces between a room's client and the client half of a game.

import type { Clock } from '../../core/clock';
import type { Finish, Replay } from '../../core/GameType';
import type { RoomGame } from '../RoomGame';

/** The services that a room's client gives to a `GameClient`. */
export interface GameClientContext<Move = unknown> {
  readonly clock: Clock;
  /** This client's seat, or undefined for a spectator. */
  readonly seat: number | undefined;
  /** Sends a move to the server. Moves arrive once and in order, even across a reconnection. */
  send(move: Move): void;
  /** Returns an estimate of the server's clock, which may be slightly behind. */
  getServerTime(): number;
  /** Saves a finished game. It is absent for a client that has no records of its own. */
  saveReplay?(replay: Replay & { readonly finish: Finish }): void;
}

/** A client's copy of one game, which follows the server's updates. */
export interface GameClient<Update = unknown> {
  /** Applies the next updates. `isLatest` is false while more are on their way. */
  onUpdates(updates: readonly Update[], isLatest: boolean): void;
  /** Stops following the game. `ending` is what the game's server passed to `endGame`, if it ended the game. */
  close(ending?: string): void;
}

/** A game's definition with the means to create its client half. */
export interface ClientGameDefinition<
  InitialState = unknown,
  Update = unknown,
  Move = unknown,
  Client extends GameClient<Update> = GameClient<Update>,
> extends RoomGame<InitialState, Update, Move> {
  createClient(initialState: InitialState, context: GameClientContext<Move>): Client;
}
