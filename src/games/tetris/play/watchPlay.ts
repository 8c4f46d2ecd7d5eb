import { clamp } from '../../../core/numbers';
import { GameSession } from '../../../storage/GameSession';
import { toDrawable } from '../../../text/text';
import { bindKeys } from '../../../ui/bindings';
import type { AppContext, View } from '../../../ui/View';
import { getControlledBoard } from '../controllers/ControllerGroup';
import type { GameSetup } from '../engine/GameSetup';
import { MODERN_KEYS, WATCH_KEYS } from '../keys';
import { getMode } from '../modes';
import { PACE_RANGE, STRONGEST_OPPONENT } from '../modes/opponents';
import { AGAINST_OPTION, getOptionValue } from '../modes/options';
import { soloGameType } from '../replays/gameTypes';
import type { TetrisViews } from '../ui/TetrisViews';
import { createBotController } from './createBotController';
import { PlayView } from './ui/PlayView';
import { SoloScene } from './ui/SoloScene';

/**
 * Creates the view in which a bot plays and the keys set its pace. These games are not stored, since they hold no
 * player's progress.
 */
export function createWatchView(
  context: AppContext,
  views: TetrisViews,
  setup: GameSetup,
  pace: number,
  notes: readonly string[] = [],
): View {
  const session = new GameSession(
    { ...context.store.createReplay(soloGameType, setup), practice: true },
    context.clock,
  );
  const scene = new SoloScene(context, session.model, setup);
  const outsideName = getOptionValue(AGAINST_OPTION, setup);
  const bot = createBotController(
    context,
    getControlledBoard(session.runner, 0),
    { ...STRONGEST_OPPONENT, msPerPiece: 1000 / pace },
    outsideName,
  );
  const createPaceHandler = (step: number) => (): void => {
    bot.pace = clamp(bot.pace + step, 1, PACE_RANGE.max);
    context.redraw();
  };
  const playAgain = (): View =>
    createWatchView(context, views, { ...setup, seed: context.newSeed() }, bot.pace);
  scene.panel.messages.introduction = notes;
  scene.getCornerLines = (theme) => [
    [[toDrawable(outsideName || STRONGEST_OPPONENT.name), theme.strong]],
    [['Speed ', theme.dim], `${bot.pace} a second`],
  ];
  return new PlayView(context, {
    session,
    scene,
    controllers: [bot],
    getKeys: () => ({
      declared: MODERN_KEYS.getEffectiveKeys(context),
      bindings: bindKeys(WATCH_KEYS, { faster: createPaceHandler(1), slower: createPaceHandler(-1) }),
    }),
    getHelp: () => [...notes, getMode(setup).help],
    playAgain,
    createResults: () => views.createSoloResults(session, { bestSplits: [], playAgain }),
  });
}
