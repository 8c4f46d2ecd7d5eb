import { Game } from '../engine/Game';
import { areSameCells, type PieceType } from '../engine/geometry';
import { Grid } from '../engine/Grid';
import { TETRIS_RULES_VERSION } from '../engine/RulesVersion';
import { withStreaks } from '../engine/Stats';
import { createSetup, getMode, type ModeName } from '../modes';
import type { Goal } from '../modes/Mode';
import type { GameState } from '../movegen/GameState';
import type { Placement } from '../movegen/placement';
import type { EngineState, GamePosition, RecordedPlacement } from '../replays/placements';
import type { MoveCost } from './coach';
import { COST_UNITS } from './costs';
import type { Mistake } from './findMistakes';
import { COACH_MOVE_TEXT, formatCost, SOUND_MOVE_TEXT } from './reviewText';

/** Costs that differ by less than this fraction count as equal. */
const EQUAL_COST_MARGIN = 0.1;

/** The mode that plays for each goal, first without a finish and then with one. */
const ENDLESS_MODES: Readonly<Record<Goal, ModeName>> = { attack: 'zen', lines: 'zen', garbage: 'survival' };
const FINITE_MODES: Readonly<Record<Goal, ModeName>> = { attack: 'zen', lines: 'sprint', garbage: 'dig' };
const MAX_SPRINT_LINES = 100;

/** Whether a retried move is better than the mistake, with a sentence for the player. */
export interface RetryResult {
  readonly isBetter: boolean;
  readonly text: string;
}

/**
 * Starts a game from a position, with its goal, combo, garbage and every piece that is known to come. The game has no
 * gravity and no timer, and it allows undo.
 */
export function createRetryGame({ state, laterPieces = [], engineState }: GamePosition, goal: Goal): Game {
  const { rules, board, pose, next, held } = state;
  const queue = [pose.kind, ...next, ...laterPieces];
  const { setup, rulesVersion, supply, garbage, tally } =
    engineState ?? createEngineState(state, queue, goal);
  const field = {
    board,
    supply: { ...supply, queue, held },
    garbage: { ...garbage, queued: garbage.queued.map((attack) => ({ ...attack, readyAt: 0 })) },
    tally: withStreaks(tally, state),
  };
  const mode = getMode(setup);
  // A position from another source only borrows Zen, so a top-out must still end it.
  const topOut = engineState && mode.topOut;
  const game = new Game(
    { ...setup, queue, countdown: 0, drill: false },
    { ...mode, rules, topOut, gravity: 'none', timer: undefined, hasUndo: true },
    rulesVersion,
  );
  const history = { past: [], present: field, future: [] };
  game.restore({ ...game.snapshot(), referee: { field, history, flight: null, ending: null } });
  game.advanceTo(0);
  return game;
}

/** Creates the hidden engine state for a position from another source, in a mode that has the position's goal. */
function createEngineState(
  { rules, board, incoming, remaining }: GameState,
  queue: readonly PieceType[],
  goal: Goal,
): EngineState {
  const mode = getMode({ mode: remaining === null ? ENDLESS_MODES[goal] : FINITE_MODES[goal] });
  const setup = createSetup(
    mode,
    0,
    goal === 'lines' && remaining !== null ? { lines: MAX_SPRINT_LINES } : {},
  );
  const { supply, garbage, tally } = new Game(setup, { ...mode, rules }).snapshot().referee.field;
  const getRemaining = (wanted: Goal): number | undefined =>
    goal === wanted && remaining !== null ? remaining : undefined;
  return {
    setup,
    rulesVersion: TETRIS_RULES_VERSION,
    supply: { ...supply, set: queue.length },
    garbage: {
      ...garbage,
      queued: incoming > 0 ? [{ rows: incoming, readyAt: 0 }] : [],
      reserve: Math.max(0, (getRemaining('garbage') ?? 0) - new Grid(board).garbageRows),
    },
    tally: { ...tally, lines: MAX_SPRINT_LINES - (getRemaining('lines') ?? MAX_SPRINT_LINES) },
  };
}

export function isSamePlacement(a: Placement, b: Placement): boolean {
  return a.kind === b.kind && a.spin === b.spin && areSameCells(a.cells, b.cells);
}

/**
 * Judges a retried move without a search if it is the original move or the coach's move. Otherwise it returns
 * undefined.
 */
export function judgeKnownMove(
  placement: Placement,
  piece: RecordedPlacement,
  mistake: Mistake,
): RetryResult | undefined {
  if (isSamePlacement(placement, piece.played))
    return { isBetter: false, text: 'That is the move you made.' };
  if (isSamePlacement(placement, mistake.better[0].placement))
    return { isBetter: true, text: COACH_MOVE_TEXT };
  return undefined;
}

/** Returns whether a review would accept a move in place of a mistake that cost `originalCost`. */
export function isSoundMove({ cost, topsOut, reason }: MoveCost, goal: Goal, originalCost: number): boolean {
  return (
    !topsOut && (cost < COST_UNITS[goal].min || (!reason && cost < (1 - EQUAL_COST_MARGIN) * originalCost))
  );
}

/** Judges a retried move by comparing its cost with that of the mistake. */
export function judgeByCost(moveCost: MoveCost, goal: Goal, mistake: Pick<Mistake, 'cost'>): RetryResult {
  const { cost, topsOut, reason } = moveCost;
  if (topsOut) return { isBetter: false, text: 'That tops out.' };
  if (isSoundMove(moveCost, goal, mistake.cost)) return { isBetter: true, text: SOUND_MOVE_TEXT };
  const isBetter = cost < (1 - EQUAL_COST_MARGIN) * mistake.cost;
  const costSentence = `${isBetter ? 'But it still costs' : 'That costs'} ${formatCost(cost, goal)}.`;
  return { isBetter, text: reason ? `${costSentence} ${reason}` : costSentence };
}
