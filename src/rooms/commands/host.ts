import type { CliCommand, Program, Services } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { printWarning } from '../../command/output';
import { InputError } from '../../core/errors';
import { parseSettingValue } from '../../core/Setting';
import { hasFullScreen } from '../../terminal/capabilities';
import { quoteInput } from '../../text/text';
import type { AppContext } from '../../ui/View';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { DEFAULT_PORT, LOOPBACK_ADDRESS } from '../address';
import type { ClientGameDefinition } from '../client/GameClient';
import { generateCode, parseRoomCode } from '../codes';
import type { HostedRoom } from '../HostedRoom';
import { parseMemberName } from '../names';
import { getGameById } from '../RoomGame';
import { hostView, openRoom, usualName, type Wish } from '../ui/hosting';
import { type RoomCapableGame, roomGamesOf } from '../ui/RoomCapableGame';
import { keepRoom, placeIn } from './keepRoom';

/** `lcr-tui host`. */
export const hostCommand: CliCommand<RoomCapableGame> = { run };

async function run(flags: Flags, program: Program<RoomCapableGame>): Promise<void> {
  const services = program.createServices(flags);
  const games = roomGamesOf(program.games);
  const ids = games.map(({ id }) => id);
  const game = getGameById(games, flags.getChoice('game', ids) ?? ids[0]);
  const [code, name] = [flags.getText('code'), flags.getText('name')];
  takeOptions(flags, games, services);
  const wish = {
    ...placeIn(flags, { listen: LOOPBACK_ADDRESS, port: DEFAULT_PORT }),
    game: game.id,
    code: code === undefined ? generateCode() : parseRoomCode(code),
    startsAt: flags.getInteger('seats', game.seats),
  };
  const own = flags.has('headless')
    ? undefined
    : name === undefined
      ? usualName(services.store)
      : parseMemberName(name);
  const question = program.games.find(({ id }) => id === game.id)?.hostQuestion?.(flags);
  if (question && own !== undefined && hasFullScreen())
    return program.runFullScreen(services, (context) =>
      question.ask(context, () => hostWith(context, program.games, wish, own)),
    );
  await keepRoom(program, services, wish, own);
  if (question) printWarning(question.defaultWarning);
}

/** Opens the room once the host has answered, since with `--seats` a game starts as soon as the room is full. */
function hostWith(
  context: AppContext,
  games: readonly RoomCapableGame[],
  wish: Omit<Wish, 'warn'>,
  name: string,
): void {
  context.open(
    new WaitingView<HostedRoom>(context, {
      text: 'Opening the room…',
      work: openRoom(context, games, { ...wish, warn: (text) => context.notify(text, 'warning') }),
      onDone: (hosting) => context.open(hostView(context, games, hosting, name)),
      onFailed: ({ message }) => context.quit({ line: message, code: 2 }),
      onAbandoned: (hosting) => void hosting.close(),
    }),
  );
}

/** An option's flag is the last word of its key. */
function takeOptions(flags: Flags, games: readonly ClientGameDefinition[], { settings }: Services): void {
  for (const setting of games.flatMap(({ options }) => options)) {
    const flag = setting.key.slice(setting.key.lastIndexOf('.') + 1);
    const text = flags.getText(flag);
    if (text === undefined) continue;
    const value = parseSettingValue(setting, text);
    if (value === undefined)
      throw new InputError(
        setting.problemWith?.(text) ?? `--${flag} must be ${setting.expected}, not ${quoteInput(text)}.`,
      );
    settings.override(setting, value);
  }
}
