import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../core/errors';
import { ROOM_LIMITS } from '../limits';
import type {
  ClientMessage,
  Invitation,
  LeaderCommand,
  Lobby,
  PhoneInvitation,
  RoomGameOptions,
} from '../messages';
import { parseMemberName } from '../names';
import { ThrottledAction } from '../rateLimiting';
import type { Transport } from '../Transport';
import { ClientConnection, type ConnectionHandler, INVALID_MESSAGE_REASON } from './ClientConnection';
import type { ServerGameDefinition } from './GameServer';
import { JoinHandler } from './JoinHandler';
import { type GameManagerOptions, RoomGameManager, type UpdateLog } from './RoomGameManager';
import { type ClientKind, isPresent, type Member, Roster } from './Roster';

export interface RoomOptions extends Omit<GameManagerOptions, 'announce' | 'onChange' | 'onSeatingChange'> {
  readonly invitation: Invitation;
  /** The first game starts automatically once this many people are seated. */
  readonly startsAt?: number;
  /** Called after the room has started a game, and again whenever that game changes who plays. */
  onGameStarted?(): void;
}

/**
 * The server side of a room: its members, lobby and games. It has no screen or socket, and reaches each client
 * through a `Transport`.
 */
export class Room implements ConnectionHandler {
  readonly roster: Roster = new Roster();
  readonly gameManager: RoomGameManager;
  lobby: Lobby;
  /** How a phone can reach the room, or undefined while none can. */
  phones: PhoneInvitation | undefined;
  private readonly joinHandler: JoinHandler;
  /** Limits how often a guest can change the lobby, because each change redraws every screen. */
  private readonly throttledLobbyUpdate: ThrottledAction;
  private lastConnectionId: number = 0;
  private isSyncScheduled: boolean = false;
  /** The notice about outdated clients that has been announced, while it still holds. */
  private outdatedPlayersNotice: string | undefined;
  private isLobbyStale: boolean = true;

  constructor(private readonly config: RoomOptions) {
    const announce = (text: string): void => this.joinHandler.announce(text);
    const onSeatingChange = (): void => {
      this.invalidateLobby();
      config.onGameStarted?.();
    };
    this.gameManager = new RoomGameManager(
      { ...config, announce, onChange: () => this.scheduleSync(), onSeatingChange },
      this.roster,
    );
    this.joinHandler = new JoinHandler(this.roster, this.gameManager, config.games, config.clock);
    this.throttledLobbyUpdate = new ThrottledAction(config.clock, ROOM_LIMITS.lobbyUpdates, () =>
      this.invalidateLobby(),
    );
    this.lobby = createLobby(this.lobbySources);
  }

  get log(): UpdateLog | undefined {
    return this.gameManager.log;
  }

  /** Whether any guest is connected but has not joined yet. */
  get hasPendingGuests(): boolean {
    return [...this.joinHandler.connections].some(({ member, isHost }) => !member && !isHost);
  }

  /** Accepts a client that has given the room's code, or the host's own screen. */
  addConnection(transport: Transport, isHost: boolean = false): void {
    this.connect(transport, isHost ? 'host' : 'terminal');
  }

  /** Accepts a phone that has given the room's code. */
  addPhone(transport: Transport): void {
    this.connect(transport, 'phone');
    this.scheduleSync();
  }

  /** Tells every member how a phone can reach the room, or that none can. */
  setPhoneInvitation(phones: PhoneInvitation | undefined): void {
    this.phones = phones;
    this.invalidateLobby();
  }

  /** Has the lobby rebuilt and sent. Call it after changing the roster. */
  invalidateLobby(): void {
    this.isLobbyStale = true;
    this.scheduleSync();
  }

  getLogFor(kind: ClientKind): UpdateLog | undefined {
    return this.gameManager.filterLogFor(kind, this.log);
  }

  onMessage(connection: ClientConnection, message: ClientMessage): void {
    const { joinHandler, config } = this;
    const { member } = connection;
    try {
      if (message.type === 'ping')
        connection.send({ type: 'pong', sent: message.sent, now: config.clock.now() });
      if (member) this.onMemberMessage(connection, member, message);
      else if (message.type === 'hello') joinHandler.onHello(connection, message);
      else if (message.type === 'otherVersion') joinHandler.rejectVersion(connection, message.version);
      else if (message.type !== 'ping') connection.dismiss(INVALID_MESSAGE_REASON);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      connection.send({ type: 'notice', text: error.message });
    }
    if (connection.member !== member) this.invalidateLobby();
    else if (message.type !== 'move' && message.type !== 'ping') this.throttledLobbyUpdate.request();
  }

  onDisconnect(connection: ClientConnection): void {
    const { member } = connection;
    this.joinHandler.connections.delete(connection);
    connection.member = undefined;
    if (member?.phone) Object.assign(member, { phone: 'asleep', delay: undefined });
    else if (member)
      Object.assign(member, { awaySince: this.config.clock.now(), isReady: false, delay: undefined });
    this.invalidateLobby();
  }

  close(reason: string): void {
    this.throttledLobbyUpdate.cancel();
    this.gameManager.close();
    for (const connection of [...this.joinHandler.connections]) {
      connection.sync();
      connection.dismiss(reason);
    }
  }

  private connect(transport: Transport, kind: ClientKind): void {
    this.joinHandler.connections.add(
      new ClientConnection(++this.lastConnectionId, kind, transport, this.config.clock, this),
    );
  }

  private onMemberMessage(connection: ClientConnection, member: Member, message: ClientMessage): void {
    const privileges = { isLeader: member === this.roster.leader, isHost: connection.isHost };
    switch (message.type) {
      case 'ping':
        return this.updateDelay(member, message.delay);
      case 'ready':
        return void (member.isReady = message.isReady);
      case 'sitOut':
        return void (member.isWatching = message.isWatching);
      case 'move':
        if (!this.gameManager.onMove(member, privileges, message.game, message.move))
          connection.dismiss(INVALID_MESSAGE_REASON);
        return;
      case 'order':
        if (!privileges.isLeader) throw new InputError('Only the host can do that.');
        return this.runCommand(message.order, member);
      case 'leave':
        connection.disconnect();
        return this.onLeave(member);
      default:
        return connection.dismiss(INVALID_MESSAGE_REASON);
    }
  }

  /**
   * Removes a member who has left. A player's seat stays reserved during a game, because they may have quit by
   * accident. A seat that a phone gives up goes back to the host's keyboard, where any phone can take it.
   */
  private onLeave(member: Member): void {
    const isInGame = this.gameManager.isPlaying && this.log?.findSeat(member.id) !== undefined;
    const isSeatedByHost = member.phone !== undefined && !member.isAddedByPhone;
    if (!isInGame && !isSeatedByHost) this.roster.remove(member);
    else if (member.phone) member.phone = member.key = undefined;
  }

  private runCommand(command: LeaderCommand, leader: Member): void {
    const { roster, gameManager, joinHandler } = this;
    const member = 'member' in command ? roster.members.find(({ id }) => id === command.member) : undefined;
    switch (command.do) {
      case 'choose':
        return gameManager.selectGame(command.game, command.options);
      case 'addBot':
        return roster.addBot();
      case 'addLocal':
        return void roster.add(parseMemberName(command.name), 'local');
      case 'shift':
        return member && roster.moveSeat(member, command.by);
      case 'remove':
        if (!member || member === leader) return;
        joinHandler.dismissRemoved(member);
        roster.remove(member);
        return gameManager.vacateSeat(member);
      case 'answer':
        return joinHandler.answerSeatRequest(command.knock, command.isLetIn);
      case 'lock':
        return void (joinHandler.isLocked = command.isLocked);
      case 'start':
        return this.startGame();
      case 'stop':
        return gameManager.endGame();
    }
  }

  private startGame(): void {
    this.gameManager.start();
    this.config.onGameStarted?.();
  }

  /** Records a member's round-trip time. Small changes are ignored, because each change redraws every lobby. */
  private updateDelay(member: Member, delay: number | undefined): void {
    const previous = member.delay ?? -Infinity;
    if (delay === undefined || Math.abs(delay - previous) <= 10 + delay / 5) return;
    member.delay = delay;
    this.throttledLobbyUpdate.request();
  }

  /** Schedules one `sync` for all the changes that happen together. */
  private scheduleSync(): void {
    if (!this.isSyncScheduled) queueMicrotask(() => this.sync());
    this.isSyncScheduled = true;
  }

  /** Rebuilds the lobby if it is stale, and sends every client what is new. */
  private sync(): void {
    const { roster, gameManager, config } = this;
    if (this.isLobbyStale || gameManager.isPlaying !== this.lobby.isPlaying) {
      roster.removeAwaySince(config.clock.now() - ROOM_LIMITS.absenceMs);
      this.joinHandler.cancelStaleSeatRequests();
      const people = roster.getPlayersFor(gameManager.selectedGame).filter(({ kind }) => kind !== 'bot');
      const notice = gameManager.outdatedPlayersNotice;
      if (notice && notice !== this.outdatedPlayersNotice) this.joinHandler.announce(notice);
      this.outdatedPlayersNotice = notice;
      if (!notice && people.length >= (this.startsAt ?? Infinity)) this.startGame();
      this.setLobby(createLobby(this.lobbySources));
    }
    this.isSyncScheduled = this.isLobbyStale = false;
    for (const connection of this.joinHandler.connections) connection.sync();
  }

  private setLobby(lobby: Lobby): void {
    const { leader } = this.lobby;
    if (leader !== null && leader !== lobby.leader) this.joinHandler.notifyLeader('You lead the room now.');
    if (!isDeepStrictEqual(lobby, this.lobby)) this.lobby = lobby;
  }

  private get startsAt(): number | undefined {
    const { hasStarted, selectedGame } = this.gameManager;
    const { startsAt } = this.config;
    return hasStarted || startsAt === undefined ? undefined : Math.min(startsAt, selectedGame.seats.max);
  }

  private get lobbySources(): LobbySources {
    const { roster, gameManager, joinHandler, startsAt, phones } = this;
    return { ...this.config, roster, gameManager, joinHandler, startsAt, phones };
  }
}

interface LobbySources {
  readonly invitation: Invitation;
  readonly games: readonly ServerGameDefinition[];
  readonly roster: Roster;
  readonly gameManager: RoomGameManager;
  readonly joinHandler: JoinHandler;
  readonly startsAt: number | undefined;
  readonly phones: PhoneInvitation | undefined;
}

/** Returns the state of the room that every member sees. It contains no seat keys. */
function createLobby(sources: LobbySources): Lobby {
  const { invitation, phones, games, roster, gameManager, joinHandler, startsAt } = sources;
  const seated = roster.getPlayersFor(gameManager.selectedGame);
  const members = roster.members.map((member) => {
    const { id, name, kind, isReady, isWatching, delay, phone } = member;
    const isSeated = seated.includes(member);
    return { id, name, kind, isReady, isWatching, delay, phone, isSeated, isPresent: isPresent(member) };
  });
  return {
    invitation,
    phones,
    members,
    leader: roster.leader?.id ?? null,
    game: gameManager.selectedGame.id,
    options: games.map((game) => ({
      game: game.id,
      options: gameManager.getOptions(game).map((option) => withLegacyValue(game, option)),
    })),
    isLocked: joinHandler.isLocked,
    isPlaying: gameManager.isPlaying,
    startsAt,
    knocks: joinHandler.seatRequests,
  };
}

/**
 * Returns an option as it is sent. If earlier releases would reject its value, `value` is a substitute and `exact` is
 * the real value.
 */
function withLegacyValue(
  game: ServerGameDefinition,
  option: RoomGameOptions[number],
): RoomGameOptions[number] & { exact?: unknown } {
  const value = game.getLegacyValue?.(option);
  return value === undefined ? option : { ...option, value, exact: option.value };
}
