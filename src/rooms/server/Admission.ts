// Who may connect to a room, and how much they may send. Each transport reports what its connections do, and this
// file decides, so every transport has the same code check and limits.

import { Alarm, type Cancel, type Clock } from '../../core/clock';
import { Allowance } from '../Allowance';
import { isSameCode } from '../code';
import type { Limits } from '../limits';
import { sendBye, TOO_LONG, type Wire } from '../Wire';
import { type CodeVerdict, Throttle } from './Throttle';

/** What a transport offers of one connection. */
export interface Peer {
  /** The address whose wrong codes are counted together. */
  readonly address: string;
  /** Returns how many bytes wait in the host's memory for the peer to read them. */
  unreadBytes(): number;
  pause(): void;
  resume(): void;
  disconnect(): void;
}

/** One room's code, wrong-code backoff and connection limit, which all of its transports share. */
export class Admission {
  private readonly throttle: Throttle;
  private readonly guards: Set<ConnectionGuard> = new Set();

  constructor(
    private readonly code: string,
    private readonly clock: Clock,
    private readonly limits: Limits,
  ) {
    this.throttle = new Throttle(clock);
  }

  /** Starts guarding a new connection. If the room has too many, it disconnects the peer and returns undefined. */
  connect(peer: Peer): ConnectionGuard | undefined {
    const { clock, limits, guards } = this;
    if (guards.size >= limits.connections) return void peer.disconnect();
    const guard: ConnectionGuard = new ConnectionGuard(peer, {
      clock,
      limits,
      submitCode: (guess, onVerdict) =>
        this.throttle.submit(peer.address, isSameCode(guess, this.code), onVerdict),
      release: () => void guards.delete(guard),
    });
    guards.add(guard);
    return guard;
  }
}

interface GuardServices {
  readonly clock: Clock;
  readonly limits: Limits;
  submitCode(guess: string, onVerdict: (verdict: CodeVerdict) => void): Cancel;
  release(): void;
}

/**
 * Holds one connection to its deadlines and rates. The transport calls `onGreeting`, `checkCode`, and then
 * `openWire` or `openTerminal`. It calls `onBytes` for every read, and `onClose` at the end.
 */
export class ConnectionGuard {
  private readonly deadline: Alarm;
  private readonly resuming: Alarm;
  private readonly bytes: Allowance;
  /** Set once the session is a terminal. `unmetered` counts its input since the last `onBytes`. */
  private input: { readonly allowance: Allowance; unmetered: number } | undefined;
  /** Set once a code has been given. */
  private withdrawCode: Cancel | undefined;

  constructor(
    private readonly peer: Peer,
    private readonly services: GuardServices,
  ) {
    const { clock, limits } = services;
    this.deadline = new Alarm(clock);
    this.resuming = new Alarm(clock);
    this.bytes = new Allowance(clock, limits.lineBytes);
    this.disconnectAfter(limits.handshake);
  }

  /** Starts the time to log in, once the peer has shown that it speaks the transport's protocol. */
  onGreeting(): void {
    this.disconnectAfter(this.services.limits.login);
  }

  /** Gives the verdict when the address's turn comes. A connection has one try, and any other is wrong. */
  checkCode(guess: string, onVerdict: (verdict: CodeVerdict) => void): void {
    if (this.withdrawCode) return onVerdict('wrong');
    this.deadline.clear();
    // The verdict can come at once, and the next try from within it.
    this.withdrawCode = () => undefined;
    this.withdrawCode = this.services.submitCode(guess, (verdict) => {
      this.disconnectAfter(this.services.limits.handshake);
      onVerdict(verdict);
    });
  }

  /** Starts a session of room messages. Returns `wire` with the limits on their size and rate. */
  openWire(wire: Wire): Wire {
    this.deadline.clear();
    return limitMessages(wire, this.services);
  }

  /** Starts a session with a terminal. Returns the function that the transport tells of each input's length. */
  openTerminal(): (length: number) => void {
    const { clock, limits } = this.services;
    const input = (this.input = { allowance: new Allowance(clock, limits.pasteBytes), unmetered: 0 });
    this.deadline.clear();
    return (length) => void (input.unmetered += length);
  }

  /** Ends a connection that sends too much or reads too little. A terminal is only slowed, since it may be a paste. */
  onBytes(length: number): void {
    const { peer, bytes, input } = this;
    if (peer.unreadBytes() > this.services.limits.unreadBytes) return peer.disconnect();
    if (!input) return bytes.spend(length) ? undefined : peer.disconnect();
    bytes.spend(length - input.unmetered);
    input.allowance.spend(input.unmetered);
    input.unmetered = 0;
    const wait = Math.max(bytes.timeToRecover, input.allowance.timeToRecover);
    if (wait === 0) return;
    peer.pause();
    this.resuming.set(wait, () => peer.resume());
  }

  onClose(): void {
    this.deadline.clear();
    this.resuming.clear();
    this.withdrawCode?.();
    this.services.release();
  }

  private disconnectAfter(ms: number): void {
    this.deadline.set(ms, () => this.peer.disconnect());
  }
}

function limitMessages(wire: Wire, { clock, limits }: GuardServices): Wire {
  const messages = new Allowance(clock, limits.messages);
  const refusalOf = (line: string): string | undefined => {
    if (Buffer.byteLength(line) > limits.guestMessageBytes) return TOO_LONG;
    return messages.spend(1) ? undefined : 'Too many messages came too fast for the room.';
  };
  return {
    isRemote: wire.isRemote,
    get isBacklogged() {
      return wire.isBacklogged;
    },
    listen: (onLine, onEnd) =>
      wire.listen((line) => {
        const refusal = refusalOf(line);
        if (!refusal) return onLine(line);
        sendBye(wire, refusal);
        wire.close();
        onEnd();
      }, onEnd),
    send: (line) => wire.send(line),
    close: () => wire.close(),
  };
}
