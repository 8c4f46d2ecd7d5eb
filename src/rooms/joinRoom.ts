import type { Clock } from '../core/clock';
import { InputError } from '../core/errors';
import type { GameStore } from '../storage/GameStore';
import { formatHostPort, type RoomAddress } from './address';
import type { ClientGameDefinition } from './client/GameClient';
import { RoomClient } from './client/RoomClient';
import { ROOM_LIMITS } from './limits';
import { isSameMemberName } from './names';
import { type RoomsData, RoomsFile } from './RoomsFile';
import { connectSsh } from './transport/connectSsh';

/**
 * The timeouts of the first attempts to reconnect. They are short, because a match does not wait long for a player.
 * Later attempts get longer, because the room may be delaying its answers.
 */
const RECONNECT_TIMEOUTS_MS = [3000, 3000, 6000];

export interface JoinRoomOptions {
  readonly address: RoomAddress;
  readonly games: readonly ClientGameDefinition[];
  readonly clock: Clock;
  readonly store: GameStore;
  /** Whether to accept a host key that differs from the saved key. */
  readonly trustsNewKey?: boolean;
}

/** A connection to a room on another machine. */
export interface JoinedRoom {
  readonly client: RoomClient;
  /** Set if the saved host keys could not be read, so that this host's key was accepted unchecked. */
  readonly warning: string | undefined;
  /** Resolves once the current connection has closed. */
  readonly waitForClose: () => Promise<void>;
}

/** Connects to a room on another machine. The host's key is saved on first joining, and checked on later visits. */
export async function joinRoom({
  address,
  games,
  clock,
  store,
  trustsNewKey,
}: JoinRoomOptions): Promise<JoinedRoom> {
  const [roomsFile, hostPort] = [new RoomsFile(store.folder), formatHostPort(address)];
  const { hosts, seats, problem } = readSavedKeys(roomsFile);
  const knownFingerprint = hosts.find((entry) => entry.place === hostPort)?.fingerprint;
  let connection = await connectSsh(address, trustsNewKey ? undefined : knownFingerprint);
  const { fingerprint } = connection;
  let attempts = 0;
  /** Reports a failed write as a notice, so that a guest with a read-only disk can still play. */
  const trySave = (write: () => void): void => {
    try {
      if (!problem) write();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      client.onNotice(error.message);
    }
  };
  const client: RoomClient = new RoomClient({
    games,
    clock,
    transport: connection.transport,
    async reconnect() {
      connection = await connectSsh(
        address,
        fingerprint,
        RECONNECT_TIMEOUTS_MS.at(attempts++) ?? ROOM_LIMITS.handshakeMs,
      );
      attempts = 0;
      return connection.transport;
    },
    saveReplay: (replay) => store.addFinishedGame(replay),
    seatKeys: {
      find: (name) =>
        seats.findLast((entry) => entry.place === hostPort && isSameMemberName(entry.name, name))?.key,
      save: (name, key) =>
        trySave(() => {
          if (fingerprint !== knownFingerprint) roomsFile.saveHostKey(hostPort, fingerprint);
          roomsFile.saveSeatKey(hostPort, name, key);
        }),
    },
  });
  const warning = problem && `The host's key could not be checked. ${problem}`;
  return { client, warning, waitForClose: () => connection.closed };
}

/**
 * Returns the saved host keys and seat keys. If the file cannot be read, both lists are empty and `problem` says why.
 */
function readSavedKeys(
  roomsFile: RoomsFile,
): Pick<RoomsData, 'hosts' | 'seats'> & { readonly problem?: string } {
  try {
    return roomsFile.read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { hosts: [], seats: [], problem: error.message };
  }
}
