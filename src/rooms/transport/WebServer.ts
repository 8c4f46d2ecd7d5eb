import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { RoomLimits } from '../limits';
import type { AccessControl, ConnectionGuard } from '../server/AccessControl';
import type { Transport } from '../Transport';
import { CODE_ACCEPTED, CODE_REFUSALS, SOCKET_PATH } from '../webSocketProtocol';
import { startListening } from './listen';
import { loadPageFiles, sendPageFile } from './pageFiles';

const WEB_SOCKET_OPTIONS = {
  noServer: true,
  clientTracking: false,
  /** The time that a phone gets to read the last messages and to close its end. A sleeping phone never does. */
  closeTimeout: 1000,
};

/** The limits of a `WebServer`, and its callback for phones that have given the code. */
export interface WebServerOptions {
  readonly accessControl: AccessControl;
  readonly limits: RoomLimits;
  /** The address of a tunnel or proxy that leads to this server. */
  readonly publicUrl: string | undefined;
  onTransport(transport: Transport): void;
}

/** Listens on a port, serves the page for phones, and accepts the page's WebSockets. It answers nothing else. */
export class WebServer {
  private readonly guards: Map<Duplex, ConnectionGuard> = new Map();
  private readonly upgraded: WeakMap<Duplex, WebSocket> = new WeakMap();
  private readonly listener: Server;
  private readonly webSockets: WebSocketServer;
  private readonly publicUrl: URL | undefined;

  constructor(private readonly options: WebServerOptions) {
    const files = loadPageFiles();
    this.publicUrl = options.publicUrl === undefined ? undefined : new URL(options.publicUrl);
    this.webSockets = new WebSocketServer({
      ...WEB_SOCKET_OPTIONS,
      maxPayload: options.limits.guestMessageBytes,
    });
    this.listener = createServer({ noDelay: true }, (request, response) =>
      sendPageFile(request, response, files.get(this.getPath(request))),
    );
    this.listener.maxRequestsPerSocket = 1;
    this.listener.on('connection', (socket) => this.onConnection(socket));
    this.listener.on('upgrade', (request, socket, head) => this.onUpgrade(request, socket, head));
  }

  /** Starts listening, and returns the address and port in use. Throws an `InputError` if it cannot listen. */
  listen(host: string, port: number): Promise<AddressInfo> {
    return startListening(
      this.listener,
      host,
      port,
      `Port ${port}, for phones, is taken. Choose another with --web-port.`,
    );
  }

  /** Stops listening. Resolves once every connection has closed. */
  close(): Promise<void> {
    const closed = new Promise<void>((resolve) => this.listener.close(() => resolve()));
    for (const socket of this.guards.keys()) {
      const webSocket = this.upgraded.get(socket);
      if (webSocket) webSocket.close();
      else socket.destroy();
    }
    return closed;
  }

  /** Counts a connection against the room's limit, and starts the time in which it must give the code. */
  private onConnection(socket: Socket): void {
    const guard = this.options.accessControl.connect({
      address: socket.remoteAddress ?? '',
      getUnreadBytes: () => socket.writableLength,
      pause: () => socket.pause(),
      resume: () => socket.resume(),
      disconnect: () => socket.destroy(),
    });
    if (!guard) return;
    this.guards.set(socket, guard);
    socket.on('error', () => socket.destroy());
    socket.once('close', () => {
      this.guards.delete(socket);
      guard.onClose();
    });
  }

  private onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const guard = this.guards.get(socket);
    if (!guard || this.getPath(request) !== `/${SOCKET_PATH}`) return refuseUpgrade(socket, '404 Not Found');
    if (!this.isFromOwnPage(request)) return refuseUpgrade(socket, '403 Forbidden');
    this.webSockets.handleUpgrade(request, socket, head, (webSocket) => {
      this.upgraded.set(socket, webSocket);
      socket.on('data', ({ length }: Buffer) => guard.onBytes(length));
      // ws closes the socket itself after an error, such as a message that is too long.
      webSocket.on('error', () => undefined);
      webSocket.once('message', (code: Buffer) => this.checkCode(guard, webSocket, code.toString()));
    });
  }

  private checkCode(guard: ConnectionGuard, webSocket: WebSocket, code: string): void {
    guard.checkCode(code, (result) => {
      if (result !== 'right') return webSocket.close(CODE_REFUSALS[result]);
      if (webSocket.readyState !== webSocket.OPEN) return;
      webSocket.send(CODE_ACCEPTED);
      this.options.onTransport(guard.openMessageSession(new WebSocketTransport(webSocket)));
    });
  }

  /** Returns a request's path without its query. A proxy may or may not have removed its own folder from the path. */
  private getPath({ url = '' }: IncomingMessage): string {
    const [[path], folder] = [url.split('?'), this.publicUrl?.pathname ?? '/'];
    return path.startsWith(folder) ? path.slice(folder.length - 1) : path;
  }

  /** Returns whether a socket was opened by a page of this server, and not by another site in the same browser. */
  private isFromOwnPage({ headers: { origin, host } }: IncomingMessage): boolean {
    return (
      origin !== undefined && [`http://${host}`, `https://${host}`, this.publicUrl?.origin].includes(origin)
    );
  }
}

function refuseUpgrade(socket: Duplex, status: string): void {
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
}

/** The room's end of a phone's WebSocket. Each line is one WebSocket message. */
class WebSocketTransport implements Transport {
  readonly isRemote = true;
  private isOpen: boolean = true;

  constructor(private readonly webSocket: WebSocket) {}

  get isBacklogged(): boolean {
    return this.webSocket.bufferedAmount > 0;
  }

  listen(onLine: (line: string) => void, onEnd: () => void): void {
    this.webSocket.on('message', (line: Buffer) => this.isOpen && onLine(line.toString()));
    this.webSocket.once('close', () => this.isOpen && onEnd());
  }

  send(line: string): void {
    this.webSocket.send(line);
  }

  close(): void {
    this.isOpen = false;
    this.webSocket.close();
  }
}
