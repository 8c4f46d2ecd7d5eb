import { InputError } from '../core/errors';
import type { Schema } from '../core/GameType';
import type { Range } from '../core/numbers';
import { parseSettingValue, type Setting } from '../core/Setting';
import { quoteInput } from '../text/text';
import type { Options } from './messages';

/** What both ends of a room know of a game. `ServerGame` and `ClientGame` add what only one end needs. */
export interface RoomGame<Opening = unknown, Post = unknown, Move = unknown> {
  readonly id: string;
  readonly title: string;
  readonly rulesVersion: number;
  readonly seats: Range;
  /** Whether others can play it at the host's keyboard. */
  readonly seatsLocals: boolean;
  /** Whether a few milliseconds' delay to a key matters. */
  readonly isRealTime: boolean;
  /** Whether a game that is stopped stays under the host's Continue. */
  readonly isResumable: boolean;
  readonly options: readonly Setting[];
  readonly schemas: {
    readonly opening: Schema<Opening>;
    readonly post: Schema<Post>;
    readonly move: Schema<Move>;
  };
  /** Returns a stand-in for an option's value that earlier releases would refuse, or else undefined. */
  olderValueOf?(option: Options[number]): string | undefined;
  /** The options in a few words. */
  describe(options: Options): string;
}

export function gameIn<G extends RoomGame>(games: readonly G[], id: string): G {
  const game = games.find((one) => one.id === id);
  if (!game) throw new InputError(`There is no game ${quoteInput(id)}.`);
  return game;
}

export function rulesOf(games: readonly RoomGame[]): string {
  return games.map(({ id, rulesVersion }) => `${id} ${rulesVersion}`).join(', ');
}

/** An option that is left out has its default. */
export function optionIn<T>(options: Options, setting: Setting<T>): T {
  const given = options.find(({ key }) => key === setting.key);
  const value = given ? parseSettingValue(setting, given.value) : setting.fallback;
  if (value !== undefined) return value;
  const text = String(given?.value);
  throw new InputError(
    setting.problemWith?.(text) ?? `${setting.label} must be ${setting.expected}, not ${quoteInput(text)}.`,
  );
}

/** Every option of the game, each with the value that `valueOf` gives it. */
export function optionsOf({ options }: RoomGame, valueOf: (setting: Setting) => unknown): Options {
  // A game's options are words, numbers and switches.
  return options.map((setting) => ({
    key: setting.key,
    value: valueOf(setting) as Options[number]['value'],
  }));
}
