import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../core/errors';
import { LIMITS } from '../limits';
import type { Invitation, Lobby, Order, ToRoom } from '../messages';
import { parseName } from '../names';
import { Pacer } from '../Pacer';
import { rulesOf } from '../RoomGame';
import type { Wire } from '../Wire';
import { Door } from './Door';
import type { Feed } from './Feed';
import { describeLobby, type LobbyParts } from './lobby';
import { type Premises, Programme } from './Programme';
import { type Member, Roster } from './Roster';
import { NONSENSE, type Reception, Visitor } from './Visitor';

export interface RoomPlan extends Omit<Premises, 'announce' | 'onChange'> {
  readonly invitation: Invitation;
  /** The first game starts by itself once this many people have a seat. */
  readonly startsAt?: number;
  /** Hears of each game that has begun. */
  onBegun?(): void;
}

/** People who play together, with no screen and no network: each reaches it through a wire. */
export class Room implements Reception {
  readonly roster: Roster = new Roster();
  readonly programme: Programme;
  lobby: Lobby;
  private readonly door: Door;
  /** Each new lobby redraws every screen, so no guest may cause them without end. */
  private readonly lobbyPacer: Pacer;
  private lastVisitor: number = 0;
  private isUpdateDue: boolean = false;
  private isLobbyStale: boolean = true;

  constructor(private readonly plan: RoomPlan) {
    const announce = (text: string): void => this.door.announce(text);
    this.programme = new Programme({ ...plan, announce, onChange: () => this.updateSoon() }, this.roster);
    this.door = new Door(this.roster, this.programme, rulesOf(plan.games), plan.clock);
    this.lobbyPacer = new Pacer(plan.clock, LIMITS.lobbies, () => this.changed());
    this.lobby = describeLobby(this.parts);
  }

  get feed(): Feed | undefined {
    return this.programme.feed;
  }

  /** Whether anybody is connected who has not been given a seat yet. */
  get hasArrivals(): boolean {
    return [...this.door.visitors].some(({ member, isHost }) => !member && !isHost);
  }

  /** For someone who has given the code, or for the host's own screen. */
  admit(wire: Wire, isHost: boolean = false): void {
    this.door.visitors.add(new Visitor(++this.lastVisitor, isHost, wire, this.plan.clock, this));
  }

  hear(visitor: Visitor, message: ToRoom): void {
    const { door, plan } = this;
    const { member } = visitor;
    try {
      if (message.type === 'ping') visitor.send({ type: 'pong', sent: message.sent, now: plan.clock.now() });
      if (member) this.hearMember(visitor, member, message);
      else if (message.type === 'hello') door.greet(visitor, message);
      else if (message.type === 'stranger') door.turnAwayStranger(visitor, message.version);
      else if (message.type !== 'ping') visitor.dismiss(NONSENSE);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      visitor.send({ type: 'notice', text: error.message });
    }
    if (visitor.member !== member) this.changed();
    else if (message.type !== 'move' && message.type !== 'ping') this.lobbyPacer.ask();
  }

  lose(visitor: Visitor): void {
    const { member } = visitor;
    this.door.visitors.delete(visitor);
    visitor.member = undefined;
    if (member) Object.assign(member, { awaySince: this.plan.clock.now(), isReady: false, delay: undefined });
    this.changed();
  }

  close(reason: string): void {
    this.lobbyPacer.stop();
    this.programme.close();
    for (const visitor of [...this.door.visitors]) {
      visitor.update();
      visitor.dismiss(reason);
    }
  }

  private hearMember(visitor: Visitor, member: Member, message: ToRoom): void {
    const powers = { isLeader: member === this.roster.leader, isHost: visitor.isHost };
    switch (message.type) {
      case 'ping':
        return this.noteDelay(member, message.delay);
      case 'ready':
        return void (member.isReady = message.isReady);
      case 'sitOut':
        return void (member.isWatching = message.isWatching);
      case 'move':
        if (!this.programme.hear(member, powers, message.game, message.move)) visitor.dismiss(NONSENSE);
        return;
      case 'order':
        if (!powers.isLeader) throw new InputError('Only the host can do that.');
        return this.obey(message.order, member);
      case 'leave':
        // In the middle of a game the seat is kept, since a slip of the finger can quit.
        if (!this.programme.isPlaying || this.feed?.seatOf(member.id) === undefined)
          this.roster.remove(member);
        return visitor.hangUp();
      default:
        return visitor.dismiss(NONSENSE);
    }
  }

  private obey(order: Order, leader: Member): void {
    const { roster, programme, door } = this;
    const member = 'member' in order ? roster.members.find(({ id }) => id === order.member) : undefined;
    switch (order.do) {
      case 'choose':
        return programme.choose(order.game, order.options);
      case 'addBot':
        return roster.addBot();
      case 'addLocal':
        return void roster.add(parseName(order.name), 'local');
      case 'shift':
        return member && roster.shift(member, order.by);
      case 'remove':
        if (!member || member === leader) return;
        door.visitorOf(member)?.dismiss('The host has removed you from the room.');
        roster.remove(member);
        return programme.vacate(member);
      case 'answer':
        return door.answer(order.knock, order.isLetIn);
      case 'lock':
        return void (door.isLocked = order.isLocked);
      case 'start':
        return this.start();
      case 'stop':
        return programme.adjourn();
    }
  }

  private start(): void {
    this.programme.start();
    this.plan.onBegun?.();
  }

  /** Only a real change is worth redrawing every lobby for. */
  private noteDelay(member: Member, delay: number | undefined): void {
    const known = member.delay ?? -Infinity;
    if (delay === undefined || Math.abs(delay - known) <= 10 + delay / 5) return;
    member.delay = delay;
    this.lobbyPacer.ask();
  }

  private changed(): void {
    this.isLobbyStale = true;
    this.updateSoon();
  }

  /** Once for everything that happens together. */
  private updateSoon(): void {
    if (!this.isUpdateDue) queueMicrotask(() => this.update());
    this.isUpdateDue = true;
  }

  private update(): void {
    const { roster, programme, plan } = this;
    if (this.isLobbyStale || programme.isPlaying !== this.lobby.isPlaying) {
      roster.forgetAwaySince(plan.clock.now() - LIMITS.absence);
      this.door.callOffKnocks();
      const people = roster.seatedFor(programme.chosen).filter(({ kind }) => kind !== 'bot');
      if (people.length >= (this.startsAt ?? Infinity)) this.start();
      this.show(describeLobby(this.parts));
    }
    this.isUpdateDue = this.isLobbyStale = false;
    for (const visitor of this.door.visitors) visitor.update();
  }

  private show(lobby: Lobby): void {
    const { leader } = this.lobby;
    if (leader !== null && leader !== lobby.leader) this.door.tellLeader('You lead the room now.');
    if (!isDeepStrictEqual(lobby, this.lobby)) this.lobby = lobby;
  }

  private get startsAt(): number | undefined {
    const { hasBegun, chosen } = this.programme;
    const { startsAt } = this.plan;
    return hasBegun || startsAt === undefined ? undefined : Math.min(startsAt, chosen.seats.max);
  }

  private get parts(): LobbyParts {
    const { roster, programme, door, startsAt } = this;
    return { ...this.plan, roster, programme, door, startsAt };
  }
}
