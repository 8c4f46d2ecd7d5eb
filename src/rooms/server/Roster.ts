import { InputError } from '../../core/errors';
import { clamp } from '../../core/numbers';
import { quoteInput } from '../../text/text';
import { ROOM_LIMITS } from '../limits';
import { isMemberConnected, type LobbyMember, type MemberKind } from '../messages';
import { isSameMemberName } from '../names';
import type { RoomGame } from '../RoomGame';

/** What is at the other end of a connection: the host's own screen, a guest's terminal or a phone. */
export type ClientKind = 'host' | 'terminal' | 'phone';

/** A person or bot in a room, whether connected or not. */
export interface Member {
  /** Members who joined earlier have lower ids. */
  readonly id: number;
  readonly name: string;
  /** A guest who comes back on a phone becomes `local`. */
  kind: MemberKind;
  /** The key that reclaims this seat. A seat in a resumed game has no key until a client joins under its name. */
  key: string | undefined;
  /** The time at which the member disconnected, or undefined while they are present. */
  awaySince: number | undefined;
  isReady: boolean;
  isWatching: boolean;
  /** The member's round-trip time, in milliseconds. */
  delay: number | undefined;
  /** The games' features that the member's client knows, or undefined if the member has no client. */
  features?: readonly string[];
  /** Whether this is a group's seat at the host's keyboard, which the first client to give its name takes over. */
  isOpenSeat?: boolean;
  /** Set if a phone holds this seat. Its member is `local`, and so stays present while the phone sleeps. */
  phone?: LobbyMember['phone'];
  /** Whether the name was typed on a phone, and not seated by the host. */
  isAddedByPhone?: boolean;
}

export const isPresent = ({ awaySince }: Member): boolean => awaySince === undefined;

/** Returns whether a member can follow one of a game's features. A member without a client can follow any. */
export function knowsFeature({ features }: Member, feature: string): boolean {
  return features?.includes(feature) ?? true;
}

/** Returns whether a client is connected as this member. */
export function isConnected(member: Member): boolean {
  return isMemberConnected({ kind: member.kind, phone: member.phone, isPresent: isPresent(member) });
}

/** The members of a room, in seat order. */
export class Roster {
  members: readonly Member[] = [];
  /** The ids of the members who have a seat in the latest game. They stay in the room even while they are away. */
  playerIds: readonly number[] = [];
  private lastId: number = 0;

  /** The connected member who controls the room: the host, or else the earliest guest, or else the earliest phone. */
  get leader(): Member | undefined {
    const connected = this.members.filter(isConnected).sort((a, b) => a.id - b.id);
    const findKind = (wanted: MemberKind): Member | undefined =>
      connected.find(({ kind }) => kind === wanted);
    return findKind('host') ?? findKind('guest') ?? findKind('local');
  }

  /** Returns whether a phone is awake, or the host or any guest has been present at some point after `time`. */
  hasHadLeaderSince(time: number): boolean {
    return this.members.some(
      ({ kind, phone, awaySince = Infinity }) =>
        phone === 'awake' || ((kind === 'host' || kind === 'guest') && awaySince > time),
    );
  }

  /** Returns whether the client of every member who is present knows a feature. */
  isKnownToAll(feature: string): boolean {
    return this.members.filter(isPresent).every((member) => knowsFeature(member, feature));
  }

  findByName(name: string): Member | undefined {
    return this.members.find((member) => isSameMemberName(member.name, name));
  }

  /**
   * Returns the members who would play if the game started now. Absent members are left out, so nothing is staked for
   * them.
   */
  getPlayersFor({ seats, allowsLocalPlayers }: RoomGame): Member[] {
    return this.members
      .filter(isPresent)
      .filter(({ isWatching, kind }) => !isWatching && (allowsLocalPlayers || kind !== 'local'))
      .slice(0, seats.max);
  }

  /**
   * Returns whether one more member fits. In a full room, it first removes the non-player who has been away longest.
   */
  makeSpace(): boolean {
    const [longestAway] = this.absentNonPlayers.sort((a, b) => (a.awaySince ?? 0) - (b.awaySince ?? 0));
    if (this.members.length >= ROOM_LIMITS.members && longestAway) this.remove(longestAway);
    return this.members.length < ROOM_LIMITS.members;
  }

  add(name: string, kind: MemberKind): Member {
    if (this.findByName(name)) throw new InputError(`${quoteInput(name)} is taken. Choose another name.`);
    if (!this.makeSpace()) throw new InputError('The room is full.');
    const defaults = {
      key: undefined,
      awaySince: undefined,
      delay: undefined,
      isReady: false,
      isWatching: false,
    };
    const member = { id: ++this.lastId, name, kind, ...defaults };
    this.members = [...this.members, member];
    return member;
  }

  addBot(): void {
    let number = 1;
    while (this.findByName(`Bot ${number}`)) number++;
    this.add(`Bot ${number}`, 'bot');
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
  }

  moveSeat(member: Member, offset: number): void {
    const index = clamp(this.members.indexOf(member) + offset, 0, this.members.length - 1);
    this.members = this.members.filter((other) => other !== member).toSpliced(index, 0, member);
  }

  /** Removes the non-players who have been away since `time` or longer. */
  removeAwaySince(time: number): void {
    for (const member of this.absentNonPlayers)
      if ((member.awaySince ?? Infinity) <= time) this.remove(member);
  }

  private get absentNonPlayers(): Member[] {
    return this.members.filter((member) => !isPresent(member) && !this.playerIds.includes(member.id));
  }
}
