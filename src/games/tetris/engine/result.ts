import { isTopOut } from './events';
import type { Game } from './Game';

/** The figures of a finished game, as its file stores them. */
export type GameResult = {
  readonly pieces: number;
  readonly lines: number;
  readonly score: number;
  readonly attack: number;
  readonly toppedOut: boolean;
  readonly timeMs: number;
  readonly ending: string;
  readonly level: number;
  readonly keys: number;
  readonly finesseFaults: number;
  readonly helped: boolean;
  readonly splitsMs: readonly number[];
  /** The longest combo. Files of format 1 lack it. */
  readonly combo?: number;
};

export function getGameResult({ tally, ending, elapsed, level, wasHelped }: Game): GameResult {
  return {
    pieces: tally.pieces,
    lines: tally.lines,
    score: tally.score,
    attack: tally.attack,
    toppedOut: isTopOut(ending) || tally.wipes > 0,
    timeMs: Math.max(0, elapsed),
    ending: ending ?? 'none',
    level,
    keys: tally.keys,
    finesseFaults: tally.faults,
    helped: wasHelped,
    splitsMs: [...tally.splits],
    combo: tally.longestCombo,
  };
}
