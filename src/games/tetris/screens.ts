import type { GameScreens } from '../../app/GameModule';
import { hasGameType, type Replay, requireGameType } from '../../core/GameType';
import type { Journal } from '../../storage/Journal';
import type { AppContext, View } from '../../ui/View';
import { MENU_EXTRAS } from './menuExtras';
import { createMatchSetup, createSetup, getMode, PRACTICE_MODE } from './modes';
import type { NamedMode } from './modes/Mode';
import { soloPlay } from './play/soloPlay';
import { spectate } from './play/spectate';
import { SoloScene } from './play/ui/SoloScene';
import { matchGameType, soloGameType } from './replays/gameTypes';
import type { TetrisReplay } from './replays/playedPieces';
import { BOT_MENU_PREFIX } from './tbp/outsideBots';
import { findTrainer } from './training/all';
import type { Routes } from './ui/Routes';

// The bot and the charts load only when a screen needs them.
const lazy = {
  forms: () => require('./play/ui/optionForms') as typeof import('./play/ui/optionForms'),
  match: () => require('./play/matchPlay') as typeof import('./play/matchPlay'),
  matchReplay: () => require('./play/spectateMatch') as typeof import('./play/spectateMatch'),
  watch: () => require('./play/watchPlay') as typeof import('./play/watchPlay'),
  results: () => require('./play/ui/results') as typeof import('./play/ui/results'),
  review: () => require('./review/ui/ReviewView') as typeof import('./review/ui/ReviewView'),
  reviewInput: () => require('./review/replayInput') as typeof import('./review/replayInput'),
  trainer: () => require('./training/ui/TrainerView') as typeof import('./training/ui/TrainerView'),
  replay: () => require('../../app/records/ReplayView') as typeof import('../../app/records/ReplayView'),
};

export function routesFor(context: AppContext): Routes {
  const { store } = context;
  const seeded = context.isSeeded || undefined;
  const routes: Routes = {
    solo(setup, start) {
      const pace = getMode(setup).watchedAt?.(setup);
      if (pace) return lazy.watch().watchPlay(context, routes, setup, pace, start?.notes);
      // A race has its replay's pieces, whatever the seed of this run.
      const marked = setup.rival ? setup : { ...setup, seeded };
      return soloPlay(context, routes, store.startSession(store.createReplay(soloGameType, marked)), start);
    },
    match: (setup) => resume(context, store.createReplay(matchGameType, { ...setup, seeded })),
    soloResults: (session, aftermath) => lazy.results().soloResults(context, routes, session, aftermath),
    matchResults: (session, aftermath) => lazy.results().matchResults(context, routes, session, aftermath),
    replay: (replay) => new (lazy.replay().ReplayView)(context, tetrisScreens, replay),
    review: (replay, player) =>
      new (lazy.review().ReviewView)(context, lazy.reviewInput().createReviewInput(replay), { player }),
  };
  return routes;
}

function resume(context: AppContext, replay: Replay, journal?: Journal): View {
  const { store } = context;
  if (hasGameType(replay, matchGameType))
    return lazy.match().matchPlay(context, routesFor(context), store.startSession(replay, journal));
  const solo = requireGameType(replay, soloGameType);
  // The bot's game is taken over in a mode with the same rules.
  const setup = getMode(solo.setup).watchedAt ? { ...solo.setup, mode: PRACTICE_MODE.name } : solo.setup;
  return soloPlay(context, routesFor(context), store.startSession({ ...solo, setup }, journal));
}

function begin(context: AppContext, mode: NamedMode, options: object = {}): View {
  const routes = routesFor(context);
  const seed = context.newSeed();
  return mode.match
    ? routes.match(createMatchSetup(mode, seed, options))
    : routes.solo(createSetup(mode, seed, options));
}

export const tetrisScreens: GameScreens = {
  createModeView(context, id) {
    if (id === MENU_EXTRAS.race.name) return lazy.forms().raceChooser(context, routesFor(context));
    if (id.startsWith(BOT_MENU_PREFIX))
      return lazy
        .forms()
        .outsideBotForm(context, id.slice(BOT_MENU_PREFIX.length), (mode, options) =>
          begin(context, mode, options),
        );
    const trainer = findTrainer(id);
    if (trainer) return new (lazy.trainer().TrainerView)(context, trainer);
    const mode = getMode({ mode: id });
    const asks = mode.options.some(({ isAsked }) => isAsked);
    return asks
      ? lazy.forms().optionForm(context, mode, (options) => begin(context, mode, options))
      : begin(context, mode);
  },
  createResumedView: resume,
  createReplayPane(context, replay) {
    const review = (played: TetrisReplay, player?: number): void =>
      context.open(routesFor(context).review(played, player));
    if (hasGameType(replay, matchGameType)) return lazy.matchReplay().spectateMatch(context, replay, review);
    const solo = requireGameType(replay, soloGameType);
    return spectate(
      solo,
      (game) => new SoloScene(context, game, solo.setup),
      () => review(solo),
    );
  },
};
