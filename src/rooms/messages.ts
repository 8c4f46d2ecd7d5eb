// The messages between a room and its clients. A game's initial state (`opening`), updates (`posts`) and moves travel
// inside them, and are validated by that game's schemas.

import * as v from 'valibot';
import { choiceSchema, integerSchema } from '../core/schemas';
import { ROOM_LIMITS } from './limits';

/**
 * Increase this whenever a message changes. `hello.version` and `bye.reason` must never change, so that any two
 * versions can report a mismatch.
 */
export const PROTOCOL_VERSION = 1;

/** The kinds of member. A `local` member plays at the host's keyboard, or on a phone. */
export const MEMBER_KINDS = ['host', 'guest', 'local', 'bot'] as const;
export type MemberKind = (typeof MEMBER_KINDS)[number];

/** The reasons in a `bye` after which a phone must not take its seat again by itself. */
export const FINAL_BYES = {
  removed: 'The host has removed you from the room.',
  replaced: 'You have come in again from somewhere else.',
};

/** The range of round-trip times that a client can report. */
export const DELAY_RANGE_MS = { min: 0, max: 99_999 };

const boundedString = (maxLength: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(maxLength));
const [shortString, longString] = [boundedString(200), boundedString(1000)];
const timestamp = v.pipe(v.number(), v.finite());
const boundedArray = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.array(item), v.maxLength(ROOM_LIMITS.connections));
const literal = v.literal;

const optionValueSchema = v.union([shortString, v.number(), v.boolean()]);

/**
 * A game's options. If an option has `exact`, that is its real value, and `value` is the nearest that earlier
 * releases accept.
 */
export const gameOptionsSchema = boundedArray(
  v.pipe(
    v.object({ key: shortString, value: optionValueSchema, exact: v.optional(optionValueSchema) }),
    v.transform(({ key, value, exact }) => ({ key, value: exact ?? value })),
  ),
);

/** The commands that only the room's leader may send. */
const leaderCommandSchema = v.variant('do', [
  v.object({ do: literal('choose'), game: shortString, options: gameOptionsSchema }),
  v.object({ do: literal('addBot') }),
  v.object({ do: literal('addLocal'), name: shortString }),
  v.object({ do: literal('shift'), member: integerSchema(), by: choiceSchema([-1, 1]) }),
  v.object({ do: literal('remove'), member: integerSchema() }),
  v.object({ do: literal('answer'), knock: integerSchema(), isLetIn: v.boolean() }),
  v.object({ do: literal('lock'), isLocked: v.boolean() }),
  v.object({ do: literal('start') }),
  v.object({ do: literal('stop') }),
]);

const helloSchema = v.object({
  type: literal('hello'),
  version: literal(PROTOCOL_VERSION),
  /** The rules version of each game, which must match the server's. */
  rules: shortString,
  /** The `features` of every game that the client knows. Earlier releases send none. */
  features: v.optional(boundedArray(shortString)),
  name: shortString,
  /** The key to a reserved seat. */
  key: v.optional(shortString),
  /**
   * Sent on reconnecting: the id of the game that the client was following, and how many of its updates the client
   * has.
   */
  back: v.optional(v.object({ game: v.nullable(integerSchema()), posts: integerSchema() })),
});

const currentVersionSchema = v.variant('type', [
  helloSchema,
  v.object({ type: literal('ping'), sent: timestamp, delay: v.optional(integerSchema(DELAY_RANGE_MS)) }),
  v.object({ type: literal('ready'), isReady: v.boolean() }),
  v.object({ type: literal('sitOut'), isWatching: v.boolean() }),
  v.object({ type: literal('order'), order: leaderCommandSchema }),
  v.object({ type: literal('move'), game: integerSchema(), move: v.unknown() }),
  v.object({ type: literal('leave') }),
]);

/** Accepts a `hello` of any other protocol version, so that the room can explain the mismatch. */
const otherVersionSchema = v.pipe(
  v.object({ type: literal('hello'), version: v.pipe(integerSchema(), v.notValue(PROTOCOL_VERSION)) }),
  v.transform(({ version }) => ({ type: 'otherVersion' as const, version })),
);

export const clientMessageSchema = v.union([currentVersionSchema, otherVersionSchema]);

const lobbyMemberSchema = v.object({
  id: integerSchema(),
  name: shortString,
  kind: choiceSchema(MEMBER_KINDS),
  isPresent: v.boolean(),
  isReady: v.boolean(),
  isWatching: v.boolean(),
  /** Whether the member will have a seat in the next game. */
  isSeated: v.boolean(),
  /** The member's round-trip time, in milliseconds. */
  delay: v.optional(integerSchema()),
  /** Set if a phone holds this seat. The phone is `asleep` while it is not connected. */
  phone: v.optional(choiceSchema(['awake', 'asleep'])),
});

const invitationSchema = v.object({
  code: shortString,
  hosts: v.pipe(boundedArray(shortString), v.minLength(1)),
  port: integerSchema(),
  fingerprint: shortString,
  isLocal: v.boolean(),
});

const lobbySchema = v.object({
  invitation: invitationSchema,
  /** Set while phones may join. `url` includes the code, and `isLocal` means that no other device can reach it. */
  phones: v.optional(
    v.object({ url: longString, otherHosts: boundedArray(shortString), isLocal: v.boolean() }),
  ),
  /** The members, in seat order. */
  members: v.pipe(boundedArray(lobbyMemberSchema), v.minLength(1)),
  leader: v.nullable(integerSchema()),
  game: shortString,
  /** The options last chosen for each game. */
  options: boundedArray(v.object({ game: shortString, options: gameOptionsSchema })),
  isLocked: v.boolean(),
  isPlaying: v.boolean(),
  /** The first game starts automatically once this many people are seated. */
  startsAt: v.optional(integerSchema()),
  /** The pending requests for a reserved seat, from clients that do not have its key. */
  knocks: boundedArray(v.object({ id: integerSchema(), name: shortString })),
});

export const serverMessageSchema = v.variant('type', [
  v.object({ type: literal('welcome'), member: integerSchema(), key: shortString, now: timestamp }),
  /**
   * Refuses a `hello`, which the client may send again. `isKept` means that the seat is reserved and the leader has
   * been asked.
   */
  v.object({ type: literal('refused'), reason: longString, isKept: v.boolean() }),
  v.object({ type: literal('lobby'), lobby: lobbySchema }),
  v.object({
    type: literal('game'),
    id: integerSchema(),
    game: shortString,
    opening: v.unknown(),
    /** The id of the member in each seat. */
    seats: boundedArray(integerSchema()),
    /** How many of this client's moves the room has received. The client resends the rest. */
    moves: integerSchema(),
  }),
  /** Carries game updates. `isLatest` is false while the client is catching up. */
  v.object({ type: literal('posts'), posts: v.array(v.unknown()), isLatest: v.boolean() }),
  /** `ending` says how the game that has just closed was ended, in a word that the game defines. */
  v.object({ type: literal('noGame'), ending: v.optional(shortString) }),
  v.object({ type: literal('pong'), sent: timestamp, now: timestamp }),
  v.object({ type: literal('notice'), text: longString }),
  /** Ends the session. `isRefusal` means that the client never joined. */
  v.object({ type: literal('bye'), reason: longString, isRefusal: v.optional(v.boolean()) }),
]);

/** A message from a client to the room. */
export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;
/** A message from the room to a client. */
export type ServerMessage = v.InferOutput<typeof serverMessageSchema>;
export type HelloMessage = v.InferOutput<typeof helloSchema>;
export type LeaderCommand = v.InferOutput<typeof leaderCommandSchema>;
/** The state of the room that every member sees. */
export type Lobby = v.InferOutput<typeof lobbySchema>;
export type LobbyMember = v.InferOutput<typeof lobbyMemberSchema>;
/** What a friend needs to reach the room. */
export type Invitation = v.InferOutput<typeof invitationSchema>;
/** What a phone needs to reach the room. */
export type PhoneInvitation = NonNullable<Lobby['phones']>;
/** The chosen value of each of a game's options. */
export type RoomGameOptions = v.InferOutput<typeof gameOptionsSchema>;

/** Returns whether a terminal or a phone is connected as this member. That is never true of a bot. */
export function isMemberConnected({
  kind,
  phone,
  isPresent,
}: Pick<LobbyMember, 'kind' | 'phone' | 'isPresent'>): boolean {
  return phone === 'awake' || ((kind === 'host' || kind === 'guest') && isPresent);
}
