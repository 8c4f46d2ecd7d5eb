// Opens the page's WebSocket and gives the room's code. It keeps trying, because phones sleep and hosts restart.

import { InputError } from '../../core/errors';
import { PING_INTERVAL_MS } from '../../rooms/client/ServerConnection';
import { ROOM_LIMITS } from '../../rooms/limits';
import type { Transport } from '../../rooms/Transport';
import { CODE_ACCEPTED, CODE_REFUSALS, SOCKET_PATH } from '../../rooms/webSocketProtocol';

/** The time for a socket to open: short at first, when the network may be gone, and long once the host has answered. */
const OPEN_TIMEOUT_MS = { first: 1000, afterProbe: 10_000 };
const PROBE = { intervalMs: 600, timeoutMs: 3000 };
/** How late an answer to a ping may be before the connection counts as dead. A slow link gets more. */
const MIN_LATENESS_MS = 600;

/** The page's end of a WebSocket to the room. */
export class SocketTransport implements Transport {
  readonly isRemote = true;
  readonly isBacklogged = false;
  private onEnd: (() => void) | undefined;

  /** `openingMs` is how long the socket took to open, which measures the link's speed. */
  constructor(
    private readonly socket: WebSocket,
    private readonly openingMs: number,
  ) {}

  /** A change of network kills a socket without a word, so a visible page waits only for its next ping's answer. */
  get silenceMs(): number {
    const patienceMs = PING_INTERVAL_MS + Math.max(MIN_LATENESS_MS, 2 * this.openingMs);
    return document.hidden ? ROOM_LIMITS.silenceMs : Math.min(patienceMs, ROOM_LIMITS.silenceMs);
  }

  listen(onLine: (line: string) => void, onEnd: () => void): void {
    this.onEnd = onEnd;
    this.socket.onmessage = ({ data }) => onLine(String(data));
    this.socket.onclose = () => this.drop();
  }

  send(line: string): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(line);
  }

  close(): void {
    this.onEnd = undefined;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  /** Ends the connection as if the network had, so that its client reconnects. */
  drop(): void {
    const { onEnd } = this;
    this.close();
    onEnd?.();
  }
}

/** Connects to the room, however long that takes. Rejects only if the code is wrong or `signal` is aborted. */
export async function connectSocket(code: string, signal: AbortSignal): Promise<SocketTransport> {
  let transport = await tryToConnect(code, OPEN_TIMEOUT_MS.first);
  while (!transport) {
    await waitForHost(signal);
    signal.throwIfAborted();
    transport = await tryToConnect(code, OPEN_TIMEOUT_MS.afterProbe);
  }
  if (signal.aborted) transport.close();
  signal.throwIfAborted();
  return transport;
}

/** Makes one attempt. Resolves with undefined if it is worth another. */
function tryToConnect(code: string, timeoutMs: number): Promise<SocketTransport | undefined> {
  const startedAt = performance.now();
  const socket = new WebSocket(new URL(SOCKET_PATH, location.href).href.replace(/^http/, 'ws'));
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      socket.close();
      resolve(undefined);
    };
    let timer = setTimeout(giveUp, timeoutMs);
    socket.onopen = () => {
      const transport = new SocketTransport(socket, performance.now() - startedAt);
      clearTimeout(timer);
      timer = setTimeout(giveUp, ROOM_LIMITS.handshakeMs);
      socket.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (data === CODE_ACCEPTED) resolve(transport);
        else giveUp();
      };
      socket.send(code);
    };
    socket.onclose = (event) => {
      clearTimeout(timer);
      if (event.code !== CODE_REFUSALS.wrong) resolve(undefined);
      else reject(new InputError("The room's code is wrong. Scan the QR code on the host's screen again."));
    };
  });
}

/**
 * Resolves once the host answers, or `signal` is aborted. It asks with plain requests, because browsers make each
 * socket wait for seconds after many have failed.
 */
function waitForHost(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearInterval(timer);
      resolve();
    };
    const timer = setInterval(() => {
      if (signal.aborted) return finish();
      if (document.hidden) return;
      fetch('./', { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(PROBE.timeoutMs) }).then(
        ({ ok }) => ok && finish(),
        () => undefined,
      );
    }, PROBE.intervalMs);
  });
}
