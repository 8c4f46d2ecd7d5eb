import { describeError, InputError } from '../core/errors';
import { reachOf } from './address';
import { newCode } from './code';
import { LIMITS, type Limits } from './limits';
import type { Options } from './messages';
import { isSameName } from './names';
import { Notebook, type Ticket } from './notebook';
import { Admission } from './server/Admission';
import { Room, type RoomPlan } from './server/Room';
import type { Resumed } from './server/ServerGame';
import { hostKeyIn } from './transport/hostKey';
import type { RemoteTerminal } from './transport/RemoteTerminal';
import { RoomServer } from './transport/RoomServer';

export interface Resumption extends Resumed {
  readonly ticket: Ticket;
}

export interface HostingPlan extends Pick<RoomPlan, 'games' | 'clock' | 'store' | 'newSeed' | 'startsAt'> {
  readonly code: string;
  readonly listen: string;
  readonly port: number;
  readonly game: string;
  /** For each game. */
  readonly options: readonly { readonly game: string; readonly options: Options }[];
  readonly limits?: Limits;
  /** Runs the app of a guest who has only a terminal. */
  serve(terminal: RemoteTerminal, room: Room): void;
  warn(message: string): void;
}

/** A room on a port. */
export class Hosting {
  private constructor(
    readonly room: Room,
    private readonly server: RoomServer,
  ) {}

  static async open(plan: HostingPlan, resumption?: Resumption): Promise<Hosting> {
    const { code, listen, clock, store, limits = LIMITS } = plan;
    const key = hostKeyIn(store.folder);
    const server = new RoomServer(key, {
      admission: new Admission(code, clock, limits),
      clock,
      limits,
      onWire: (wire) => room.admit(wire),
      onTerminal: (terminal) => plan.serve(terminal, room),
    });
    const { address, port } = await server.listen(listen, plan.port);
    const id = resumption?.ticket.id ?? newCode();
    const keepTicket = (): void => {
      const { programme, roster } = room;
      const house = roster.members.flatMap(({ name, kind }) => (kind === 'guest' ? [] : [{ name, kind }]));
      const { chosen, options } = programme;
      if (!chosen.resume) return;
      try {
        new Notebook(store.folder).keepTicket({ id, code, listen, port, game: chosen.id, options, house });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        plan.warn(`This game will resume without its room. ${describeError(error)}`);
      }
    };
    const invitation = { code, port, fingerprint: key.fingerprint, ...reachOf(address) };
    const room: Room = new Room({ ...plan, invitation, ticket: id, onBegun: keepTicket });
    try {
      for (const { game, options } of plan.options) room.programme.choose(game, options);
      room.programme.choose(plan.game, resumption?.ticket.options ?? []);
      if (resumption) seatAsBefore(room, resumption, clock.now());
    } catch (error) {
      await server.close();
      throw error;
    }
    return new Hosting(room, server);
  }

  /** Resolves once every guest has been told, or has been given up on. */
  close(): Promise<void> {
    this.room.close('The host has closed the room.');
    return this.server.close();
  }
}

/** Each guest's seat waits for the first who gives its name. */
function seatAsBefore({ roster, programme }: Room, resumption: Resumption, now: number): void {
  const seating = resumption.names.map((name) => {
    const kind = resumption.ticket.house.find((one) => isSameName(one.name, name))?.kind ?? 'guest';
    const member = roster.add(name, kind);
    if (kind === 'guest' || kind === 'host') member.awaySince = now;
    return member;
  });
  programme.begin(seating, (venue) => resumption.referee(venue, seating));
}
