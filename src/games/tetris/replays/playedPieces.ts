import { createInitialModel, type Replay } from '../../../core/GameType';
import { stepThroughLog } from '../../../core/Playback';
import { isTopOut, type LockEvent } from '../engine/events';
import type { FinesseFault } from '../engine/finesse';
import type { Game } from '../engine/Game';
import { Match } from '../engine/match/Match';
import { getGameState } from '../movegen/GameState';
import type { Placement } from '../movegen/placement';
import type { GamePosition, RecordedPlacement } from './placements';

/** One of the player's pieces in a replay, from its spawn to its lock. */
export interface PlayedPiece extends RecordedPlacement {
  readonly locked: LockEvent;
  /** The milliseconds from the start of the replay to the lock. */
  readonly time: number;
}

/** Either kind of Tetris replay: one board, or a match. */
export type TetrisReplay = Replay<unknown, Game | Match>;

export function isTetrisReplay(replay: Replay): replay is TetrisReplay {
  return replay.gameType.game === 'tetris';
}

/** Returns the player's board: the game itself, or the first seat of a match. */
export function getPlayerGame(model: Game | Match): Game {
  return model instanceof Match ? model.games[0] : model;
}

export function getLockPlacement({ kind, cells, clear }: LockEvent): Placement {
  return { kind, cells, spin: clear.spin };
}

/**
 * Plays a replay through, and returns the final game with its placements. Placements that were undone are left out.
 */
export function getPlayedPieces(replay: TetrisReplay): {
  placements: PlayedPiece[];
  game: Game;
} {
  const model = createInitialModel(replay);
  const placements: PlayedPiece[] = [];
  const undone: PlayedPiece[] = [];
  const capturePosition = (): (GamePosition & { faults: FinesseFault[] }) | undefined => {
    const position = getPosition(getPlayerGame(model), replay.rulesVersion);
    return position && { ...position, faults: [] };
  };
  const setLastOutcome = (outcome: PlayedPiece['outcome']): void =>
    void placements.push(...placements.splice(-1).map((last) => ({ ...last, outcome })));

  let current = capturePosition();
  for (const { time, events } of stepThroughLog(model, replay.log)) {
    for (const event of events) {
      if ('seat' in event && event.seat !== 0) continue;
      if ('fault' in event && event.fault) current?.faults.push(event.fault);
      if (event.type === 'undone') undone.push(...placements.splice(-1));
      if (event.type === 'redone') placements.push(...undone.splice(-1));
      if (event.type === 'locked' && current)
        placements.push({ ...current, played: getLockPlacement(event), locked: event, time });
      if (event.type === 'wiped') setLastOutcome('wiped');
      if (event.type === 'over' && event.ending === 'goal') setLastOutcome('finished');
      if (event.type === 'over' && isTopOut(event.ending)) setLastOutcome('lost');
      if (['locked', 'undone', 'redone', 'edited', 'wiped', 'roundStarted'].includes(event.type))
        current = undefined;
    }
    current ??= capturePosition();
  }
  return { placements, game: getPlayerGame(model) };
}

/** Returns the position of a game, or undefined while no piece is in the air. */
function getPosition(game: Game, rulesVersion: number): GamePosition | undefined {
  const state = getGameState(game);
  if (!state) return undefined;
  const { supply, garbage, tally } = game.snapshot().referee.field;
  return {
    state,
    laterPieces: supply.queue.slice(state.next.length),
    engineState: { setup: game.setup, rulesVersion, supply, garbage, tally },
  };
}
