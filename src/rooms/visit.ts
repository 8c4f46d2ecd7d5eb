import type { Clock } from '../core/clock';
import { InputError } from '../core/errors';
import type { GameStore } from '../storage/GameStore';
import { type Address, placeOf } from './address';
import type { ClientGame } from './client/ClientGame';
import { RoomClient } from './client/RoomClient';
import { LIMITS } from './limits';
import { isSameName } from './names';
import { Notebook, type Notes } from './notebook';
import { dial } from './transport/dial';

/** Each try is short at first, because a match waits only so long. A room may be slowing its answers, though. */
const REDIAL_PATIENCE = [3000, 3000, 6000];

export interface VisitPlan {
  readonly address: Address;
  readonly games: readonly ClientGame[];
  readonly clock: Clock;
  readonly store: GameStore;
  /** Takes the host's key even if it is not the one that is remembered. */
  readonly trustsNewKey?: boolean;
}

export interface Visit {
  readonly client: RoomClient;
  /** Set if the saved host keys could not be read, so that this host's was taken on trust. */
  readonly warning: string | undefined;
  /** Resolves once the present connection has gone. */
  readonly closed: () => Promise<void>;
}

/** Calls a room on another machine. The host's key is remembered from the first call. */
export async function visit({ address, games, clock, store, trustsNewKey }: VisitPlan): Promise<Visit> {
  const [notebook, place] = [new Notebook(store.folder), placeOf(address)];
  const { hosts, seats, problem } = readNotes(notebook);
  const known = hosts.find((one) => one.place === place)?.fingerprint;
  let line = await dial(address, trustsNewKey ? undefined : known);
  const { fingerprint } = line;
  let tries = 0;
  /** A guest whose disk is read-only can still play. */
  const note = (write: () => void): void => {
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
    wire: line.wire,
    async redial() {
      line = await dial(address, fingerprint, REDIAL_PATIENCE.at(tries++) ?? LIMITS.handshake);
      tries = 0;
      return line.wire;
    },
    keep: (replay) => store.addFinishedGame(replay),
    keyring: {
      find: (name) => seats.findLast((one) => one.place === place && isSameName(one.name, name))?.key,
      add: (name, key) =>
        note(() => {
          if (fingerprint !== known) notebook.keepHost(place, fingerprint);
          notebook.keepSeat(place, name, key);
        }),
    },
  });
  const warning = problem && `The host's key could not be checked. ${problem}`;
  return { client, warning, closed: () => line.closed };
}

/** Returns what is remembered of earlier visits. If the file cannot be read, that is nothing, and `problem` says why. */
function readNotes(notebook: Notebook): Pick<Notes, 'hosts' | 'seats'> & { readonly problem?: string } {
  try {
    return notebook.read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { hosts: [], seats: [], problem: error.message };
  }
}
