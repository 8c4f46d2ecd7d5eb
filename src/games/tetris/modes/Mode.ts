import type { Game } from '../engine/Game';
import type { GameSetup } from '../engine/GameSetup';
import type { MatchSetup, SeatSetup } from '../engine/match/matchSetup';
import type { ModeRules } from '../engine/ModeRules';
import type { Figure } from './figures';
import type { Option } from './options';
import type { Ranking } from './rankings';

export const LISTS = ['Play', 'Train', 'Versus'] as const;

export interface Listing {
  readonly title: string;
  readonly blurb: string;
  /** Its list in the menu, and its order there. */
  readonly place: readonly [list: (typeof LISTS)[number], order: number];
}

/** Everything about one way to play. The menu, flags, help, files and records all read this. */
export interface Mode extends ModeRules, Listing {
  readonly help: string;
  /** One line under the board, for a newcomer. */
  readonly tip?: string;
  /** Whether the mode is always played by its own rule set. Otherwise a set-up may name another. */
  readonly hasFixedRules?: boolean;
  readonly options: readonly Option[];
  /** Which parts of its start may be set. A game with a set start is never a best. */
  readonly presets: readonly ('queue' | 'hold' | 'board')[];
  /** It counts down, at the start and after a pause, and a restart throws the attempt away. */
  readonly isAgainstTheClock?: boolean;
  /** Games with the same title compete for one best. */
  titleOf?(setup: GameSetup): string;
  readonly ranking: Ranking;
  readonly figures: readonly Figure[];
  /** How often its clock on screen changes, in milliseconds. */
  readonly tick?: number;
  /** What shows who is ahead in a race, if not lines. */
  readonly progress?: { readonly unit: string; of(game: Game): number };
  readonly hasHints?: boolean;
  /** What the bot plays for, and how much of that is left. Without it there is no review. */
  readonly bot?: {
    readonly goal: Goal;
    left?(game: Game): number | undefined;
    readonly playsAlone?: boolean;
  };
  /** The bot plays at this many pieces a second, and nothing is stored. */
  watchedAt?(setup: GameSetup): number;
  /** Makes it a match. `options` has the values of its options. */
  readonly match?: { seats(options: object): SeatSetup[]; titleOf?(setup: MatchSetup): string };
}

export type NamedMode = Mode & { readonly name: string };
export type Goal = 'attack' | 'lines' | 'garbage';
