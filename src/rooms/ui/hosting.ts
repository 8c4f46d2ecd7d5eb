// Opening a room, from the menu or from a command, and the host's own screen in it.

import { userInfo } from 'node:os';
import { InputError } from '../../core/errors';
import type { GameStore } from '../../storage/GameStore';
import type { ClaimedGame } from '../../storage/UnfinishedGames';
import { capitalize } from '../../text/format';
import type { AppContext, View } from '../../ui/View';
import { RoomClient } from '../client/RoomClient';
import { generateSecretSeed } from '../codes';
import { HostedRoom, type HostedRoomOptions, type RoomResumeState } from '../HostedRoom';
import { isSameMemberName, parseMemberName } from '../names';
import { createGameOptions } from '../RoomGame';
import { RoomsFile } from '../RoomsFile';
import { createTransportPair } from '../Transport';
import { GuestApp } from './GuestApp';
import { type RoomCapableGame, roomEntriesOf, serverGamesOf } from './RoomCapableGame';
import { RoomView } from './RoomView';

/** What a room needs of whoever opens it, with a screen or without. */
export type Landlord = Pick<AppContext, 'clock' | 'store' | 'settings' | 'newSeed' | 'isSeeded'>;
export type Wish = Pick<
  HostedRoomOptions,
  'code' | 'listen' | 'port' | 'game' | 'startsAt' | 'warn' | 'limits'
>;

/** Each game's options start from the host's own settings. */
export function openRoom(
  landlord: Landlord,
  games: readonly RoomCapableGame[],
  wish: Wish,
  resumption?: RoomResumeState,
): Promise<HostedRoom> {
  const { clock, store, settings } = landlord;
  const entries = roomEntriesOf(games);
  const plan: HostedRoomOptions = {
    ...wish,
    clock,
    store,
    games: serverGamesOf(games),
    options: entries.map(({ game }) => ({
      game: game.id,
      options: createGameOptions(game, (one) => settings.get(one)),
    })),
    newSeed: landlord.isSeeded ? () => landlord.newSeed() : generateSecretSeed,
    serveTerminal: (remote, room) =>
      void new GuestApp(remote, entries, clock, (wire) => room.addConnection(wire)),
  };
  return HostedRoom.open(plan, resumption);
}

/** Returns what is needed to open a game's room again. If that is lost, it tells `warn` why and returns undefined. */
export function resumptionOf(
  store: GameStore,
  games: readonly RoomCapableGame[],
  { replay, journal }: ClaimedGame,
  warn: (message: string) => void,
): RoomResumeState | undefined {
  const game = games.find(({ id }) => id === replay.gameType.game)?.roomServer?.();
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

/** The name last played under, or else this account's. */
export function usualName(store: GameStore): string {
  try {
    return new RoomsFile(store.folder).read().name ?? parseMemberName(capitalize(userInfo().username));
  } catch {
    return 'Host';
  }
}

/** Somebody who opens a room that had no host must not take a guest's name for it. */
export function hostNameIn({ savedRoom, names }: RoomResumeState, store: GameStore): string {
  const isFree = (name: string): boolean => !names.some((one) => isSameMemberName(one, name));
  const before = savedRoom.house.find(({ kind }) => kind === 'host')?.name;
  return before ?? [usualName(store), 'Host'].find(isFree) ?? 'The host';
}

/** The room closes with this screen. */
export function hostView(
  context: AppContext,
  games: readonly RoomCapableGame[],
  hosting: HostedRoom,
  name: string,
): View {
  const entries = roomEntriesOf(games);
  const [rooms, transport] = createTransportPair();
  hosting.room.addConnection(rooms, true);
  return new RoomView(context, {
    client: new RoomClient({ games: entries.map(({ game }) => game), clock: context.clock, transport }),
    entries,
    name,
    isHost: true,
    hasArrivals: () => hosting.room.hasPendingGuests,
    exit(ending) {
      context.back();
      if (ending) context.notify(`The room has closed. ${ending.reason}`, 'warning');
    },
    afterwards: () => context.delayExitUntil(hosting.close()),
  });
}
