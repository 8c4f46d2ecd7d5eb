import { Alarm, type Clock } from '../../core/clock';
import { ROOM_LIMITS } from '../limits';
import { MessageConnection } from '../MessageConnection';
import {
  type ClientMessage,
  clientMessageSchema,
  type HelloMessage,
  type Lobby,
  type ServerMessage,
} from '../messages';
import type { Transport } from '../Transport';
import type { UpdateLog } from './RoomGameManager';
import type { ClientKind, Member } from './Roster';

/** Updates are sent in batches of this size, so that other clients do not wait while a latecomer catches up. */
const UPDATES_PER_MESSAGE = 100;
const SYNC_DELAY_MS = { catchingUp: 1, backlogged: 50 };

export const INVALID_MESSAGE_REASON = 'The room could not understand your lcr-tui, and has let you go.';

const WITHHELD_NOTICE = 'This game needs a newer lcr-tui than yours. Update, or join with ssh.';

/** What a `ClientConnection` needs from its room. */
export interface ConnectionHandler {
  readonly lobby: Lobby;
  /** Returns the current game, if a client of this kind may see it. */
  getLogFor(kind: ClientKind): UpdateLog | undefined;
  onMessage(connection: ClientConnection, message: ClientMessage): void;
  onDisconnect(connection: ClientConnection): void;
}

/**
 * The server's end of one client's connection. It sends what the client does not have yet, no faster than the client
 * reads.
 */
export class ClientConnection {
  /** Set once the client has joined. */
  member: Member | undefined;
  /** The reserved seat that the client has asked for, until the leader answers. */
  requestedSeat: Member | undefined;
  hello: HelloMessage | undefined;
  private readonly connection: MessageConnection<ClientMessage, ServerMessage>;
  /** The deadline for joining, and afterwards the delay before the next `sync`. */
  private readonly alarm: Alarm;
  /** What the client has been sent so far. */
  private sent: { lobby?: Lobby; log?: UpdateLog; updateCount: number; isLatest: boolean } = {
    updateCount: 0,
    isLatest: true,
  };

  /** The latest game that this client could not follow. */
  private withheldLog: UpdateLog | undefined;

  constructor(
    readonly id: number,
    readonly kind: ClientKind,
    transport: Transport,
    clock: Clock,
    private readonly handler: ConnectionHandler,
  ) {
    this.alarm = new Alarm(clock);
    this.alarm.set(ROOM_LIMITS.nameEntryMs, () =>
      this.dismiss('The room has waited too long for your name.', true),
    );
    this.connection = new MessageConnection(transport, clientMessageSchema, clock, {
      onMessage: (message) => handler.onMessage(this, message),
      onInvalidMessage: () => this.dismiss(INVALID_MESSAGE_REASON),
      onDisconnect: () => this.disconnect(),
    });
  }

  get isHost(): boolean {
    return this.kind === 'host';
  }

  send(message: ServerMessage): void {
    this.connection.send(message);
  }

  /** Marks the client as joined. `log` is the game that a reconnecting client was following, if it still exists. */
  setMember(member: Member, log: UpdateLog | undefined): void {
    this.member = member;
    this.requestedSeat = undefined;
    this.alarm.clear();
    if (log) this.switchToLog(log, Math.min(this.hello?.back?.posts ?? 0, log.updates.length));
    else if (!this.handler.getLogFor(this.kind)) this.switchToLog(undefined, 0);
  }

  /**
   * Sends whatever is new. Only the latest lobby is sent, but every update of a game is sent before the next game
   * starts.
   */
  sync(): void {
    const { handler, connection } = this;
    if (!this.member) return this.showNamesToPhone();
    if (this.alarm.isSet) return;
    if (connection.transport.isBacklogged) return this.alarm.set(SYNC_DELAY_MS.backlogged, () => this.sync());
    this.sendLobby();
    this.sendUpdates();
    const log = handler.getLogFor(this.kind);
    if (this.sent.isLatest && this.sent.log !== log) {
      this.switchToLog(log, 0);
      this.sendUpdates();
    }
    if (!this.sent.isLatest) this.alarm.set(SYNC_DELAY_MS.catchingUp, () => this.sync());
  }

  /** Sends the reason and disconnects. `isRefusal` means that the client never joined. */
  dismiss(reason: string, isRefusal?: boolean): void {
    this.send({ type: 'bye', reason, isRefusal });
    this.disconnect();
  }

  disconnect(): void {
    this.alarm.clear();
    this.connection.close();
    this.handler.onDisconnect(this);
  }

  /** Sends the lobby to a phone that has not joined yet, so that its user can pick their name from those seated. */
  private showNamesToPhone(): void {
    const hasNames = this.handler.lobby.members.length > 0;
    if (this.kind === 'phone' && hasNames && !this.connection.transport.isBacklogged) this.sendLobby();
  }

  private sendLobby(): void {
    const { lobby } = this.handler;
    if (this.sent.lobby !== lobby) this.send({ type: 'lobby', lobby: (this.sent.lobby = lobby) });
  }

  private switchToLog(log: UpdateLog | undefined, updateCount: number): void {
    const ending = this.sent.log?.ending;
    this.sent = { ...this.sent, log, updateCount, isLatest: !log };
    if (!log) return this.send({ type: 'noGame', ending });
    if (!this.canFollow(log)) return this.withhold(log);
    const { id, gameId, initialState, seats } = log;
    const moves = log.moveCounts.get(this.member?.id ?? 0) ?? 0;
    this.send({ type: 'game', id, game: gameId, opening: initialState, seats: [...seats], moves });
  }

  private canFollow({ requiredFeatures }: UpdateLog): boolean {
    return [...requiredFeatures].every((feature) => this.hello?.features?.includes(feature));
  }

  /** Keeps the client in the lobby for the rest of a game, and says why. */
  private withhold(log: UpdateLog): void {
    this.sent.isLatest = true;
    if (this.withheldLog === log) return;
    this.withheldLog = log;
    this.send({ type: 'noGame' });
    this.send({ type: 'notice', text: WITHHELD_NOTICE });
  }

  private sendUpdates(): void {
    const { sent } = this;
    if (!sent.log || (sent.isLatest && sent.updateCount === sent.log.updates.length)) return;
    if (!this.canFollow(sent.log)) return this.withhold(sent.log);
    const updates = sent.log.updates.slice(sent.updateCount, sent.updateCount + UPDATES_PER_MESSAGE);
    sent.updateCount += updates.length;
    sent.isLatest = sent.updateCount === sent.log.updates.length;
    this.send({ type: 'posts', posts: updates, isLatest: sent.isLatest });
  }
}
