import type { RoomEntry } from '../../../../rooms/ui/RoomEntry';
import { MODERN_KEYS } from '../../keys';
import { DROP_GUARD_SETTING, HANDLING_SETTINGS, NO_RELEASES_WARNING, SHADOW_SETTING } from '../../settings';
import { type MatchCopy, tetrisClient } from '../client/MatchCopy';
import { RoomMatchView } from './RoomMatchView';

export const tetrisInRooms: RoomEntry<MatchCopy> = {
  game: tetrisClient,
  adjustable: {
    title: 'Tetris',
    settings: [...Object.values(HANDLING_SETTINGS), SHADOW_SETTING, DROP_GUARD_SETTING],
    keymaps: [MODERN_KEYS],
    getCaveat: ({ reportsReleases }) => (reportsReleases ? undefined : NO_RELEASES_WARNING),
  },
  view: (display, copy, parlour) => new RoomMatchView(display, copy, parlour),
};
