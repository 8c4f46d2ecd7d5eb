import {
  type ClientMessage,
  type LeaderCommand,
  type Lobby,
  type LobbyMember,
  PROTOCOL_VERSION,
  type ServerMessage,
} from '../messages';
import { formatRulesVersions, getGameById, readGameOption, type RoomGame } from '../RoomGame';
import type { ClientGameDefinition, GameClientContext } from './GameClient';
import { GameSubscription } from './GameSubscription';
import { type RoomUpdateMessage, ServerConnection, type ServerConnectionOptions } from './ServerConnection';

const INVALID_MESSAGE_END: SessionEnd = {
  reason: 'The room sent something that makes no sense.',
  cause: 'lost',
};

export interface RoomClientOptions extends ServerConnectionOptions {
  readonly games: readonly ClientGameDefinition[];
  /** Games that the lobby may select, but that the room never sends to this client. */
  readonly unplayableGames?: readonly RoomGame[];
  readonly saveReplay?: GameClientContext['saveReplay'];
  /** Stores seat keys between runs of the program. */
  readonly seatKeys?: { find(name: string): string | undefined; save(name: string, key: string): void };
}

/** Why a session in a room ended, other than by the user's choice. */
export interface SessionEnd {
  readonly reason: string;
  readonly cause: 'dismissed' | 'refused' | 'lost';
}

/**
 * One member's view of a room, and the messages that they can send to it. It has no screen. The host's own screen
 * uses a `RoomClient` too.
 */
export class RoomClient {
  lobby: Lobby | undefined;
  /** The selected game, and a summary of its options. */
  selection: { readonly game: RoomGame; readonly optionsSummary: string } | undefined;
  /** The current or most recent game. */
  subscription: GameSubscription | undefined;
  /** This client's member id and seat key, once it has joined. */
  seat: { readonly member: number; readonly key: string } | undefined;
  /** Why the last attempt to join was refused. `isKept` means that the name belongs to a reserved seat. */
  refusal: { readonly reason: string; readonly isKept: boolean } | undefined;
  sessionEnd: SessionEnd | undefined;
  name: string | undefined;
  /** Called whenever a field above changes. Changes within a game are reported by its `GameClient`. */
  onChange: () => void = () => undefined;
  onNotice: (text: string) => void = () => undefined;
  private readonly connection: ServerConnection;

  constructor(private readonly config: RoomClientOptions) {
    this.connection = new ServerConnection(config, {
      onMessage: (message) => this.onMessage(message),
      onInvalidMessage: () => this.endSession(INVALID_MESSAGE_END),
      onDisconnect: () => this.onDisconnect(),
      onReconnect: () => this.rejoin(),
      onGiveUp: (reason) => this.endSession({ reason, cause: 'lost' }),
    });
  }

  get me(): LobbyMember | undefined {
    return this.lobby?.members.find(({ id }) => id === this.seat?.member);
  }

  get isLeader(): boolean {
    return this.seat !== undefined && this.lobby?.leader === this.seat.member;
  }

  /** The oldest request for a reserved seat, if this member is the leader and so must answer it. */
  get seatRequest(): Lobby['knocks'][number] | undefined {
    return this.isLeader ? this.lobby?.knocks.at(0) : undefined;
  }

  get isReconnecting(): boolean {
    return this.connection.isReconnecting;
  }

  /** Asks to join under `name`. `key` reclaims a seat that is reserved under that name. */
  join(name: string, key: string | undefined = this.config.seatKeys?.find(name)): void {
    const { subscription, seat } = this;
    const resumeFrom = seat && { game: subscription?.id ?? null, posts: subscription?.updateCount ?? 0 };
    this.name = name;
    this.connection.send({
      type: 'hello',
      version: PROTOCOL_VERSION,
      rules: formatRulesVersions(this.config.games),
      features: this.config.games.flatMap(({ features = [] }) => features),
      name,
      key,
      back: resumeFrom,
    });
  }

  send(message: Extract<ClientMessage, { type: 'ready' | 'sitOut' }>): void {
    this.connection.send(message);
  }

  sendCommand(command: LeaderCommand): void {
    this.connection.send({ type: 'order', order: command });
  }

  /**
   * Reports a round-trip time measured elsewhere. An `ssh` guest's transport is in memory, so their delay is their
   * terminal's.
   */
  reportDelay(roundTripMs: number): void {
    this.connection.ping(roundTripMs);
  }

  /** Tells the room that this member is leaving, and disconnects. */
  leave(): void {
    if (this.seat) this.connection.send({ type: 'leave' });
    this.close();
  }

  /** Disconnects without telling the room, which treats it as a dropped connection. */
  close(): void {
    this.connection.close();
    this.subscription?.gameClient.close();
  }

  private onMessage(message: RoomUpdateMessage): void {
    if (message.type === 'notice') return this.onNotice(message.text);
    const isGameUpdateOnly = message.type === 'posts' && this.subscription?.hasCaughtUp;
    try {
      this.applyMessage(message);
    } catch {
      // A message can match the schema and still break the rules of its game.
      return this.endSession(INVALID_MESSAGE_END);
    }
    if (!isGameUpdateOnly) this.onChange();
  }

  private applyMessage(message: Exclude<RoomUpdateMessage, { type: 'notice' }>): void {
    switch (message.type) {
      case 'welcome':
        if (message.key !== this.seat?.key) this.config.seatKeys?.save(this.name ?? '', message.key);
        return void ([this.seat, this.refusal] = [message, undefined]);
      case 'refused':
        if (this.seat)
          this.endSession({ reason: 'Your seat has gone to somebody else.', cause: 'dismissed' });
        return void (this.refusal = message);
      case 'lobby':
        this.selection = getSelection(message.lobby, [
          ...this.config.games,
          ...(this.config.unplayableGames ?? []),
        ]);
        return void (this.lobby = message.lobby);
      case 'game':
        return this.subscribe(message);
      case 'posts':
        return this.subscription?.onUpdates(message.posts, message.isLatest);
      case 'noGame':
        this.subscription?.gameClient.close(message.ending);
        return void (this.subscription = undefined);
      case 'bye':
        return this.endSession({
          reason: message.reason,
          cause: message.isRefusal ? 'refused' : 'dismissed',
        });
    }
  }

  private subscribe(message: Extract<ServerMessage, { type: 'game' }>): void {
    const { games, clock, saveReplay } = this.config;
    const { id, seats } = message;
    if (this.subscription?.id !== id) {
      const game = getGameById(games, message.game);
      const seat = seats.indexOf(this.seat?.member ?? -1);
      const context: Omit<GameClientContext, 'send'> = {
        clock,
        saveReplay,
        seat: seat < 0 ? undefined : seat,
        getServerTime: () => this.connection.getServerTime(),
      };
      this.subscription?.gameClient.close();
      this.subscription = new GameSubscription(game, message, context);
    }
    this.subscription.connect(message, (move) => this.connection.send({ type: 'move', game: id, move }));
  }

  private onDisconnect(): void {
    this.subscription?.disconnect();
    this.onChange();
  }

  /**
   * Joins again over a new connection, unless the room has refused the name for good. Returns whether this client had
   * a seat to return to.
   */
  private rejoin(): boolean {
    const isRefused = this.refusal?.isKept === false;
    if (this.name !== undefined && !isRefused) this.join(this.name, this.seat?.key);
    return this.seat !== undefined;
  }

  private endSession(sessionEnd: SessionEnd): void {
    this.sessionEnd ??= sessionEnd;
    this.close();
    this.onChange();
  }
}

/** Returns the lobby's selected game and a summary of its options. Throws if the options of any game are invalid. */
function getSelection(lobby: Lobby, games: readonly RoomGame[]): RoomClient['selection'] {
  for (const { game, options } of lobby.options)
    for (const setting of getGameById(games, game).options) readGameOption(options, setting);
  const game = getGameById(games, lobby.game);
  return {
    game,
    optionsSummary: game.describeOptions(
      lobby.options.find((entry) => entry.game === game.id)?.options ?? [],
    ),
  };
}
