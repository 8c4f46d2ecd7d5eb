// Converts between a game's states and the steps that led to them, so that the steps can be replayed after a roll is
// edited.

import { InputError } from '../../../core/errors';
import { applyCorrection } from './corrections';
import type { Face } from './Die';
import { getVictims } from './houseRules';
import { HouseRulesGame } from './HouseRulesGame';
import type { LcrSetup } from './LcrSetup';
import type { Correction, TableState } from './TableState';

/** One action at the table: a roll, a chip taken with a W, or a correction. An empty turn is not a step. */
export type GameStep =
  { readonly roller: number; readonly faces: readonly Face[] } | { readonly take: number } | Correction;

/** Returns the steps that led from each state to the next. */
export function getStepsBetween(states: readonly TableState[]): GameStep[] {
  return states.slice(1).flatMap(({ turn }, index): GameStep[] => {
    const before = states[index];
    if (turn?.correction) return [turn.correction];
    if (!turn?.faces.length) return [];
    if (before.wilds === 0) return [{ roller: turn.seat, faces: turn.faces }];
    return [{ take: Number(turn.transfers[before.turn?.transfers.length ?? 0].from) }];
  });
}

export function applyRoll(table: LcrSetup, before: TableState, faces: readonly Face[]): TableState {
  const game = new HouseRulesGame(table, before);
  game.playTurn(faces);
  return game.toTableState();
}

/**
 * Replays `steps` from `start` for as long as they fit. Returns the resulting states, and as `spare` the steps from
 * the first that does not fit.
 */
export function replaySteps(
  table: LcrSetup,
  start: TableState,
  steps: readonly GameStep[],
): { states: TableState[]; spare: GameStep[] } {
  const states: TableState[] = [];
  let applied = 0;
  while (applied < steps.length) {
    const [state, step] = [states.at(-1) ?? start, steps[applied]];
    if ('take' in step && state.wilds === 0) applied++;
    else if ('faces' in step && !state.outcome && state.wilds === 0 && state.chips[state.seat] === 0) {
      // A player who now has no chips cannot have rolled, so their roll is dropped.
      if (step.roller === state.seat) applied++;
      states.push(applyRoll(table, state, []));
    } else {
      const next = applyStep(table, state, step);
      if (!next) break;
      states.push(next);
      applied++;
    }
  }
  return { states, spare: steps.slice(applied) };
}

/** Returns the state after `step`, or undefined if the step does not fit. */
export function applyStep(table: LcrSetup, state: TableState, step: GameStep): TableState | undefined {
  if ('take' in step) {
    if (!getVictims(state.chips, state.seat).includes(step.take)) return undefined;
    const game = new HouseRulesGame(table, state);
    game.takeChip(step.take);
    return game.toTableState();
  }
  if (state.wilds > 0) return undefined;
  if ('faces' in step) {
    if (state.outcome || step.roller !== state.seat) return undefined;
    const game = new HouseRulesGame(table, state);
    if (step.faces.length !== game.currentPlayer.diceDue) return undefined;
    game.playTurn(step.faces);
    return game.toTableState();
  }
  try {
    return applyCorrection(table, state, step);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
