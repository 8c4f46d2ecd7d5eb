import type { GameScreens } from '../../app/GameEntry';
import { follows, playedBy, type Replay } from '../../core/GameType';
import type { Journal } from '../../storage/Journal';
import type { Shell, View } from '../../ui/View';
import { EXTRAS } from './menuExtras';
import { matchSetupFor, modeOf, PRACTICE_MODE, setupFor } from './modes';
import type { NamedMode } from './modes/Mode';
import { soloPlay } from './play/soloPlay';
import { spectate } from './play/spectate';
import { SoloScene } from './play/ui/SoloScene';
import { matchGameType, soloGameType } from './replays/gameTypes';
import type { TetrisReplay } from './replays/playedPieces';
import { BOT_ENTRY } from './tbp/outsideBots';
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

export function routesFor(shell: Shell): Routes {
  const { store } = shell;
  const seeded = shell.isSeeded || undefined;
  const routes: Routes = {
    solo(setup, start) {
      const pace = modeOf(setup).watchedAt?.(setup);
      if (pace) return lazy.watch().watchPlay(shell, routes, setup, pace, start?.notes);
      // A race has its replay's pieces, whatever the seed of this run.
      const marked = setup.rival ? setup : { ...setup, seeded };
      return soloPlay(shell, routes, store.play(store.newGame(soloGameType, marked)), start);
    },
    match: (setup) => resume(shell, store.newGame(matchGameType, { ...setup, seeded })),
    soloResults: (session, aftermath) => lazy.results().soloResults(shell, routes, session, aftermath),
    matchResults: (session, aftermath) => lazy.results().matchResults(shell, routes, session, aftermath),
    replay: (replay) => new (lazy.replay().ReplayView)(shell, tetrisScreens, replay),
    review: (replay, player) =>
      new (lazy.review().ReviewView)(shell, lazy.reviewInput().reviewInputOf(replay), { player }),
  };
  return routes;
}

function resume(shell: Shell, replay: Replay, journal?: Journal): View {
  const { store } = shell;
  if (follows(replay, matchGameType))
    return lazy.match().matchPlay(shell, routesFor(shell), store.play(replay, journal));
  const solo = playedBy(replay, soloGameType);
  // The bot's game is taken over in a mode with the same rules.
  const setup = modeOf(solo.setup).watchedAt ? { ...solo.setup, mode: PRACTICE_MODE.name } : solo.setup;
  return soloPlay(shell, routesFor(shell), store.play({ ...solo, setup }, journal));
}

function begin(shell: Shell, mode: NamedMode, options: object = {}): View {
  const routes = routesFor(shell);
  const seed = shell.newSeed();
  return mode.match
    ? routes.match(matchSetupFor(mode, seed, options))
    : routes.solo(setupFor(mode, seed, options));
}

export const tetrisScreens: GameScreens = {
  start(shell, id) {
    if (id === EXTRAS.race.name) return lazy.forms().raceChooser(shell, routesFor(shell));
    if (id.startsWith(BOT_ENTRY))
      return lazy
        .forms()
        .outsideBotForm(shell, id.slice(BOT_ENTRY.length), (mode, options) => begin(shell, mode, options));
    const trainer = findTrainer(id);
    if (trainer) return new (lazy.trainer().TrainerView)(shell, trainer);
    const mode = modeOf({ mode: id });
    const asks = mode.options.some(({ isAsked }) => isAsked);
    return asks
      ? lazy.forms().optionForm(shell, mode, (options) => begin(shell, mode, options))
      : begin(shell, mode);
  },
  resume,
  spectate(shell, replay) {
    const review = (played: TetrisReplay, player?: number): void =>
      shell.open(routesFor(shell).review(played, player));
    if (follows(replay, matchGameType)) return lazy.matchReplay().spectateMatch(shell, replay, review);
    const solo = playedBy(replay, soloGameType);
    return spectate(
      solo,
      (game) => new SoloScene(shell, game, solo.setup),
      () => review(solo),
    );
  },
};
