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
import { Allowance } from '../Allowance';
import { isSameCode } from '../code';
import type { Limits } from '../limits';
import type { Wire } from '../Wire';
import { ChannelWire, REFUSALS, SUBSYSTEM } from './ChannelWire';
import { RemoteTerminal, sendOff } from './RemoteTerminal';
import type { Throttle } from './Throttle';

/** How long a guest gets to hang up first, which spares their `ssh` a complaint. */
const LAST_WORDS = 1000;
/** Longer than a terminal is waited for when it is given back. */
const LAST_FRAME = 1500;
const HEEDED_VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR'];
/** ssh2 would loop for ever on packets of no size. */
const SMALLEST_PACKET = 1024;

export interface Porch {
  readonly code: string;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly throttle: Throttle;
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
  private readonly pause: Alarm;
  private channel: ServerChannel | undefined;
  /** Set once the session is a terminal. `unmetered` counts its input since the socket's last read. */
  private input: { readonly allowance: Allowance; unmetered: number } | undefined;
  private hasTried: boolean = false;
  private isEnding: boolean = false;

  constructor(
    private readonly socket: Socket,
    private readonly porch: Porch,
  ) {
    this.deadline = new Alarm(porch.clock);
    this.pause = new Alarm(porch.clock);
    this.deadline.set(porch.limits.handshake, () => socket.destroy());
    socket.once('close', () => {
      this.isEnding = true;
      this.deadline.clear();
      this.pause.clear();
    });
  }

  /** Once the other end has said that it speaks SSH. */
  answer(connection: Connection): void {
    const { socket, porch } = this;
    const bytes = new Allowance(porch.clock, porch.limits.lineBytes);
    this.deadline.set(porch.limits.login, () => socket.destroy());
    socket.on('data', ({ length }: Buffer) => this.meter(bytes, length));
    connection.on('error', () => socket.destroy());
    connection.on('authentication', (attempt) => this.check(attempt));
    // Once, so that a second session has no listener.
    connection.once('session', (accept) => this.open(accept()));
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

  /** Ends a connection that sends too much or reads too little. A terminal is only slowed, since it may be a paste. */
  private meter(bytes: Allowance, length: number): void {
    const { socket, input } = this;
    const unread = socket.writableLength + (this.channel?.writableLength ?? 0);
    if (unread > this.porch.limits.unreadBytes) return void socket.destroy();
    if (!input) return void (bytes.spend(length) || socket.destroy());
    bytes.spend(length - input.unmetered);
    input.allowance.spend(input.unmetered);
    input.unmetered = 0;
    const wait = Math.max(bytes.timeToRecover, input.allowance.timeToRecover);
    if (wait === 0) return;
    socket.pause();
    this.pause.set(wait, () => socket.resume());
  }

  private check(attempt: AuthContext): void {
    const { socket, deadline } = this;
    const { code, throttle, limits } = this.porch;
    const refuse = (why: keyof typeof REFUSALS): void =>
      attempt.reject([REFUSALS[why] as AuthenticationType]);
    if (this.hasTried) return refuse('wrong');
    this.hasTried = true;
    deadline.clear();
    const isRight = isSameCode(attempt.username, code);
    const withdraw = throttle.submit(socket.remoteAddress ?? '', isRight, (verdict) => {
      deadline.set(limits.handshake, () => socket.destroy());
      if (verdict === 'right') return attempt.accept();
      refuse(verdict);
      this.hangUp();
    });
    socket.once('close', withdraw);
  }

  /** A request that wants no reply has no `accept` or `reject`. */
  private open(session: Session): void {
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
      const bounds = { lineBytes: limits.guestMessageBytes, lines: new Allowance(clock, limits.messages) };
      this.take(accept(), (channel) => porch.onWire(new ChannelWire(channel, bounds, this.hangUp)));
    });
    session.on('shell', (accept) =>
      this.take(accept(), (channel) => {
        if (!pty || /^(dumb|unknown)$/i.test(env.TERM)) {
          sendOff(channel, 'The room needs a full-screen terminal. Run ssh in one, without a pipe.', 2);
          return this.hangUp();
        }
        const input = (this.input = { allowance: new Allowance(clock, limits.pasteBytes), unmetered: 0 });
        channel.on('data', ({ length }: Buffer) => (input.unmetered += length));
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
    this.deadline.clear();
    this.channel = channel.on('error', () => this.socket.destroy());
    use(channel);
  }
}
