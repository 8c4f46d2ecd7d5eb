import { Client } from 'ssh2';
import { describeError, getErrorCode, InputError } from '../../core/errors';
import { formatHostPort, type RoomAddress } from '../address';
import { NoAnswerError, NoRoomError } from '../client/Reconnector';
import { ROOM_LIMITS } from '../limits';
import type { Transport } from '../Transport';
import { ChannelTransport, LOGIN_REFUSALS, ROOM_SUBSYSTEM } from './ChannelTransport';
import { getKeyFingerprint } from './hostKey';

/** The time allowed for a clean disconnect, which would never finish on a dead connection. */
const DISCONNECT_GRACE_MS = 500;

/** Thrown when the host's SSH key differs from the key saved on an earlier visit. */
export class HostKeyChangedError extends InputError {}

/** An open SSH connection to a room. */
export interface SshClientConnection {
  readonly transport: Transport;
  readonly fingerprint: string;
  /** Resolves once the connection has closed. */
  readonly closed: Promise<void>;
}

/** Connects to a room over SSH. If `knownFingerprint` is given, the code is sent only to a host that has that key. */
export function connectSsh(
  address: RoomAddress,
  knownFingerprint: string | undefined,
  timeoutMs: number = ROOM_LIMITS.handshakeMs + ROOM_LIMITS.codeWaitMs,
): Promise<SshClientConnection> {
  const { code, host, port } = address;
  const hostPort = formatHostPort(address);
  const client = new Client();
  const closed = new Promise<void>((resolve) => client.once('close', () => resolve()));
  let fingerprint = '';
  const disconnect = (): void => {
    client.end();
    const timer = setTimeout(() => client.destroy(), DISCONNECT_GRACE_MS).unref();
    void closed.then(() => clearTimeout(timer));
  };
  return new Promise<SshClientConnection>((resolve, reject) => {
    const fail = (error: Error): void => {
      timers.forEach(clearTimeout);
      client.destroy();
      reject(error);
    };
    const onTimeout = (): void => {
      const reason = fingerprint
        ? `${hostPort} stopped answering. Try again.`
        : `No answer from ${hostPort}. Is a firewall in the way?`;
      fail(new NoAnswerError(reason));
    };
    // A host that has sent its key gets the full timeout, because its backoff may be delaying the code check.
    const timers = [
      setTimeout(onTimeout, timeoutMs),
      setTimeout(() => fingerprint || onTimeout(), ROOM_LIMITS.handshakeMs),
    ];
    client.on('error', (error) => {
      const hasKeyChanged = knownFingerprint && fingerprint && fingerprint !== knownFingerprint;
      fail(
        hasKeyChanged
          ? new HostKeyChangedError(`The key of ${hostPort} has changed to ${fingerprint}.`)
          : toConnectionError(error, hostPort),
      );
    });
    client.on('close', () => fail(new NoRoomError(`${hostPort} hung up: the room is full, or has closed.`)));
    client.on('ready', () =>
      client.setNoDelay(true).subsys(ROOM_SUBSYSTEM, (error, channel) => {
        if (error) return fail(new NoRoomError(`${hostPort} speaks SSH, but is no room.`));
        timers.forEach(clearTimeout);
        resolve({
          transport: new ChannelTransport(channel, ROOM_LIMITS.roomMessageBytes, disconnect),
          fingerprint,
          closed,
        });
      }),
    );
    client.connect({
      host,
      port,
      username: code,
      authHandler(methodsLeft, _, next) {
        if (!methodsLeft) next('none');
        else fail(toLoginError(methodsLeft, hostPort));
      },
      readyTimeout: 0,
      algorithms: { compress: ['none'] },
      hostVerifier: (key: Buffer) =>
        (fingerprint = getKeyFingerprint(key)) === (knownFingerprint ?? fingerprint),
    });
  });
}

function toLoginError(methodsLeft: readonly string[], hostPort: string): InputError {
  return methodsLeft.includes(LOGIN_REFUSALS.busy)
    ? new NoAnswerError(`${hostPort} has had too many wrong codes from your network. Try again in a minute.`)
    : new InputError(`The code is wrong for the room at ${hostPort}.`);
}

function toConnectionError(error: Error & { level?: string }, hostPort: string): InputError {
  const code = getErrorCode(error);
  if (code === 'ECONNREFUSED') return new NoRoomError(`No room is open at ${hostPort}.`);
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return new NoAnswerError(`The name in ${hostPort} cannot be found.`);
  if (error.level === 'client-socket' && code !== 'ECONNRESET' && code !== 'EPIPE')
    return new NoAnswerError(`Cannot reach ${hostPort}: ${describeError(error)}.`);
  return new NoRoomError(`${hostPort} hung up: it is no room, or the room is full.`);
}
