import { type AddressInfo, createServer, type Server as NetServer, type Socket } from 'node:net';
import {
  type AuthContext,
  type AuthenticationType,
  type Connection,
  type PseudoTtyInfo,
  Server,
  type ServerChannel,
  type ServerConfig,
  type Session,
} from 'ssh2';
import { Alarm, type Clock } from '../../core/clock';
import type { RoomLimits } from '../limits';
import type { AccessControl, ConnectionGuard } from '../server/AccessControl';
import type { Transport } from '../Transport';
import { ChannelTransport, LOGIN_REFUSALS, ROOM_SUBSYSTEM } from './ChannelTransport';
import type { HostKey } from './hostKey';
import { startListening } from './listen';
import { exitChannel, RemoteTerminal } from './RemoteTerminal';

/** The time that a guest gets to disconnect first, so that their `ssh` prints no error. */
const DISCONNECT_GRACE_MS = 1000;
/** The time that a guest gets after the room closes. It is longer than the wait for their terminal to be restored. */
const ROOM_CLOSE_GRACE_MS = 1500;
const ACCEPTED_ENV_VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR'];
/** The smallest packet size that a peer may ask for, because ssh2 would loop for ever on a size of zero. */
const MIN_PACKET_BYTES = 1024;

/** The limits of an `SshServer`, and its callbacks for guests who have given the code. */
export interface SshServerOptions {
  readonly accessControl: AccessControl;
  readonly clock: Clock;
  readonly limits: RoomLimits;
  /** Called for a guest who uses `lcr-tui join`. */
  onTransport(transport: Transport): void;
  /** Called for a guest who uses plain `ssh`. */
  onTerminal(terminal: RemoteTerminal): void;
}

/**
 * One incoming SSH connection. The guest gives the code as the user name, and can then open one session: a terminal
 * or the room's subsystem. ssh2 refuses any request that has no listener here, such as forwarding and file transfer.
 */
class SshConnection {
  private readonly deadline: Alarm;
  /** Undefined if this connection was closed because the room had too many. */
  private readonly guard: ConnectionGuard | undefined;
  private channel: ServerChannel | undefined;
  private isClosing: boolean = false;

  constructor(
    private readonly socket: Socket,
    private readonly options: SshServerOptions,
  ) {
    this.deadline = new Alarm(options.clock);
    this.guard = options.accessControl.connect({
      address: socket.remoteAddress ?? '',
      getUnreadBytes: () => socket.writableLength + (this.channel?.writableLength ?? 0),
      pause: () => socket.pause(),
      resume: () => socket.resume(),
      disconnect: () => socket.destroy(),
    });
    socket.once('close', () => {
      this.isClosing = true;
      this.deadline.clear();
      this.guard?.onClose();
    });
  }

  /** Starts handling requests, once the peer has identified itself as an SSH client. */
  onGreeting(connection: Connection): void {
    const { socket, guard } = this;
    if (!guard) return;
    guard.onGreeting();
    socket.on('data', ({ length }: Buffer) => guard.onBytes(length));
    connection.on('error', () => socket.destroy());
    connection.on('authentication', (attempt) => this.authenticate(guard, attempt));
    // `once` leaves a second session without a listener, so ssh2 refuses it.
    connection.once('session', (accept) => this.openSession(guard, accept()));
  }

  private readonly disconnect = (): void => {
    if (this.isClosing) return;
    this.isClosing = true;
    this.channel?.end();
    this.deadline.set(DISCONNECT_GRACE_MS, () => this.socket.destroy());
  };

  /** Ends the connection because the room has closed. A guest with a session gets time to receive the reason. */
  close(): void {
    if (!this.channel) this.socket.destroy();
    else if (!this.isClosing) this.deadline.set(ROOM_CLOSE_GRACE_MS, () => this.socket.destroy());
  }

  private authenticate(guard: ConnectionGuard, attempt: AuthContext): void {
    guard.checkCode(attempt.username, (result) => {
      if (result === 'right') return attempt.accept();
      attempt.reject([LOGIN_REFUSALS[result] as AuthenticationType]);
      this.disconnect();
    });
  }

  /** Handles the requests of a session. `accept` and `reject` are undefined for a request that wants no reply. */
  private openSession(guard: ConnectionGuard, session: Session): void {
    const { options } = this;
    const { clock, limits } = options;
    // The default is UTF-8, because few clients send their locale and nearly all terminals support it.
    const env: Record<string, string> = { LANG: 'C.UTF-8' };
    let pty: PseudoTtyInfo | undefined;
    session.on('env', (accept, _, { key, val }) => {
      if (ACCEPTED_ENV_VARIABLES.includes(key)) env[key] = val.slice(0, 100);
      accept?.();
    });
    session.on('pty', (accept, _, info) => {
      pty = info;
      env.TERM = info.term.slice(0, 100);
      accept?.();
    });
    session.on('subsystem', (accept, reject, { name }) => {
      if (name !== ROOM_SUBSYSTEM) return reject?.();
      this.acceptChannel(accept(), (channel) =>
        options.onTransport(
          guard.openMessageSession(new ChannelTransport(channel, limits.guestMessageBytes, this.disconnect)),
        ),
      );
    });
    session.on('shell', (accept) =>
      this.acceptChannel(accept(), (channel) => {
        if (!pty || /^(dumb|unknown)$/i.test(env.TERM)) {
          exitChannel(channel, 'The room needs a full-screen terminal. Run ssh in one, without a pipe.', 2);
          return this.disconnect();
        }
        const onInput = guard.openTerminalSession();
        channel.on('data', ({ length }: Buffer) => onInput(length));
        const terminal = new RemoteTerminal(channel, env, pty, clock, limits, this.disconnect);
        session.on('window-change', (_accept, _reject, size) => terminal.resize(size));
        options.onTerminal(terminal);
      }),
    );
  }

  /**
   * Takes the session's channel and passes it to `onAccepted`. `channel` is undefined if the session already has a
   * channel.
   */
  private acceptChannel(
    channel: ServerChannel | undefined,
    onAccepted: (channel: ServerChannel) => void,
  ): void {
    if (!channel || this.isClosing) return;
    const { packetSize } = channel.outgoing as { packetSize: number };
    if (packetSize < MIN_PACKET_BYTES) return void this.socket.destroy();
    this.channel = channel.on('error', () => this.socket.destroy());
    onAccepted(channel);
  }
}

const KEEPALIVE_PROBES = 3;

/** Listens on a port and accepts guests over SSH. */
export class SshServer {
  private readonly connections: Map<string, SshConnection> = new Map();
  private readonly listener: NetServer;

  constructor(hostKey: HostKey, options: SshServerOptions) {
    const config: ServerConfig = {
      hostKeys: [hostKey.privateKey],
      // Compression is off: frames are small, and the limits on bytes would mean little if data could be inflated.
      algorithms: { compress: ['none'] },
      keepaliveInterval: options.limits.silenceMs / KEEPALIVE_PROBES,
      keepaliveCountMax: KEEPALIVE_PROBES - 1,
    };
    const ssh = new Server(config, (connection, { ip, port }) => {
      connection.on('error', () => undefined);
      this.connections.get(`${ip} ${port}`)?.onGreeting(connection);
    });
    // Sockets are accepted here and then passed to ssh2, which does not report a connection until the peer sends
    // something.
    this.listener = createServer({ noDelay: true }, (socket: Socket) => {
      const peerId = `${socket.remoteAddress} ${socket.remotePort}`;
      this.connections.set(peerId, new SshConnection(socket, options));
      socket.once('close', () => this.connections.delete(peerId));
      if (!socket.destroyed) ssh.injectSocket(socket);
    });
  }

  /** Starts listening, and returns the address and port in use. Throws an `InputError` if it cannot listen. */
  listen(host: string, port: number): Promise<AddressInfo> {
    return startListening(
      this.listener,
      host,
      port,
      `Port ${port} is taken by another program. Choose another port.`,
    );
  }

  /** Stops listening. Resolves once every connection has closed. */
  close(): Promise<void> {
    const closed = new Promise<void>((resolve) => this.listener.close(() => resolve()));
    for (const connection of this.connections.values()) connection.close();
    return closed;
  }
}
