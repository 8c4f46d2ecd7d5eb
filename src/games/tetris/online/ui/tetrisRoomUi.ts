import type { RoomGameUi } from '../../../../rooms/ui/RoomGameUi';
import { MODERN_KEYS } from '../../keys';
import { DROP_GUARD_SETTING, HANDLING_SETTINGS, SHADOW_SETTING, TETRIS_GAME_SETTINGS } from '../../settings';
import { type TetrisClient, tetrisClientDefinition } from '../client/TetrisClient';
import { RoomMatchView } from './RoomMatchView';

/** Tetris's client half, settings and view, for a room's screens. */
export const tetrisRoomUi: RoomGameUi<TetrisClient> = {
  game: tetrisClientDefinition,
  gameSettings: {
    ...TETRIS_GAME_SETTINGS,
    settings: [...Object.values(HANDLING_SETTINGS), SHADOW_SETTING, DROP_GUARD_SETTING],
    keymaps: [MODERN_KEYS],
  },
  createView: (context, client, room) => new RoomMatchView(context, client, room),
};
