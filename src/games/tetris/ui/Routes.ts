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

/** What the results need to know of how a game was played. */
export interface Aftermath {
  /** The best before this game. */
  readonly best?: Rank;
  readonly again: () => View;
  readonly bestSplits?: readonly number[];
  readonly race?: Race;
  /** Keys that were steering a moment ago, and may still be being pressed. */
  readonly mashed?: readonly string[];
}

/** The ways from one Tetris screen to another, so that the screens need not import each other. */
export interface Routes {
  solo(setup: SoloSetup, start?: StartPosition): View;
  match(setup: MatchSetup): View;
  soloResults(session: GameSession<SoloSetup, Game>, aftermath: Aftermath): View;
  matchResults(session: GameSession<MatchSetup, Match>, aftermath: Aftermath): View;
  replay(replay: TetrisReplay): View;
  /** `player` is the seat whose board is reviewed first. */
  review(replay: TetrisReplay, player?: number): View;
}

/** A fault in the bot's thread is reported, and the game goes on. */
export function botTrouble(context: AppContext): (error: unknown) => void {
  return (error) => context.notify(`The computer player stopped: ${describeError(error)}`, 'warning');
}
