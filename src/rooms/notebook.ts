// What this machine remembers of rooms: those that it has visited, and those that it can open again.

import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../core/errors';
import { choiceSchema, integerSchema } from '../core/schemas';
import { JsonFile } from '../storage/JsonFile';
import { parseListen } from './address';
import { parseCode } from './code';
import { KINDS, optionsSchema } from './messages';
import { gameIn, optionIn, type RoomGame } from './RoomGame';

const MOST_TICKETS = 100;
const MOST_SEATS = 20;

const ticket = v.object({
  id: v.string(),
  code: v.string(),
  listen: v.string(),
  port: integerSchema({ min: 0, max: 65_535 }),
  game: v.string(),
  options: optionsSchema,
  /** Who was not a guest. */
  house: v.array(v.object({ name: v.string(), kind: choiceSchema(KINDS) })),
});

const schema = v.object({
  /** The name last played under. */
  name: v.optional(v.string()),
  hosts: v.array(v.object({ place: v.string(), fingerprint: v.string() })),
  seats: v.array(v.object({ place: v.string(), name: v.string(), key: v.string() })),
  tickets: v.array(ticket),
});

export type Notes = v.InferOutput<typeof schema>;
/** All that is needed to open a room again. A game's file has only its id, so a replay gives no code away. */
export type Ticket = v.InferOutput<typeof ticket>;

export class Notebook extends JsonFile<Notes> {
  constructor(folder: string) {
    const empty = { hosts: [], seats: [], tickets: [] };
    super(join(folder, 'rooms.json'), { format: 'lcr-tui rooms', version: 1, schema, empty, isSecret: true });
  }

  /** Returns the ticket of a room in which `game` was played. Throws if there is none that could open it. */
  ticket(id: string, game: RoomGame): Ticket {
    const ticket = this.read().tickets.find((one) => one.id === id);
    if (!ticket) throw new InputError(`${this.file} does not list that room.`);
    try {
      gameIn([game], ticket.game);
      for (const setting of game.options) optionIn(ticket.options, setting);
      return { ...ticket, code: parseCode(ticket.code), listen: parseListen(ticket.listen) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${this.file} is damaged: that room's entry is wrong.`, { cause: error });
    }
  }

  keepTicket(ticket: Ticket): void {
    this.update((notes) => {
      const others = notes.tickets.filter(({ id }) => id !== ticket.id);
      return { ...notes, tickets: [...others, ticket].slice(-MOST_TICKETS) };
    });
  }

  keepName(name: string): void {
    this.update((notes) => ({ ...notes, name }));
  }

  keepHost(place: string, fingerprint: string): void {
    this.update((notes) => {
      const others = notes.hosts.filter((one) => one.place !== place);
      return { ...notes, hosts: [...others, { place, fingerprint }] };
    });
  }

  keepSeat(place: string, name: string, key: string): void {
    this.update((notes) => {
      const others = notes.seats.filter((one) => one.place !== place || one.name !== name);
      return { ...notes, name, seats: [...others, { place, name, key }].slice(-MOST_SEATS) };
    });
  }
}
