// The flags of `host` that set a game's options. Two games may share a flag, as they do `--rules`, and its value then
// says which game it is for.

import type { Services } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { InputError } from '../../core/errors';
import { parseSettingValue, type Setting } from '../../core/Setting';
import { quoteInput } from '../../text/text';
import type { RoomGame } from '../RoomGame';

/** A flag that was given, as one game's option reads it. `value` is undefined if that option refuses the text. */
interface FlagReading {
  readonly flag: string;
  readonly text: string;
  readonly game: RoomGame;
  readonly setting: Setting;
  readonly value: unknown;
}

/** Returns, for each flag that was given, how every game that has it reads it. A flag is the last part of a key. */
function readOptionFlags(flags: Flags, games: readonly RoomGame[]): FlagReading[][] {
  const readings = games.flatMap((game) =>
    game.options.flatMap((setting) => {
      const flag = setting.key.slice(setting.key.lastIndexOf('.') + 1);
      const text = flags.getText(flag);
      return text === undefined
        ? []
        : [{ flag, text, game, setting, value: parseSettingValue(setting, text) }];
    }),
  );
  const given = [...new Set(readings.map(({ flag }) => flag))];
  return given.map((name) => readings.filter(({ flag }) => flag === name));
}

function isAccepted({ value }: FlagReading): boolean {
  return value !== undefined;
}

/** Returns the game that accepts the value of a shared flag, or else the first game. */
export function getImpliedGame(flags: Flags, games: readonly RoomGame[]): RoomGame {
  const shared = readOptionFlags(flags, games).filter((readings) => readings.length > 1);
  return shared.flat().find(isAccepted)?.game ?? games[0];
}

/** Overrides the settings for this run. A value that no game accepts is refused in the words of the chosen game. */
export function applyGameOptionFlags(
  flags: Flags,
  games: readonly RoomGame[],
  chosen: RoomGame,
  { settings }: Services,
): void {
  for (const readings of readOptionFlags(flags, games)) {
    const { flag, text, setting, value } =
      readings.find(isAccepted) ?? readings.find(({ game }) => game === chosen) ?? readings[0];
    if (value === undefined)
      throw new InputError(
        setting.findError?.(text) ?? `--${flag} must be ${setting.expected}, not ${quoteInput(text)}.`,
      );
    settings.override(setting, value);
  }
}
