// Opens a room, from the menu or from a command, and creates the host's screen for it.

import { userInfo } from 'node:os';
import { InputError } from '../../core/errors';
import type { GameStore } from '../../storage/GameStore';
import type { ClaimedGame } from '../../storage/UnfinishedGames';
import { capitalize } from '../../text/format';
import type { AppContext, View } from '../../ui/View';
import { RoomClient } from '../client/RoomClient';
import { generateSecretSeed } from '../codes';
import { HostedRoom, type HostedRoomOptions, type RoomResumeState } from '../HostedRoom';
import { ANY_ADDRESS } from '../listenSetting';
import { includesMemberName, parseMemberName } from '../names';
import { createGameOptions } from '../RoomGame';
import { RoomsFile } from '../RoomsFile';
import { createTransportPair } from '../Transport';
import { GuestApp } from './GuestApp';
import type { PhoneControls } from './PhoneControls';
import { loadRoomGameUis, loadServerDefinitions, type RoomCapableGame } from './RoomCapableGame';
import { RoomView } from './RoomView';

/** The services that hosting needs, with or without a screen. */
export type HostServices = Pick<AppContext, 'clock' | 'store' | 'settings' | 'newSeed' | 'isSeeded'>;
/** The host's choices for a room. */
export type RoomConfig = Pick<
  HostedRoomOptions,
  'code' | 'listen' | 'port' | 'phones' | 'game' | 'startsAt' | 'group' | 'warn' | 'limits'
>;

/** Opens a room that offers `games`. Each game's options start from the host's settings. */
export function openRoom(
  services: HostServices,
  games: readonly RoomCapableGame[],
  config: RoomConfig,
  resumeState?: RoomResumeState,
): Promise<HostedRoom> {
  const { clock, store, settings } = services;
  const gameUis = loadRoomGameUis(games);
  const options: HostedRoomOptions = {
    ...config,
    clock,
    store,
    games: loadServerDefinitions(games),
    options: gameUis.map(({ game }) => ({
      game: game.id,
      options: createGameOptions(game, (setting) => settings.get(setting)),
    })),
    newSeed: services.isSeeded ? () => services.newSeed() : generateSecretSeed,
    serveTerminal: (remote, room) =>
      void new GuestApp(remote, gameUis, clock, (transport) => room.addConnection(transport)),
  };
  return HostedRoom.open(options, resumeState);
}

/**
 * Returns what is needed to reopen a stored game's room, or undefined if the game had no room. If the saved room is
 * lost, it passes the reason to `warn` and returns undefined.
 */
export function findResumeState(
  store: GameStore,
  games: readonly RoomCapableGame[],
  { replay, journal }: ClaimedGame,
  warn: (message: string) => void,
): RoomResumeState | undefined {
  const game = games.find(({ id }) => id === replay.gameType.game)?.loadRoomServer?.();
  const id = replay.gameType.getRoomId?.(replay.setup);
  if (!game?.resume || id === undefined) return undefined;
  try {
    return { savedRoom: new RoomsFile(store.folder).getSavedRoom(id, game), ...game.resume(replay, journal) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`The game goes on without its room. ${error.message}`);
    return undefined;
  }
}

/** Returns the name that this user last played under, or else the name of their account. */
export function getDefaultPlayerName(store: GameStore): string {
  try {
    return new RoomsFile(store.folder).read().name ?? parseMemberName(capitalize(userInfo().username));
  } catch {
    return 'Host';
  }
}

/** Returns the host's name for a reopened room. If the room had no host, the name must differ from every player's. */
export function chooseHostName({ savedRoom, names }: RoomResumeState, store: GameStore): string {
  const isFree = (name: string): boolean => !includesMemberName(names, name);
  const previousName = savedRoom.house.find(({ kind }) => kind === 'host')?.name;
  return previousName ?? [getDefaultPlayerName(store), 'Host'].find(isFree) ?? 'The host';
}

function createPhoneControls(context: AppContext, { phones, listen }: HostedRoom): PhoneControls {
  let lastOptions = phones.options;
  return {
    get isOn() {
      return phones.options !== undefined;
    },
    turnOn: () => phones.open(lastOptions ?? { listen }, true),
    openToNetwork: () => phones.open({ ...phones.options, listen: ANY_ADDRESS }, true),
    turnOff() {
      lastOptions = phones.options;
      context.delayExitUntil(phones.turnOff());
    },
  };
}

/** Returns the host's screen, which joins the room as a client. Closing the screen closes the room. */
export function createHostView(
  context: AppContext,
  games: readonly RoomCapableGame[],
  hostedRoom: HostedRoom,
  name: string,
): View {
  const gameUis = loadRoomGameUis(games);
  const [serverEnd, clientEnd] = createTransportPair();
  hostedRoom.room.addConnection(serverEnd, true);
  return new RoomView(context, {
    client: new RoomClient({
      games: gameUis.map(({ game }) => game),
      clock: context.clock,
      transport: clientEnd,
    }),
    gameUis,
    name,
    isHost: true,
    phoneControls: createPhoneControls(context, hostedRoom),
    startsWithPhones: hostedRoom.phones.options !== undefined && !hostedRoom.room.gameManager.hasStarted,
    hasPendingGuests: () => hostedRoom.room.hasPendingGuests,
    exit(sessionEnd) {
      context.back();
      if (sessionEnd) context.notify(`The room has closed. ${sessionEnd.reason}`, 'warning');
    },
    onClosed: () => context.delayExitUntil(hostedRoom.close()),
  });
}
