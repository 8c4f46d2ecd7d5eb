import type { ReplayPane } from '../../../app/GameModule';
import { createInitialModel, type Replay } from '../../../core/GameType';
import { Playback } from '../../../core/Playback';
import { bindKeys } from '../../../ui/bindings';
import type { ViewContext } from '../../../ui/View';
import type { Game } from '../engine/Game';
import type { Match } from '../engine/match/Match';
import { REVIEW_KEY } from '../keys';
import { getMode } from '../modes';
import { FUMEN_LINK_KEY, getGamePage, openFumenLink } from '../ui/fumenView';
import type { Scene } from '../ui/Scene';

/**
 * Creates the pane that plays back a Tetris replay in the scene that `createScene` returns. `getFrontGame` returns the
 * board that is given as a fumen.
 */
export function createReplayPane<Setup, M extends Game | Match>(
  context: ViewContext,
  replay: Replay<Setup, M>,
  createScene: (model: M) => Scene<M>,
  getFrontGame: (model: M) => Game,
  openReview: () => void,
): ReplayPane<M> {
  const model = createInitialModel(replay);
  const scene = createScene(model);
  return {
    playback: new Playback(model, replay.log, (event) => replay.gameType.isMilestone(event)),
    minimumSize: { width: scene.minimumWidth, height: 24 },
    stepName: 'piece',
    onPlaybackMoved(events, isJump) {
      if (isJump) scene.clear();
      else for (const event of events) scene.onEvent(event);
    },
    getBindings: () =>
      bindKeys([REVIEW_KEY, FUMEN_LINK_KEY], {
        review: !!getMode(model.setup).bot && openReview,
        fumen: () => openFumenLink(context, getGamePage(getFrontGame(model))),
      }),
    draw: (canvas, area) => scene.draw(canvas, area, {}),
    close: () => scene.clear(),
  };
}
