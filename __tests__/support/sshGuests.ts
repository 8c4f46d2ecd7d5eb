import { once } from 'node:events';
import { Client, type ClientChannel, type PseudoTtyOptions } from 'ssh2';
import { Emulator, encodeKeys } from './Emulator';

const clients = new Set<Client>();
afterEach(() => {
  for (const client of clients) client.destroy();
  clients.clear();
});

/** Logs in over SSH, trying each code in turn on one connection. */
export function logIn(port: number, ...codes: string[]) {
  const client = new Client();
  clients.add(client);
  return new Promise<Client>((resolve, reject) => {
    client.on('error', reject).on('close', () => reject(new Error('closed')));
    client.on('ready', () => resolve(client.setNoDelay(true)));
    const authHandler = codes.map((username) => ({ type: 'none' as const, username }));
    client.connect({ host: '127.0.0.1', port, username: codes[0], authHandler });
  });
}

/** Returns a promise for the result of an ssh2 request. */
export function promisifyRequest<T>(
  request: (done: (error: Error | undefined, result: T) => void) => unknown,
) {
  return new Promise<T>((resolve, reject) =>
    request((error, result) => (error ? reject(error) : resolve(result))),
  );
}

/** A guest who uses plain `ssh`, in a real terminal emulator. */
export class SshGuest extends Emulator {
  exitCode: number | undefined;
  readonly closed: Promise<unknown>;

  private constructor(
    readonly client: Client,
    readonly channel: ClientChannel,
    { cols = 80, rows = 24 }: PseudoTtyOptions,
  ) {
    super(Math.min(cols, 300), Math.min(rows, 100));
    channel.setEncoding('utf8').on('data', (data: string) => this.feed(data));
    channel.on('exit', (code: number) => (this.exitCode = code));
    this.term.onData((answer) => channel.writable && channel.write(answer));
    this.closed = once(channel, 'close').then(() => this.flush());
  }

  /** Connects and opens a shell. If `name` is given, it also joins the room under that name. */
  static async connect(
    { port, code }: { port: number; code: string },
    name?: string,
    pty: PseudoTtyOptions = {},
    env: Record<string, string> = {},
  ) {
    const client = await logIn(port, code);
    const guest = await promisifyRequest<SshGuest>((done) =>
      client.shell({ term: 'xterm-256color', ...pty }, { env }, (error, channel) =>
        done(error, channel && new SshGuest(client, channel, pty)),
      ),
    );
    if (name === undefined) return guest;
    await guest.waitFor('Your name');
    guest.channel.write(`${name}\r`);
    await guest.waitFor(() => !guest.text.includes('Type it, and press Enter'));
    return guest;
  }

  /** Sends keys. Esc is sent in the kitty protocol's form, which is decoded without a delay. */
  press(keys: string) {
    for (const bytes of encodeKeys(keys)) this.channel.write(bytes === '\x1b' ? '\x1b[27u' : bytes);
  }
}
