import type { RoomGameUi } from '../../../../rooms/ui/RoomGameUi';
import { MODERN_KEYS } from '../../keys';
import { DROP_GUARD_SETTING, HANDLING_SETTINGS, NO_RELEASES_WARNING, SHADOW_SETTING } from '../../settings';
import { type TetrisClient, tetrisClientDefinition } from '../client/TetrisClient';
import { RoomMatchView } from './RoomMatchView';

/** Tetris's client half, settings and view, for a room's screens. */
export const tetrisRoomUi: RoomGameUi<TetrisClient> = {
  game: tetrisClientDefinition,
  gameSettings: {
    title: 'Tetris',
    settings: [...Object.values(HANDLING_SETTINGS), SHADOW_SETTING, DROP_GUARD_SETTING],
    keymaps: [MODERN_KEYS],
    getCaveat: ({ reportsReleases }) => (reportsReleases ? undefined : NO_RELEASES_WARNING),
  },
  createView: (context, client, room) => new RoomMatchView(context, client, room),
};
