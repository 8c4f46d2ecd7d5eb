import type { Binding } from '../../ui/bindings';
import type { GameSettings } from '../../ui/settings/settingsForm';
import type { View, ViewContext } from '../../ui/View';
import type { ClientGameDefinition, GameClient } from '../client/GameClient';
import type { LobbyMember } from '../messages';

/** What a room offers the screen of its game. */
export interface Parlour {
  readonly isLeader: boolean;
  readonly leaderName: string;
  readonly isReconnecting: boolean;
  /** Nobody, once they have left the room. */
  memberAt(seat: number): LobbyMember | undefined;
  /** The leader starts the same game again. Anyone else says that they are ready for it. */
  rematch(): void;
  /** What the rematch key would do, in a few words. */
  readonly rematchLabel: string;
  /** The way back to the lobby. */
  bindings(): Binding[];
}

/** How a game introduces itself to a room's screens. */
export interface RoomEntry<F extends GameClient = GameClient> {
  readonly game: ClientGameDefinition<unknown, unknown, unknown, F>;
  /** What a guest may change for themselves. */
  readonly adjustable: GameSettings;
  view(display: ViewContext, follower: F, parlour: Parlour): View;
}
