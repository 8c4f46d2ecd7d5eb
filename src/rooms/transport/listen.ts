import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { describeError, getErrorCode, InputError } from '../../core/errors';
import { quoteInput } from '../../text/text';

/**
 * Makes a server listen, and returns the address and port in use. Throws an `InputError` if it cannot listen, with
 * `portTakenMessage` if the port is in use.
 */
export async function startListening(
  server: Server,
  host: string,
  port: number,
  portTakenMessage: string,
): Promise<AddressInfo> {
  try {
    await once(server.listen({ host, port }), 'listening');
  } catch (error) {
    const isPortTaken = getErrorCode(error) === 'EADDRINUSE';
    throw new InputError(isPortTaken ? portTakenMessage : describeListenError(error, host, port), {
      cause: error,
    });
  }
  // A failed accept, as when file handles run out, must affect only that connection.
  server.on('error', () => undefined);
  return server.address() as AddressInfo;
}

function describeListenError(error: unknown, host: string, port: number): string {
  if (getErrorCode(error) === 'EADDRNOTAVAIL')
    return `${quoteInput(host)} is not an address of this machine.`;
  return `Cannot listen on port ${port}: ${describeError(error)}.`;
}
