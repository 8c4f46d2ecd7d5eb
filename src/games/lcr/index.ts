import type { GameModule } from '../../app/GameModule';
import { TABLE_KEYS } from './keys';
import { LCR_SETTINGS } from './settings';

/**
 * LCR's entry in the list of games. It is loaded at launch, so the screens and the rest are required only when used.
 */
export const lcrEntry: GameModule = {
  id: 'lcr',
  title: 'LCR',
  description:
    "LCR is Left, Center, Right: roll, pass your chips on, and be the last to hold any. It shows everyone's chance to win, and settles the evening.",
  modes: [
    { id: 'quick', title: 'Quick game', blurb: 'Alice, Bob and Cedric' },
    { id: 'table', title: 'Set up a table', blurb: 'names, stakes, real dice, phones' },
    { id: 'last', title: 'Last table', blurb: 'play again with the same people', shortcutKey: 't' },
    { id: 'season', title: 'Season', blurb: 'people, evenings, debts and groups' },
    { id: 'seats', title: 'Best seat', blurb: 'and how long a game takes' },
  ],
  settings: LCR_SETTINGS,
  keymaps: [TABLE_KEYS],
  findGameType: () => (require('./gameType') as typeof import('./gameType')).lcrGameType,
  applyRenames(store, summaries, warn) {
    const { readSeasonNames, applyRenames } =
      require('./season/seasonRecords') as typeof import('./season/seasonRecords');
    return applyRenames(readSeasonNames(store, summaries, warn), summaries);
  },
  loadRoomUi: () => (require('./online/ui/lcrRoomUi') as typeof import('./online/ui/lcrRoomUi')).lcrRoomUi,
  loadRoomServer: () =>
    (require('./online/server/LcrServer') as typeof import('./online/server/LcrServer')).lcrServerDefinition,
  getHostQuestion: (flags) =>
    (require('./online/ui/lcrRoomUi') as typeof import('./online/ui/lcrRoomUi')).getLcrHostQuestion(flags),
  loadHostGroup: (name, flags, services) =>
    (require('./season/ui/hostGroup') as typeof import('./season/ui/hostGroup')).loadHostGroup(
      name,
      flags,
      services,
    ),
  loadScreens: () => (require('./screens') as typeof import('./screens')).lcrScreens,
};
