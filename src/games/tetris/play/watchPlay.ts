import { clamp } from '../../../core/numbers';
import { GameSession } from '../../../storage/GameSession';
import { toDrawable } from '../../../text/text';
import { bindKeys } from '../../../ui/bindings';
import type { AppContext, View } from '../../../ui/View';
import { placeAt } from '../controllers/Lineup';
import type { GameSetup } from '../engine/GameSetup';
import { MODERN_KEYS, WATCH_KEYS } from '../keys';
import { getMode } from '../modes';
import { PACE_RANGE, STRONGEST_OPPONENT } from '../modes/opponents';
import { AGAINST_OPTION, getOptionValue } from '../modes/options';
import { soloGameType } from '../replays/gameTypes';
import type { Routes } from '../ui/Routes';
import { botSeatFor } from './botSeatFor';
import { PlayView } from './ui/PlayView';
import { SoloScene } from './ui/SoloScene';

/** The bot plays, and the keys set its pace. Its games are not stored: they are nobody's to lose. */
export function watchPlay(
  context: AppContext,
  routes: Routes,
  setup: GameSetup,
  pace: number,
  notes: readonly string[] = [],
): View {
  const session = new GameSession(
    { ...context.store.createReplay(soloGameType, setup), practice: true },
    context.clock,
  );
  const scene = new SoloScene(context, session.model, setup);
  const outside = getOptionValue(AGAINST_OPTION, setup);
  const bot = botSeatFor(
    context,
    placeAt(session.runner, 0),
    { ...STRONGEST_OPPONENT, msPerPiece: 1000 / pace },
    outside,
  );
  const changePace = (by: number) => (): void => {
    bot.pace = clamp(bot.pace + by, 1, PACE_RANGE.max);
    context.redraw();
  };
  const again = (): View => watchPlay(context, routes, { ...setup, seed: context.newSeed() }, bot.pace);
  scene.panel.commentary.introduction = notes;
  scene.notes = (theme) => [
    [[toDrawable(outside || STRONGEST_OPPONENT.name), theme.strong]],
    [['Speed ', theme.dim], `${bot.pace} a second`],
  ];
  return new PlayView(context, {
    session,
    scene,
    seats: [bot],
    keys: () => ({
      declared: MODERN_KEYS.getEffectiveKeys(context),
      bindings: bindKeys(WATCH_KEYS, { faster: changePace(1), slower: changePace(-1) }),
    }),
    help: () => [...notes, getMode(setup).help],
    again,
    results: () => routes.soloResults(session, { bestSplits: [], again }),
  });
}
