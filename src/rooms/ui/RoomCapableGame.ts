import type { Flags } from '../../command/Flags';
import type { AppContext, View } from '../../ui/View';
import type { ClientGameDefinition } from '../client/GameClient';
import type { ServerGameDefinition } from '../server/GameServer';
import type { RoomGameUi } from './RoomGameUi';

/** A question for the host, about an option whose default is not safe to assume. */
export interface HostQuestion {
  /**
   * Returns the dialog that asks the question. It stores the answer in this run's settings, and then calls
   * `onAnswer`.
   */
  ask(context: AppContext, onAnswer: () => void): View;
  /** The warning that says which default applies, for a host who has no screen to answer on. */
  readonly defaultWarning: string;
}

/** The part of a game's entry that rooms use. */
export interface RoomCapableGame {
  readonly id: string;
  /** Loads the game's client half and its screen. It is absent if the game cannot be played in a room. */
  loadRoomUi?(): RoomGameUi;
  /** Loads the game's server half, which only a host needs. */
  loadRoomServer?(): ServerGameDefinition;
  /** Returns the question that the flags of `host` leave open, if there is one. */
  getHostQuestion?(flags: Flags): HostQuestion | undefined;
}

export function loadRoomGameUis(games: readonly RoomCapableGame[]): RoomGameUi[] {
  return games.flatMap((game) => game.loadRoomUi?.() ?? []);
}
export function loadClientDefinitions(games: readonly RoomCapableGame[]): ClientGameDefinition[] {
  return loadRoomGameUis(games).map(({ game }) => game);
}
export function loadServerDefinitions(games: readonly RoomCapableGame[]): ServerGameDefinition[] {
  return games.flatMap((game) => game.loadRoomServer?.() ?? []);
}
