// Plays the rest of a game with other moves, against the garbage that really came.

import type { GameState } from '../movegen/GameState';
import type { Placement } from '../movegen/placement';
import type { SimulatedGame } from './simulateGame';
import { FrameSimulator } from './simulator/FrameSimulator';
import type { TetrioPlacement } from './simulator/SimulatedLifecycle';
import type { TetrioInput } from './TetrioMatch';

/** The pieces that must be placed beyond the real game's last, so that merely delaying a top-out is no survival. */
const EXTRA_PIECES = 7;
/** The most pieces beyond the real game's last. More are needed only while garbage is still waiting. */
const MAX_EXTRA_PIECES = 40;

/** Chooses a move from what a player could see. It returns undefined if there is none. */
export type MoveChooser = (state: GameState) => { hold: boolean; placement: Placement } | undefined;

/**
 * Plays a game by its keys up to the placement `from`, and by `chooseMove` after that. Each piece locks when the
 * player's did, and later ones at the player's average pace. Returns the chosen placements if they outlast all the
 * garbage, and undefined if they top out.
 */
export function playOut(
  { game, rules, placements: real }: SimulatedGame,
  from: number,
  chooseMove: MoveChooser,
): TetrioPlacement[] | undefined {
  const simulator = new FrameSimulator(rules, game.options, game.handling, from);
  const { lifecycle } = simulator;
  const { placements, board } = lifecycle;
  const inputs = withoutEnd(game.inputs, game.frames);
  const lastFrame = real[real.length - 1].frame;
  const getLockFrame = (index: number): number =>
    real.at(index)?.frame ?? (lastFrame * (index + 1)) / real.length;
  const hasSurvived = (): boolean =>
    placements.length >= real.length + (board.garbage.waitingRows > 0 ? MAX_EXTRA_PIECES : EXTRA_PIECES);
  for (let next = 0; !lifecycle.ending && !hasSurvived(); simulator.endFrame()) {
    while (next < inputs.length && inputs[next].frame <= simulator.frame) simulator.apply(inputs[next++]);
    const isDue = placements.length >= from && getLockFrame(placements.length) <= simulator.frame;
    if (!isDue || !lifecycle.piece || !lifecycle.turn) continue;
    const move = chooseMove(lifecycle.turn.state);
    if (!move) return undefined;
    simulator.place(move.placement, move.hold);
  }
  return lifecycle.ending === 'lost' ? undefined : placements.slice(from);
}

/** Returns the inputs of a game that goes on after `frame`: nothing stops it, and every packet sets out by then. */
function withoutEnd(inputs: readonly TetrioInput[], frame: number): TetrioInput[] {
  const confirmations = inputs.flatMap((input): TetrioInput[] =>
    input.type === 'garbage' ? [{ ...input, type: 'confirm', frame }] : [],
  );
  return [...inputs.filter(({ type }) => type !== 'stop'), ...confirmations];
}
