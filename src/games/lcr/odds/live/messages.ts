import type { Odds, Position } from '../types';

export interface Question {
  /** Stands for the position, whose identity does not cross threads. */
  readonly id: number;
  readonly position: Position;
}

/** Everything that is still wanted of the worker. It replaces the request before. */
export interface Request {
  /** The position on screen, to be refined; absent when it has its final answer. */
  readonly present?: Question;
  /** Positions for which a rough answer will do, most urgent first. */
  readonly earlier: readonly Question[];
}

export interface Answer {
  readonly id: number;
  readonly odds: Odds;
  /** Whether asking again would give nothing better. */
  readonly isFinal: boolean;
}
