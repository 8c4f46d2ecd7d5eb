import { describeError, InputError } from '../../core/errors';
import type { LCRCommand } from '../../games/lcr/model/commands';
import { LcrClient, lcrClientDefinition } from '../../games/lcr/online/client/LcrClient';
import { RoomClient, type SessionEnd } from '../../rooms/client/RoomClient';
import { FINAL_BYES } from '../../rooms/messages';
import type { RoomGame } from '../../rooms/RoomGame';
import { browserClock } from './browserClock';
import { connectSocket, type SocketTransport } from './connectSocket';
import type { SavedSeat } from './savedSeats';

const RESTART_DELAY_MS = 500;

/** All that a phone knows of Tetris, which is enough to say that it needs a terminal. */
const TETRIS_IN_LOBBY: RoomGame = {
  ...lcrClientDefinition,
  id: 'tetris',
  title: 'Tetris',
  allowsLocalPlayers: false,
  options: [],
  describeOptions: () => '',
};

export interface SeatListener {
  onChange(): void;
  /** Called when the room has given a seat a new key. */
  onKeyChange(connection: SeatConnection): void;
  onNotice(text: string): void;
  /** Called when the room has refused this name for good, or has taken its seat away. */
  onSeatLost(connection: SeatConnection, reason: string): void;
  /** Called when only the user can help: the code is wrong, or the seat is open in another tab. */
  onStopped(reason: string): void;
}

/**
 * One seat's client of the room. A `RoomClient` ends when its room closes, so this starts another, which takes the
 * seat again as soon as the room is back.
 */
export class SeatConnection {
  /** The latest client. An ended client stays until the next has connected, so that there is something to show. */
  client: RoomClient | undefined;
  /** The latest game of LCR. It stays after the evening has ended, for its ledger. */
  lcr: LcrClient | undefined;
  private name: string | undefined;
  private key: string | undefined;
  private transport: SocketTransport | undefined;
  private readonly closing: AbortController = new AbortController();

  /** Without `saved`, the connection only watches the lobby until `join` is called. */
  constructor(
    private readonly code: string,
    saved: SavedSeat | undefined,
    private readonly listener: SeatListener,
  ) {
    [this.name, this.key] = [saved?.name, saved?.key];
    void this.start();
  }

  /** The seat that this connection holds, or undefined until the room has given it one. */
  get seat(): SavedSeat | undefined {
    const { name, key } = this;
    return name === undefined || key === undefined ? undefined : { name, key };
  }

  /** Whether the room can be reached, and its game has been received in full. */
  get isOnline(): boolean {
    const { client } = this;
    if (!client || client.sessionEnd || client.isReconnecting) return false;
    return client.subscription?.hasCaughtUp !== false;
  }

  join(name: string): void {
    this.name = name;
    this.client?.join(name);
  }

  /** Sends a move in the current game. If the rules forbid it, the reason is shown as a notice. */
  play(command: LCRCommand): void {
    try {
      this.lcr?.play(command);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.listener.onNotice(error.message);
    }
  }

  /** Replaces the socket, which may have died unnoticed. */
  reconnect(): void {
    this.transport?.drop();
  }

  /** Gives the seat up, and disconnects. */
  leave(): void {
    this.client?.leave();
    this.close();
  }

  close(): void {
    this.closing.abort();
    this.client?.close();
  }

  private async start(): Promise<void> {
    const transport = await this.connect().catch(() => undefined);
    if (!transport) return;
    const client = new RoomClient({
      games: [lcrClientDefinition],
      unplayableGames: [TETRIS_IN_LOBBY],
      clock: browserClock,
      transport,
      reconnect: () => this.connect(),
    });
    client.onChange = () => this.onClientChange(client);
    client.onNotice = (text) => this.listener.onNotice(text);
    this.client = client;
    if (this.name !== undefined) client.join(this.name, this.key);
    this.listener.onChange();
  }

  private async connect(): Promise<SocketTransport> {
    try {
      return (this.transport = await connectSocket(this.code, this.closing.signal));
    } catch (error) {
      if (!this.closing.signal.aborted) this.listener.onStopped(describeError(error));
      throw error;
    }
  }

  private onClientChange(client: RoomClient): void {
    const { seat, me, subscription, refusal, sessionEnd } = client;
    const { listener } = this;
    if (this.closing.signal.aborted) return;
    // A client reports its end more than once, and only one client may take its place.
    if (sessionEnd) client.onChange = () => undefined;
    this.name = me?.name ?? this.name;
    if (seat && seat.key !== this.key) {
      this.key = seat.key;
      listener.onKeyChange(this);
    }
    if (subscription?.hasCaughtUp && subscription.gameClient instanceof LcrClient) {
      this.lcr = subscription.gameClient;
      this.lcr.onChange = () => listener.onChange();
    }
    if (refusal && this.seat)
      listener.onSeatLost(this, `The seat of ${this.name} has gone to somebody else.`);
    else if (sessionEnd) this.onSessionEnd(sessionEnd);
    listener.onChange();
  }

  private onSessionEnd({ reason, cause }: SessionEnd): void {
    if (reason === FINAL_BYES.replaced)
      return this.listener.onStopped('This seat is now open in another tab.');
    if (reason === FINAL_BYES.removed || (cause === 'refused' && this.name !== undefined))
      return this.listener.onSeatLost(this, reason);
    // A restarted room gives a seat to the first who asks, so a name that was refused must not be tried again.
    if (this.client?.refusal) this.name = undefined;
    setTimeout(() => void this.start(), RESTART_DELAY_MS);
  }
}
