import { InputError } from '../core/errors';
import type { Schema } from '../core/GameType';
import type { Range } from '../core/numbers';
import { parseSettingValue, type Setting } from '../core/Setting';
import { quoteInput } from '../text/text';
import type { RoomGameOptions } from './messages';

/** One of a game's `features`, with the words that name it in a sentence. */
export interface RoomFeature {
  readonly name: string;
  readonly title: string;
}

/**
 * What both the server and the client of a room know about a game. `ServerGameDefinition` and `ClientGameDefinition`
 * add what only one side needs.
 * The server sends an `InitialState` and then `Update`s, and clients send `Move`s.
 */
export interface RoomGame<InitialState = unknown, Update = unknown, Move = unknown> {
  readonly id: string;
  readonly title: string;
  readonly rulesVersion: number;
  /** The names of additions to the game's messages that earlier releases cannot follow. */
  readonly features?: readonly string[];
  /** The minimum and maximum number of players. */
  readonly seats: Range;
  /** Whether other people can play at the host's keyboard or on phones. Phones are sent no other game. */
  readonly allowsLocalPlayers: boolean;
  /** Whether a delay of a few milliseconds to a key matters. */
  readonly isRealTime: boolean;
  /** Whether a stopped game stays under Continue in the host's menu. */
  readonly isResumable: boolean;
  readonly options: readonly Setting[];
  readonly schemas: {
    readonly initialState: Schema<InitialState>;
    readonly update: Schema<Update>;
    readonly move: Schema<Move>;
  };
  /**
   * Returns a substitute for an option value that earlier releases would reject, or undefined if they accept the
   * value.
   */
  getLegacyValue?(option: RoomGameOptions[number]): string | undefined;
  /** Returns the feature that a client must know to play or watch with these options, if there is one. */
  getRequiredFeature?(options: RoomGameOptions): RoomFeature | undefined;
  /** Returns a one-line summary of the options, for the lobby. */
  describeOptions(options: RoomGameOptions): string;
}

/** Returns the game with the given id. Throws an `InputError` if there is none. */
export function getGameById<Game extends RoomGame>(games: readonly Game[], id: string): Game {
  const game = games.find((candidate) => candidate.id === id);
  if (!game) throw new InputError(`There is no game ${quoteInput(id)}.`);
  return game;
}

/** Returns each game's rules version as one string, which must be the same on the client and the server. */
export function formatRulesVersions(games: readonly RoomGame[]): string {
  return games.map(({ id, rulesVersion }) => `${id} ${rulesVersion}`).join(', ');
}

/**
 * Returns the value of one option, or its default if it is missing. Throws an `InputError` if the value is invalid.
 */
export function readGameOption<T>(options: RoomGameOptions, setting: Setting<T>): T {
  const option = options.find(({ key }) => key === setting.key);
  const value = option ? parseSettingValue(setting, option.value) : setting.fallback;
  if (value !== undefined) return value;
  const text = String(option?.value);
  throw new InputError(
    setting.findError?.(text) ?? `${setting.label} must be ${setting.expected}, not ${quoteInput(text)}.`,
  );
}

/** Returns all of a game's options, each with the value that `getValue` gives for it. */
export function createGameOptions(
  { options }: RoomGame,
  getValue: (setting: Setting) => unknown,
): RoomGameOptions {
  // The cast is safe because a game's options are strings, numbers and booleans.
  return options.map((setting) => ({
    key: setting.key,
    value: getValue(setting) as RoomGameOptions[number]['value'],
  }));
}
