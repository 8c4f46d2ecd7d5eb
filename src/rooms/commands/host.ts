import type { CliCommand, Program } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { printWarning } from '../../command/output';
import { hasFullScreen } from '../../terminal/capabilities';
import type { AppContext } from '../../ui/View';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { DEFAULT_PORT, LOOPBACK_ADDRESS } from '../address';
import { generateCode, parseRoomCode } from '../codes';
import type { HostedRoom } from '../HostedRoom';
import { parseMemberName } from '../names';
import { getGameById } from '../RoomGame';
import { createHostView, getDefaultPlayerName, openRoom, type RoomConfig } from '../ui/hosting';
import { loadClientDefinitions, type RoomCapableGame } from '../ui/RoomCapableGame';
import { applyGameOptionFlags, getImpliedGame } from './gameOptionFlags';
import { parseListenFlags, runRoom } from './runRoom';

/** The `lcr-tui host` command. */
export const hostCommand: CliCommand<RoomCapableGame> = { run: runHost };

async function runHost(flags: Flags, program: Program<RoomCapableGame>): Promise<void> {
  const services = program.createServices(flags);
  const games = loadClientDefinitions(program.games);
  const ids = games.map(({ id }) => id);
  const game = getGameById(games, flags.getChoice('game', ids) ?? getImpliedGame(flags, games).id);
  const [code, name] = [flags.getText('code'), flags.getText('name')];
  applyGameOptionFlags(flags, games, game, services);
  const config = {
    ...parseListenFlags(flags, { listen: LOOPBACK_ADDRESS, port: DEFAULT_PORT }),
    game: game.id,
    code: code === undefined ? generateCode() : parseRoomCode(code),
    startsAt: flags.getInteger('seats', game.seats),
  };
  const hostName = flags.has('headless')
    ? undefined
    : name === undefined
      ? getDefaultPlayerName(services.store)
      : parseMemberName(name);
  const question = program.games.find(({ id }) => id === game.id)?.getHostQuestion?.(flags);
  if (question && hostName !== undefined && hasFullScreen())
    return program.runFullScreen(services, (context) =>
      question.ask(context, () => openRoomOnScreen(context, program.games, config, hostName)),
    );
  await runRoom(program, services, config, hostName);
  if (question) printWarning(question.defaultWarning);
}

/**
 * Opens the room and shows its lobby. It runs after the host's question, because with `--seats` a game starts as soon
 * as the room is full.
 */
function openRoomOnScreen(
  context: AppContext,
  games: readonly RoomCapableGame[],
  config: Omit<RoomConfig, 'warn'>,
  name: string,
): void {
  context.open(
    new WaitingView<HostedRoom>(context, {
      text: 'Opening the room…',
      work: openRoom(context, games, { ...config, warn: (text) => context.notify(text, 'warning') }),
      onDone: (hostedRoom) => context.open(createHostView(context, games, hostedRoom, name)),
      onFailed: ({ message }) => context.quit({ line: message, code: 2 }),
      onAbandoned: (hostedRoom) => void hostedRoom.close(),
    }),
  );
}
