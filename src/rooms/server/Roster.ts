import { InputError } from '../../core/errors';
import { clamp } from '../../core/numbers';
import { quoteInput } from '../../text/text';
import { LIMITS } from '../limits';
import type { Kind } from '../messages';
import { isSameName } from '../names';
import type { RoomGame } from '../RoomGame';

export interface Member {
  /** Earlier arrivals have lower ones. */
  readonly id: number;
  readonly name: string;
  readonly kind: Kind;
  /** Opens their seat again. A seat of a resumed game has none until somebody gives its name. */
  key: string | undefined;
  /** Set while they are away. */
  awaySince: number | undefined;
  isReady: boolean;
  isWatching: boolean;
  delay: number | undefined;
}

export const isPresent = ({ awaySince }: Member): boolean => awaySince === undefined;

/** Who is in a room, in the order of their seats. */
export class Roster {
  members: readonly Member[] = [];
  /** The members who have a seat in the latest game. They keep it, here or not. */
  playing: readonly number[] = [];
  private lastId: number = 0;

  /** The host, or else the earliest guest who is here. */
  get leader(): Member | undefined {
    const here = this.members.filter(isPresent).sort((a, b) => a.id - b.id);
    return here.find(({ kind }) => kind === 'host') ?? here.find(({ kind }) => kind === 'guest');
  }

  /** Whether somebody who could lead is here, or has been since then. */
  hasLeaderSince(time: number): boolean {
    return this.members.some(
      ({ kind, awaySince = Infinity }) => (kind === 'host' || kind === 'guest') && awaySince > time,
    );
  }

  named(name: string): Member | undefined {
    return this.members.find((member) => isSameName(member.name, name));
  }

  /** Those who would play that game now. Nothing is staked for somebody who is away. */
  seatedFor({ seats, seatsLocals }: RoomGame): Member[] {
    return this.members
      .filter(isPresent)
      .filter(({ isWatching, kind }) => !isWatching && (seatsLocals || kind !== 'local'))
      .slice(0, seats.max);
  }

  /** Says whether there is a place for one more, if need be that of whoever has been idly away longest. */
  makePlace(): boolean {
    const [longest] = this.idlyAway.sort((a, b) => (a.awaySince ?? 0) - (b.awaySince ?? 0));
    if (this.members.length >= LIMITS.members && longest) this.remove(longest);
    return this.members.length < LIMITS.members;
  }

  add(name: string, kind: Kind): Member {
    if (this.named(name)) throw new InputError(`${quoteInput(name)} is taken. Choose another name.`);
    if (!this.makePlace()) throw new InputError('The room is full.');
    const blank = {
      key: undefined,
      awaySince: undefined,
      delay: undefined,
      isReady: false,
      isWatching: false,
    };
    const member = { id: ++this.lastId, name, kind, ...blank };
    this.members = [...this.members, member];
    return member;
  }

  addBot(): void {
    let number = 1;
    while (this.named(`Bot ${number}`)) number++;
    this.add(`Bot ${number}`, 'bot');
  }

  remove(member: Member): void {
    this.members = this.members.filter((one) => one !== member);
  }

  shift(member: Member, by: number): void {
    const to = clamp(this.members.indexOf(member) + by, 0, this.members.length - 1);
    this.members = this.members.filter((one) => one !== member).toSpliced(to, 0, member);
  }

  forgetAwaySince(time: number): void {
    for (const member of this.idlyAway) if ((member.awaySince ?? Infinity) <= time) this.remove(member);
  }

  private get idlyAway(): Member[] {
    return this.members.filter((member) => !isPresent(member) && !this.playing.includes(member.id));
  }
}
