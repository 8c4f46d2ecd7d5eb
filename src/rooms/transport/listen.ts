import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { describeError, getErrorCode, InputError } from '../../core/errors';
import { quoteInput } from '../../text/text';

/** Makes a server listen, and returns the address and port in use. Throws an `InputError` if it cannot listen. */
export async function startListening(server: Server, host: string, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen({ host, port }), 'listening');
  } catch (error) {
    throw new InputError(describeListenError(error, host, port), { cause: error });
  }
  // A failed accept, as when file handles run out, must affect only that connection.
  server.on('error', () => undefined);
  return server.address() as AddressInfo;
}

function describeListenError(error: unknown, host: string, port: number): string {
  const code = getErrorCode(error);
  if (code === 'EADDRINUSE') return `Port ${port} is taken by another program. Choose another port.`;
  if (code === 'EADDRNOTAVAIL') return `${quoteInput(host)} is not an address of this machine.`;
  return `Cannot listen on port ${port}: ${describeError(error)}.`;
}
