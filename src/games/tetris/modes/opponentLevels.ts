import type { Range } from '../../../core/numbers';

/** Positions a piece. Full effort takes less than 50 ms on one core. */
export const FULL_EFFORT = 45_000;
export const LOW_EFFORT = 600;

export interface OpponentLevel {
  readonly name: string;
  readonly msPerPiece: number;
  readonly effort: number;
  readonly isLearned?: boolean;
}

/** The opponents of Versus, weakest first. Each is both quicker and a better player than the last. */
export const OPPONENT_LEVELS: readonly OpponentLevel[] = [
  { name: 'Beginner', msPerPiece: 2500, effort: 1 },
  { name: 'Casual', msPerPiece: 1400, effort: 300 },
  { name: 'Skilled', msPerPiece: 850, effort: 1_500 },
  { name: 'Expert', msPerPiece: 500, effort: 10_000 },
  { name: 'Master', msPerPiece: 300, effort: FULL_EFFORT },
  // Its positions cost more, so this takes about as long as full effort.
  { name: 'Grandmaster', msPerPiece: 250, effort: 17_000, isLearned: true },
];

export const STRONGEST = OPPONENT_LEVELS[OPPONENT_LEVELS.length - 1];
export const OPPONENTS: Range = { min: 1, max: OPPONENT_LEVELS.length };
/** In pieces a second. */
export const PACES: Range = { min: 0.1, max: 20 };
