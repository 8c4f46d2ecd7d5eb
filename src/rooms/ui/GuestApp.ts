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
import type { RoomEntry } from './RoomEntry';
import { partingFor, RoomView } from './RoomView';

const FAULT: ExitMessage = {
  line: 'Your screen was stopped by a fault. The room goes on: come in again.',
  code: 1,
};
const OVERFLOW = 'That was too much to type or paste at once, so the rest was dropped.';
const SOUNDING = 2000;

/**
 * The app of a guest who has only a terminal. It runs in the host's process, and is built from parts that have no way
 * to the host's files. Whatever it does is contained, so that a fault ends this guest alone.
 */
export class GuestApp {
  private readonly terminal: Terminal;
  private readonly app: BaseApp;
  private readonly client: RoomClient;
  private readonly view: RoomView;
  private readonly sounding: Alarm;
  private state: 'running' | 'parting' | 'gone' = 'running';

  constructor(
    private readonly remote: RemoteTerminal,
    entries: readonly RoomEntry[],
    hostsClock: Clock,
    admit: (wire: Transport) => void,
  ) {
    const { contain } = this;
    const clock: Clock = {
      now: () => hostsClock.now(),
      date: () => hostsClock.date(),
      after: (ms, action) => hostsClock.after(ms, () => contain(action)),
    };
    const [rooms, guests] = createTransportPair(contain);
    this.terminal = new Terminal(ttyOf(remote, contain), clock);
    this.app = new BaseApp({
      terminal: this.terminal,
      clock,
      settings: new Preferences(),
      quit: (parting = this.goodbye) => this.part(parting),
      suspend: () => this.app.notify('Your screen runs on the host, so it cannot be suspended.'),
      defer: (frame) => queueMicrotask(() => contain(frame)),
    });
    this.client = new RoomClient({ games: entries.map(({ game }) => game), clock, transport: guests });
    this.view = new RoomView(this.app, {
      client: this.client,
      entries,
      exit: (ending) => this.part(ending ? partingFor(ending) : this.goodbye),
    });
    this.sounding = new Alarm(clock);
    remote.on('overflow', () => contain(() => this.app.notify(OVERFLOW)));
    remote.on('gone', () => this.vanish());
    admit(rooms);
    this.app.start(this.view, undefined);
    this.sound(clock);
  }

  private get goodbye(): ExitMessage {
    const { lobby, subscription, seat } = this.client;
    const isKept = seat && lobby?.isPlaying && subscription?.seats.includes(seat.member);
    return {
      line: `You have left the room.${isKept ? ` Your seat is kept, and its key is ${seat.key}.` : ''}`,
      code: 0,
    };
  }

  private readonly contain = (action: () => void): void => {
    if (this.state === 'gone') return;
    try {
      action();
    } catch {
      this.client.close();
      this.part(FAULT);
    }
  };

  /** Times a round trip to the guest's terminal, for the lobby. Never in a game, whose keys it could hold up. */
  private sound(clock: Clock): void {
    this.sounding.set(SOUNDING, () => this.sound(clock));
    if (this.view.isOnTop) this.terminal.probe.measureRoundTrip((delay) => this.client.reportDelay(delay));
  }

  private part({ line, code }: ExitMessage): void {
    if (this.state !== 'running') return;
    this.state = 'parting';
    this.stop();
    this.terminal.drainInput(() => this.remote.exit(line, code));
  }

  /** The line has gone. Without a word, so that the seat is kept. */
  private vanish(): void {
    this.state = 'gone';
    this.client.close();
    this.stop();
    this.terminal.close();
  }

  private stop(): void {
    this.sounding.clear();
    try {
      this.app.shutDown();
    } catch {
      // A screen that has failed may fail again on closing. There is nothing more to do for it.
    }
  }
}

function ttyOf(remote: RemoteTerminal, contain: (action: () => void) => void): Tty {
  const input = Object.assign(new Readable({ read: () => undefined }), { setRawMode: () => undefined });
  const write = (bytes: Buffer, _: unknown, done: () => void): void => {
    if (remote.output.writable) remote.output.write(bytes, () => done());
    else done();
  };
  const output = Object.assign(new Writable({ write }), { columns: remote.columns, rows: remote.rows });
  remote.on('keys', (bytes) => contain(() => input.emit('data', bytes)));
  remote.on('paste', (text) => contain(() => input.emit('data', `${PASTE_START}${text}${PASTE_END}`)));
  remote.on('resize', () =>
    contain(() => Object.assign(output, { columns: remote.columns, rows: remote.rows }).emit('resize')),
  );
  return { input, output, env: remote.env, isRemote: true };
}
