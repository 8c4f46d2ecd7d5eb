import type { GameScreens } from '../../app/GameModule';
import { hasGameType, type Replay, requireGameType } from '../../core/GameType';
import type { Journal } from '../../storage/Journal';
import type { AppContext, View } from '../../ui/View';
import { MENU_EXTRAS } from './menuExtras';
import { createMatchSetup, createSetup, getMode, PRACTICE_MODE } from './modes';
import type { NamedMode } from './modes/Mode';
import { RULES_SETTING } from './modes/options';
import { createReplayPane } from './play/replayPane';
import { createSoloPlayView } from './play/soloPlay';
import { SoloScene } from './play/ui/SoloScene';
import { matchGameType, soloGameType } from './replays/gameTypes';
import type { TetrisReplay } from './replays/playedPieces';
import { BOT_MENU_PREFIX } from './tbp/outsideBots';
import { findTrainer } from './training/all';
import type { TetrisViews } from './ui/TetrisViews';

// Loaded on demand, so that the bot and the charts load only when a screen needs them.
const lazy = {
  forms: () => require('./play/ui/optionForms') as typeof import('./play/ui/optionForms'),
  match: () => require('./play/matchPlay') as typeof import('./play/matchPlay'),
  matchReplay: () => require('./play/matchReplayPane') as typeof import('./play/matchReplayPane'),
  watch: () => require('./play/watchPlay') as typeof import('./play/watchPlay'),
  results: () => require('./play/ui/results') as typeof import('./play/ui/results'),
  review: () => require('./review/ui/ReviewView') as typeof import('./review/ui/ReviewView'),
  reviewInput: () => require('./review/replayInput') as typeof import('./review/replayInput'),
  study: () => require('./study/Study') as typeof import('./study/Study'),
  studyView: () => require('./study/ui/StudyView') as typeof import('./study/ui/StudyView'),
  trainer: () => require('./training/ui/TrainerView') as typeof import('./training/ui/TrainerView'),
  lab: () => require('./lab/ui/LabView') as typeof import('./lab/ui/LabView'),
  tetrio: () => require('./records/ui/TetrioPage') as typeof import('./records/ui/TetrioPage'),
  replay: () => require('../../app/records/ReplayView') as typeof import('../../app/records/ReplayView'),
};

/** Returns the factories for all the Tetris views. */
export function createTetrisViews(context: AppContext): TetrisViews {
  const { store } = context;
  const seeded = context.isSeeded || undefined;
  const views: TetrisViews = {
    createSolo(setup, start) {
      const pace = getMode(setup).watchedAt?.(setup);
      if (pace) return lazy.watch().createWatchView(context, views, setup, pace, start?.notes);
      // A race uses the pieces of its replay, so the seed of this run does not affect it.
      const seededSetup = setup.rival ? setup : { ...setup, seeded };
      return createSoloPlayView(
        context,
        views,
        store.startSession(store.createReplay(soloGameType, seededSetup)),
        start,
      );
    },
    createMatch: (setup) => resume(context, store.createReplay(matchGameType, { ...setup, seeded })),
    createSoloResults: (session, options) =>
      lazy.results().createSoloResultsView(context, views, session, options),
    createMatchResults: (session, options) =>
      lazy.results().createMatchResultsView(context, views, session, options),
    createReplay: (replay) => new (lazy.replay().ReplayView)(context, tetrisScreens, replay),
    createReview: (replay, player) =>
      new (lazy.review().ReviewView)(context, lazy.reviewInput().createReviewInput(replay), { player }),
  };
  return views;
}

function resume(context: AppContext, replay: Replay, journal?: Journal): View {
  const { store } = context;
  if (hasGameType(replay, matchGameType))
    return lazy
      .match()
      .createMatchPlayView(context, createTetrisViews(context), store.startSession(replay, journal));
  const solo = requireGameType(replay, soloGameType);
  // When the player takes over a bot's game, it continues in a playable mode with the same rules.
  const setup = getMode(solo.setup).watchedAt ? { ...solo.setup, mode: PRACTICE_MODE.name } : solo.setup;
  return createSoloPlayView(
    context,
    createTetrisViews(context),
    store.startSession({ ...solo, setup }, journal),
  );
}

/** Starts a game from the menu. Unless `chosen` names a rule set, it is played by the one in the settings. */
function startGame(context: AppContext, mode: NamedMode, chosen: object = {}): View {
  const options = { rules: context.settings.get(RULES_SETTING), ...chosen };
  const views = createTetrisViews(context);
  const seed = context.newSeed();
  return mode.match
    ? views.createMatch(createMatchSetup(mode, seed, options))
    : views.createSolo(createSetup(mode, seed, options));
}

/** The entry points through which the app starts, resumes and replays Tetris games. */
export const tetrisScreens: GameScreens = {
  createModeView(context, id) {
    if (id === MENU_EXTRAS.race.name)
      return lazy.forms().createRaceDialog(context, createTetrisViews(context));
    if (id === MENU_EXTRAS.lab.name) return new (lazy.lab().LabView)(context);
    if (id === MENU_EXTRAS.study.name)
      return new (lazy.studyView().StudyView)(
        context,
        lazy.study().createEmptyStudy(context.settings.get(RULES_SETTING)),
      );
    if (id === MENU_EXTRAS.tetrio.name) return lazy.tetrio().createTetrioView(context);
    if (id.startsWith(BOT_MENU_PREFIX))
      return lazy
        .forms()
        .createOutsideBotForm(context, id.slice(BOT_MENU_PREFIX.length), (mode, options) =>
          startGame(context, mode, options),
        );
    const trainer = findTrainer(id);
    if (trainer) return new (lazy.trainer().TrainerView)(context, trainer);
    const mode = getMode({ mode: id });
    const hasOptions = mode.options.some(({ isAsked }) => isAsked);
    return hasOptions
      ? lazy.forms().createOptionForm(context, mode, (options) => startGame(context, mode, options))
      : startGame(context, mode);
  },
  createResumedView: resume,
  createReplayPane(context, replay) {
    const review = (played: TetrisReplay, player?: number): void =>
      context.open(createTetrisViews(context).createReview(played, player));
    if (hasGameType(replay, matchGameType))
      return lazy.matchReplay().createMatchReplayPane(context, replay, review);
    const solo = requireGameType(replay, soloGameType);
    return createReplayPane(
      context,
      solo,
      (game) => new SoloScene(context, game, solo.setup),
      (game) => game,
      () => review(solo),
    );
  },
};
