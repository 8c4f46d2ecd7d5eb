import type { Socket } from 'node:net';
import type {
  AuthContext,
  AuthenticationType,
  Connection,
  PseudoTtyInfo,
  ServerChannel,
  Session,
} from 'ssh2';
import { Alarm, type Clock } from '../../core/clock';
import type { Limits } from '../limits';
import type { Admission, ConnectionGuard } from '../server/Admission';
import type { Wire } from '../Wire';
import { ChannelWire, REFUSALS, SUBSYSTEM } from './ChannelWire';
import { RemoteTerminal, sendOff } from './RemoteTerminal';

/** How long a guest gets to hang up first, which spares their `ssh` a complaint. */
const LAST_WORDS = 1000;
/** Longer than a terminal is waited for when it is given back. */
const LAST_FRAME = 1500;
const HEEDED_VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR'];
/** ssh2 would loop for ever on packets of no size. */
const SMALLEST_PACKET = 1024;

export interface Porch {
  readonly admission: Admission;
  readonly clock: Clock;
  readonly limits: Limits;
  /** A guest with `lcr-tui join`. */
  onWire(wire: Wire): void;
  /** A guest with a plain `ssh`. */
  onTerminal(terminal: RemoteTerminal): void;
}

/**
 * One connection to the room's port. It can give the code, and then open one session: a terminal or the room's
 * subsystem. ssh2 refuses whatever has no listener here, such as forwarding and file transfer.
 */
export class Call {
  private readonly deadline: Alarm;
  /** Undefined if the room had too many connections, and has ended this one. */
  private readonly guard: ConnectionGuard | undefined;
  private channel: ServerChannel | undefined;
  private isEnding: boolean = false;

  constructor(
    private readonly socket: Socket,
    private readonly porch: Porch,
  ) {
    this.deadline = new Alarm(porch.clock);
    this.guard = porch.admission.connect({
      address: socket.remoteAddress ?? '',
      unreadBytes: () => socket.writableLength + (this.channel?.writableLength ?? 0),
      pause: () => socket.pause(),
      resume: () => socket.resume(),
      disconnect: () => socket.destroy(),
    });
    socket.once('close', () => {
      this.isEnding = true;
      this.deadline.clear();
      this.guard?.onClose();
    });
  }

  /** Once the other end has said that it speaks SSH. */
  answer(connection: Connection): void {
    const { socket, guard } = this;
    if (!guard) return;
    guard.onGreeting();
    socket.on('data', ({ length }: Buffer) => guard.onBytes(length));
    connection.on('error', () => socket.destroy());
    connection.on('authentication', (attempt) => this.check(guard, attempt));
    // Once, so that a second session has no listener.
    connection.once('session', (accept) => this.open(guard, accept()));
  }

  private readonly hangUp = (): void => {
    if (this.isEnding) return;
    this.isEnding = true;
    this.channel?.end();
    this.deadline.set(LAST_WORDS, () => this.socket.destroy());
  };

  /** The room has closed. A guest who is in gets the time to be told so. */
  close(): void {
    if (!this.channel) this.socket.destroy();
    else if (!this.isEnding) this.deadline.set(LAST_FRAME, () => this.socket.destroy());
  }

  private check(guard: ConnectionGuard, attempt: AuthContext): void {
    guard.checkCode(attempt.username, (verdict) => {
      if (verdict === 'right') return attempt.accept();
      attempt.reject([REFUSALS[verdict] as AuthenticationType]);
      this.hangUp();
    });
  }

  /** A request that wants no reply has no `accept` or `reject`. */
  private open(guard: ConnectionGuard, session: Session): void {
    const { porch } = this;
    const { clock, limits } = porch;
    // Few clients send their language, and nearly all terminals are UTF-8.
    const env: Record<string, string> = { LANG: 'C.UTF-8' };
    let pty: PseudoTtyInfo | undefined;
    session.on('env', (accept, _, { key, val }) => {
      if (HEEDED_VARIABLES.includes(key)) env[key] = val.slice(0, 100);
      accept?.();
    });
    session.on('pty', (accept, _, info) => {
      pty = info;
      env.TERM = info.term.slice(0, 100);
      accept?.();
    });
    session.on('subsystem', (accept, reject, { name }) => {
      if (name !== SUBSYSTEM) return reject?.();
      this.take(accept(), (channel) =>
        porch.onWire(guard.openWire(new ChannelWire(channel, limits.guestMessageBytes, this.hangUp))),
      );
    });
    session.on('shell', (accept) =>
      this.take(accept(), (channel) => {
        if (!pty || /^(dumb|unknown)$/i.test(env.TERM)) {
          sendOff(channel, 'The room needs a full-screen terminal. Run ssh in one, without a pipe.', 2);
          return this.hangUp();
        }
        const onInput = guard.openTerminal();
        channel.on('data', ({ length }: Buffer) => onInput(length));
        const terminal = new RemoteTerminal(channel, env, pty, clock, limits, this.hangUp);
        session.on('window-change', (_accept, _reject, size) => terminal.resize(size));
        porch.onTerminal(terminal);
      }),
    );
  }

  /** A session that has a channel already gives no second one. */
  private take(channel: ServerChannel | undefined, use: (channel: ServerChannel) => void): void {
    if (!channel || this.isEnding) return;
    const { packetSize } = channel.outgoing as { packetSize: number };
    if (packetSize < SMALLEST_PACKET) return void this.socket.destroy();
    this.channel = channel.on('error', () => this.socket.destroy());
    use(channel);
  }
}
