// Runs the coach on worker threads, where its search is many times faster than in jest's sandbox.
import type { Goal } from '../../src/games/tetris/modes/Mode';
import type { GameState } from '../../src/games/tetris/movegen/GameState';
import type { RecordedPlacement } from '../../src/games/tetris/replays/placements';
import type { findHint } from '../../src/games/tetris/review/coach';
import { REVIEW_TASK } from '../../src/games/tetris/review/ui/ReviewView';
import { WorkerClient } from '../../src/workers/WorkerClient';
import type { ProgressOf, RequestOf, WorkerFunction, WorkerTask } from '../../src/workers/WorkerTask';

const HINT_TASK: WorkerTask<typeof findHint> = {
  module: 'games/tetris/review/coach',
  name: 'findHint',
};

function runInWorker<Run extends WorkerFunction>(
  task: WorkerTask<Run>,
  request: RequestOf<Run>,
  onProgress?: (progress: ProgressOf<Run>) => void,
) {
  return new Promise<ReturnType<Run>>((resolve, reject) => {
    const client = new WorkerClient(task, reject, onProgress);
    client.request(request, (result) => {
      client.close();
      resolve(result);
    });
  });
}

export const runReview = async (
  pieces: readonly RecordedPlacement[],
  goal: Goal,
  onProgress?: (done: number) => void,
) =>
  (
    await runInWorker(
      REVIEW_TASK,
      { pieces, goal, timing: undefined, lostGames: [], problems: [] },
      onProgress,
    )
  ).mistakes;

export const runHintSearch = (state: GameState, goal: Goal) => runInWorker(HINT_TASK, { state, goal });
