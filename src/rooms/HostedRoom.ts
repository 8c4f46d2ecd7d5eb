import { describeError, InputError } from '../core/errors';
import { getReachability } from './address';
import { generateCode } from './codes';
import { ROOM_LIMITS, type RoomLimits } from './limits';
import type { RoomGameOptions } from './messages';
import { isSameMemberName } from './names';
import { PhoneAccess, type PhoneOptions } from './PhoneAccess';
import { RoomsFile, type SavedRoom } from './RoomsFile';
import { AccessControl } from './server/AccessControl';
import type { ResumedRoomGame } from './server/GameServer';
import { Room, type RoomOptions } from './server/Room';
import { loadHostKey } from './transport/hostKey';
import type { RemoteTerminal } from './transport/RemoteTerminal';
import { SshServer } from './transport/SshServer';

/** A stored game and the saved room that it was played in. */
export interface RoomResumeState extends ResumedRoomGame {
  readonly savedRoom: SavedRoom;
}

/** Everything that `HostedRoom.open` needs to open a room. */
export interface HostedRoomOptions extends Pick<
  RoomOptions,
  'games' | 'clock' | 'store' | 'newSeed' | 'startsAt' | 'group'
> {
  readonly code: string;
  /** The IP address to listen on. */
  readonly listen: string;
  readonly port: number;
  /** Lets phones join from the start. Their port is by default the next after the room's. */
  readonly phones?: PhoneOptions;
  /** The id of the game that is selected at first. */
  readonly game: string;
  /** The initial options of each game. */
  readonly options: readonly { readonly game: string; readonly options: RoomGameOptions }[];
  readonly limits?: RoomLimits;
  /** Runs the app for a guest who connects with plain `ssh`. */
  serveTerminal(terminal: RemoteTerminal, room: Room): void;
  warn(message: string): void;
}

/** A room together with the servers through which guests and phones reach it. */
export class HostedRoom {
  private constructor(
    readonly room: Room,
    readonly phones: PhoneAccess,
    /** The IP address that the room listens on. */
    readonly listen: string,
    private readonly server: SshServer,
  ) {}

  /** Starts listening and opens the room. With `resumeState`, the stored game continues in it. */
  static async open(config: HostedRoomOptions, resumeState?: RoomResumeState): Promise<HostedRoom> {
    const { code, listen, clock, store, limits = ROOM_LIMITS } = config;
    const hostKey = loadHostKey(store.folder);
    const accessControl = new AccessControl(code, clock, limits);
    const server = new SshServer(hostKey, {
      accessControl,
      clock,
      limits,
      onTransport: (transport) => room.addConnection(transport),
      onTerminal: (terminal) => config.serveTerminal(terminal, room),
    });
    const { address, port } = await server.listen(listen, config.port);
    const id = resumeState?.savedRoom.id ?? generateCode();
    const saveRoom = (): void => {
      const { gameManager, roster } = room;
      const nonGuests = roster.members.flatMap(({ name, kind }) =>
        kind === 'guest' ? [] : [{ name, kind }],
      );
      const { selectedGame, options } = gameManager;
      if (!selectedGame.resume || !gameManager.hasStarted) return;
      try {
        new RoomsFile(store.folder).saveRoom({
          id,
          code,
          listen,
          port,
          game: selectedGame.id,
          options,
          house: nonGuests,
          phones: phones.options,
        });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        config.warn(`This game will resume without its room. ${describeError(error)}`);
      }
    };
    const invitation = { code, port, fingerprint: hostKey.fingerprint, ...getReachability(address) };
    const room: Room = new Room({ ...config, invitation, roomId: id, onGameStarted: saveRoom });
    const phones = new PhoneAccess(room, {
      accessControl,
      limits,
      defaultPort: port + 1,
      onChange: saveRoom,
    });
    try {
      for (const { game, options } of config.options) room.gameManager.selectGame(game, options);
      room.gameManager.selectGame(config.game, resumeState?.savedRoom.options ?? []);
      for (const name of config.group?.players ?? []) room.roster.add(name, 'local').isOpenSeat = true;
      // A host who accepts any port for the room accepts any for phones too.
      if (config.phones) await phones.open(config.phones, config.port === 0);
      if (resumeState) restoreSeating(room, resumeState, clock.now());
    } catch (error) {
      await Promise.all([server.close(), phones.close()]);
      throw error;
    }
    return new HostedRoom(room, phones, listen, server);
  }

  /** Closes the room. Resolves once every guest has been notified or has timed out. */
  async close(): Promise<void> {
    this.room.close('The host has closed the room.');
    await Promise.all([this.server.close(), this.phones.close()]);
  }
}

/**
 * Restores the members of a saved room and resumes its game. A guest's seat goes to the first client to give its
 * name.
 */
function restoreSeating({ roster, gameManager }: Room, resumeState: RoomResumeState, now: number): void {
  const players = resumeState.names.map((name) => {
    const kind =
      resumeState.savedRoom.house.find((member) => isSameMemberName(member.name, name))?.kind ?? 'guest';
    const member = roster.add(name, kind);
    if (kind === 'guest' || kind === 'host') member.awaySince = now;
    return member;
  });
  gameManager.startWith(players, (context) => resumeState.createServer(context, players));
}
