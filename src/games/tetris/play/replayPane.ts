import type { ReplayPane } from '../../../app/GameModule';
import { createInitialModel, type Replay } from '../../../core/GameType';
import { Playback } from '../../../core/Playback';
import { bindKeys } from '../../../ui/bindings';
import type { Game } from '../engine/Game';
import type { Match } from '../engine/match/Match';
import { REVIEW_KEY } from '../keys';
import { getMode } from '../modes';
import type { Scene } from '../ui/Scene';

/** Creates the pane that plays back a Tetris replay in the scene that `createScene` returns. */
export function createReplayPane<Setup, M extends Game | Match>(
  replay: Replay<Setup, M>,
  createScene: (model: M) => Scene<M>,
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
    getBindings: () => bindKeys([REVIEW_KEY], { review: !!getMode(model.setup).bot && openReview }),
    draw: (canvas, area) => scene.draw(canvas, area, {}),
    close: () => scene.clear(),
  };
}
