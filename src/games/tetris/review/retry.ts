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
import { UNITS } from './costs';
import type { Mistake } from './review';
import type { Price } from './weigh';
import { COACHS_MOVE, costText, SOUND_MOVE } from './words';

/** Costs that differ by less than this share are as good as equal. */
const MARGIN = 0.1;

/** The mode that plays for each goal, without a finish and with one. */
const ENDLESS_MODES: Readonly<Record<Goal, ModeName>> = { attack: 'zen', lines: 'zen', garbage: 'survival' };
const FINITE_MODES: Readonly<Record<Goal, ModeName>> = { attack: 'zen', lines: 'sprint', garbage: 'dig' };
const LONGEST_SPRINT = 100;

export interface RetryVerdict {
  readonly isBetter: boolean;
  readonly text: string;
}

/**
 * Starts a game from a position, with its goal, combo, garbage and every piece that is known to come.
 * Nothing in it hurries the player, and it has undo.
 */
export function gameAt({ state, laterPieces = [], engineState }: GamePosition, goal: Goal): Game {
  const { rules, board, pose, next, held } = state;
  const queue = [pose.kind, ...next, ...laterPieces];
  const { setup, rulesVersion, supply, garbage, tally } = engineState ?? engineStateFor(state, queue, goal);
  const field = {
    board,
    supply: { ...supply, queue, held },
    garbage: { ...garbage, queued: garbage.queued.map((attack) => ({ ...attack, readyAt: 0 })) },
    tally: withStreaks(tally, state),
  };
  const game = new Game(
    { ...setup, queue, countdown: 0, drill: false },
    { ...getMode(setup), rules, gravity: 'none', timer: undefined, hasUndo: true },
    rulesVersion,
  );
  const history = { past: [], present: field, future: [] };
  game.restore({ ...game.snapshot(), referee: { field, history, flight: null, ending: null } });
  game.advanceTo(0);
  return game;
}

/** Makes up the hidden state for a position from another source, in the mode that has its goal. */
function engineStateFor(
  { rules, board, incoming, remaining }: GameState,
  queue: readonly PieceType[],
  goal: Goal,
): EngineState {
  const mode = getMode({ mode: remaining === null ? ENDLESS_MODES[goal] : FINITE_MODES[goal] });
  const setup = createSetup(mode, 0, goal === 'lines' && remaining !== null ? { lines: LONGEST_SPRINT } : {});
  const { supply, garbage, tally } = new Game(setup, { ...mode, rules }).snapshot().referee.field;
  const toGo = (wanted: Goal): number | undefined =>
    goal === wanted && remaining !== null ? remaining : undefined;
  return {
    setup,
    rulesVersion: TETRIS_RULES_VERSION,
    supply: { ...supply, set: queue.length },
    garbage: {
      ...garbage,
      queued: incoming > 0 ? [{ rows: incoming, readyAt: 0 }] : [],
      reserve: Math.max(0, (toGo('garbage') ?? 0) - new Grid(board).garbageRows),
    },
    tally: { ...tally, lines: LONGEST_SPRINT - (toGo('lines') ?? LONGEST_SPRINT) },
  };
}

export function isSameLanding(a: Placement, b: Placement): boolean {
  return a.kind === b.kind && a.spin === b.spin && areSameCells(a.cells, b.cells);
}

/** What can be said of a new placement without a search. */
export function verdictAtSight(
  landing: Placement,
  piece: RecordedPlacement,
  mistake: Mistake,
): RetryVerdict | undefined {
  if (isSameLanding(landing, piece.played)) return { isBetter: false, text: 'That is the move you made.' };
  if (isSameLanding(landing, mistake.better[0].landing)) return { isBetter: true, text: COACHS_MOVE };
  return undefined;
}

/** Whether a review would let it pass, in place of a mistake that cost `before`. */
export function isSound({ cost, topsOut, reason }: Price, goal: Goal, before: number): boolean {
  return !topsOut && (cost < UNITS[goal].least || (!reason && cost < (1 - MARGIN) * before));
}

export function verdictByPrice(price: Price, goal: Goal, mistake: Pick<Mistake, 'cost'>): RetryVerdict {
  const { cost, topsOut, reason } = price;
  if (topsOut) return { isBetter: false, text: 'That tops out.' };
  if (isSound(price, goal, mistake.cost)) return { isBetter: true, text: SOUND_MOVE };
  const isBetter = cost < (1 - MARGIN) * mistake.cost;
  const bill = `${isBetter ? 'But it still costs' : 'That costs'} ${costText(cost, goal)}.`;
  return { isBetter, text: reason ? `${bill} ${reason}` : bill };
}
