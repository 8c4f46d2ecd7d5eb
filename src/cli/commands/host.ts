import { InputError } from '../../core/errors';
import { readSetting } from '../../core/Setting';
import { GAMES } from '../../games';
import { THIS_MACHINE, USUAL_PORT } from '../../rooms/address';
import { newCode, parseCode } from '../../rooms/code';
import { parseName } from '../../rooms/names';
import { gameIn } from '../../rooms/RoomGame';
import { quoted } from '../../text/text';
import { roomGamesOf } from '../../ui/GameEntry';
import { usualName } from '../../ui/rooms/hosting';
import type { Flags } from '../Flags';
import { keepRoom, placeIn } from '../keepRoom';
import { type Basics, basicsFor } from '../services';

export async function run(flags: Flags): Promise<void> {
  const basics = basicsFor(flags);
  const games = roomGamesOf(GAMES);
  const ids = games.map(({ id }) => id);
  const game = gameIn(games, flags.choice('game', ids) ?? ids[0]);
  const [code, name] = [flags.text('code'), flags.text('name')];
  takeOptions(flags, basics);
  const wish = {
    ...placeIn(flags, { listen: THIS_MACHINE, port: USUAL_PORT }),
    game: game.id,
    code: code === undefined ? newCode() : parseCode(code),
    startsAt: flags.whole('seats', game.seats),
  };
  const own = flags.has('headless')
    ? undefined
    : name === undefined
      ? usualName(basics.store)
      : parseName(name);
  await keepRoom(basics, wish, own);
}

/** An option's flag is the last word of its key. */
function takeOptions(flags: Flags, { settings }: Basics): void {
  for (const setting of roomGamesOf(GAMES).flatMap(({ options }) => options)) {
    const flag = setting.key.slice(setting.key.lastIndexOf('.') + 1);
    const text = flags.text(flag);
    if (text === undefined) continue;
    const value = readSetting(setting, text);
    if (value === undefined)
      throw new InputError(
        setting.problemWith?.(text) ?? `--${flag} must be ${setting.expected}, not ${quoted(text)}.`,
      );
    settings.override(setting, value);
  }
}
