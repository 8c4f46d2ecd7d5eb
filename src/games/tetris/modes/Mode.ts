import type { Game } from '../engine/Game';
import type { GameSetup } from '../engine/GameSetup';
import type { MatchSetup, SeatSetup } from '../engine/match/matchSetup';
import type { ModeRules } from '../engine/ModeRules';
import type { Figure } from './figures';
import type { ModeOption } from './options';
import type { Ranking } from './rankings';

export const MENU_LISTS = ['Play', 'Train', 'Versus', 'Study'] as const;

/** How something playable appears in the menu. */
export interface MenuListing {
  readonly title: string;
  readonly blurb: string;
  /** The menu's list that shows it, and its order in that list. */
  readonly place: readonly [list: (typeof MENU_LISTS)[number], order: number];
}

/** The definition of one way to play. The menu, flags, help, files and records all read it. */
export interface Mode extends ModeRules, MenuListing {
  readonly help: string;
  /** One line under the board that helps a newcomer. */
  readonly tip?: string;
  /** Whether the mode is always played by its own rule set. Otherwise a set-up may name another. */
  readonly hasFixedRules?: boolean;
  readonly options: readonly ModeOption[];
  /** The parts of the starting position that the player may preset. A game with a preset start is never a best. */
  readonly presets: readonly ('queue' | 'hold' | 'board')[];
  /**
   * Whether the mode is timed. A timed game counts down at the start and after a pause, and a restart discards the
   * attempt.
   */
  readonly isAgainstTheClock?: boolean;
  /** Returns a game's title. Games with the same title compete for one best. */
  titleOf?(setup: GameSetup): string;
  readonly ranking: Ranking;
  readonly figures: readonly Figure[];
  /** How often the clock on screen changes, in milliseconds. */
  readonly tick?: number;
  /** The measure of who is ahead in a race. Without it, lines are counted. */
  readonly progress?: { readonly unit: string; of(game: Game): number };
  readonly hasHints?: boolean;
  /** What the bot plays for in this mode, and how much of that goal is left. A mode without it has no review. */
  readonly bot?: {
    readonly goal: Goal;
    left?(game: Game): number | undefined;
    readonly playsAlone?: boolean;
  };
  /** Returns the pieces a second at which the bot plays, in a mode that is only watched. Such a game is not stored. */
  watchedAt?(setup: GameSetup): number;
  /** Makes the mode a match. `options` holds the values of the mode's options. */
  readonly match?: { seats(options: object): SeatSetup[]; titleOf?(setup: MatchSetup): string };
}

export type NamedMode = Mode & { readonly name: string };
/** What the bot and the coach play for: attack, a number of lines, or cleared garbage. */
export type Goal = 'attack' | 'lines' | 'garbage';
