import type { Services } from '../../command/Command';
import type { Flags } from '../../command/Flags';
import type { AppContext, View } from '../../ui/View';
import type { ClientGameDefinition } from '../client/GameClient';
import type { RoomGroup, ServerGameDefinition } from '../server/GameServer';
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

/** A saved group of players, as `host --group` seats it. */
export interface HostGroup extends RoomGroup {
  /** The flags of `host`, with the group's options for those that were not given. */
  readonly flags: Flags;
  /** Returns the screen that asks who is here tonight. `onAnswer` may throw an `InputError` to refuse the answer. */
  ask(context: AppContext, onAnswer: (players: readonly string[]) => void): View;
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
  /** Loads the group with this name. It is absent if the game has no groups. */
  loadHostGroup?(name: string, flags: Flags, services: Services): HostGroup;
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
