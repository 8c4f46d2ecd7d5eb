// Decides who may connect to a room and how much they may send. A transport only reports what its connections do, so
// every kind of transport gets the same code check and limits.

import { Alarm, type Cancel, type Clock } from '../../core/clock';
import { isSameCode } from '../codes';
import type { RoomLimits } from '../limits';
import { TokenBucket } from '../rateLimiting';
import { MESSAGE_TOO_LONG, sendBye, type Transport } from '../Transport';
import { type CodeCheckResult, LoginBackoff } from './LoginBackoff';

/** The control that a transport gives over one incoming connection. */
export interface PeerSocket {
  /** The network address. Wrong codes are counted per address. */
  readonly address: string;
  /** Returns how many bytes wait in the host's memory for the peer to read them. */
  getUnreadBytes(): number;
  pause(): void;
  resume(): void;
  disconnect(): void;
}

/** Enforces a room's code, wrong-code backoff and connection limit across all of its transports. */
export class AccessControl {
  private readonly backoff: LoginBackoff;
  private readonly guards: Set<ConnectionGuard> = new Set();

  constructor(
    private readonly code: string,
    private readonly clock: Clock,
    private readonly limits: RoomLimits,
  ) {
    this.backoff = new LoginBackoff(clock);
  }

  /**
   * Returns the guard for a new connection. If there are too many connections, it disconnects the peer and returns
   * undefined.
   */
  connect(peer: PeerSocket): ConnectionGuard | undefined {
    const { clock, limits, guards } = this;
    if (guards.size >= limits.connections) return void peer.disconnect();
    const guard: ConnectionGuard = new ConnectionGuard(peer, {
      clock,
      limits,
      submitCode: (guess, onResult) =>
        this.backoff.submit(peer.address, isSameCode(guess, this.code), onResult),
      release: () => void guards.delete(guard),
    });
    guards.add(guard);
    return guard;
  }
}

interface GuardContext {
  readonly clock: Clock;
  readonly limits: RoomLimits;
  submitCode(guess: string, onResult: (result: CodeCheckResult) => void): Cancel;
  release(): void;
}

/**
 * Enforces the deadlines and rate limits of one connection. The transport calls `onGreeting`, `checkCode`, and then
 * `openMessageSession` or `openTerminalSession`. It calls `onBytes` for every read, and `onClose` at the end.
 */
export class ConnectionGuard {
  private readonly deadline: Alarm;
  private readonly resumeAlarm: Alarm;
  private readonly byteBucket: TokenBucket;
  /** Set once the session is a terminal. `uncountedBytes` is its input since the last `onBytes`. */
  private terminalInput: { readonly bucket: TokenBucket; uncountedBytes: number } | undefined;
  /** Set once a code has been submitted. */
  private cancelCodeCheck: Cancel | undefined;

  constructor(
    private readonly peer: PeerSocket,
    private readonly context: GuardContext,
  ) {
    const { clock, limits } = context;
    this.deadline = new Alarm(clock);
    this.resumeAlarm = new Alarm(clock);
    this.byteBucket = new TokenBucket(clock, limits.connectionBytes);
    this.disconnectAfter(limits.handshakeMs);
  }

  /** Starts the login deadline, once the peer has shown that it speaks the transport's protocol. */
  onGreeting(): void {
    this.disconnectAfter(this.context.limits.loginMs);
  }

  /** Checks a code, and calls `onResult` after any backoff. A connection has one try: later codes are always wrong. */
  checkCode(guess: string, onResult: (result: CodeCheckResult) => void): void {
    if (this.cancelCodeCheck) return onResult('wrong');
    this.deadline.clear();
    // Marks the try as used first, because `onResult` can run synchronously and submit another code.
    this.cancelCodeCheck = () => undefined;
    this.cancelCodeCheck = this.context.submitCode(guess, (result) => {
      this.disconnectAfter(this.context.limits.handshakeMs);
      onResult(result);
    });
  }

  /** Starts a session of room messages. Returns `transport` wrapped with limits on message size and rate. */
  openMessageSession(transport: Transport): Transport {
    this.deadline.clear();
    return limitMessages(transport, this.context);
  }

  /** Starts a terminal session. Returns a function that the transport must call with the length of each input. */
  openTerminalSession(): (length: number) => void {
    const { clock, limits } = this.context;
    const terminalInput = (this.terminalInput = {
      bucket: new TokenBucket(clock, limits.pasteBytes),
      uncountedBytes: 0,
    });
    this.deadline.clear();
    return (length) => void (terminalInput.uncountedBytes += length);
  }

  /**
   * Counts received bytes, and disconnects a peer that sends too much or reads too little. A terminal that sends too
   * much is only paused, because the input may be a paste.
   */
  onBytes(length: number): void {
    const { peer, byteBucket, terminalInput } = this;
    if (peer.getUnreadBytes() > this.context.limits.unreadBytes) return peer.disconnect();
    if (!terminalInput) return byteBucket.spend(length) ? undefined : peer.disconnect();
    byteBucket.spend(length - terminalInput.uncountedBytes);
    terminalInput.bucket.spend(terminalInput.uncountedBytes);
    terminalInput.uncountedBytes = 0;
    const waitMs = Math.max(byteBucket.msToRecover, terminalInput.bucket.msToRecover);
    if (waitMs === 0) return;
    peer.pause();
    this.resumeAlarm.set(waitMs, () => peer.resume());
  }

  onClose(): void {
    this.deadline.clear();
    this.resumeAlarm.clear();
    this.cancelCodeCheck?.();
    this.context.release();
  }

  private disconnectAfter(ms: number): void {
    this.deadline.set(ms, () => this.peer.disconnect());
  }
}

/** Wraps a transport so that it closes, with a reason, when a message is too long or messages come too fast. */
function limitMessages(transport: Transport, { clock, limits }: GuardContext): Transport {
  const messageBucket = new TokenBucket(clock, limits.messages);
  const getRejection = (line: string): string | undefined => {
    if (Buffer.byteLength(line) > limits.guestMessageBytes) return MESSAGE_TOO_LONG;
    return messageBucket.spend(1) ? undefined : 'Too many messages came too fast for the room.';
  };
  return {
    isRemote: transport.isRemote,
    get isBacklogged() {
      return transport.isBacklogged;
    },
    listen: (onLine, onEnd) =>
      transport.listen((line) => {
        const rejection = getRejection(line);
        if (!rejection) return onLine(line);
        sendBye(transport, rejection);
        transport.close();
        onEnd();
      }, onEnd),
    send: (line) => transport.send(line),
    close: () => transport.close(),
  };
}
