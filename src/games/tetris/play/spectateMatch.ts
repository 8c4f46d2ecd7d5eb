import type { ReplayPane } from '../../../app/GameModule';
import type { Replay } from '../../../core/GameType';
import { wrapIndex } from '../../../core/numbers';
import { bindKeys } from '../../../ui/bindings';
import type { ViewContext } from '../../../ui/View';
import type { Match } from '../engine/match/Match';
import type { MatchSetup } from '../engine/match/matchSetup';
import { NEXT_BOARD_KEY } from '../keys';
import type { TetrisReplay } from '../replays/playedPieces';
import { spectate } from './spectate';
import { MatchScene } from './ui/MatchScene';

/** The replay of a room's match is the same for all who played it, so any board can be put in front and reviewed. */
export function spectateMatch(
  display: ViewContext,
  replay: Replay<MatchSetup, Match>,
  review: (played: TetrisReplay, player: number) => void,
): ReplayPane<Match> {
  const { seats, remote } = replay.setup;
  let scene: MatchScene;
  const pane = spectate(
    replay,
    (match) => (scene = new MatchScene(display, match)),
    () => review(replay, scene.front),
  );
  const next = (): void => {
    scene.front = wrapIndex(scene.front + 1, seats.length);
    scene.clear();
  };
  return {
    ...pane,
    getBindings: () => [
      ...bindKeys([NEXT_BOARD_KEY], { board: remote && next }),
      ...(pane.getBindings?.() ?? []),
    ],
  };
}
