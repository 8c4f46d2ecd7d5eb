import { describeError } from '../../../core/errors';
import type { Rank } from '../../../core/Rank';
import type { GameSession } from '../../../storage/GameSession';
import type { AppContext, View } from '../../../ui/View';
import type { StartPosition } from '../boards/StartPosition';
import type { Game } from '../engine/Game';
import type { Match } from '../engine/match/Match';
import type { MatchSetup } from '../engine/match/matchSetup';
import type { TetrisReplay } from '../replays/playedPieces';
import type { Race, SoloSetup } from '../replays/Race';

/** What the results screen needs to know beyond the finished game itself. */
export interface ResultsOptions {
  /** The personal best before this game. */
  readonly best?: Rank;
  readonly playAgain: () => View;
  readonly bestSplits?: readonly number[];
  readonly race?: Race;
  /** The keys that controlled pieces when the game ended. A player may still be pressing them. */
  readonly recentKeys?: readonly string[];
}

/** Creates the Tetris views. Views open each other through this interface instead of importing each other. */
export interface TetrisViews {
  createSolo(setup: SoloSetup, start?: StartPosition): View;
  createMatch(setup: MatchSetup): View;
  createSoloResults(session: GameSession<SoloSetup, Game>, options: ResultsOptions): View;
  createMatchResults(session: GameSession<MatchSetup, Match>, options: ResultsOptions): View;
  createReplay(replay: TetrisReplay): View;
  /** Creates the review of a game. `player` is the seat whose board is reviewed first. */
  createReview(replay: TetrisReplay, player?: number): View;
}

/** Returns a handler that reports an error in the bot's thread as a warning. The game continues. */
export function createBotErrorHandler(context: AppContext): (error: unknown) => void {
  return (error) => context.notify(`The computer player stopped: ${describeError(error)}`, 'warning');
}
