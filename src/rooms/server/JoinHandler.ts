import type { Clock } from '../../core/clock';
import { InputError } from '../../core/errors';
import { quoteInput } from '../../text/text';
import { generateCode, isSameCode } from '../codes';
import { ROOM_LIMITS } from '../limits';
import { FINAL_BYES, type HelloMessage, type Lobby, PROTOCOL_VERSION } from '../messages';
import { checkSingleName, parseMemberName } from '../names';
import { formatRulesVersions, type RoomGame } from '../RoomGame';
import type { ClientConnection } from './ClientConnection';
import type { RoomGameManager } from './RoomGameManager';
import { isConnected, type Member, type Roster } from './Roster';

const LOCKED_REASON = 'The room is locked. Ask the host to open it.';

/**
 * Decides which member each connection becomes. It checks versions, names, seat keys and the lock, and passes
 * requests for a reserved seat to the leader.
 */
export class JoinHandler {
  isLocked: boolean = false;
  /** All open connections, including those that have not joined yet. */
  readonly connections: Set<ClientConnection> = new Set();
  /** The keys of the phones that the leader has removed. A phone that was asleep would otherwise join again. */
  private readonly revokedKeys: Set<string> = new Set();

  constructor(
    private readonly roster: Roster,
    private readonly gameManager: RoomGameManager,
    private readonly games: readonly RoomGame[],
    private readonly clock: Clock,
  ) {}

  get seatRequests(): Lobby['knocks'] {
    return [...this.connections].flatMap(({ id, requestedSeat }) =>
      requestedSeat ? [{ id, name: requestedSeat.name }] : [],
    );
  }

  findConnection(member: Member | undefined): ClientConnection | undefined {
    return member && [...this.connections].find((connection) => connection.member === member);
  }

  /** Sends a notice to every connected member. */
  announce(text: string): void {
    for (const connection of this.connections)
      if (connection.member) connection.send({ type: 'notice', text });
  }

  notifyLeader(text: string): void {
    this.findConnection(this.roster.leader)?.send({ type: 'notice', text });
  }

  /** Disconnects a client whose protocol version differs or, if `rulesVersions` is given, whose game rules differ. */
  rejectVersion(connection: ClientConnection, version: number, rulesVersions: string = ''): void {
    const serverVersion = rulesVersions
      ? `rules ${formatRulesVersions(this.games)}`
      : `version ${PROTOCOL_VERSION}`;
    const clientVersion = rulesVersions ? quoteInput(rulesVersions) : String(version);
    connection.dismiss(
      `The versions differ: the room has ${serverVersion}, and you have ${clientVersion}. Update, or use ssh.`,
      true,
    );
  }

  /** Handles a request to join, as a new member or as a returning member of that name. */
  onHello(connection: ClientConnection, hello: HelloMessage): void {
    if (!this.hasSameRules(connection, hello))
      return this.rejectVersion(connection, hello.version, hello.rules || '?');
    if (hello.key && this.revokedKeys.has(hello.key)) return connection.dismiss(FINAL_BYES.removed);
    const isRepeatRequest = connection.requestedSeat !== undefined;
    [connection.hello, connection.requestedSeat] = [hello, undefined];
    try {
      // A name that was seated at a local table may be longer than a new name may be.
      const name = this.roster.findByName(hello.name)?.name ?? parseMemberName(hello.name);
      const member = this.roster.findByName(name);
      if (member?.isOpenSeat && !this.isLocked) this.takeOverSeat(connection, member);
      else if (member?.kind === 'guest' || (member?.kind === 'local' && connection.kind === 'phone'))
        this.reclaimSeat(connection, member, hello, isRepeatRequest);
      else if (member?.kind === 'host' && connection.isHost) this.assignSeat(connection, member);
      else this.addMember(connection, name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      connection.send({ type: 'refused', reason: error.message, isKept: false });
    }
  }

  /** Applies the leader's answer to a request for a reserved seat. A granted seat gets a new key. */
  answerSeatRequest(id: number, isGranted: boolean): void {
    const connection = [...this.connections].find((candidate) => candidate.id === id);
    if (!connection?.requestedSeat) return;
    if (!isGranted) return this.refuse(connection, 'The host keeps that seat. Choose another name.');
    connection.requestedSeat.key = undefined;
    this.assignSeat(connection, connection.requestedSeat);
  }

  /** Disconnects a member whom the leader has removed. */
  dismissRemoved(member: Member): void {
    if (member.phone && member.key) this.revokedKeys.add(member.key);
    this.findConnection(member)?.dismiss(FINAL_BYES.removed);
  }

  /** Refuses every request for a seat whose owner has returned or has been removed. */
  cancelStaleSeatRequests(): void {
    for (const connection of this.connections) {
      const { requestedSeat } = connection;
      if (requestedSeat && isConnected(requestedSeat))
        this.refuse(connection, `${quoteInput(requestedSeat.name)} is back. Choose another name.`);
      else if (requestedSeat && !this.roster.members.includes(requestedSeat))
        this.refuse(connection, 'That seat is no longer kept. Give the name again.');
    }
  }

  /** Returns whether a client has the room's version of every game. A phone needs only those that it is sent. */
  private hasSameRules({ kind }: ClientConnection, { rules }: HelloMessage): boolean {
    if (kind !== 'phone') return rules === formatRulesVersions(this.games);
    return rules === formatRulesVersions(this.games.filter(({ allowsLocalPlayers }) => allowsLocalPlayers));
  }

  private addMember(connection: ClientConnection, name: string): void {
    // Earlier releases let a terminal's guest have a comma in their name, so only phones are checked.
    if (connection.kind === 'phone') checkSingleName(name);
    // Unlocks a room whose possible leaders have all been away for long, or it could stay locked for ever.
    this.isLocked &&= this.roster.hasHadLeaderSince(this.clock.now() - ROOM_LIMITS.absenceMs);
    if (this.isLocked) connection.dismiss(LOCKED_REASON, true);
    else if (!this.roster.makeSpace())
      connection.dismiss(`The room is full: it holds ${ROOM_LIMITS.members}.`, true);
    else {
      const member = this.roster.add(name, connection.isHost ? 'host' : 'guest');
      member.isAddedByPhone = connection.kind === 'phone';
      // A host who has seated a group under other names only keeps its score.
      member.isWatching = connection.isHost && this.roster.members.some(({ isOpenSeat }) => isOpenSeat);
      this.assignSeat(connection, member);
    }
  }

  private takeOverSeat(connection: ClientConnection, member: Member): void {
    Object.assign(member, { kind: connection.isHost ? 'host' : 'guest', isOpenSeat: false });
    this.assignSeat(connection, member);
  }

  /** Gives a seat to a client that has its key, or a seat that has no key yet. Otherwise the leader is asked. */
  private reclaimSeat(
    connection: ClientConnection,
    member: Member,
    { key, back: resumeFrom }: HelloMessage,
    isRepeatRequest: boolean,
  ): void {
    if (this.isLocked && member.kind === 'local' && member.key === undefined)
      return connection.dismiss(LOCKED_REASON, true);
    const hasKey = member.key === undefined || (key !== undefined && isSameCode(key, member.key));
    // A client that reconnects, or a page that reloads, may be back before the room notices that it was gone.
    const mayReplace = resumeFrom !== undefined || connection.kind === 'phone';
    if (hasKey && (mayReplace || !isConnected(member))) return this.assignSeat(connection, member);
    if (isConnected(member))
      return this.refuse(connection, `${quoteInput(member.name)} is taken. Choose another name.`);
    connection.requestedSeat = member;
    const reason = [
      key && 'That key does not fit.',
      `The seat of ${quoteInput(member.name)} is kept for them.`,
      !this.roster.leader && 'Nobody is here to let you in: give its key, or another name.',
    ];
    connection.send({ type: 'refused', reason: reason.filter(Boolean).join(' '), isKept: true });
    if (!isRepeatRequest)
      this.notifyLeader(`Someone asks for the seat of ${quoteInput(member.name)}. Answer in the lobby.`);
  }

  private refuse(connection: ClientConnection, reason: string): void {
    connection.requestedSeat = undefined;
    connection.send({ type: 'refused', reason, isKept: false });
  }

  private assignSeat(connection: ClientConnection, member: Member): void {
    this.findConnection(member)?.dismiss(FINAL_BYES.replaced);
    member.awaySince = undefined;
    // The host serves a phone its page, so a phone knows every feature.
    if (connection.kind === 'phone')
      Object.assign(member, { kind: 'local', phone: 'awake', features: undefined });
    else member.features = connection.hello?.features ?? [];
    member.key ??= generateCode();
    connection.send({ type: 'welcome', member: member.id, key: member.key, now: this.clock.now() });
    const followedLog = this.gameManager.findLog(connection.hello?.back?.game);
    connection.setMember(member, this.gameManager.filterLogFor(connection.kind, followedLog));
  }
}
