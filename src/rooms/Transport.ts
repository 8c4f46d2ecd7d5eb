import type { ServerMessage } from './messages';

/** One end of a connection that carries whole lines of text, in order. */
export interface Transport {
  /** Whether the other end is in another process, so that the connection can go silent without closing. */
  readonly isRemote: boolean;
  /** Whether sent data is still waiting for the other end to read it. */
  readonly isBacklogged: boolean;
  /** The silence after which a remote connection counts as dropped, if it differs from the room's limit. */
  readonly silenceMs?: number;
  listen(onLine: (line: string) => void, onEnd: () => void): void;
  send(line: string): void;
  /**
   * Closes the connection. Lines already sent are still delivered if possible, but this end gets no more callbacks.
   */
  close(): void;
}

export const MESSAGE_TOO_LONG = 'A message was too long for the room.';

/** Sends the reason why the transport is about to be closed. */
export function sendBye(transport: Transport, reason: string): void {
  transport.send(JSON.stringify({ type: 'bye', reason } satisfies ServerMessage));
}

/** One end of a transport within this process. */
class MemoryTransport implements Transport {
  readonly isRemote = false;
  readonly isBacklogged = false;
  peer: MemoryTransport | undefined;
  private onLine: ((line: string) => void) | undefined;
  private onEnd: (() => void) | undefined;

  /** `runGuarded` wraps every callback of this end. */
  constructor(private readonly runGuarded: (action: () => void) => void) {}

  listen(onLine: (line: string) => void, onEnd: () => void): void {
    [this.onLine, this.onEnd] = [onLine, onEnd];
  }

  send(line: string): void {
    const { peer } = this;
    peer?.defer(() => peer.onLine?.(line));
  }

  close(): void {
    const { peer } = this;
    peer?.defer(() => peer.onEnd?.());
    this.peer = this.onLine = this.onEnd = undefined;
  }

  /** Runs `action` in a microtask, so that neither end is re-entered while it is sending. */
  private defer(action: () => void): void {
    queueMicrotask(() => this.runGuarded(action));
  }
}

const runDirectly = (action: () => void): void => action();

/**
 * Creates two connected transports within this process. `runGuarded` wraps the callbacks of the client's end, so that
 * an exception there does not reach the room.
 */
export function createTransportPair(
  runGuarded: (action: () => void) => void = runDirectly,
): [serverEnd: Transport, clientEnd: Transport] {
  const [serverEnd, clientEnd] = [new MemoryTransport(runDirectly), new MemoryTransport(runGuarded)];
  [serverEnd.peer, clientEnd.peer] = [clientEnd, serverEnd];
  return [serverEnd, clientEnd];
}
