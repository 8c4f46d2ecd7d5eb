import type { Clock } from '../../core/clock';
import { InputError } from '../../core/errors';
import { quoteInput } from '../../text/text';
import { isSameCode, newCode } from '../code';
import { LIMITS } from '../limits';
import { type Hello, type Lobby, PROTOCOL } from '../messages';
import { parseName } from '../names';
import type { Programme } from './Programme';
import { isPresent, type Member, type Roster } from './Roster';
import type { Visitor } from './Visitor';

/** Who gets in, and into whose seat. */
export class Door {
  isLocked: boolean = false;
  readonly visitors: Set<Visitor> = new Set();

  constructor(
    private readonly roster: Roster,
    private readonly programme: Programme,
    private readonly rules: string,
    private readonly clock: Clock,
  ) {}

  get knocks(): Lobby['knocks'] {
    return [...this.visitors].flatMap(({ id, knock }) => (knock ? [{ id, name: knock.name }] : []));
  }

  visitorOf(member: Member | undefined): Visitor | undefined {
    return member && [...this.visitors].find((visitor) => visitor.member === member);
  }

  announce(text: string): void {
    for (const visitor of this.visitors) if (visitor.member) visitor.send({ type: 'notice', text });
  }

  tellLeader(text: string): void {
    this.visitorOf(this.roster.leader)?.send({ type: 'notice', text });
  }

  turnAwayStranger(visitor: Visitor, version: number, rules: string = ''): void {
    const ours = rules ? `rules ${this.rules}` : `version ${PROTOCOL}`;
    const theirs = rules ? quoteInput(rules) : String(version);
    visitor.dismiss(
      `The versions differ: the room has ${ours}, and you have ${theirs}. Update, or use ssh.`,
      true,
    );
  }

  greet(visitor: Visitor, hello: Hello): void {
    if (hello.rules !== this.rules) return this.turnAwayStranger(visitor, hello.version, hello.rules || '?');
    const isAskingAgain = visitor.knock !== undefined;
    [visitor.hello, visitor.knock] = [hello, undefined];
    try {
      const name = parseName(hello.name);
      const member = this.roster.named(name);
      if (member?.kind === 'guest') this.claim(visitor, member, hello, isAskingAgain);
      else if (member?.kind === 'host' && visitor.isHost) this.seat(visitor, member);
      else this.enrol(visitor, name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      visitor.send({ type: 'refused', reason: error.message, isKept: false });
    }
  }

  /** The leader's word on a knock. */
  answer(id: number, isLetIn: boolean): void {
    const visitor = [...this.visitors].find((one) => one.id === id);
    if (!visitor?.knock) return;
    if (!isLetIn) return this.refuse(visitor, 'The host keeps that seat. Choose another name.');
    visitor.knock.key = undefined;
    this.seat(visitor, visitor.knock);
  }

  /** Ends every wait for a seat that is no longer there to be had. */
  callOffKnocks(): void {
    for (const visitor of this.visitors) {
      const { knock } = visitor;
      if (knock && isPresent(knock))
        this.refuse(visitor, `${quoteInput(knock.name)} is back. Choose another name.`);
      else if (knock && !this.roster.members.includes(knock))
        this.refuse(visitor, 'That seat is no longer kept. Give the name again.');
    }
  }

  private enrol(visitor: Visitor, name: string): void {
    // Otherwise a room without a host could stay locked for ever.
    this.isLocked &&= this.roster.hasLeaderSince(this.clock.now() - LIMITS.absence);
    if (this.isLocked) visitor.dismiss('The room is locked. Ask the host to open it.', true);
    else if (!this.roster.makePlace()) visitor.dismiss(`The room is full: it holds ${LIMITS.members}.`, true);
    else this.seat(visitor, this.roster.add(name, visitor.isHost ? 'host' : 'guest'));
  }

  private claim(visitor: Visitor, member: Member, { key, back }: Hello, isAskingAgain: boolean): void {
    const hasKey = member.key === undefined || (key !== undefined && isSameCode(key, member.key));
    // A guest may notice before the room does that their old line is dead.
    if (hasKey && (back || !isPresent(member))) return this.seat(visitor, member);
    if (isPresent(member))
      return this.refuse(visitor, `${quoteInput(member.name)} is taken. Choose another name.`);
    visitor.knock = member;
    const reason = [
      key && 'That key does not fit.',
      `The seat of ${quoteInput(member.name)} is kept for them.`,
      !this.roster.leader && 'Nobody is here to let you in: give its key, or another name.',
    ];
    visitor.send({ type: 'refused', reason: reason.filter(Boolean).join(' '), isKept: true });
    if (!isAskingAgain)
      this.tellLeader(`Someone asks for the seat of ${quoteInput(member.name)}. Answer in the lobby.`);
  }

  private refuse(visitor: Visitor, reason: string): void {
    visitor.knock = undefined;
    visitor.send({ type: 'refused', reason, isKept: false });
  }

  private seat(visitor: Visitor, member: Member): void {
    this.visitorOf(member)?.dismiss('You have come in again from somewhere else.');
    member.awaySince = undefined;
    member.key ??= newCode();
    visitor.send({ type: 'welcome', member: member.id, key: member.key, now: this.clock.now() });
    visitor.enter(member, this.programme.feedWith(visitor.hello?.back?.game));
  }
}
