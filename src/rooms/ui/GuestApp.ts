import { Readable, Writable } from 'node:stream';
import { Alarm, type Clock } from '../../core/clock';
import { Preferences } from '../../core/Preferences';
import { PASTE_END, PASTE_START } from '../../terminal/KeyDecoder';
import { Terminal, type Tty } from '../../terminal/Terminal';
import { BaseApp } from '../../ui/BaseApp';
import type { ExitMessage } from '../../ui/View';
import { RoomClient } from '../client/RoomClient';
import { createTransportPair, type Transport } from '../Transport';
import type { RemoteTerminal } from '../transport/RemoteTerminal';
import type { RoomGameUi } from './RoomGameUi';
import { RoomView, toExitMessage } from './RoomView';

const FAULT_EXIT: ExitMessage = {
  line: 'Your screen was stopped by a fault. The room goes on: come in again.',
  code: 1,
};
const OVERFLOW_NOTICE = 'That was too much to type or paste at once, so the rest was dropped.';
const DELAY_PROBE_INTERVAL_MS = 2000;

/**
 * The app for a guest who uses plain `ssh`. It runs in the host's process, and is built only from parts that cannot
 * reach the host's files. Every callback is guarded, so that an exception disconnects only this guest.
 */
export class GuestApp {
  private readonly terminal: Terminal;
  private readonly app: BaseApp;
  private readonly client: RoomClient;
  private readonly view: RoomView;
  private readonly probeAlarm: Alarm;
  private state: 'running' | 'exiting' | 'gone' = 'running';

  constructor(
    private readonly remote: RemoteTerminal,
    gameUis: readonly RoomGameUi[],
    hostClock: Clock,
    connectToRoom: (transport: Transport) => void,
  ) {
    const { runGuarded } = this;
    const clock: Clock = {
      now: () => hostClock.now(),
      date: () => hostClock.date(),
      after: (ms, action) => hostClock.after(ms, () => runGuarded(action)),
    };
    const [serverEnd, clientEnd] = createTransportPair(runGuarded);
    this.terminal = new Terminal(createTty(remote, runGuarded), clock);
    this.app = new BaseApp({
      terminal: this.terminal,
      clock,
      settings: new Preferences(),
      quit: (exitMessage = this.leaveMessage) => this.exit(exitMessage),
      suspend: () => this.app.notify('Your screen runs on the host, so it cannot be suspended.'),
      defer: (frame) => queueMicrotask(() => runGuarded(frame)),
    });
    this.client = new RoomClient({ games: gameUis.map(({ game }) => game), clock, transport: clientEnd });
    this.view = new RoomView(this.app, {
      client: this.client,
      gameUis,
      exit: (sessionEnd) => this.exit(sessionEnd ? toExitMessage(sessionEnd) : this.leaveMessage),
    });
    this.probeAlarm = new Alarm(clock);
    remote.on('overflow', () => runGuarded(() => this.app.notify(OVERFLOW_NOTICE)));
    remote.on('gone', () => this.onDisconnect());
    connectToRoom(serverEnd);
    this.app.start(this.view, undefined);
    this.measureDelay(clock);
  }

  private get leaveMessage(): ExitMessage {
    const { lobby, subscription, seat } = this.client;
    const isSeatReserved = seat && lobby?.isPlaying && subscription?.seats.includes(seat.member);
    return {
      line: `You have left the room.${isSeatReserved ? ` Your seat is kept, and its key is ${seat.key}.` : ''}`,
      code: 0,
    };
  }

  private readonly runGuarded = (action: () => void): void => {
    if (this.state === 'gone') return;
    try {
      action();
    } catch {
      this.client.close();
      this.exit(FAULT_EXIT);
    }
  };

  /**
   * Measures the round trip to the guest's terminal, for the lobby. It skips games, where the query could delay keys.
   */
  private measureDelay(clock: Clock): void {
    this.probeAlarm.set(DELAY_PROBE_INTERVAL_MS, () => this.measureDelay(clock));
    if (this.view.isOnTop) this.terminal.probe.measureRoundTrip((delay) => this.client.reportDelay(delay));
  }

  private exit({ line, code }: ExitMessage): void {
    if (this.state !== 'running') return;
    this.state = 'exiting';
    this.stop();
    this.terminal.drainInput(() => this.remote.exit(line, code));
  }

  /** Cleans up after a dropped connection. The client does not send `leave`, so the seat stays reserved. */
  private onDisconnect(): void {
    this.state = 'gone';
    this.client.close();
    this.stop();
    this.terminal.close();
  }

  private stop(): void {
    this.probeAlarm.clear();
    try {
      this.app.shutDown();
    } catch {
      // A screen that has failed may fail again while closing, and nothing more can be done about it.
    }
  }
}

/** Adapts a remote terminal to the streams that `Terminal` expects. */
function createTty(remote: RemoteTerminal, runGuarded: (action: () => void) => void): Tty {
  const input = Object.assign(new Readable({ read: () => undefined }), { setRawMode: () => undefined });
  const write = (bytes: Buffer, _: unknown, done: () => void): void => {
    if (remote.output.writable) remote.output.write(bytes, () => done());
    else done();
  };
  const output = Object.assign(new Writable({ write }), { columns: remote.columns, rows: remote.rows });
  remote.on('keys', (bytes) => runGuarded(() => input.emit('data', bytes)));
  remote.on('paste', (text) => runGuarded(() => input.emit('data', `${PASTE_START}${text}${PASTE_END}`)));
  remote.on('resize', () =>
    runGuarded(() => Object.assign(output, { columns: remote.columns, rows: remote.rows }).emit('resize')),
  );
  return { input, output, env: remote.env, isRemote: true };
}
