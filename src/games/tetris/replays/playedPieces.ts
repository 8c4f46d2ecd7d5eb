import { createInitialModel, type Replay } from '../../../core/GameType';
import { stepThroughLog } from '../../../core/Playback';
import { isTopOut, type LockEvent } from '../engine/events';
import type { FinesseFault } from '../engine/finesse';
import type { Game } from '../engine/Game';
import { Match } from '../engine/match/Match';
import { getGameState } from '../movegen/GameState';
import type { Placement } from '../movegen/placement';
import type { GamePosition, RecordedPlacement } from './placements';

/** One piece of the player's in one of our replays, from its appearance to its lock. */
export interface PlayedPiece extends RecordedPlacement {
  readonly locked: LockEvent;
  /** Since the start of the replay. */
  readonly time: number;
}

/** Either kind of Tetris replay: one board, or a match. */
export type TetrisReplay = Replay<unknown, Game | Match>;

export function isTetris(replay: Replay): replay is TetrisReplay {
  return replay.gameType.game === 'tetris';
}

export function playersGame(model: Game | Match): Game {
  return model instanceof Match ? model.games[0] : model;
}

export function landingOfLock({ kind, cells, clear }: LockEvent): Placement {
  return { kind, cells, spin: clear.spin };
}

/** The placements that stand at the end of a replay: those that were undone are left out. */
export function playedPiecesOf(replay: TetrisReplay): {
  placements: PlayedPiece[];
  game: Game;
} {
  const model = createInitialModel(replay);
  const placements: PlayedPiece[] = [];
  const undone: PlayedPiece[] = [];
  const look = (): (GamePosition & { faults: FinesseFault[] }) | undefined => {
    const position = positionOf(playersGame(model), replay.rulesVersion);
    return position && { ...position, faults: [] };
  };
  const conclude = (sequel: PlayedPiece['sequel']): void =>
    void placements.push(...placements.splice(-1).map((last) => ({ ...last, sequel })));

  let seen = look();
  for (const { time, events } of stepThroughLog(model, replay.log)) {
    for (const event of events) {
      if ('seat' in event && event.seat !== 0) continue;
      if ('fault' in event && event.fault) seen?.faults.push(event.fault);
      if (event.type === 'undone') undone.push(...placements.splice(-1));
      if (event.type === 'redone') placements.push(...undone.splice(-1));
      if (event.type === 'locked' && seen)
        placements.push({ ...seen, played: landingOfLock(event), locked: event, time });
      if (event.type === 'wiped') conclude('wiped');
      if (event.type === 'over' && event.ending === 'goal') conclude('finished');
      if (event.type === 'over' && isTopOut(event.ending)) conclude('lost');
      if (['locked', 'undone', 'redone', 'edited', 'wiped', 'roundStarted'].includes(event.type))
        seen = undefined;
    }
    seen ??= look();
  }
  return { placements, game: playersGame(model) };
}

/** Returns the position of a game, or undefined while no piece is in the air. */
function positionOf(game: Game, rulesVersion: number): GamePosition | undefined {
  const sight = getGameState(game);
  if (!sight) return undefined;
  const { supply, garbage, tally } = game.snapshot().referee.field;
  return {
    sight,
    laterPieces: supply.queue.slice(sight.next.length),
    engineState: { setup: game.setup, rulesVersion, supply, garbage, tally },
  };
}
