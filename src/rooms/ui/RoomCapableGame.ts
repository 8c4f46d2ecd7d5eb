import type { Flags } from '../../command/Flags';
import type { AppContext, View } from '../../ui/View';
import type { ClientGameDefinition } from '../client/GameClient';
import type { ServerGameDefinition } from '../server/GameServer';
import type { RoomEntry } from './RoomEntry';

/** A question for the host, about an option whose default would not be safe to assume. */
export interface HostQuestion {
  /** Returns the dialog. It puts the answer in the settings of this run, and then calls `onAnswer`. */
  ask(context: AppContext, onAnswer: () => void): View;
  /** Says which default applies, for a host who has no screen to answer on. */
  readonly defaultWarning: string;
}

/** The part of a game's entry that rooms use. */
export interface RoomCapableGame {
  readonly id: string;
  /** Loads the game's client half and its screen, if it can be played in a room. */
  room?(): RoomEntry;
  /** Loads the game's server half, which only a host needs. */
  roomServer?(): ServerGameDefinition;
  /** Returns the question that the flags of `host` leave open, if there is one. */
  hostQuestion?(flags: Flags): HostQuestion | undefined;
}

export function roomEntriesOf(games: readonly RoomCapableGame[]): RoomEntry[] {
  return games.flatMap((game) => game.room?.() ?? []);
}
export function roomGamesOf(games: readonly RoomCapableGame[]): ClientGameDefinition[] {
  return roomEntriesOf(games).map(({ game }) => game);
}
export function serverGamesOf(games: readonly RoomCapableGame[]): ServerGameDefinition[] {
  return games.flatMap((game) => game.roomServer?.() ?? []);
}
