// All that a room and its guests say to each other. A game's own words ride inside, under its own schemas.

import * as v from 'valibot';
import { choiceSchema, integerSchema } from '../core/schemas';
import { LIMITS } from './limits';

/** Raised whenever a message changes. `hello`, `bye` and their `version` and `reason` never do. */
export const PROTOCOL = 1;

/** A `local` plays at the host's keyboard. */
export const KINDS = ['host', 'guest', 'local', 'bot'] as const;
export type Kind = (typeof KINDS)[number];

/** The round trips that a guest can report, in milliseconds. */
export const DELAYS = { min: 0, max: 99_999 };

const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));
const [word, sentence] = [text(200), text(1000)];
const time = v.pipe(v.number(), v.finite());
const few = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.pipe(v.array(item), v.maxLength(LIMITS.connections));
const is = v.literal;

const optionValue = v.union([word, v.number(), v.boolean()]);

/** An option with `exact` has that value. Its `value` is then the nearest that guests of earlier releases accept. */
export const optionsSchema = few(
  v.pipe(
    v.object({ key: word, value: optionValue, exact: v.optional(optionValue) }),
    v.transform(({ key, value, exact }) => ({ key, value: exact ?? value })),
  ),
);

/** What only the leader may ask for. */
const order = v.variant('do', [
  v.object({ do: is('choose'), game: word, options: optionsSchema }),
  v.object({ do: is('addBot') }),
  v.object({ do: is('addLocal'), name: word }),
  v.object({ do: is('shift'), member: integerSchema(), by: choiceSchema([-1, 1]) }),
  v.object({ do: is('remove'), member: integerSchema() }),
  v.object({ do: is('answer'), knock: integerSchema(), isLetIn: v.boolean() }),
  v.object({ do: is('lock'), isLocked: v.boolean() }),
  v.object({ do: is('start') }),
  v.object({ do: is('stop') }),
]);

const hello = v.object({
  type: is('hello'),
  version: is(PROTOCOL),
  /** Each game's version of its rules, which both ends must play by. */
  rules: word,
  name: word,
  /** The key to a seat that is kept. */
  key: v.optional(word),
  /** From a guest whose line dropped: the game that they were following, and how many of its posts they have. */
  back: v.optional(v.object({ game: v.nullable(integerSchema()), posts: integerSchema() })),
});

const fromThisVersion = v.variant('type', [
  hello,
  v.object({ type: is('ping'), sent: time, delay: v.optional(integerSchema(DELAYS)) }),
  v.object({ type: is('ready'), isReady: v.boolean() }),
  v.object({ type: is('sitOut'), isWatching: v.boolean() }),
  v.object({ type: is('order'), order }),
  v.object({ type: is('move'), game: integerSchema(), move: v.unknown() }),
  v.object({ type: is('leave') }),
]);

const fromAnotherVersion = v.pipe(
  v.object({ type: is('hello'), version: v.pipe(integerSchema(), v.notValue(PROTOCOL)) }),
  v.transform(({ version }) => ({ type: 'stranger' as const, version })),
);

export const toRoomSchema = v.union([fromThisVersion, fromAnotherVersion]);

const member = v.object({
  id: integerSchema(),
  name: word,
  kind: choiceSchema(KINDS),
  isPresent: v.boolean(),
  isReady: v.boolean(),
  isWatching: v.boolean(),
  /** Whether the next game has a seat for them. */
  isSeated: v.boolean(),
  /** Their round trip, in milliseconds. */
  delay: v.optional(integerSchema()),
});

const invitation = v.object({
  code: word,
  hosts: v.pipe(few(word), v.minLength(1)),
  port: integerSchema(),
  fingerprint: word,
  isLocal: v.boolean(),
});

const lobby = v.object({
  invitation,
  /** In the order of their seats. */
  members: v.pipe(few(member), v.minLength(1)),
  leader: v.nullable(integerSchema()),
  game: word,
  /** Each game's, as last chosen. */
  options: few(v.object({ game: word, options: optionsSchema })),
  isLocked: v.boolean(),
  isPlaying: v.boolean(),
  /** The first game starts by itself with this many people seated. */
  startsAt: v.optional(integerSchema()),
  /** Those who ask for a kept seat without its key. */
  knocks: few(v.object({ id: integerSchema(), name: word })),
});

export const toGuestSchema = v.variant('type', [
  v.object({ type: is('welcome'), member: integerSchema(), key: word, now: time }),
  /** The guest may say hello again. If the seat `isKept`, the leader has been asked meanwhile. */
  v.object({ type: is('refused'), reason: sentence, isKept: v.boolean() }),
  v.object({ type: is('lobby'), lobby }),
  v.object({
    type: is('game'),
    id: integerSchema(),
    game: word,
    opening: v.unknown(),
    /** The member in each seat. */
    seats: few(integerSchema()),
    /** How many of this guest's moves the room has. They send the rest again. */
    moves: integerSchema(),
  }),
  /** `isLatest` is false while a guest is catching up. */
  v.object({ type: is('posts'), posts: v.array(v.unknown()), isLatest: v.boolean() }),
  v.object({ type: is('noGame') }),
  v.object({ type: is('pong'), sent: time, now: time }),
  v.object({ type: is('notice'), text: sentence }),
  /** `isRefusal` means that the guest never got in. */
  v.object({ type: is('bye'), reason: sentence, isRefusal: v.optional(v.boolean()) }),
]);

export type ToRoom = v.InferOutput<typeof toRoomSchema>;
export type ToGuest = v.InferOutput<typeof toGuestSchema>;
export type Hello = v.InferOutput<typeof hello>;
export type Order = v.InferOutput<typeof order>;
export type Lobby = v.InferOutput<typeof lobby>;
export type Listed = v.InferOutput<typeof member>;
export type Invitation = v.InferOutput<typeof invitation>;
export type Options = v.InferOutput<typeof optionsSchema>;
