import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../core/errors';
import { choiceSchema, integerSchema } from '../core/schemas';
import { JsonFile } from '../storage/JsonFile';
import { parseListenAddress, parsePublicUrl } from './address';
import { parseRoomCode } from './codes';
import { gameOptionsSchema, MEMBER_KINDS } from './messages';
import { getGameById, readGameOption, type RoomGame } from './RoomGame';

const MAX_SAVED_ROOMS = 100;
const MAX_SAVED_SEATS = 20;

const portSchema = integerSchema({ min: 0, max: 65_535 });

const savedRoomSchema = v.object({
  id: v.string(),
  code: v.string(),
  listen: v.string(),
  port: portSchema,
  game: v.string(),
  options: gameOptionsSchema,
  /** The members who were not guests: the host, local players and bots. */
  house: v.array(v.object({ name: v.string(), kind: choiceSchema(MEMBER_KINDS) })),
  /** Set if phones could join. */
  phones: v.optional(v.object({ listen: v.string(), port: portSchema, publicUrl: v.optional(v.string()) })),
});

const roomsSchema = v.object({
  /** The name that this user last played under. */
  name: v.optional(v.string()),
  hosts: v.array(v.object({ place: v.string(), fingerprint: v.string() })),
  seats: v.array(v.object({ place: v.string(), name: v.string(), key: v.string() })),
  tickets: v.array(savedRoomSchema),
});

export type RoomsData = v.InferOutput<typeof roomsSchema>;
/**
 * Everything needed to reopen a room. A game file holds only the id, so that sharing a replay does not reveal the
 * code.
 */
export type SavedRoom = v.InferOutput<typeof savedRoomSchema>;

/**
 * The file `rooms.json`, which holds the host keys and seat keys of rooms joined, and the rooms that can be reopened.
 */
export class RoomsFile extends JsonFile<RoomsData> {
  constructor(folder: string) {
    const empty = { hosts: [], seats: [], tickets: [] };
    super(join(folder, 'rooms.json'), {
      format: 'lcr-tui rooms',
      version: 1,
      schema: roomsSchema,
      empty,
      isSecret: true,
    });
  }

  /** Returns the saved room in which `game` was played. Throws an `InputError` if the entry is missing or invalid. */
  getSavedRoom(id: string, game: RoomGame): SavedRoom {
    const savedRoom = this.read().tickets.find((entry) => entry.id === id);
    if (!savedRoom) throw new InputError(`${this.file} does not list that room.`);
    try {
      getGameById([game], savedRoom.game);
      for (const setting of game.options) readGameOption(savedRoom.options, setting);
      const { phones } = savedRoom;
      return {
        ...savedRoom,
        phones: phones && {
          ...phones,
          listen: parseListenAddress(phones.listen),
          publicUrl: phones.publicUrl && parsePublicUrl(phones.publicUrl),
        },
        code: parseRoomCode(savedRoom.code),
        listen: parseListenAddress(savedRoom.listen),
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${this.file} is damaged: that room's entry is wrong.`, { cause: error });
    }
  }

  saveRoom(savedRoom: SavedRoom): void {
    this.update((data) => {
      const others = data.tickets.filter(({ id }) => id !== savedRoom.id);
      return { ...data, tickets: [...others, savedRoom].slice(-MAX_SAVED_ROOMS) };
    });
  }

  saveName(name: string): void {
    this.update((data) => ({ ...data, name }));
  }

  saveHostKey(hostPort: string, fingerprint: string): void {
    this.update((data) => {
      const others = data.hosts.filter((entry) => entry.place !== hostPort);
      return { ...data, hosts: [...others, { place: hostPort, fingerprint }] };
    });
  }

  saveSeatKey(hostPort: string, name: string, key: string): void {
    this.update((data) => {
      const others = data.seats.filter((entry) => entry.place !== hostPort || entry.name !== name);
      return { ...data, name, seats: [...others, { place: hostPort, name, key }].slice(-MAX_SAVED_SEATS) };
    });
  }
}
