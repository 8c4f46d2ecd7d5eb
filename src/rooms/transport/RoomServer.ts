import { once } from 'node:events';
import { type AddressInfo, createServer, type Server as NetServer, type Socket } from 'node:net';
import { Server, type ServerConfig } from 'ssh2';
import { describeError, getErrorCode, InputError } from '../../core/errors';
import { quoteInput } from '../../text/text';
import { Call, type Porch } from './Call';
import type { HostKey } from './hostKey';

const PROBES = 3;

/** The port that guests call. */
export class RoomServer {
  private readonly calls: Map<string, Call> = new Map();
  private readonly listener: NetServer;

  constructor(key: HostKey, porch: Porch) {
    const config: ServerConfig = {
      hostKeys: [key.secret],
      // Frames are small, and a limit on bytes would mean little if they could be inflated.
      algorithms: { compress: ['none'] },
      keepaliveInterval: porch.limits.silence / PROBES,
      keepaliveCountMax: PROBES - 1,
    };
    const ssh = new Server(config, (connection, { ip, port }) => {
      connection.on('error', () => undefined);
      this.calls.get(`${ip} ${port}`)?.answer(connection);
    });
    // The socket is ours first, because ssh2 shows nothing of a caller who has yet to speak.
    this.listener = createServer({ noDelay: true }, (socket: Socket) => {
      const caller = `${socket.remoteAddress} ${socket.remotePort}`;
      this.calls.set(caller, new Call(socket, porch));
      socket.once('close', () => this.calls.delete(caller));
      if (!socket.destroyed) ssh.injectSocket(socket);
    });
  }

  async listen(host: string, port: number): Promise<AddressInfo> {
    try {
      await once(this.listener.listen({ host, port }), 'listening');
    } catch (error) {
      throw new InputError(whyNot(error, host, port));
    }
    // A failed accept, as when file handles run out, costs that caller alone.
    this.listener.on('error', () => undefined);
    return this.listener.address() as AddressInfo;
  }

  /** Resolves once every caller has gone. */
  close(): Promise<void> {
    const closed = new Promise<void>((resolve) => this.listener.close(() => resolve()));
    for (const call of this.calls.values()) call.close();
    return closed;
  }
}

function whyNot(error: unknown, host: string, port: number): string {
  const code = getErrorCode(error);
  if (code === 'EADDRINUSE') return `Port ${port} is taken by another program. Choose another port.`;
  if (code === 'EADDRNOTAVAIL') return `${quoteInput(host)} is not an address of this machine.`;
  return `Cannot listen on port ${port}: ${describeError(error)}.`;
}
