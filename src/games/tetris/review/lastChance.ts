// Finds the last piece from which the coach survives a lost round, by playing the round out from each piece in turn.

import { HeuristicSearch } from '../bot/search/HeuristicSearch';
import { getRootMoves } from '../bot/search/RootMove';
import { unpackPlacement } from '../movegen/placement';
import { type MoveChooser, playOut } from '../tetrio/playOut';
import { simulateGame } from '../tetrio/simulateGame';
import type { TetrioGame } from '../tetrio/TetrioMatch';
import { toVariationStep, type VariationStep } from './Variation';

/** How many pieces back from the top-out the coach tries. */
const MAX_TRIED_PIECES = 20;
/** The nodes searched for each piece of a play-out. It is less than for a hint, because there may be hundreds. */
const PLAY_OUT_EFFORT = 2000;
const SHOWN_STEPS = 6;

/** Where a lost round could last have been saved. */
export interface LastChance {
  readonly round: number;
  /** The number of pieces that the player placed in the round. */
  readonly pieces: number;
  /** The number of the round's last pieces from which the coach tried. */
  readonly tried: number;
  /** The piece, counted from 1, and the first moves that survive. It is absent if every try topped out. */
  readonly rescue?: { readonly piece: number; readonly steps: readonly VariationStep[] };
}

/** Returns the last chance in a game that ended in a top-out. The coach sees only what a player could see. */
export function findLastChance(game: TetrioGame): LastChance {
  const simulated = simulateGame(game);
  const { round } = game;
  const pieces = simulated.placements.length;
  const chooseMove: MoveChooser = (state) => {
    const search = new HeuristicSearch(state, { goal: simulated.goal, effort: PLAY_OUT_EFFORT });
    const move = search.findBest(getRootMoves(state))?.rootMove;
    return move && { hold: move.hold, placement: unpackPlacement(move.placement) };
  };
  const maxTried = Math.min(pieces, MAX_TRIED_PIECES);
  for (let tried = 1; tried <= maxTried; tried++) {
    const steps = playOut(simulated, pieces - tried, chooseMove)
      ?.slice(0, SHOWN_STEPS)
      .map(toVariationStep);
    if (steps) return { round, pieces, tried, rescue: { piece: pieces - tried + 1, steps } };
  }
  return { round, pieces, tried: maxTried };
}
