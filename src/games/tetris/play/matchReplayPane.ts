import type { ReplayPane } from '../../../app/GameModule';
import { playToEnd, type Replay } from '../../../core/GameType';
import { wrapIndex } from '../../../core/numbers';
import { bindKeys } from '../../../ui/bindings';
import type { ViewContext } from '../../../ui/View';
import type { Match } from '../engine/match/Match';
import type { MatchSetup } from '../engine/match/matchSetup';
import { NEXT_BOARD_KEY, ROUNDS_KEY } from '../keys';
import type { TetrisReplay } from '../replays/playedPieces';
import { createReplayPane } from './replayPane';
import { MatchScene } from './ui/MatchScene';
import { RoundsView } from './ui/RoundsView';

/**
 * Creates the pane that plays back a match.
 * All players in a room get the same replay, so there any board can be brought to the front and reviewed.
 */
export function createMatchReplayPane(
  context: ViewContext,
  replay: Replay<MatchSetup, Match>,
  openReview: (played: TetrisReplay, player: number) => void,
): ReplayPane<Match> {
  const { seats, remote } = replay.setup;
  let scene: MatchScene;
  const pane = createReplayPane(
    context,
    replay,
    (match) => (scene = new MatchScene(context, match)),
    (match) => match.games[scene.frontSeat],
    () => openReview(replay, scene.frontSeat),
  );
  const showNextBoard = (): void => {
    scene.frontSeat = wrapIndex(scene.frontSeat + 1, seats.length);
    scene.clear();
  };
  return {
    ...pane,
    getBindings: () => [
      ...bindKeys([NEXT_BOARD_KEY], { board: remote && showNextBoard }),
      ...(pane.getBindings?.() ?? []),
      ...bindKeys([ROUNDS_KEY], { rounds: () => context.open(new RoundsView(playToEnd(replay))) }),
    ],
  };
}
