import type { CliCommand, Program, Services } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import { printWarning } from '../../command/output';
import { InputError } from '../../core/errors';
import { hasFullScreen } from '../../terminal/capabilities';
import type { AppContext, View } from '../../ui/View';
import { WaitingView } from '../../ui/widgets/WaitingView';
import { DEFAULT_PORT } from '../address';
import { generateCode, parseRoomCode } from '../codes';
import type { HostedRoom } from '../HostedRoom';
import { LOOPBACK_ADDRESS } from '../listenSetting';
import { parseMemberName, parseNewMemberNames } from '../names';
import { getGameById } from '../RoomGame';
import type { RoomGroup } from '../server/GameServer';
import { createHostView, getDefaultPlayerName, openRoom, type RoomConfig } from '../ui/hosting';
import {
  type HostGroup,
  type HostQuestion,
  loadClientDefinitions,
  type RoomCapableGame,
} from '../ui/RoomCapableGame';
import { applyGameOptionFlags, getImpliedGame } from './gameOptionFlags';
import { parseListenFlags, runRoom } from './runRoom';

/** The `lcr-tui host` command. */
export const hostCommand: CliCommand<RoomCapableGame> = { run: runHost };

async function runHost(typedFlags: Flags, program: Program<RoomCapableGame>): Promise<void> {
  const services = program.createServices(typedFlags);
  const games = loadClientDefinitions(program.games);
  const ids = games.map(({ id }) => id);
  const game = getGameById(games, typedFlags.getChoice('game', ids) ?? getImpliedGame(typedFlags, games).id);
  const entry = program.games.find(({ id }) => id === game.id);
  const group = loadGroup(typedFlags, entry, services);
  const flags = group?.flags ?? typedFlags;
  const [code, name] = [flags.getText('code'), flags.getText('name')];
  applyGameOptionFlags(flags, games, game, services);
  const config = {
    ...parseListenFlags(flags, {
      listen: LOOPBACK_ADDRESS,
      port: DEFAULT_PORT,
      phones: flags.has('phones') ? { listen: LOOPBACK_ADDRESS } : undefined,
    }),
    game: game.id,
    code: code === undefined ? generateCode() : parseRoomCode(code),
    startsAt: flags.getInteger('seats', game.seats),
  };
  const hostName = flags.has('headless')
    ? undefined
    : name === undefined
      ? getDefaultPlayerName(services.store)
      : parseMemberName(name);
  const question = entry?.getHostQuestion?.(flags);
  if (hostName !== undefined && hasFullScreen()) {
    const open = (context: AppContext, seated?: RoomGroup): void =>
      openRoomOnScreen(context, program.games, { ...config, group: seated }, hostName);
    if (group)
      return program.runFullScreen(services, (context) => askWhoIsHere(context, group, question, open));
    if (question)
      return program.runFullScreen(services, (context) => question.ask(context, () => open(context)));
  }
  await runRoom(
    program,
    services,
    { ...config, group: group && toRoomGroup(group, group.players) },
    hostName,
  );
  if (question) printWarning(question.defaultWarning);
}

function loadGroup(
  flags: Flags,
  game: RoomCapableGame | undefined,
  services: Services,
): HostGroup | undefined {
  const name = flags.getText('group');
  if (name === undefined) return undefined;
  if (!game?.loadHostGroup) throw new InputError('Only LCR has groups. Leave out --group or --game.');
  return game.loadHostGroup(name, flags, services);
}

/** Returns the group as a room seats it. Throws if a room does not allow one of the names. */
function toRoomGroup({ name }: HostGroup, players: readonly string[]): RoomGroup {
  return { name, players: parseNewMemberNames(players.join(), []) };
}

/** Returns the screen that asks who of a group is here. The game's question, if any, comes next, and then `open`. */
function askWhoIsHere(
  context: AppContext,
  group: HostGroup,
  question: HostQuestion | undefined,
  open: (context: AppContext, seated: RoomGroup) => void,
): View {
  return group.ask(context, (players) => {
    const seated = toRoomGroup(group, players);
    if (question) return context.replace(question.ask(context, () => open(context, seated)));
    context.back();
    open(context, seated);
  });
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
