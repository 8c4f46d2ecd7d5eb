import type { RoomEntry } from '../../../../rooms/ui/RoomEntry';
import { MODERN_KEYS } from '../../keys';
import { DROP_GUARD, HANDLING, NO_RELEASES, SHADOW } from '../../settings';
import { type MatchCopy, tetrisClient } from '../client/MatchCopy';
import { RoomMatchView } from './RoomMatchView';

export const tetrisInRooms: RoomEntry<MatchCopy> = {
  game: tetrisClient,
  adjustable: {
    title: 'Tetris',
    settings: [...Object.values(HANDLING), SHADOW, DROP_GUARD],
    keymaps: [MODERN_KEYS],
    getCaveat: ({ reportsReleases }) => (reportsReleases ? undefined : NO_RELEASES),
  },
  view: (display, copy, parlour) => new RoomMatchView(display, copy, parlour),
};
