import type { GameModule } from '../../app/GameModule';
import { shortenName, toDrawable } from '../../text/text';
import { MENU_EXTRAS } from './menuExtras';
import { findMode, MODES, sortForMenu } from './modes';
import { TETRIS_GAME_SETTINGS } from './settings';
import { BOT_MENU_PREFIX, getOutsideBots, OUTSIDE_BOTS_SETTING } from './tbp/outsideBots';
import { TRAINERS } from './training/all';

const lazy = {
  trends: () => require('./records/ui/TrendsPage') as typeof import('./records/ui/TrendsPage'),
  matches: () => require('./records/ui/MatchTrendsPage') as typeof import('./records/ui/MatchTrendsPage'),
  tetrio: () => require('./records/ui/TetrioPage') as typeof import('./records/ui/TetrioPage'),
  training: () => require('./records/ui/TrainingPage') as typeof import('./records/ui/TrainingPage'),
};

/** Tetris as the app knows it. This file loads at every launch, so its heavy parts are loaded on first use. */
export const tetrisEntry: GameModule = {
  id: 'tetris',
  ...TETRIS_GAME_SETTINGS,
  description:
    'In Classic Tetris, Down turns and there is no hold. The other modes have hold, SRS, T-spins and a coach.',
  tabDescriptions: {
    Train: 'Practise at your own pace. Mistakes that a review finds in your games come back in Puzzles.',
    Versus: 'To play friends on other machines, choose Host a room or Join a room.',
    Study: 'To review a game that you played here, press v on its results, or on its replay in Records.',
  },
  modes: sortForMenu([...MODES, ...Object.values(MENU_EXTRAS), ...TRAINERS]).map(
    ({ name, title, blurb, place }) => ({
      id: name,
      title,
      blurb,
      tab: place[0],
    }),
  ),
  getUserModes: (settings) =>
    getOutsideBots(settings).map(({ name }, _, bots) => ({
      id: BOT_MENU_PREFIX + name,
      title: shortenName(
        toDrawable(name),
        bots.map((bot) => toDrawable(bot.name)),
        14,
      ),
      blurb: 'an outside bot',
      tab: 'Versus',
    })),
  fileSettings: [OUTSIDE_BOTS_SETTING],
  findGameType(name) {
    const { soloGameType, matchGameType } =
      require('./replays/gameTypes') as typeof import('./replays/gameTypes');
    const mode = findMode(name);
    return mode && (mode.match ? matchGameType : soloGameType);
  },
  recordsTabs: [
    {
      title: 'Trends',
      createPage: (context, summaries) => new (lazy.trends().TrendsPage)(context, summaries),
    },
    {
      title: 'Matches',
      createPage: (context, summaries) => new (lazy.matches().MatchTrendsPage)(context, summaries),
    },
    {
      title: 'Training',
      createPage: (context) =>
        new (lazy.training().TrainingPage)(context, (name) =>
          context.open(tetrisEntry.loadScreens().createModeView(context, name)),
        ),
    },
    { title: 'TETR.IO', createPage: (context) => new (lazy.tetrio().TetrioPage)(context) },
  ],
  loadRoomUi: () =>
    (require('./online/ui/tetrisRoomUi') as typeof import('./online/ui/tetrisRoomUi')).tetrisRoomUi,
  loadRoomServer: () =>
    (require('./online/server/tetrisServer') as typeof import('./online/server/tetrisServer'))
      .tetrisServerDefinition,
  loadScreens: () => (require('./screens') as typeof import('./screens')).tetrisScreens,
};
