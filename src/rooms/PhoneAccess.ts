import { InputError } from '../core/errors';
import { formatHostPort, getReachability, PORT_RANGE } from './address';
import type { RoomLimits } from './limits';
import type { PhoneInvitation } from './messages';
import type { AccessControl } from './server/AccessControl';
import type { Room } from './server/Room';
import type { WebServer } from './transport/WebServer';

/** Where phones reach a room. */
export interface PhoneOptions {
  /** The IP address to listen on. */
  readonly listen: string;
  readonly port?: number;
  /** The address of a tunnel or proxy that leads to the port. It ends in a slash. */
  readonly publicUrl?: string;
}

export interface PhoneAccessConfig {
  readonly accessControl: AccessControl;
  readonly limits: RoomLimits;
  readonly defaultPort: number;
  /** Called after the host has turned phones on or off. */
  onChange(): void;
}

/** Turns a room's web server on and off. The server's code is not loaded until it is first turned on. */
export class PhoneAccess {
  /** The options in use, or undefined while phones are off. */
  options: (PhoneOptions & { readonly port: number }) | undefined;
  private server: WebServer | undefined;
  private lastTask: Promise<void> = Promise.resolve();

  constructor(
    private readonly room: Room,
    private readonly config: PhoneAccessConfig,
  ) {}

  get invitation(): PhoneInvitation | undefined {
    return this.room.phones;
  }

  /**
   * Starts listening, in place of any earlier address. Throws an `InputError` if it cannot. With `acceptsAnyPort`, a
   * free port is used if the default port cannot be.
   */
  open(options: PhoneOptions, acceptsAnyPort: boolean): Promise<void> {
    return this.enqueue(async () => {
      await this.stopServer();
      try {
        await this.listen(options, options.port ?? this.config.defaultPort);
      } catch (error) {
        if (!(error instanceof InputError) || !acceptsAnyPort || options.port !== undefined) throw error;
        await this.listen(options, 0);
      }
      this.config.onChange();
    });
  }

  /** Stops listening. The phones keep their seats, and come back if `open` is called again. */
  async turnOff(): Promise<void> {
    await this.close();
    this.config.onChange();
  }

  /** Stops listening without reporting a change, because the room is closing and may be reopened as it was. */
  close(): Promise<void> {
    return this.enqueue(() => this.stopServer());
  }

  /** Runs `task` after the earlier tasks, so that keys pressed quickly cannot leave two servers listening. */
  private enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.lastTask.then(task);
    this.lastTask = done.catch(() => undefined);
    return done;
  }

  private async listen(options: PhoneOptions, wantedPort: number): Promise<void> {
    const { room, config } = this;
    if (wantedPort > PORT_RANGE.max) throw new InputError('Choose a port for phones with --web-port.');
    const { WebServer } = require('./transport/WebServer') as typeof import('./transport/WebServer');
    const server = new WebServer({
      ...config,
      publicUrl: options.publicUrl,
      onTransport: (transport) => room.addPhone(transport),
    });
    const { address, port } = await server.listen(options.listen, wantedPort);
    [this.server, this.options] = [server, { ...options, port }];
    room.setPhoneInvitation(
      createPhoneInvitation(room.lobby.invitation.code, address, port, options.publicUrl),
    );
  }

  private async stopServer(): Promise<void> {
    const { server } = this;
    this.server = this.options = undefined;
    this.room.setPhoneInvitation(undefined);
    await server?.close();
  }
}

/** Returns the invitation for phones. The code follows a `#`, so it appears in no request and in no proxy's log. */
function createPhoneInvitation(
  code: string,
  address: string,
  port: number,
  publicUrl: string | undefined,
): PhoneInvitation {
  if (publicUrl) return { url: `${publicUrl}#${code}`, otherHosts: [], isLocal: false };
  const {
    hosts: [host, ...otherHosts],
    isLocal,
  } = getReachability(address);
  return { url: `http://${formatHostPort({ host, port })}/#${code}`, otherHosts, isLocal };
}
