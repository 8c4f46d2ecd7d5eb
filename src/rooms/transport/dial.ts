import { Client } from 'ssh2';
import { describeError, getErrorCode, InputError } from '../../core/errors';
import { type Address, placeOf } from '../address';
import { NoAnswerError, NoRoomError } from '../client/Redialler';
import { LIMITS } from '../limits';
import type { Wire } from '../Wire';
import { ChannelWire, REFUSALS, SUBSYSTEM } from './ChannelWire';
import { fingerprintOf } from './hostKey';

/** A line that is dead would never take the goodbye. */
const LAST_WORDS = 500;

/** The host is not who they were. */
export class ChangedKeyError extends InputError {}

export interface Dialled {
  readonly wire: Wire;
  readonly fingerprint: string;
  /** Resolves once the connection has gone. */
  readonly closed: Promise<void>;
}

/** Opens a wire to a room. With `known`, the code is given only to the host that has that key. */
export function dial(
  address: Address,
  known: string | undefined,
  patience: number = LIMITS.handshake + LIMITS.codeWait,
): Promise<Dialled> {
  const { code, host, port } = address;
  const place = placeOf(address);
  const client = new Client();
  const closed = new Promise<void>((resolve) => client.once('close', () => resolve()));
  let fingerprint = '';
  const hangUp = (): void => {
    client.end();
    const timer = setTimeout(() => client.destroy(), LAST_WORDS).unref();
    void closed.then(() => clearTimeout(timer));
  };
  return new Promise<Dialled>((resolve, reject) => {
    const fail = (error: Error): void => {
      timers.forEach(clearTimeout);
      client.destroy();
      reject(error);
    };
    const giveUp = (): void => {
      const reason = fingerprint
        ? `${place} stopped answering. Try again.`
        : `No answer from ${place}. Is a firewall in the way?`;
      fail(new NoAnswerError(reason));
    };
    // A room that has shown its key is there, and may be making the code wait its turn.
    const timers = [
      setTimeout(giveUp, patience),
      setTimeout(() => fingerprint || giveUp(), LIMITS.handshake),
    ];
    client.on('error', (error) => {
      const isChanged = known && fingerprint && fingerprint !== known;
      fail(
        isChanged
          ? new ChangedKeyError(`The key of ${place} has changed to ${fingerprint}.`)
          : explained(error, place),
      );
    });
    client.on('close', () => fail(new NoRoomError(`${place} hung up: the room is full, or has closed.`)));
    client.on('ready', () =>
      client.setNoDelay(true).subsys(SUBSYSTEM, (error, channel) => {
        if (error) return fail(new NoRoomError(`${place} speaks SSH, but is no room.`));
        timers.forEach(clearTimeout);
        resolve({
          wire: new ChannelWire(channel, LIMITS.roomMessageBytes, hangUp),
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
        else fail(refusalFor(methodsLeft, place));
      },
      readyTimeout: 0,
      algorithms: { compress: ['none'] },
      hostVerifier: (key: Buffer) => (fingerprint = fingerprintOf(key)) === (known ?? fingerprint),
    });
  });
}

function refusalFor(methodsLeft: readonly string[], place: string): InputError {
  return methodsLeft.includes(REFUSALS.busy)
    ? new NoAnswerError(`${place} has had too many wrong codes from your network. Try again in a minute.`)
    : new InputError(`The code is wrong for the room at ${place}.`);
}

function explained(error: Error & { level?: string }, place: string): InputError {
  const code = getErrorCode(error);
  if (code === 'ECONNREFUSED') return new NoRoomError(`No room is open at ${place}.`);
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return new NoAnswerError(`The name in ${place} cannot be found.`);
  if (error.level === 'client-socket' && code !== 'ECONNRESET' && code !== 'EPIPE')
    return new NoAnswerError(`Cannot reach ${place}: ${describeError(error)}.`);
  return new NoRoomError(`${place} hung up: it is no room, or the room is full.`);
}
