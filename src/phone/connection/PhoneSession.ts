import { InputError } from '../../core/errors';
import { parseMemberName } from '../../rooms/names';
import { readSavedSeats, saveSeats } from './savedSeats';
import { SeatConnection, type SeatListener } from './SeatConnection';

const NOTICE_MS = 5000;

/** Everything that one phone has in a room. Each of its seats is a separate client, as if it had a phone of its own. */
export class PhoneSession implements SeatListener {
  seats: readonly SeatConnection[] = [];
  /** The connection of whoever is choosing their name. There is one whenever the phone has no seat. */
  newcomer: SeatConnection | undefined;
  /** Why the last name was not accepted, or why a seat was lost. */
  problem: string | undefined;
  /** A passing message from the room. */
  notice: string | undefined;
  /** Why the phone has stopped trying to connect. */
  stopReason: string | undefined;
  /** Called whenever anything that the page shows has changed. */
  onUpdate: () => void = () => undefined;
  private readonly code: string;
  private noticeTimer: number | undefined;

  constructor(code: string | undefined) {
    this.code = code ?? '';
    if (code === undefined) {
      this.stopReason = "This address lacks the room's code. Scan the QR code on the host's screen.";
      return;
    }
    this.seats = readSavedSeats(code).map((saved) => new SeatConnection(code, saved, this));
    if (this.seats.length === 0) this.startAddingSeat();
    document.addEventListener('visibilitychange', () => document.hidden || this.reconnect());
    addEventListener('online', () => this.reconnect());
  }

  /** The seat whose copy of the room is shown. */
  get shownSeat(): SeatConnection | undefined {
    return this.seats.find(({ isOnline, client }) => isOnline && client?.me) ?? this.seats.at(0);
  }

  /** The seat that has the host's controls, as the earliest phone does in a room with no terminal. */
  get leadingSeat(): SeatConnection | undefined {
    return this.seats.find(({ isOnline, client }) => isOnline && client?.isLeader);
  }

  startAddingSeat(): void {
    this.newcomer ??= new SeatConnection(this.code, undefined, this);
    this.onUpdate();
  }

  cancelAddingSeat(): void {
    this.newcomer?.close();
    this.newcomer = this.problem = undefined;
    this.onUpdate();
  }

  /** Asks for the seat of a member who is listed in the lobby. */
  takeSeat(name: string): void {
    this.problem = undefined;
    this.newcomer?.join(name);
    this.onUpdate();
  }

  /** Asks for a seat under a typed name. */
  join(text: string): void {
    try {
      this.takeSeat(parseMemberName(text));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = error.message;
      this.onUpdate();
    }
  }

  giveUpSeat(seat: SeatConnection): void {
    seat.leave();
    this.remove(seat);
  }

  onChange(): void {
    this.onUpdate();
  }

  onKeyChange(connection: SeatConnection): void {
    if (connection === this.newcomer) {
      this.seats = [...this.seats, connection];
      this.newcomer = this.problem = undefined;
    }
    this.save();
  }

  onNotice(text: string): void {
    this.notice = text;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => {
      this.notice = undefined;
      this.onUpdate();
    }, NOTICE_MS);
    this.onUpdate();
  }

  onSeatLost(connection: SeatConnection, reason: string): void {
    const isAdding = connection === this.newcomer;
    connection.close();
    if (isAdding) this.newcomer = undefined;
    else this.remove(connection);
    if (isAdding) this.startAddingSeat();
    if (this.newcomer) this.problem = reason;
    else this.onNotice(reason);
  }

  onStopped(reason: string): void {
    this.stopReason = reason;
    for (const connection of this.connections) connection.close();
    this.onUpdate();
  }

  private get connections(): SeatConnection[] {
    return [...this.seats, ...(this.newcomer ? [this.newcomer] : [])];
  }

  private remove(seat: SeatConnection): void {
    this.seats = this.seats.filter((other) => other !== seat);
    this.save();
    if (this.seats.length === 0) this.startAddingSeat();
    this.onUpdate();
  }

  private save(): void {
    saveSeats(
      this.code,
      this.seats.flatMap(({ seat }) => seat ?? []),
    );
  }

  /** Replaces every socket, because sleep and a change of network leave them dead but looking open. */
  private reconnect(): void {
    for (const connection of this.connections) connection.reconnect();
  }
}
