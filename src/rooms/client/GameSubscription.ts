import * as v from 'valibot';
import type { ServerMessage } from '../messages';
import type { ClientGameDefinition, GameClient, GameClientContext } from './GameClient';

type GameMessage = Extract<ServerMessage, { type: 'game' }>;

/**
 * Connects a `GameClient` to the room. It counts updates and stores moves, so that both can resume after a
 * reconnection.
 */
export class GameSubscription {
  readonly id: number;
  /** The id of the member in each seat. */
  readonly seats: readonly number[];
  readonly gameClient: GameClient;
  /** The number of updates received. */
  updateCount: number = 0;
  /** Whether this client has been up to date with the game at least once. */
  hasCaughtUp: boolean = false;
  /**
   * The moves made by this client. They follow the `earlierMoveCount` moves that the member made in earlier sessions.
   */
  private readonly moves: unknown[] = [];
  private readonly earlierMoveCount: number;
  private sendToServer: ((move: unknown) => void) | undefined;

  /** Throws if the initial state does not match the game's schema. */
  constructor(
    readonly game: ClientGameDefinition,
    { id, seats, opening: initialState, moves: receivedMoveCount }: GameMessage,
    context: Omit<GameClientContext, 'send'>,
  ) {
    [this.id, this.seats, this.earlierMoveCount] = [id, seats, receivedMoveCount];
    const send = (move: unknown): void => {
      this.moves.push(move);
      this.sendToServer?.(move);
    };
    this.gameClient = game.createClient(v.parse(game.schemas.initialState, initialState), {
      ...context,
      send,
    });
  }

  /** Resends the moves that the server has not received, and then sends each new move as it is made. */
  connect({ moves: receivedMoveCount }: GameMessage, sendToServer: (move: unknown) => void): void {
    this.sendToServer = sendToServer;
    for (const move of this.moves.slice(receivedMoveCount - this.earlierMoveCount)) sendToServer(move);
  }

  disconnect(): void {
    this.sendToServer = undefined;
  }

  /** Passes updates to the game client. Throws if an update does not match the game's schema. */
  onUpdates(updates: readonly unknown[], isLatest: boolean): void {
    this.updateCount += updates.length;
    this.hasCaughtUp ||= isLatest;
    this.gameClient.onUpdates(
      updates.map((update) => v.parse(this.game.schemas.update, update)),
      isLatest,
    );
  }
}
