import { walk } from '../../../core/Playback';
import { openingOf, type Replay } from '../../../core/GameType';
import { sightOf } from '../bot/sight';
import type { Landing, Sight } from '../bot/types';
import { isTopOut, type Locked } from '../engine/events';
import type { Game } from '../engine/Game';
import { Match } from '../engine/Match';
import type { Fault } from '../engine/rules/finesse';

/** One piece of the player's, from its appearance to its lock. */
export interface PlayedPiece {
  /** At the piece's first spawn, before any hold. */
  readonly sight: Sight;
  /** How many steps of the replay's `walk` lead to that sight. */
  readonly steps: number;
  readonly played: Landing;
  readonly locked: Locked;
  /** Its own finesse fault, after any for which a drill took it back. */
  readonly faults: readonly Fault[];
  /** Since the start of the replay. */
  readonly time: number;
  /** In a match or a race, counted from 1. */
  readonly round?: number;
  /** What came of its lock, if play did not simply go on. `wiped` is a top-out where nobody loses. */
  readonly sequel?: 'finished' | 'lost' | 'wiped';
}

/** Either kind of Tetris replay: one board, or a match. */
export type TetrisReplay = Replay<unknown, Game | Match>;

export function isTetris(replay: Replay): replay is TetrisReplay {
  return replay.gameType.game === 'tetris';
}

export function playersGame(model: Game | Match): Game {
  return model instanceof Match ? model.games[0] : model;
}

export function landingOfLock({ kind, cells, clear }: Locked): Landing {
  return { kind, cells, spin: clear.spin };
}

/** Returns the number of a piece within its round, counted from 1. */
export function pieceNumber(pieces: readonly PlayedPiece[], index: number): number {
  return index - pieces.findIndex(({ round }) => round === pieces[index].round) + 1;
}

/** Returns up to `count` pieces from `index` on, without going into the next round. */
export function piecesFrom(pieces: readonly PlayedPiece[], index: number, count: number): PlayedPiece[] {
  return pieces.slice(index, index + count).filter(({ round }) => round === pieces[index].round);
}

/** The placements that stand at the end of a replay: those that were undone are left out. */
export function playedPiecesOf(replay: TetrisReplay): {
  placements: PlayedPiece[];
  game: Game;
} {
  const model = openingOf(replay);
  const placements: PlayedPiece[] = [];
  const undone: PlayedPiece[] = [];
  let steps = 0;
  const look = (): (Pick<PlayedPiece, 'sight' | 'steps'> & { faults: Fault[] }) | undefined => {
    const sight = sightOf(playersGame(model));
    return sight && { sight, steps, faults: [] };
  };
  const conclude = (sequel: PlayedPiece['sequel']): void =>
    void placements.push(...placements.splice(-1).map((last) => ({ ...last, sequel })));

  let seen = look();
  for (const { time, events } of walk(model, replay.log)) {
    steps++;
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
